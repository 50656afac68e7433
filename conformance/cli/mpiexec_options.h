/* The command line of pmixsim-mpiexec. It has a table of mpiexec's own options, and takes the
 * others from that of options.h. */
#ifndef CONFORMANCE_CLI_MPIEXEC_OPTIONS_H
#define CONFORMANCE_CLI_MPIEXEC_OPTIONS_H

#include "conformance/cli/options.h"
#include "conformance/mpiexec/request.h"

#define MPIEXEC_USAGE "[OPTION...] PROGRAM ARG... [: [OPTION...] PROGRAM ARG...]..."
#define MPIEXEC_DEFAULTS "PMIXSIM_OPTIONS"

typedef struct mpiexec_parser mpiexec_parser_t;

typedef struct {
    const char *const *names; /* as the help shows them, ending with NULL; either dash form works */
    const char *arguments;    /* their names, with spaces between them; NULL for none */
    const char *help;
    /* Returns NULL, or what is wrong with the arguments. */
    char *(*take)(mpiexec_parser_t *parser, char *const *arguments);
} mpiexec_option_t;

/* NULL after the last. */
const mpiexec_option_t *mpiexec_option_at(size_t n);
/* Whether pmixsim-mpiexec takes that option of options.h. */
bool mpiexec_shares(const option_t *option);

/* Parses `words`, and then `defaults`, which say only what those have not. Both end with NULL, and
 * must outlive what is made of them. Sets the options' command to the one that they ask for.
 * Returns NULL, or what is wrong, which the caller frees. */
char *mpiexec_options_parse(options_t *options, mpiexec_request_t *request, char **words,
                            char **defaults);

#endif
