/* Typing mistakes that YAML accepts, and that would otherwise make a scenario check less than it
 * seems to. What a scenario lists under `intended` is never taken for one. */
#ifndef SIM_SCENARIO_YAML_SPELLING_H
#define SIM_SCENARIO_YAML_SPELLING_H

#include "sim/scenario/yaml/loader.h"

/* Ends the message about a name that `intended` would let through. */
#define IF_INTENDED " (if it is meant, list it under \"intended\")"

/* The message for a key without a value, such as the "b" of {hosts: a,b}. */
#define LONE_KEY                                                                                   \
    "\"%.80s\" has no value; write KEY: VALUE, with quotes around a value that has a comma"

/* Takes the names under `intended`, which may be NULL, in place of the last scenario's. */
void load_intended(loader_t *loader, const ynode_t *names);
bool is_intended(const loader_t *loader, const char *name);
/* Whether adding, dropping or changing at most `slips` letters turns one text into the other.
 * Letter case does not count. */
bool is_within_slips(const char *a, const char *b, unsigned slips);
/* The same for two slips. */
bool is_near_miss(const char *text, const char *name);

/* Ends the load with what to write for a text such as port:5000, which was meant as a pair. */
_Noreturn void fail_for_missing_space(loader_t *loader, const ynode_t *node);
/* Whether the node is such a text, and `field` is what stands before its colon. */
bool lacks_space_after(const ynode_t *node, const char *field);

#endif
