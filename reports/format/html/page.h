/* What the pages that have scripts share. Such a page is one file, and may fetch nothing. */
#ifndef REPORTS_FORMAT_HTML_PAGE_H
#define REPORTS_FORMAT_HTML_PAGE_H

#include <jansson.h>
#include <stdio.h>

/* Writes the head, with base.css and then the style sheets, whose list ends with NULL. */
void page_begin(const char *title, const char *const *styles, FILE *out);

/* Writes data for the scripts, as an element of its own. */
void page_write_json(const json_t *data, FILE *out);

/* Writes elements.js and then the scripts, whose list ends with NULL. They are one module, so the
 * one that starts the page comes last. */
void page_end(const char *const *scripts, FILE *out);

#endif
