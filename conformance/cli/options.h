/* The command line: its options, and the ways to call each command. */
#ifndef CONFORMANCE_CLI_OPTIONS_H
#define CONFORMANCE_CLI_OPTIONS_H

#include "conformance/run/attempt.h"
#include "conformance/suite/catalogue.h"
#include "conformance/targets/target.h"

#include <pmixsim/profile.h>

enum { MOST_TIMEOUT = 86400, MAX_OPTIONS = 64 };

typedef struct {
    char **words;        /* all of the command line */
    const char *program; /* as it was invoked */
    const char *command;
    char **operands; /* ends with NULL */
    size_t operand_count;
    uint64_t seed;
    bool has_profile;
    profile_t profile;
    const char *format, *output, *trace;
    char **excluded; /* an argv */
    bool has_binds;
    binds_t binds;
    char **only;            /* an argv of the ids to run; NULL for all */
    uint64_t jobs, repeat;  /* 0 counts as 1 */
    uint64_t shard, shards; /* counted from 1; 0 for the whole */
    bool strict, tag_output;
    const char *name, *expect, *write_expect;
    char **target_words;   /* an argv: the options that choose the target, for replay commands */
    real_options_t real;   /* but for its timeout */
    uint64_t timeout;      /* seconds, or 0 */
    char **program_words;  /* what follows "--", ending with NULL; or NULL */
    uint64_t ranks, nodes; /* 0 if not given */
    uint64_t runs;         /* steered schedules; 0 if not given */
    mix_t mix;
    bool faults, keep_going;
    const char *save, *replay;
    bool help, version;
    const char *given[MAX_OPTIONS]; /* by their places in the table: each one's argument, or "" */
} options_t;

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

/* Returns NULL, or what is wrong, which the caller frees. Release the options either way. */
char *options_parse(options_t *options, int argc, char **argv);
void options_release(options_t *options);
/* Whether the command line itself has the option of that name. */
bool options_given(const options_t *options, const char *name);
/* The report tells each run as a story. */
bool options_want_story(const options_t *options);
/* An `nth` for unknown_name. */
const char *nth_profile(const void *unused, size_t n);

#endif
