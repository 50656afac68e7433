/* A scenario: a cluster and the steps that its processes take, checked and immutable.
 *
 * A file has one for each of its YAML documents, or for each row of one that has `rows`. */
#ifndef SIM_SCENARIO_SCENARIO_H
#define SIM_SCENARIO_SCENARIO_H

#include "sim/cluster/cluster.h"
#include "sim/scenario/step.h"

enum {
    MAX_CLUSTER_FILES = 8,
    MAX_STEPS = 10000000, /* with repeats counted out */
};

/* The name of the scenario that stands for `-- PROGRAM`. */
#define COMMAND_LINE_SCENARIO "(command line)"

typedef struct scenario {
    const ynode_t *source; /* its document, with its row filled in */
    const char *id;        /* its own, or else its file's name; then "/ROW" */
    size_t case_id_length; /* of that without the row */
    const char *title;     /* "" if it has none */
    const ynode_t *requirements;
    bool has_profile;
    profile_t profile;
    cluster_t cluster;
    sequence_t steps;
    bool watches_upcalls;          /* some step expects what the host is given */
    bool watches_clock;            /* some step expects how long it takes, or tries for so long */
    bool saves;                    /* some step has a `save` */
    bool directs_host;             /* it has steps for daemons, or faults of the host */
    bool plays_host;               /* one of its processes starts a server */
    const step_t **callback_steps; /* the steps that are taken inside callbacks, by their numbers */
    size_t callback_step_count;
    bool describes_resources; /* it has a section that describes its host or its resources */
    const char *library_skip; /* why our host cannot arrange it over a real library, or NULL */
    /* The run ends once calls that went wrong have taken longer in all; 0 for never. No file sets
     * it. */
    vtime_t patience;
} scenario_t;

typedef struct {
    loader_t loader; /* owns it all */
    scenario_t **items;
    size_t count;
} scenarios_t;

/* On failure the result is NULL, and the caller frees `*error`. Without a vocabulary, the steps
 * are not read. `name` stands for the file in messages and relative paths. */
scenarios_t *scenarios_load(const char *path, const vocabulary_t *vocabulary, char **error);
scenarios_t *scenarios_parse(const char *name, const char *text, const vocabulary_t *vocabulary,
                             char **error);
/* Accepts NULL. */
void scenarios_free(scenarios_t *scenarios);

/* Fills in the table of the fields at the top of a scenario. */
void top_level_fields(yfield_t fields[MAX_FIELDS]);

/* Its document without the steps, as YAML that loads as the same cluster. The caller frees it. */
char *scenario_cluster_text(const scenario_t *scenario);

#endif
