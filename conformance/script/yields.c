#include "conformance/script/yields.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A verb without a row yields only a status. */
static const yield_t yields[] = {
    {"allocation_request", YIELD_RESULTS, NULL},
    {"await_event", YIELD_RESULTS | YIELD_EVENT, NULL},
    {"await_output", YIELD_VALUE, KEYS("closed", "source", "channel", "calls")},
    {"await_upcall", YIELD_RESULTS,
     KEYS("proc", "procs", "keys", "data", "server_object", "required", "status")},
    {"c", YIELD_RESULTS | YIELD_ANY_NAMES, NULL},
    {"compute_distances", YIELD_RESULTS | YIELD_ANY_NAMES, NULL},
    {"contact", 0, KEYS("pid", "folder", "files", "file", "uri")},
    {"fabric_register", YIELD_VALUES, KEYS("index")},
    {"fabric_update", YIELD_VALUES, KEYS("index")},
    {"generate_ppn", YIELD_VALUE, NULL},
    {"generate_regex", YIELD_VALUE, NULL},
    {"generate_regex2", 0, KEYS("type", "bytes")},
    {"get", YIELD_RESULTS, NULL},
    {"get_cpuset", YIELD_VALUE, KEYS("source")},
    {"get_credential_nb", YIELD_RESULTS, NULL},
    {"get_credential", YIELD_VALUE, NULL},
    {"get_relative_locality", YIELD_VALUE,
     KEYS("nonlocal", "share_hwthread", "share_core", "share_l1cache", "share_l2cache",
          "share_l3cache", "share_package", "share_numa", "share_node")},
    {"get_version", YIELD_VALUE, NULL},
    {"getcwd", YIELD_VALUE, NULL},
    {"getenv", YIELD_VALUE, NULL},
    {"group_construct", YIELD_RESULTS, NULL},
    {"group_invite", YIELD_RESULTS, NULL},
    {"group_join", YIELD_RESULTS, NULL},
    {"init", YIELD_VALUE, NULL},
    {"initialized", YIELD_VALUE, NULL},
    {"iof_pull", YIELD_VALUE, NULL},
    {"job_control", YIELD_RESULTS, NULL},
    {"load_topology", 0, KEYS("source", "packages", "cores", "pus")},
    {"lookup", YIELD_VALUES | YIELD_ASKED | YIELD_PUBLISHERS, NULL},
    {"parse_cpuset_string", YIELD_VALUE, KEYS("source")},
    {"parse_regex2", YIELD_VALUE, NULL},
    {"process_monitor", YIELD_RESULTS, NULL},
    {"query_info", YIELD_RESULTS | YIELD_ASKED, NULL},
    {"read_input", YIELD_VALUE, KEYS("closed")},
    {"resolve_nodes", YIELD_VALUE, NULL},
    {"resolve_peers", YIELD_VALUE, NULL},
    {"server_collect_inventory", YIELD_RESULTS, KEYS("data")},
    {"server_collect_job_info", YIELD_VALUE, KEYS("data")},
    {"server_deliver_inventory", 0, KEYS("returned")},
    {"server_deregister_resources", 0, KEYS("returned")},
    {"server_dmodex_request", 0, KEYS("data")},
    {"server_generate_cpuset", YIELD_VALUE, KEYS("source")},
    {"server_generate_cpuset_string", YIELD_VALUE, NULL},
    {"server_generate_locality_string", YIELD_VALUE, NULL},
    {"server_register_client", YIELD_VALUES, KEYS("returned")},
    {"server_register_nspace", 0, KEYS("returned")},
    {"server_register_resources", 0, KEYS("returned")},
    {"server_setup_application", YIELD_RESULTS, KEYS("data")},
    {"server_setup_fork", YIELD_RESULTS | YIELD_ANY_NAMES, NULL},
    {"server_setup_local_support", 0, KEYS("returned")},
    {"session_control_nb", YIELD_RESULTS, NULL},
    {"spawn", YIELD_VALUE, NULL},
    {"tool_attach_to_server", YIELD_VALUE, KEYS("server", "myproc")},
    {"tool_connect_to_server", YIELD_VALUE, NULL},
    {"tool_get_servers", YIELD_VALUE, NULL},
    {"tool_init", YIELD_VALUE, NULL},
    {"tool_is_connected", YIELD_VALUE, NULL},
    {"validate_credential", YIELD_RESULTS, NULL},
    {"write_file", YIELD_VALUE, NULL},
};

bool step_is(const step_t *step, const char *verb)
{
    const char *name = step->verb->name;
    size_t length = strlen(verb);
    return strncmp(name, verb, length) == 0 && (!name[length] || strcmp(name + length, "_nb") == 0);
}

yield_t verb_yield(const step_t *step)
{
    for (const yield_t *row = yields; row < yields + COUNT_OF(yields); row++)
        if (row->verb[0] == step->verb->name[0] && step_is(step, row->verb))
            return *row;
    return (yield_t){0};
}
