/* From what a scenario writes to a pmix_value_t, with ${variables} filled in.
 *
 * Text is a string, a list an array, and a map an array of infos, unless the type is known from
 * where it stands or is named: {uint32: 42}, {uint32: [1, 2]}, {envar: {envar: A, value: b}}. */
#ifndef SIM_SCENARIO_VALUES_DATUM_H
#define SIM_SCENARIO_VALUES_DATUM_H

#include "sim/cluster/cluster.h"
#include "sim/scenario/yaml/loader.h"

#include <pmixsim/infos.h>

typedef struct scope {
    const cluster_t *cluster;
    const cluster_job_t *job; /* of the process whose variables these are; may be NULL */
    uint32_t rank;
    /* Appends the variable's text. False if there is no such variable. May be NULL. */
    bool (*variable)(const struct scope *scope, const char *name, bytes_t *out);
    loader_t *loader; /* which pays for lists of processes; NULL once the scenario runs */
    char *error;      /* set when something fails; whoever made the scope frees it */
    const ynode_t *error_at;
    bool vacuous_not; /* a `not` held only because its text is no value of the type that came */
} scope_t;

/* How the keys of a map, or of a list of keys, are read. */
typedef enum {
    KEYS_LITERAL,    /* as they are, unless a full name such as PMIX_JOB_SIZE */
    KEYS_ATTRIBUTES, /* an attribute's name, a function's, or a literal key that has a dot */
} key_style_t;

/* Each is false, or NULL, on failure, and what it was filling must still be released. */

/* The scalar's text. The caller frees it. */
char *datum_text(scope_t *scope, const ynode_t *node);
/* The key that a scalar names. The caller frees it. `attribute` may be NULL. */
char *datum_key(scope_t *scope, const ynode_t *node, key_style_t style,
                const attribute_t **attribute);
/* `type` is what its place implies, or PMIX_UNDEF. */
bool datum_value(scope_t *scope, const ynode_t *node, pmix_data_type_t type, pmix_value_t *value);
/* One zeroed item, of exactly that type. */
bool datum_item(scope_t *scope, const ynode_t *node, pmix_data_type_t type, void *item);
/* A data array of `type`. One element may stand for a list of it. */
bool datum_array(scope_t *scope, const ynode_t *node, pmix_data_type_t type, pmix_value_t *value);
bool datum_infos(scope_t *scope, const ynode_t *node, key_style_t style, infos_t *infos);
/* An array of PMIX_STRING. */
bool datum_keys(scope_t *scope, const ynode_t *node, key_style_t style, pmix_value_t *value);
/* If the node is {TYPE: content}, sets `*type` and yields the content; otherwise NULL. */
const ynode_t *datum_typed(const ynode_t *node, pmix_data_type_t *type);
/* Always false. */
bool datum_fail(scope_t *scope, const ynode_t *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* In datum_scalar.c: an item of a type that is written as one piece of text. `names` are the
 * constants that may stand for a number, or NULL. */
bool datum_scalar(scope_t *scope, const ynode_t *node, pmix_data_type_t type,
                  const constants_t *names, void *item);

#endif
