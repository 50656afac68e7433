/* What stands behind the link in target_link.c: a controller and a step runner that have no
 * processes, and the messages of real daemons to start from. */
#ifndef CONFORMANCE_TESTS_FUZZ_LINK_H
#define CONFORMANCE_TESTS_FUZZ_LINK_H

#include "conformance/script/step_runner.h"
#include "conformance/tests/fuzz/fuzz.h"

typedef struct link_host link_host_t;

link_host_t *link_host_new(const scenario_t *scenario);
/* The first byte of its ticket says which node sent it. */
void link_host_receive(link_host_t *host, blob_t *head, blob_t *payload);
/* Lets the next timer go off. */
void link_host_wait(link_host_t *host);
void link_host_free(link_host_t *host);

/* Runs the scenario, of one process, with every call giving this. */
void link_judge(const scenario_t *scenario, const observation_t *observation);

typedef struct {
    blob_t *head, *payload; /* `payload` may be NULL */
} link_record_t;

/* What the controller is sent in a run on the simulator. The caller drops and frees them. */
link_record_t *link_record(const scenario_t *scenario, size_t *count);
/* Gives the first head for each service again, with each directive that the service knows. */
void link_seed_directives(const fuzz_seeds_t *seeds, const link_record_t *records, size_t count);

#endif
