/* The table of switches. api/profiles.md lists each with its sources. */
#include <pmixsim/profile.h>

#include <strings.h>

static const char *const names[PROFILE_COUNT] = {"manual", "standard", "openpmix"};

static const bool switches[SWITCH_COUNT][PROFILE_COUNT] = {
    [SWITCH_LOOKUP_REPORTS_PARTIAL] = {false, true, true},
    [SWITCH_SPAWN_PULLS_OUTPUT] = {true, false, true},
    [SWITCH_TOOL_RANK_DEFAULTS] = {false, true, false},
    [SWITCH_NAMED_SERVER_PRECEDES_SYSTEM] = {false, true, false},
    [SWITCH_UNCONNECTED_TOOL_IS_NAMELESS] = {false, true, false},
    [SWITCH_TOOL_ARGUMENTS_ARE_OPTIONAL] = {false, true, false},
    [SWITCH_WAIT_COUNTS_KEYS] = {false, true, false},
    [SWITCH_OTHER_USERS_MAY_LOOK_UP] = {false, true, false},
    [SWITCH_EMPTY_QUERY_RESULTS] = {false, true, false},
    [SWITCH_GROUP_REPORTS_PARTIAL] = {false, true, false},
    [SWITCH_NOTIFIED_CONSTRUCT_SURVIVES] = {false, true, false},
    [SWITCH_DEFAULT_HANDLERS_ALWAYS_RUN] = {false, true, true},
    [SWITCH_LIBRARY_OWNS_QUERY_RESULTS] = {false, true, true},
    [SWITCH_LOCAL_PEERS_STAY_FRESH] = {false, true, false},
    [SWITCH_STORE_INTERNAL_TAKES_RESERVED] = {true, false, true},
    [SWITCH_OWN_RANK_IS_A_KEY] = {false, true, false},
    [SWITCH_UNPACK_NAMES_MISMATCH] = {false, true, false},
    [SWITCH_EMBED_NEEDS_PAYLOAD] = {false, true, false},
    [SWITCH_UNLOAD_ALLOCATES] = {false, true, false},
    [SWITCH_FLAT_QUERY_RESULTS] = {false, false, true},
    [SWITCH_PUT_TAKES_RESERVED] = {false, false, true},
    [SWITCH_ALWAYS_CALLS_BACK] = {false, false, true},
    [SWITCH_DEREGISTER_TAKES_ANY_REFERENCE] = {false, false, true},
    [SWITCH_EXIT_ENDS_PENDING_COLLECTIVE] = {false, false, true},
    [SWITCH_GROUP_INFO_OUTLIVES_GROUP] = {false, false, true},
    [SWITCH_GET_KEEPS_TO_RANK] = {false, false, true},
    [SWITCH_RELEASED_TEXT_FORMS] = {false, false, true},
    [SWITCH_SET_NAMES_ARE_ONE_STRING] = {false, false, true},
    [SWITCH_READY_FOR_DEBUG_AFFECTS_NOBODY] = {false, false, true},
    [SWITCH_AFFECTED_FILTER_PASSES_UNNAMED] = {false, false, true},
    [SWITCH_SPAWN_COMPLETES_ARGV] = {false, false, true},
    [SWITCH_WAIT_ENDS_AT_FIRST_KEY] = {false, false, true},
    [SWITCH_OUT_OF_SCOPE_IS_NOT_FOUND] = {false, false, true},
    [SWITCH_UNLOAD_NEEDS_STORAGE] = {false, false, true},
    [SWITCH_CONNECTED_FINALIZE_IS_SILENT] = {false, false, true},
};

bool profile_has(profile_t profile, profile_switch_t which)
{
    return switches[which][profile];
}

const char *profile_name(profile_t profile)
{
    return names[profile];
}

bool profile_named(const char *name, profile_t *profile)
{
    for (profile_t each = 0; each < PROFILE_COUNT; each++) {
        if (strcasecmp(name, names[each]) == 0) {
            *profile = each;
            return true;
        }
    }
    return false;
}
