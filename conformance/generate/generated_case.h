/* A plan as an ordinary scenario, which is loaded as a user's file would be. */
#ifndef CONFORMANCE_GENERATE_GENERATED_CASE_H
#define CONFORMANCE_GENERATE_GENERATED_CASE_H

#include "conformance/generate/model/model.h"
#include "conformance/suite/suite.h"

/* The pattern that chooses the generated cases. Their ids add a dot and the number. */
#define GENERATED "generated"

typedef struct {
    char *text;
    model_t model;              /* finished; it owns the steps */
    const model_step_t **lines; /* the step on each, or NULL */
    size_t line_count, step_count;
    suite_t suite; /* of just this case */
} generated_case_t;

/* The caller frees it. */
char *generated_id(uint64_t number);
/* False if the text is no such id. */
bool generated_number(const char *id, uint64_t *number);
/* With a `file`, the case has that file's name, and otherwise its own id. It cites the
 * `requirement`, or with NULL all that it checks. The case borrows the catalogue, and must be
 * released. False if it has no step, as a part of a plan may not; a drawn plan always has. */
bool generated_case_make(generated_case_t *made, const plan_t *plan, catalogue_t *catalogue,
                         const char *file, const char *requirement);
/* By its number, from 1. NULL for a line that is no step that judges. */
const model_step_t *generated_case_line(const generated_case_t *made, int64_t line);
void generated_case_release(generated_case_t *made);

#endif
