/* The writers behind report_write. `documents` is an array of result documents. */
#ifndef REPORTS_FORMAT_FORMATS_H
#define REPORTS_FORMAT_FORMATS_H

#include "reports/format/report.h"

void text_write(const json_t *document, const report_style_t *style, FILE *out);
/* The `exploration` member of one case, if it has one. */
void exploration_write(const json_t *result, FILE *out);
void text_write_case(const json_t *result, const report_style_t *style, FILE *out);
/* The same, with the facts of a ranked result. */
void text_write_result(const json_t *document, const json_t *result, const report_style_t *style,
                       FILE *out);
/* Text only counts the failures that were expected. */
bool text_shows_failure(const json_t *result);
void text_write_ranking(const json_t *documents, const report_style_t *style, FILE *out);
void text_write_failure_counts(const json_t *document, FILE *out);
void comparison_write(const json_t *documents, FILE *out);
void junit_write(const json_t *documents, FILE *out);
void tap_write(const json_t *documents, FILE *out);
void html_write(const json_t *documents, FILE *out);
void markdown_write(const json_t *documents, FILE *out);
void markdown_write_ranking(const json_t *documents, const json_t *labels, FILE *out);

#endif
