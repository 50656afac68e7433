/* Fills in the sheets of `pmixsim explain`, which reports/format/results.md describes. The caller
 * makes the sheet, with an empty list of `parts`, and owns it. */
#ifndef CONFORMANCE_TEACH_SHEETS_H
#define CONFORMANCE_TEACH_SHEETS_H

#include "conformance/run/results.h"

/* Each returns NULL, or what is wrong, which the caller frees. */

/* Runs the scenarios of scenarios/tables/NAME.yaml, and sets out their results. */
char *sheet_of_tables(const options_t *options, const char *name, json_t *sheet);
/* `suite` has every built-in case, and is left with those of the requirement. */
char *sheet_of_requirement(const options_t *options, suite_t *suite,
                           const requirement_t *requirement, json_t *sheet);

#endif
