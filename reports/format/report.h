/* Writes results, in the JSON form that results.md describes, for people and for CI. A writer only
 * reads what it is given, and keeps nothing. */
#ifndef REPORTS_FORMAT_REPORT_H
#define REPORTS_FORMAT_REPORT_H

#include <jansson.h>
#include <stdbool.h>

/* The first is written. The second lacks only the verdict `warn` and some optional members. */
enum { RESULT_SCHEMA = 2, OLDEST_RESULT_SCHEMA = 1 };

/* The first is the default. Ends with NULL. */
extern const char *const report_formats[];

/* For the text format. */
typedef struct {
    bool colour;
    bool show_passes; /* and keep the cases in their order, without ranking any */
    bool show_target; /* by its name, above the summary */
} report_style_t;

/* `results` is one result document, or an array of them to set side by side. `format` is one of
 * report_formats. Errors show in the stream's state. */
void report_write(const json_t *results, const char *format, const report_style_t *style,
                  FILE *out);

/* A sheet, which results.md describes, as text, json or html. */
void sheet_write(const json_t *sheet, const char *format, FILE *out);

#endif
