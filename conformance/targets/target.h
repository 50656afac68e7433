/* A target is something that scenarios run on: the simulator, a real library under our host, or a
 * real launcher. Its `run` takes one scenario to its end, fills the outcome, and leaves nothing
 * behind, so one target serves any number of runs. Whoever made a target frees it. */
#ifndef CONFORMANCE_TARGETS_TARGET_H
#define CONFORMANCE_TARGETS_TARGET_H

#include "conformance/script/outcome.h"
#include "sim/scenario/scenario.h"

#include <pmixsim/functions.h>

/* What the simulator explains of a run: see conformance/explain. */
typedef enum { NARRATE_NOTHING, NARRATE_FAILURES, NARRATE_STORY } narration_t;

/* What one run of one scenario depends on. */
typedef struct {
    profile_t profile;
    bool programs_choose_profile; /* none was named, so it gives way to one that they need */
    uint64_t seed;
    FILE *trace; /* NULL for none */
    /* A rank that fails, or does not finalize, ends the run; and the outcome has an exit status. */
    bool as_mpiexec;
    /* The rest is for the simulator. */
    schedule_t *schedule; /* NULL for the seed alone */
    size_t trace_limit;   /* events; 0 for none */
    narration_t narration;
    bool plain_run_failed; /* so under a schedule too, what goes unreached is a finding */
    bool strict;           /* any misuse by a program fails the run */
    bool exploring;        /* so does misuse that breaks a "must" */
    bool quiet;            /* the output of programs is dropped */
    bool isolated;         /* programs run in a copy of this process, which they cannot spoil */
} trial_t;

/* The profile under which a run has ended. */
static inline profile_t trial_profile(const trial_t *trial, const outcome_t *outcome)
{
    return outcome->adopted_openpmix ? PROFILE_OPENPMIX : trial->profile;
}

typedef struct target target_t;

typedef void target_run_fn(target_t *target, const scenario_t *scenario, const trial_t *trial,
                           outcome_t *outcome);

struct target {
    const char *kind; /* "simulator", "library" or "launcher" */
    char *name;       /* for people: what was loaded or launched */
    char *version;    /* as the library gives it */
    bool real;        /* it runs processes on real time: it has no seed, and a case mostly waits */
    bool our_host;    /* only the library is the target's, so only that is judged */
    bool self_contained; /* each run has its own servers, and all its processes on this machine */
    /* On a real target, SIGINT, SIGTERM and SIGHUP end all that the run has started, and are then
     * raised again. It may be called in a forked copy of this process. */
    target_run_fn *run;
    void (*release)(target_t *target); /* what a kind adds to this struct; may be NULL */
};

/* Accepts NULL. */
void target_free(target_t *target);

/* What is told of a simulated run as it goes. */
typedef struct {
    /* A process makes a step's call, or is hit by its fault. */
    void (*began)(uint32_t process, const step_t *step);
    void (*ended)(uint32_t process);
    /* The host's controller has been asked for a service. */
    void (*upcalled)(const char *service, infos_t directives);
} run_watcher_t;

typedef struct {
    const pmix_api_t *api;        /* stands in for our library, to test the suite; may be NULL */
    const run_watcher_t *watcher; /* may be NULL */
    bool plain_stacks;
    bool spell_out_jobs;
    bool tag_output;
    unsigned watchdog_seconds; /* for programs; 0 for the default */
    /* Stands around each run, which it makes with `run`, and adds what the trial's `narration` asks
     * for. It may be NULL if no trial asks for any. */
    void (*narrate)(target_run_fn *run, target_t *target, const scenario_t *scenario,
                    const trial_t *trial, outcome_t *outcome);
} simulator_options_t;

target_t *simulator_target(const simulator_options_t *options);

/* The texts must outlive the target. */
typedef struct {
    const char *library, *client_library; /* paths; the second may be NULL */
    const char *launcher;                 /* a command, or the name of a preset */
    const char *dvm;    /* a command that the launcher's jobs run under, or NULL */
    const char *hosts;  /* a host list of the launcher's nodes, or NULL */
    const char *listen; /* a TCP address for the ranks to call, or NULL */
    const char *wrap;   /* a command that each rank and daemon is started under, or NULL */
    vtime_t timeout;    /* how long a call may take, beyond what its scenario waits */
} real_options_t;

/* NULL, or what is wrong with a launcher's options, which the caller frees. launcher_target takes
 * only those that have passed. */
char *launcher_check_options(const real_options_t *options);

/* NULL if the target cannot start one rank. The caller then frees `*problem`. */
target_t *library_target(const real_options_t *options, char **problem);
target_t *launcher_target(const real_options_t *options, char **problem);

#endif
