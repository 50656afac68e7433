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
/* The key that a scalar names among results: itself if `infos` has it, or else the key of the
 * attribute of that name if there is one. The caller frees it. NULL on failure. */
char *pattern_key(scope_t *scope, const ynode_t *node, infos_t infos);

#endif
