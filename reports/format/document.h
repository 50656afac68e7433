/* Reads a result document, in which any member may be absent. A "result" is one entry of `cases`.
 * The texts that are returned belong to the document. */
#ifndef REPORTS_FORMAT_DOCUMENT_H
#define REPORTS_FORMAT_DOCUMENT_H

#include <jansson.h>
#include <stdbool.h>

/* In the order that summaries list them. */
typedef enum {
    PASSED,
    FAILED,
    HUNG,
    CRASHED,
    IN_ERROR,
    WARNED,
    UNSUPPORTED,
    SKIPPED,
    RESULT_KINDS
} result_kind_t;

typedef struct {
    const char *name, *label, *summary, *colour;
    int severity; /* from 0 to RESULT_KINDS - 1; the worst is the highest */
} result_kind_info_t;

extern const result_kind_info_t result_kinds[RESULT_KINDS];

/* What a result means to CI. */
typedef enum {
    AS_REQUIRED,
    NOT_JUDGED,
    ADVISED, /* the verdict is `warn`, and no file says that it should be another */
    KNOWN_FAILURE,
    NEW_FAILURE,
    UNEXPECTED_PASS,
    HARNESS_ERROR, /* or a case that was asked for by name, and skipped */
    STANDINGS
} standing_t;

typedef struct {
    size_t kinds[RESULT_KINDS], standings[STANDINGS], cases, flaky;
    size_t hosts_passes; /* by document_totals: passes that bind only a party that is not judged */
    double seconds;
} totals_t;

/* "" if there is no such string. */
const char *json_field(const json_t *object, const char *name);

/* The member `name`, which is first made by `make` if there is none. */
json_t *report_member(json_t *object, const char *name, json_t *(*make)(void));

/* A verdict that is not known is IN_ERROR. */
result_kind_t result_kind(const json_t *result);
standing_t result_standing(const json_t *result);
/* It failed, hung or crashed. */
bool result_failed(const json_t *result);
bool result_is_flaky(const json_t *result);

/* It failed, hung, crashed, was warned or in error, passed unexpectedly, is flaky or has warnings.
 */
bool result_deviates(const json_t *result);

/* Whether two results of one id have the same `digest`; or, if neither has any, the same title and
 * requirements. */
bool results_are_of_one_case(const json_t *a, const json_t *b);
/* Both have a digest, and they differ. */
bool case_was_changed(const json_t *before, const json_t *after);
/* A new object with the document's results, by their ids. */
json_t *results_by_id(const json_t *document);

/* As "pass 3/5, hang 2/5"; empty unless the result is flaky. */
typedef struct {
    char text[RESULT_KINDS * 64];
} rates_t;

rates_t result_rates(const json_t *result);

void totals_add(totals_t *totals, const json_t *result);
totals_t document_totals(const json_t *document);

/* Whether the target supplies the party that the requirement binds. */
bool document_judges(const json_t *document, const json_t *requirement);

/* A new array of strings: each document's target and profile, numbered where they repeat. */
json_t *document_labels(const json_t *documents);

#endif
