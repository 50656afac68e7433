/* What a report says of a failure besides its message, in the same words in every format. A result
 * may lack any member; ranking.md says what each fact means. */
#ifndef REPORTS_FORMAT_FACTS_H
#define REPORTS_FORMAT_FACTS_H

#include <jansson.h>
#include <stdbool.h>

typedef enum { BY_STANDARD, BY_MANUAL, PROMISERS } promiser_t;

/* As the member `promised_by` has them. */
extern const char *const promiser_names[PROMISERS];

/* It failed, hung, crashed or was warned, and it cites a requirement. */
bool result_is_ranked(const json_t *result);
/* Which document promises what a ranked result lacks. */
promiser_t result_promiser(const json_t *document, const json_t *result);
/* Whether its `elsewhere` has a pass. */
bool result_passes_elsewhere(const json_t *result);

/* The document's entry for the n-th requirement that the result cites, or NULL. */
const json_t *cited_requirement(const json_t *document, const json_t *result, size_t n);
/* "" if there is none. */
const char *cited_id(const json_t *result, size_t n);

/* The length of the reference to an issue, as "openpmix/openpmix#4123", that the text begins with;
 * 0 if there is none. */
size_t upstream_length(const char *text);
/* The address of an item of `upstream`, which needs no escaping and which the caller frees. NULL if
 * the item is not a reference. */
char *upstream_url(const char *reference);

typedef enum {
    FACT_WORDS,   /* one line of prose */
    FACT_LINKS,   /* the result's `upstream`; as text, the addresses */
    FACT_LINES,   /* to be shown as they are */
    FACT_COMMAND, /* one line for a shell */
} fact_form_t;

typedef struct {
    const char *label; /* lower-case words: "promised by" */
    fact_form_t form;
    char *text; /* never empty */
} fact_t;

enum { MAX_FACTS = 12 };

typedef struct {
    fact_t items[MAX_FACTS];
    size_t count;
} facts_t;

/* Of a ranked result: its harm, who promises it, where it passes and fails, its upstream reports,
 * its evidence, and the command that reproduces it. Of any other, or if `document` is NULL, only
 * the evidence. */
facts_t facts_of(const json_t *document, const json_t *result);
/* The same, after a fact with the requirements that a ranked result cites, their statements and
 * their sources. */
facts_t facts_with_requirements(const json_t *document, const json_t *result);
void facts_release(facts_t *facts);
/* Takes them over, and gives lines of "label: text" with no new line at the end. The caller frees
 * it. */
char *facts_text(facts_t facts);

#endif
