/* A sample of each data type, and the checks that the probes of data share. A probe frees what
 * the target gives it with our own functions, since the ABI lets callers use free(). */
#ifndef CONFORMANCE_CASES_DATA_SAMPLES_H
#define CONFORMANCE_CASES_DATA_SAMPLES_H

#include "conformance/script/probe.h"

typedef struct {
    const char *group; /* what a case names in `with` */
    pmix_data_type_t type;
    const void *item;
} sample_t;

/* The next sample of the group that the step names: the first after NULL, and NULL at the end. */
const sample_t *sample_next(act_t *act, const sample_t *previous);
#define EACH_SAMPLE(sample)                                                                        \
    for (const sample_t *sample = sample_next(act, NULL); sample; sample = sample_next(act, sample))
/* The first sample of the type, or NULL. */
const sample_t *sample_of(pmix_data_type_t type);
/* Whether a call on the sample succeeded. A target need not know every type, so that declines,
 * unless it shows that it does know the type by packing it. */
bool sample_taken(act_t *act, const sample_t *sample, const char *function, pmix_status_t status);
/* Checks that `item`, which `function` made, equals the sample. */
bool sample_matches(act_t *act, const sample_t *sample, const char *function, const void *item);
/* Changes every string and byte that an item of our own points to, so that a shallow copy shows. */
void scribble(pmix_data_type_t type, void *item);

/* Below PMIX_DATA_TYPE_MAX, above which implementations may have types of their own. */
enum { NO_SUCH_TYPE = 499 };

#define HOLDS(condition) CHECK((condition), "this does not hold: %s", #condition)
#define CHECK_TEXT(text, wanted) check_text(act, (text), (wanted), #text, __FILE__, __LINE__)
bool check_text(act_t *act, const char *text, const char *wanted, const char *what,
                const char *file, int line);
/* The value is that string. */
bool holds_text(const pmix_value_t *value, const char *text);

#endif
