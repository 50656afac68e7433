/* Refuses, once a scenario's steps are loaded, what could be run but would check less than it says:
 * a field that its verb never yields, a name that nothing has, an argument that would be dropped.
 * Each function ends the load, or returns, so whatever it allocates is the loader's.
 *
 * There are two passes. The first notes what every step makes, and the second validates each step
 * against that; so a step may name what a later one makes. */
#ifndef CONFORMANCE_SCRIPT_VALIDATION_VALIDATION_H
#define CONFORMANCE_SCRIPT_VALIDATION_VALIDATION_H

#include "conformance/script/validation/name_set.h"
#include "conformance/script/verb.h"
#include "sim/scenario/scenario.h"

void validate_scenario(loader_t *loader, const scenario_t *scenario);

/* The rest is for its parts. */

/* What a step may name, if another step has made it. */
typedef enum { MADE_HANDLER, MADE_PULL, MADE_FABRIC, MADE_KINDS } made_kind_t;

typedef struct {
    loader_t *loader;
    const scenario_t *scenario;
    name_set_t given_keys; /* of every map in the steps' arguments, and those put or queried */
    name_set_t made[MADE_KINDS];
    name_set_t slots; /* of the modules of the servers that the scenario starts */
    name_set_t files; /* that steps write, and the folders above them */
    bool makes_files; /* a program, a probe or the library may add others */
    bool stores_maps; /* so that any get may bring one */
    bool in_callback; /* of the step that is being validated */
} validation_t;

/* NULL if the argument was left out, or the verb has none such. */
const ynode_t *step_given(const step_t *step, const char *parameter);

/* In names.c. */
void note_names(validation_t *validation, const step_t *step);
void validate_names(validation_t *validation, const step_t *step);
void validate_made_name(validation_t *validation, made_kind_t kind, const ynode_t *name);
/* In files.c. `key` is one of a map in a step's arguments. */
void note_files(validation_t *validation, const step_t *step);
void note_file_key(validation_t *validation, const char *key);
void validate_files(validation_t *validation, const step_t *step);
/* In expectations.c: the step's expectations and its `save`. */
void validate_yields(validation_t *validation, const step_t *step);
void note_asked_keys(name_set_t *asked, const step_t *step);
/* In patterns.c. `type` is that of what it will be matched with, or PMIX_UNDEF. */
void validate_pattern(validation_t *validation, const ynode_t *pattern, pmix_data_type_t type);
/* A key whose absence would go unnoticed must be one that something can have. */
void validate_key(validation_t *validation, const ynode_t *key);

#endif
