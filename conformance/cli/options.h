/* The command line. One table has the options, and another the ways to call each command; the
 * parser, the help, the manual page and the completion are all made from those two. */
#ifndef CONFORMANCE_CLI_OPTIONS_H
#define CONFORMANCE_CLI_OPTIONS_H

#include "conformance/run/run_options.h"

/* Without `take`, the argument is stored at `offset`; without an argument, a flag is set there. */
typedef struct {
    const char *name, *argument;
    const char *commands; /* with spaces between them; NULL for all */
    const char *help;
    char *(*take)(options_t *options, const char *text);
    size_t offset;
    const char *(*nth_choice)(const void *choices, size_t n); /* if the argument is one of a few */
    const void *choices;
} option_t;

/* One way to call a command. Those of one command are adjacent. */
typedef struct {
    const char *command, *operands, *help;
} usage_t;

/* Both give NULL after the last. */
const option_t *option_at(size_t n);
const usage_t *usage_at(size_t n);

/* Returns NULL, or what is wrong, which the caller frees. Release the options either way. They
 * borrow from `argv`, which must outlive them. */
char *options_parse(options_t *options, int argc, char **argv);
void options_release(options_t *options);
/* NULL if there is none. */
const option_t *option_named(const char *name);
/* For another parser; both answer as options_parse does. The first takes one option, with its
 * argument or NULL. The second checks that all are for the command. */
char *options_take(options_t *options, const option_t *option, const char *text);
char *options_check_fit(const options_t *options);
/* Reads an option's argument. Returns NULL, or what is wrong with it, which the caller frees. */
char *option_number(const char *text, uint64_t least, uint64_t most, uint64_t *number);
/* The message for that, with the option as it was typed. Takes over `problem`; NULL for NULL. */
char *option_problem(const char *word, char *problem);
/* Whether the command line itself has the option of that name. */
bool options_given(const options_t *options, const char *name);

#endif
