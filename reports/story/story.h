/* Writes one result document whose cases have stories. README.md describes the page. */
#ifndef REPORTS_STORY_STORY_H
#define REPORTS_STORY_STORY_H

#include "reports/format/report.h"

/* As report_write, except that the formats text and html tell the stories. */
void story_write(const json_t *results, const char *format, const report_style_t *style, FILE *out);

void story_text_write(const json_t *document, const report_style_t *style, FILE *out);
void story_html_write(const json_t *document, FILE *out);

#endif
