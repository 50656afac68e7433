/* Users' text in Markdown, kept as text. */
#ifndef REPORTS_FORMAT_MARKDOWN_TEXT_H
#define REPORTS_FORMAT_MARKDOWN_TEXT_H

#include <stdio.h>

/* Writes `before` and `after` as they are, around the text on one line; nothing if it is empty. */
void markdown_between(const char *before, const char *text, const char *after, FILE *out);
/* A fenced block, after an empty line; nothing if the text is empty. */
void markdown_block(const char *text, FILE *out);

#endif
