/* The helper program: one rank, or one node's daemon, on a real target.
 *
 * It has our data functions but neither our client nor our server, and exports no symbol. The
 * library under test is reached only through `api`. */
#ifndef CONFORMANCE_TARGETS_HELPER_HELPER_H
#define CONFORMANCE_TARGETS_HELPER_HELPER_H

#include "conformance/targets/link/frame.h"
#include "sim/host/quirks.h"

typedef struct {
    const char *path; /* of this program */
    const char *address, *token;
    const char *library, *client_library;
    const char *folder;  /* for a daemon's files */
    const char *wrapper; /* for a daemon's ranks; empty for none */
    profile_t profile;
    uint32_t index; /* of the node, or of the job */
    pmix_api_t api;
    quirks_t quirks;
    hello_t hello;
    int link;
} helper_t;

/* Once the library is loaded: looks up its quirks, and makes `api` take our headers' forms. */
void helper_adapt(helper_t *helper);

/* From now on, a fatal signal leaves a backtrace: see link/crash_file.h. */
void helper_catch_crashes(const helper_t *helper);

/* Starts a thread that passes each frame to `receive`, and ends the process when the harness goes.
 */
void helper_listen(helper_t *helper, void (*receive)(frame_kind_t kind, reader_t *body));

/* Makes each call that is passed to executor_post_call, for ever. It takes a helper_t. */
_Noreturn void *executor_serve(void *helper);
void executor_post_call(reader_t *body);
/* Tells the harness of a fatal signal, or with 0 of an exit that a step asked for. It is safe in a
 * signal handler. */
void executor_report_death(int signal);

_Noreturn void rank_main(helper_t *helper);
_Noreturn void node_main(helper_t *helper);

#endif
