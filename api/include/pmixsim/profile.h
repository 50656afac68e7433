/* Where the documents disagree, a switch says which one is followed. A profile sets them all. */
#ifndef PMIXSIM_PROFILE_H
#define PMIXSIM_PROFILE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { PROFILE_MANUAL, PROFILE_STANDARD, PROFILE_OPENPMIX, PROFILE_COUNT } profile_t;

typedef enum {
    SWITCH_LOOKUP_REPORTS_PARTIAL,
    SWITCH_TOOL_RANK_DEFAULTS,
    SWITCH_SPAWN_PULLS_OUTPUT,
    SWITCH_NAMED_SERVER_PRECEDES_SYSTEM,
    SWITCH_UNCONNECTED_TOOL_IS_NAMELESS,
    SWITCH_TOOL_ARGUMENTS_ARE_OPTIONAL,
    SWITCH_WAIT_COUNTS_KEYS,
    SWITCH_OTHER_USERS_MAY_LOOK_UP,
    SWITCH_EMPTY_QUERY_RESULTS,
    SWITCH_GROUP_REPORTS_PARTIAL,
    SWITCH_NOTIFIED_CONSTRUCT_SURVIVES,
    SWITCH_DEFAULT_HANDLERS_ALWAYS_RUN,
    SWITCH_LIBRARY_OWNS_QUERY_RESULTS,
    SWITCH_LOCAL_PEERS_STAY_FRESH,
    SWITCH_STORE_INTERNAL_TAKES_RESERVED,
    SWITCH_OWN_RANK_IS_A_KEY,
    SWITCH_UNPACK_NAMES_MISMATCH,
    SWITCH_EMBED_NEEDS_PAYLOAD,
    SWITCH_UNLOAD_ALLOCATES,
    SWITCH_FLAT_QUERY_RESULTS,
    SWITCH_PUT_TAKES_RESERVED,
    SWITCH_ALWAYS_CALLS_BACK,
    SWITCH_COUNT
} profile_switch_t;

bool profile_has(profile_t profile, profile_switch_t which);
const char *profile_name(profile_t profile);
/* Accepts any letter case. False if there is no such profile. */
bool profile_named(const char *name, profile_t *profile);

#endif
