/* Whether a value is what a scenario expects.
 *
 * Text is read as the type that came, and compared. A list matches an array element by element. A
 * map matches a structure by its fields, or an array of infos by key; what it leaves out is free.
 * A map of one of these words is a looser test:
 *
 *   {uint32: 42}       that type, and that content      {type: uint32}    that type
 *   {contains: TEXT}   text that has TEXT in it         {between: [1, 5]} a number in that range
 *   {members: [...]}   exactly these, in any order      {includes: [...]} at least these
 *   {count: 3}         that many elements               {not: PATTERN}
 *   {any_of: [...]}    {all_of: [...]}
 *
 * The elements of a string are the parts between its commas. */
#ifndef SIM_SCENARIO_VALUES_PATTERN_H
#define SIM_SCENARIO_VALUES_PATTERN_H

#include "sim/scenario/values/datum.h"

bool pattern_matches(scope_t *scope, const ynode_t *pattern, const pmix_value_t *value);
/* Finds what could never match, such as an unknown type. False, with the scope's error set. */
bool pattern_check(scope_t *scope, const ynode_t *pattern);
/* The words of the looser tests; NULL past the last. */
const char *nth_test(const void *unused, size_t n);
/* The pattern as text, with its variables filled in. The caller frees it. */
char *pattern_text(scope_t *scope, const ynode_t *pattern);

/* Infos in which keys are looked for. Start from {.infos}; an index is made when it pays. */
typedef struct {
    infos_t infos;
    size_t searches;
    map_t last;                  /* of each key */
    const pmix_info_t **earlier; /* for each info, the one before with its key */
} keyed_infos_t;

void keyed_infos_release(keyed_infos_t *keyed);
/* The last info under the key that a scalar names: itself if that is there, or else the key of the
 * attribute of that name. NULL if there is none, or on failure, which `*named` tells apart unless
 * that is NULL. */
const pmix_info_t *pattern_find(scope_t *scope, const ynode_t *name, keyed_infos_t *keyed,
                                bool *named);
/* Whether one of the values under the i-th key of a map of patterns fits its pattern. */
bool pattern_key_holds(scope_t *scope, const ynode_t *patterns, size_t i, keyed_infos_t *keyed);
/* The same for each of its keys. */
bool pattern_keys_hold(scope_t *scope, const ynode_t *patterns, infos_t infos);

#endif
