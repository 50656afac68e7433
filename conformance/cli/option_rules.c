#include "conformance/cli/option_rules.h"

/* What may be true of a command line. */
enum {
    LIBRARY = 1 << 0,
    LAUNCHER = 1 << 1,
    REAL = LIBRARY | LAUNCHER,
    STEERED = 1 << 2,
    REPLAYED = 1 << 3,
    REPEATED = 1 << 4,
    SPREAD = 1 << 5, /* over several cores */
    PAGE = 1 << 6,   /* the report is a story's */
    NAMES_PROGRAM = 1 << 7,
    HAS_PROGRAM = 1 << 8, /* one of its cases has */
    SEEDED = 1 << 9,      /* something in the run depends on a seed */
    EXHAUSTIVE = 1 << 10,
};

/* The first rule that is broken gives the message. Each option needs one of `needs` to be true,
 * unless that is 0, and none of `bars`. */
static const struct {
    const char *const *options;
    unsigned needs, bars;
    const char *why;
} rules[] = {

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
    {OPTIONS("library"), 0, LAUNCHER,
     "and --launcher name two targets; the ranks' library is --client-library"},
    {OPTIONS("client-library", "wrap"), REAL, 0, "needs --library or --launcher"},
    {OPTIONS("dvm", "hosts", "listen"), LAUNCHER, 0, "needs --launcher"},
    {OPTIONS("replay"), 0, REAL,
     "is for the simulator: a real target's schedule cannot be steered"},
    {OPTIONS("seed"), SEEDED, 0,
     "is for the simulator, and for --generate: a real target has no seed"},
    {OPTIONS("runs", "strategy"), 0, REAL,
     "is for the simulator, since only its schedules can be steered; on a real target, use "
     "--repeat"},
    {OPTIONS("tag-output"), 0, REAL, "is for the simulator"},
    {OPTIONS("seed", "runs", "strategy", "repeat", "shard", "exhaustive"), 0, REPLAYED,
     "does not go with --replay, which repeats one schedule"},
    {OPTIONS("outcome"), REPLAYED, 0, "needs --replay"},
    {OPTIONS("shard"), 0, EXHAUSTIVE,
     "does not go with --exhaustive, whose runs depend on each other; --jobs spreads them"},
    {OPTIONS("strategy"), 0, EXHAUSTIVE,
     "does not go with --exhaustive, which chooses nothing at random"},
    {OPTIONS("runs"), 0, REPEATED, "does not go with --repeat"},
    {OPTIONS("strategy"), STEERED, 0, "needs --runs"},
    {OPTIONS("trace", "replay"), 0, SPREAD, "runs on one core, so it does not go with --jobs"},
    {OPTIONS("name"), 0, PAGE, "has no place on a story's page; choose another --format"},
    {OPTIONS("ranks", "nodes"), NAMES_PROGRAM, 0, "is for a program, which follows --"},
    {OPTIONS("tag-output"), HAS_PROGRAM, 0, "is for programs, and no chosen case has one"},
    {OPTIONS("timeout"), HAS_PROGRAM | REAL, 0,
     "is for programs and real targets; on the simulator, steps take virtual time and a deadlock "
     "is found at once"},
};

static unsigned fact(bool holds, unsigned bit)
{
    return holds ? bit : 0;
}

static char *check_rules(const options_t *options, unsigned of_cases)
{
    unsigned facts =
        of_cases | fact(options->real.library, LIBRARY) | fact(options->real.launcher, LAUNCHER) |
        fact(options->runs || options_are_for(options, "explore"), STEERED) |
        fact(options->replay, REPLAYED) | fact(options->exhaustive, EXHAUSTIVE) |
        fact(options->repeat, REPEATED) | fact(options->jobs > 1, SPREAD) |
        fact(options_want_story(options), PAGE) | fact(options->program_words, NAMES_PROGRAM) |
        fact(options_choose_simulator(options) || options->generate, SEEDED);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if ((!rules[i].needs || facts & rules[i].needs) && !(facts & rules[i].bars))
            continue;
        for (const char *const *name = rules[i].options; *name; name++)
            if (options_given(options, *name))
                return mem_format("pmixsim: --%s %s", *name, rules[i].why);
    }
    return NULL;
}

char *option_rules_check(const options_t *options)
{
    /* A replay file may yet name a program. */
    char *error = check_rules(options, HAS_PROGRAM | fact(options->replay, NAMES_PROGRAM));
    return error || !options->real.launcher ? error : launcher_check_options(&options->real);
}

char *option_rules_check_cases(const options_t *options, const suite_t *suite)
{
    bool any = false;
    for (size_t i = 0; i < suite->count; i++)
        any |= cluster_has_programs(&suite->cases[i].scenario->cluster);
    return check_rules(options, fact(any, HAS_PROGRAM));
}

char *option_rules_check_only(const options_t *options, const char *use, const char *const *taken)
{
    const option_t *option;
    for (size_t n = 0; (option = option_at(n)); n++)
        if (options_given(options, option->name) && !argv_has(taken, option->name) &&
            !argv_has(OPTIONS("format", "output"), option->name))
            return mem_format("pmixsim: --%s has no effect on %s", option->name, use);
    return NULL;
}
