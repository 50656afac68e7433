/* What a command line asks for, once it has been parsed (conformance/cli/options.h). The texts are
 * the command line's own, and the lists belong to whoever has parsed it. */
#ifndef CONFORMANCE_RUN_RUN_OPTIONS_H
#define CONFORMANCE_RUN_RUN_OPTIONS_H

#include "conformance/run/attempt.h"
#include "conformance/suite/catalogue.h"
#include "conformance/targets/target.h"

#include <jansson.h>
#include <pmixsim/profile.h>

enum { MAX_TIMEOUT = 86400, MAX_OPTIONS = 64 };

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
    const char *used_by;
    char **only;            /* an argv of the ids to run; NULL for all */
    uint64_t jobs, repeat;  /* 0 counts as 1 */
    uint64_t shard, shards; /* counted from 1; 0 for the whole */
    bool strict, tag_output, bisect;
    const char *name, *expect, *write_expect;
    char **target_words;  /* an argv: the options that choose the target, for replay commands */
    real_options_t real;  /* but for its timeout */
    uint64_t timeout;     /* seconds, or 0 */
    char **typed_program; /* what follows "--", ending with NULL; or NULL */
    char **program_words; /* the argv of the first application, or NULL */
    /* NULL, unless there is more to the job than that and its size. Then it has the fields of the
     * scenario's "job", and may have the "nodes" to make for it, and "mpiexec". */
    json_t *launch;
    /* Under pmixsim-mpiexec, which reports only a failure: the command that repeats the run. */
    char *mpiexec_command;
    uint64_t ranks, nodes; /* 0 if not given */
    uint64_t runs;         /* steered schedules; 0 if not given */
    uint64_t generate;     /* how many generated cases */
    mix_t mix;
    bool faults, keep_going, exhaustive;
    uint64_t outcome; /* of the replay file, from 1; 0 if not given */
    const char *save, *replay;
    bool help, version;
    const char *given[MAX_OPTIONS]; /* by their places in the table: each one's argument, or "" */
} options_t;

static inline bool options_are_for(const options_t *options, const char *command)
{
    return strcmp(options->command, command) == 0;
}

static inline bool options_choose_simulator(const options_t *options)
{
    return !options->real.library && !options->real.launcher;
}

/* Whether the job is run as mpiexec would, as it also is in a replay of pmixsim-mpiexec's. */
static inline bool options_follow_mpiexec(const options_t *options)
{
    return json_is_true(json_object_get(options->launch, "mpiexec"));
}

/* Whether they ask for a report in so many words. */
static inline bool options_name_report(const options_t *options)
{
    return options->output || strcmp(options->format, "text") != 0;
}

/* The size of an application: as given, or else one rank on each node. */
static inline uint64_t options_ranks_or(const options_t *options, uint64_t given)
{
    if (given)
        return given;
    return options->nodes ? options->nodes : 1;
}

/* Whether the report tells each run as a story. */
static inline bool options_want_story(const options_t *options)
{
    return options_are_for(options, "explain") ||
           (options_are_for(options, "run") && strcmp(options->format, "html") == 0 &&
            options_choose_simulator(options));
}

#endif
