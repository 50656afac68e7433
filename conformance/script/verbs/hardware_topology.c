/* Verbs of topologies, cpusets, locality and distances. */
#include "conformance/script/probe.h"

#include <ctype.h>
#include <pmixsim/hardware.h>

static void observe_text(observation_t *observation, const char *key, const char *text)
{
    if (text)
        infos_add(&observation->values, key, text, PMIX_STRING);
}

/* We can look inside only what says that it is hwloc's. */
static bool is_readable(act_t *act, const char *source, const void *handle)
{
    observe_text(act->observation, "source", source);
    if (!source || !handle)
        observe_complaint(act->observation, "the %s was left NULL", source ? "result" : "source");
    return source && handle && source_is_hwloc(source);
}

static pmix_status_t load_topology(act_t *act)
{
    static const struct {
        const char *name;
        hwloc_obj_type_t type;
    } counted[] = {
        {"packages", HWLOC_OBJ_PACKAGE}, {"cores", HWLOC_OBJ_CORE}, {"pus", HWLOC_OBJ_PU}};

    pmix_topology_t topology = {act_string(act, 0), NULL};
    pmix_status_t status = act->api->PMIx_Load_topology(&topology);
    if (status != PMIX_SUCCESS || !is_readable(act, topology.source, topology.topology))
        return status;
    for (size_t i = 0; i < COUNT_OF(counted); i++)
        infos_add(&act->observation->values, counted[i].name,
                  &(int){hwloc_get_nbobjs_by_type(topology.topology, counted[i].type)}, PMIX_INT);
    return status;
}

/* The mask is the value, and each of its bits a bool among the values, as in `share_core`. */
static pmix_status_t get_relative_locality(act_t *act)
{
    pmix_locality_t locality = 0;
    pmix_status_t status =
        act->api->PMIx_Get_relative_locality(act_string(act, 0), act_string(act, 1), &locality);
    if (status != PMIX_SUCCESS)
        return status;
    value_set(&act->observation->value, PMIX_LOCTYPE, &locality);
    for (size_t i = 0; i < pmix_locality_t_names.count; i++) {
        int64_t bit = pmix_locality_t_names.items[i].value;
        if (!bit)
            continue;
        pmix_info_t *info =
            infos_slot(&act->observation->values,
                       pmix_locality_t_names.items[i].name + strlen("PMIX_LOCALITY_"));
        for (char *at = info->key; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        value_set(&info->value, PMIX_BOOL, &(bool){locality & bit});
    }
    return status;
}

/* It is not static, since a reproducer has its own. */
void observe_bitmap(observation_t *observation, hwloc_bitmap_t bitmap)
{
    value_set(&observation->value, PMIX_PROC_CPUSET, &(pmix_cpuset_t){HWLOC_SOURCE, bitmap});
}

/* Releases the cpuset, whose source was `preset` before the call. */
static pmix_status_t observe_cpuset(act_t *act, pmix_status_t status, pmix_cpuset_t *cpuset,
                                    char *preset)
{
    if (status == PMIX_SUCCESS && is_readable(act, cpuset->source, cpuset->bitmap))
        observe_bitmap(act->observation, cpuset->bitmap);
    if (status != PMIX_SUCCESS && cpuset->source == preset)
        free(preset);
    if (status == PMIX_SUCCESS && act->api->PMIx_Cpuset_destruct)
        act->api->PMIx_Cpuset_destruct(cpuset);
    return status;
}

static pmix_status_t parse_cpuset_string(act_t *act)
{
    char *preset = mem_strdup(act_string(act, 1));
    pmix_cpuset_t cpuset = {preset, NULL};
    return observe_cpuset(act, act->api->PMIx_Parse_cpuset_string(act_string(act, 0), &cpuset),
                          &cpuset, preset);
}

static const char *nth_envelope(const void *unused, size_t n)
{
    static const char *const names[] = {"process", "thread", NULL};
    return names[n];
}

static pmix_status_t get_cpuset(act_t *act)
{
    char *preset = mem_strdup(act_string(act, 1));
    pmix_cpuset_t cpuset = {preset, NULL};
    bool thread = act_string(act, 0) && strcasecmp(act_string(act, 0), "thread") == 0;
    return observe_cpuset(
        act,
        act->api->PMIx_Get_cpuset(&cpuset, thread ? PMIX_CPUBIND_THREAD : PMIX_CPUBIND_PROCESS),
        &cpuset, preset);
}

static pmix_status_t server_generate_cpuset(act_t *act)
{
    pmix_cpuset_t cpuset = {0};
    return observe_cpuset(act, act->api->PMIx_server_generate_cpuset(act_string(act, 0), &cpuset),
                          &cpuset, NULL);
}

/* Without a cpuset, the bitmap is NULL. */
static pmix_status_t generate(act_t *act, pmix_status_t (*function)(const pmix_cpuset_t *, char **))
{
    const pmix_cpuset_t *given = act_item(act, 0);
    char *text = NULL;
    pmix_status_t status =
        function(&(pmix_cpuset_t){act_string(act, 1) ? act_string(act, 1) : HWLOC_SOURCE,
                                  given ? given->bitmap : NULL},
                 &text);
    if (status == PMIX_SUCCESS && text)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = text;
    return status;
}

static pmix_status_t server_generate_locality_string(act_t *act)
{
    return generate(act, act->api->PMIx_server_generate_locality_string);
}

static pmix_status_t server_generate_cpuset_string(act_t *act)
{
    return generate(act, act->api->PMIx_server_generate_cpuset_string);
}

/* The array is the value, and each element is among the values, by its device's name. */
static void observe_distances(observation_t *observation, pmix_device_distance_t *distances,
                              size_t count)
{
    if (count && !distances) {
        observe_complaint(observation, "%zu distances were counted, but no array came", count);
        return;
    }
    value_set(&observation->value, PMIX_DATA_ARRAY,
              &(pmix_data_array_t){PMIX_DEVICE_DIST, count, distances});
    for (size_t i = 0; i < count; i++)
        if (distances[i].osname)
            infos_add(&observation->values, distances[i].osname, &distances[i], PMIX_DEVICE_DIST);
}

enum { INFO, CPUSET, TOPO };

static const char *nth_topo(const void *unused, size_t n)
{
    return n ? NULL : "loaded";
}

/* NULL stands for the local topology, and `topo: loaded` for what PMIx_Load_topology gives. */
static pmix_status_t choose_topology(act_t *act, pmix_topology_t **topology)
{
    *topology = act_string(act, TOPO) ? probe_keep(act, sizeof(**topology)) : NULL;
    if (!*topology)
        return PMIX_SUCCESS;
    return act->api->PMIx_Load_topology ? act->api->PMIx_Load_topology(*topology)
                                        : PMIX_ERR_NOT_SUPPORTED;
}

static pmix_status_t compute_distances(act_t *act)
{
    infos_t info = act_infos(act, INFO);
    pmix_topology_t *topology;
    pmix_device_distance_t *distances = NULL;
    size_t count = 0;
    pmix_status_t status = choose_topology(act, &topology);
    if (status == PMIX_SUCCESS)
        status = act->api->PMIx_Compute_distances(topology, act_item(act, CPUSET), info.items,
                                                  info.count, &distances, &count);
    if (status == PMIX_SUCCESS) {
        observe_distances(act->observation, distances, count);
        items_free(PMIX_DEVICE_DIST, distances, distances ? count : 0);
    }
    return status;
}

static void computed(pmix_status_t status, pmix_device_distance_t *distances, size_t count,
                     void *cbdata, pmix_release_cbfunc_t release, void *release_data)
{
    observation_t *observation = pending_open(cbdata);
    if (observation && status == PMIX_SUCCESS)
        observe_distances(observation, distances, count);
    if (release)
        release(release_data);
    if (observation)
        pending_close(cbdata, status);
}

static pmix_status_t compute_distances_nb(act_t *act)
{
    infos_t info = act_infos(act, INFO);
    pmix_topology_t *topology;
    pmix_status_t status = choose_topology(act, &topology);
    if (status != PMIX_SUCCESS)
        return status;
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Compute_distances_nb(topology, act_item(act, CPUSET),
                                                             info.items, info.count, computed,
                                                             pending));
}

#define SOURCE_PARAM PARAM("source", PARAM_VALUE, PMIX_STRING)
#define STRING_PARAM NEEDED("cpuset_string", PARAM_VALUE, PMIX_STRING)
#define CPUSET_PARAM PARAM("cpuset", PARAM_VALUE, PMIX_PROC_CPUSET)
#define CHOICE(its_name, nth)                                                                      \
    {                                                                                              \
        .name = (its_name), .kind = PARAM_NAME, .type = PMIX_STRING, .names = (nth)                \
    }
#define DISTANCE_PARAMS INFO_PARAM, CPUSET_PARAM, CHOICE("topo", nth_topo)

VERB(load_topology, PMIx_Load_topology, load_topology, VERB_OPTIONAL, NULL,
     YIELDS_KEYS(0, "source", "packages", "cores", "pus"), SOURCE_PARAM);
VERB(get_relative_locality, PMIx_Get_relative_locality, get_relative_locality, VERB_OPTIONAL, NULL,
     YIELDS_KEYS(YIELD_VALUE, "nonlocal", "share_hwthread", "share_core", "share_l1cache",
                 "share_l2cache", "share_l3cache", "share_package", "share_numa", "share_node"),
     NEEDED("locality1", PARAM_VALUE, PMIX_STRING), NEEDED("locality2", PARAM_VALUE, PMIX_STRING));
VERB(parse_cpuset_string, PMIx_Parse_cpuset_string, parse_cpuset_string, VERB_OPTIONAL, NULL,
     YIELDS_KEYS(YIELD_VALUE, "source"), STRING_PARAM, SOURCE_PARAM);
VERB(get_cpuset, PMIx_Get_cpuset, get_cpuset, VERB_OPTIONAL, NULL,
     YIELDS_KEYS(YIELD_VALUE, "source"), CHOICE("ref", nth_envelope), SOURCE_PARAM);
VERB(compute_distances, PMIx_Compute_distances, compute_distances, VERB_OPTIONAL, NULL,
     YIELDS(YIELD_RESULTS | YIELD_ANY_NAMES), DISTANCE_PARAMS);
VERB(compute_distances_nb, PMIx_Compute_distances_nb, compute_distances_nb, VERB_OPTIONAL, NULL,
     YIELDS(YIELD_RESULTS | YIELD_ANY_NAMES), DISTANCE_PARAMS);
VERB(server_generate_cpuset, PMIx_server_generate_cpuset, server_generate_cpuset, VERB_OPTIONAL,
     NULL, YIELDS_KEYS(YIELD_VALUE, "source"), STRING_PARAM);
VERB(server_generate_cpuset_string, PMIx_server_generate_cpuset_string,
     server_generate_cpuset_string, VERB_OPTIONAL, NULL, YIELDS(YIELD_VALUE), CPUSET_PARAM,
     SOURCE_PARAM);
VERB(server_generate_locality_string, PMIx_server_generate_locality_string,
     server_generate_locality_string, VERB_OPTIONAL, NULL, YIELDS(YIELD_VALUE), CPUSET_PARAM,
     SOURCE_PARAM);
