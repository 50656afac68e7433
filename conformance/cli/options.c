#include "conformance/cli/options.h"

#include "conformance/explore/exhaustive.h"
#include "conformance/run/shards.h"
#include "reports/format/report.h"

#include "sim/scenario/load_step.h"
#include <ctype.h>
#include <errno.h>
#include <strings.h>

enum {
    MAX_WORKERS = 1024,
    MAX_REPEATS = 1000000,
    MAX_SCHEDULES = 10000000,
    MAX_GENERATED = 1000000
};

char *option_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (!errno && !*end && isdigit((unsigned char)*text) && *number >= least && *number <= most)
        return NULL;
    return mem_format("expected a whole number from %llu to %llu, not \"%s\"",
                      (unsigned long long)least, (unsigned long long)most, text);
}

char *option_problem(const char *word, char *problem)
{
    char *error = problem ? mem_format("pmixsim: %s: %s", word, problem) : NULL;
    free(problem);
    return error;
}

/* Each takes the option's argument, and returns NULL or what is wrong with it. */
static char *take_seed(options_t *options, const char *text)
{
    return option_number(text, 0, INT64_MAX, &options->seed);
}

static char *take_jobs(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_WORKERS, &options->jobs);
}

static char *take_repeat(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_REPEATS, &options->repeat);
}

static char *take_runs(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_SCHEDULES, &options->runs);
}

static char *take_outcome(options_t *options, const char *text)
{
    return option_number(text, 1, MOST_OUTCOMES, &options->outcome);
}

static char *take_generate(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_GENERATED, &options->generate);
}

static char *take_strategy(options_t *options, const char *text)
{
    for (options->mix = 0; mix_names[options->mix]; options->mix++)
        if (strcasecmp(text, mix_names[options->mix]) == 0)
            return NULL;
    return unknown_name("strategy", text, nth_string, mix_names);
}

static char *take_timeout(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_TIMEOUT, &options->timeout);
}

static char *take_wrap(options_t *options, const char *text)
{
    options->real.wrap = text;
    return text[strspn(text, " \t")] ? NULL : mem_strdup("expected a command, such as valgrind");
}

static char *take_ranks(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_RANKS, &options->ranks);
}

static char *take_nodes(options_t *options, const char *text)
{
    return option_number(text, 1, MAX_NODES, &options->nodes);
}

static char *take_shard(options_t *options, const char *text)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        return mem_format("expected I/N, such as 1/4, not \"%s\"", text);
    char *part = mem_format("%.*s", (int)(slash - text), text);
    char *problem = option_number(slash + 1, 1, MAX_SHARDS, &options->shards);
    if (!problem)
        problem = option_number(part, 1, options->shards, &options->shard);
    free(part);
    return problem;
}

static char *take_profile(options_t *options, const char *text)
{
    options->has_profile = true;
    return profile_named(text, &options->profile)
               ? NULL
               : unknown_name("profile", text, nth_profile_name, NULL);
}

static char *take_format(options_t *options, const char *text)
{
    for (const char *const *name = report_formats; *name; name++)
        if (strcasecmp(*name, text) == 0)
            options->format = *name;
    return strcasecmp(options->format, text) == 0
               ? NULL
               : unknown_name("format", text, nth_string, report_formats);
}

static char *take_exclude(options_t *options, const char *text)
{
    PMIx_Argv_append_nosize(&options->excluded, text);
    return NULL;
}

static char *take_case(options_t *options, const char *text)
{
    PMIx_Argv_append_nosize(&options->only, text);
    return NULL;
}

static const char *const parties[] = {"library", "host", NULL};

static char *take_binds(options_t *options, const char *text)
{
    options->has_binds = true;
    options->binds = strcasecmp(text, binds_names[BINDS_HOST]) == 0 ? BINDS_HOST : BINDS_LIBRARY;
    return strcasecmp(text, binds_names[options->binds]) == 0
               ? NULL
               : unknown_name("party", text, nth_string, parties);
}

#define IN_MEMBER(member) NULL, offsetof(options_t, member), NULL, NULL
#define BY(take) take, 0, NULL, NULL
#define ONE_OF(take, nth, names) take, 0, nth, names

/* The order of the table matters. Its first TARGET_OPTIONS rows choose the target, so a replay
 * command repeats them. */
enum { TARGET_OPTIONS = 8 };

static const option_t table[] = {
    {"library", "PATH", "run check", "the target is this libpmix, under our host",
     IN_MEMBER(real.library)},
    {"launcher", "COMMAND", "run check", "the target is a whole stack; {n} ranks, {nodes} nodes",
     IN_MEMBER(real.launcher)},
    {"client-library", "PATH", "run check", "the libpmix that the ranks load",
     IN_MEMBER(real.client_library)},
    {"dvm", "COMMAND", "run check", "a server for the launcher's jobs; it writes {uri}",
     IN_MEMBER(real.dvm)},
    {"hosts", "LIST", "run check", "the launcher's nodes, for scenarios that have several",
     IN_MEMBER(real.hosts)},
    {"listen", "HOST[:PORT]", "run check", "ranks on other machines call the harness there",
     IN_MEMBER(real.listen)},
    {"wrap", "COMMAND", "run check",
     "start each real rank and daemon under gdb, valgrind or the like", BY(take_wrap)},
    {"timeout", "SECONDS", "run explain check explore",
     "the watchdog's patience: 4 on a real target, 10 for a simulated program", BY(take_timeout)},
    {"ranks", "N", "run explain explore", "of a program; also -n", BY(take_ranks)},
    {"nodes", "N", "run explain explore", "that a program runs on", BY(take_nodes)},
    {"tag-output", NULL, "run", "name the rank before each line of a simulated program",
     IN_MEMBER(tag_output)},
    {"seed", "N", "run explain check explore", "the schedule; default 0", BY(take_seed)},
    {"profile", "NAME", "run explain check explore reproduce",
     "manual, standard or openpmix; default by library",
     ONE_OF(take_profile, nth_profile_name, NULL)},
    {"format", "NAME", "run explain check explore list report diff lesson",
     "text (default), json, junit, tap, html or markdown",
     ONE_OF(take_format, nth_string, report_formats)},
    {"output", "FILE", "run explain check explore list report diff reproduce",
     "write the report there, not to standard output", IN_MEMBER(output)},
    {"trace", "FILE", "run explain check", "write every event there, as JSON Lines",
     IN_MEMBER(trace)},
    {"case", "ID", "run explain check explore reproduce",
     "run only the scenario or row with exactly this id; repeatable", BY(take_case)},
    {"exclude", "PATTERN", "run check explore list", "leave out the cases that match; repeatable",
     BY(take_exclude)},
    {"binds", "PARTY", "check list", "only what binds the host, or the library",
     ONE_OF(take_binds, nth_string, parties)},
    {"used-by", "TRACE", "check list", "only what the traced program uses; openmpi is built in",
     IN_MEMBER(used_by)},
    {"generate", "N", "check", "also run N generated cases, numbered from --seed",
     BY(take_generate)},
    {"jobs", "N", "run check explore", "use N cores", BY(take_jobs)},
    {"shard", "I/N", "run check explore", "run the I-th of N parts, counted from 1",
     BY(take_shard)},
    {"repeat", "N", "run check", "run each case N times; the worst verdict stands",
     BY(take_repeat)},
    {"runs", "N", "run check explore", "try N schedules, from --seed on; explore's default is 1000",
     BY(take_runs)},
    {"strategy", "NAME", "run check explore", "of those schedules: uniform, pct or both (default)",
     ONE_OF(take_strategy, nth_string, mix_names)},
    {"exhaustive", NULL, "explore explain",
     "try every order that can matter, and list each outcome", IN_MEMBER(exhaustive)},
    {"faults", NULL, "explore", "also inject kills, node loss, delays and failed collectives",
     IN_MEMBER(faults)},
    {"keep-going", NULL, "explore", "count every outcome, past the first failure",
     IN_MEMBER(keep_going)},
    {"save", "PATH", "check explore", "explore's replay file, or the folder for generated failures",
     IN_MEMBER(save)},
    {"replay", "FILE", "run explain", "repeat the failure that explore saved there",
     IN_MEMBER(replay)},
    {"outcome", "N", "run explain",
     "with --replay: repeat the N-th outcome of an exhaustive search", BY(take_outcome)},
    {"strict", NULL, "run explain check explore",
     "fail on a \"should\" too, and on a program's misuse", IN_MEMBER(strict)},
    {"name", "TEXT", "run check explore", "what the report calls the target", IN_MEMBER(name)},
    {"expect", "FILE", "run check report", "the known verdicts; any other exits 1",
     IN_MEMBER(expect)},
    {"write-expect", "FILE", "run check", "write this run's verdicts there, for --expect",
     IN_MEMBER(write_expect)},
    {"bisect", NULL, "check", "exit as git bisect run wants: 125 if nothing can be told",
     IN_MEMBER(bisect)},
    {"help", NULL, NULL, "show the help; also -h", IN_MEMBER(help)},
    {"version", NULL, NULL, "show the version", IN_MEMBER(version)},
};

static const usage_t usages[] = {
    {"run", "SCENARIO...", "run scenarios and check their expectations"},
    {"run", "[CLUSTER] [-n RANKS] [--nodes N] -- PROGRAM ARG...",
     "run a program or a Python script as one job"},
    {"run", "... -- PROGRAM ARG... : [-n RANKS] PROGRAM ARG...", "one job of several applications"},
    {"run", "--replay FILE", "repeat a failure that explore has found"},
    {"explain", "SCENARIO", "tell the run as a story, with the reason for each result"},
    {"explain", "ranges|scopes|REQUIREMENT", "show who sees what, or what a requirement asks"},
    {"explore", "SCENARIO...", "try many schedules, and shrink the first that fails"},
    {"explore", "[CLUSTER] [-n RANKS] [--nodes N] -- PROGRAM ARG...", "the same for a program"},
    {"mpiexec", "[OPTION...] PROGRAM ARG...", "stand in for mpiexec; see pmixsim-mpiexec --help"},
    {"check", "[PATTERN...]", "run the conformance suite"},
    {"check", "generated --generate N", "run only generated cases, and shrink those that fail"},
    {"report", "RESULT.json...", "merge shards, and set targets side by side"},
    {"diff", "OLD.json NEW.json", "what got worse, better, changed, new or lost"},
    {"reproduce", "CASE|ROW|SCENARIO", "write it as a C program that needs only pmix.h"},
    {"list", "cases|requirements|lessons|schema [PATTERN...]", "show what there is"},
    {"lesson", "NAME|all [DIR]", "copy a lesson out; with --format html, also write its page"},
    {"help", "[manual|completion]", "print the help, the manual page or the completion for bash"},
};

const option_t *option_at(size_t n)
{
    return n < COUNT_OF(table) ? &table[n] : NULL;
}

const usage_t *usage_at(size_t n)
{
    return n < COUNT_OF(usages) ? &usages[n] : NULL;
}

_Static_assert(COUNT_OF(table) <= MAX_OPTIONS, "options_t has a place for each option");

const option_t *option_named(const char *name)
{
    for (size_t n = 0; n < COUNT_OF(table); n++)
        if (strcmp(table[n].name, name) == 0)
            return &table[n];
    return NULL;
}

bool options_given(const options_t *options, const char *name)
{
    return options->given[option_named(name) - table];
}

char *options_take(options_t *options, const option_t *option, const char *text)
{
    char *problem = NULL;
    const char **given = &options->given[option - table];
    bool repeatable = option->take == take_case || option->take == take_exclude;
    if (*given && text && !repeatable && strcmp(*given, text) != 0)
        return mem_format("pmixsim: --%s is given twice, as \"%s\" and as \"%s\"; keep one",
                          option->name, *given, text);
    *given = text ? text : "";
    if (option < table + TARGET_OPTIONS) {
        char *word = mem_format("--%s", option->name);
        PMIx_Argv_append_nosize(&options->target_words, word);
        PMIx_Argv_append_nosize(&options->target_words, text);
        free(word);
    }
    if (option->take)
        problem = option->take(options, text);
    else if (option->argument)
        memcpy((char *)options + option->offset, &text, sizeof(text));
    else
        *((bool *)options + option->offset) = true;
    char *error = problem ? mem_format("pmixsim: --%s: %s", option->name, problem) : NULL;
    free(problem);
    return error;
}

char *options_check_fit(const options_t *options)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (options->given[i] && table[i].commands && !strstr(table[i].commands, options->command))
            return mem_format("pmixsim: --%s does not go with \"%s\"; it is for: %s", table[i].name,
                              options->command, table[i].commands);
    return NULL;
}
