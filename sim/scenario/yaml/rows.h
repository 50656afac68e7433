/* `rows` lets one document stand for many. The copies share what has no variable with the original,
 * and the loader owns them.
 *
 * A scalar that is exactly "${name}" becomes the row's value, which may be a list or a map. Within
 * longer text the value must be text. Names that the row lacks are left for the steps to fill. */
#ifndef SIM_SCENARIO_YAML_ROWS_H
#define SIM_SCENARIO_YAML_ROWS_H

#include "sim/scenario/yaml/loader.h"

/* The document's rows, checked; NULL if it has none. */
const ynode_t *rows_of(loader_t *loader, const ynode_t *root);
const ynode_t *rows_fill(loader_t *loader, const ynode_t *root, const ynode_t *row);
/* Refuses a key that no document with that row has a variable for. Through an alias, several may
 * have the row. */
void rows_check_used(loader_t *loader, const ynode_t *documents);
/* The node with one variable filled in, as a row would. The caller charges for the copy. */
const ynode_t *rows_fill_one(loader_t *loader, const ynode_t *node, const char *name,
                             const ynode_t *value);

#endif
