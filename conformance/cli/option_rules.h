/* An option takes effect or is refused. Which commands take it is in the table of options; these
 * rules are about the target, the cases and the other options. */
#ifndef CONFORMANCE_CLI_OPTION_RULES_H
#define CONFORMANCE_CLI_OPTION_RULES_H

#include "conformance/cli/options.h"
#include "conformance/suite/suite.h"

/* Each returns NULL, or what is wrong, which the caller frees. */

/* By the command line alone. */
char *option_rules_check(const options_t *options);
/* Once the cases are chosen. */
char *option_rules_check_cases(const options_t *options, const suite_t *suite);
/* For a use that runs no case, such as "list lessons". It takes the options that `taken` names,
 * which end with NULL, beside --format and --output. */
char *option_rules_check_only(const options_t *options, const char *use, const char *const *taken);

#endif
