/* Probes of topologies and cpusets: pointers, ownership and bad arguments. */
#include "conformance/script/probe.h"

#include <pmixsim/hardware.h>

#define NEEDS_SUCCESS(call)                                                                        \
    do {                                                                                           \
        pmix_status_t gave = (call);                                                               \
        if (gave == PMIX_ERR_NOT_SUPPORTED)                                                        \
            DECLINE("the library does not support hwloc");                                         \
        if (!CHECK(gave == PMIX_SUCCESS, "%s gave %s", strstr(#call, "PMIx_"),                     \
                   PMIx_Error_string(gave)))                                                       \
            return;                                                                                \
    } while (0)

PROBE(topology_lasts)
{
    pmix_topology_t first = {HWLOC_SOURCE, NULL}, second = first;
    NEEDS(PMIx_Load_topology);
    NEEDS_SUCCESS(act->api->PMIx_Load_topology(&first));
    if (!CHECK(first.topology, "the topology was left NULL"))
        return;
    int pus = hwloc_get_nbobjs_by_type(first.topology, HWLOC_OBJ_PU);
    NEEDS_SUCCESS(act->api->PMIx_Load_topology(&second));
    CHECK(pus > 0 && hwloc_get_nbobjs_by_type(first.topology, HWLOC_OBJ_PU) == pus,
          "a second load changed the first description");
}

PROBE(topology_keeps_the_callers_source)
{
    char *source = probe_keep(act, sizeof(HWLOC_SOURCE));
    pmix_topology_t topology = {memcpy(source, HWLOC_SOURCE, sizeof(HWLOC_SOURCE)), NULL};
    NEEDS(PMIx_Load_topology);
    NEEDS_SUCCESS(act->api->PMIx_Load_topology(&topology));
    CHECK(topology.source == source && strcmp(source, HWLOC_SOURCE) == 0,
          "the caller's source was replaced");
}

static void check_nested(act_t *act, pmix_cpuset_t *thread, pmix_cpuset_t *process)
{
    pmix_topology_t topology = {HWLOC_SOURCE, NULL};
    NEEDS_SUCCESS(act->api->PMIx_Load_topology(&topology));
    NEEDS_SUCCESS(act->api->PMIx_Get_cpuset(thread, PMIX_CPUBIND_THREAD));
    NEEDS_SUCCESS(act->api->PMIx_Get_cpuset(process, PMIX_CPUBIND_PROCESS));
    if (!CHECK(thread->source && process->source, "a cpuset's source was left NULL"))
        return;
    if (!source_is_hwloc(process->source))
        DECLINE("the cpuset is not hwloc's");
    if (!CHECK(topology.topology && thread->bitmap && process->bitmap, "a result was left NULL"))
        return;
    CHECK(!hwloc_bitmap_iszero(thread->bitmap), "the thread may run nowhere");
    CHECK(hwloc_bitmap_isincluded(thread->bitmap, process->bitmap),
          "the thread has PUs that its process lacks");
    CHECK(hwloc_bitmap_isincluded(process->bitmap,
                                  hwloc_topology_get_complete_cpuset(topology.topology)),
          "the process has PUs that the node lacks");
}

PROBE(cpusets_are_nested)
{
    pmix_cpuset_t thread = {0}, process = {0};
    NEEDS(PMIx_Load_topology);
    NEEDS(PMIx_Get_cpuset);
    NEEDS(PMIx_Cpuset_destruct);
    check_nested(act, &thread, &process);
    act->api->PMIx_Cpuset_destruct(&thread);
    act->api->PMIx_Cpuset_destruct(&process);
}

PROBE(cpuset_bad_envelope)
{
    enum { UNKNOWN_ENVELOPE = 99 };

    pmix_cpuset_t cpuset = {0};
    NEEDS(PMIx_Get_cpuset);
    if (!CHECK_STATUS(act->api->PMIx_Get_cpuset(&cpuset, UNKNOWN_ENVELOPE), PMIX_ERR_BAD_PARAM))
        item_release(PMIX_PROC_CPUSET, &cpuset);
}

static void check_prefix(act_t *act, pmix_status_t (*generate)(const pmix_cpuset_t *, char **))
{
    pmix_cpuset_t cpuset = {HWLOC_SOURCE, hwloc_bitmap_alloc()};
    char *text = NULL;
    hwloc_bitmap_only(cpuset.bitmap, 1);
    pmix_status_t status = generate(&cpuset, &text);
    hwloc_bitmap_free(cpuset.bitmap);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the library does not support hwloc");
    if (!CHECK(status == PMIX_SUCCESS, "generating gave %s", PMIx_Error_string(status)))
        return;
    CHECK(text && strncmp(text, HWLOC_SOURCE ":", strlen(HWLOC_SOURCE ":")) == 0,
          "\"%s\" does not start with \"" HWLOC_SOURCE ":\"", text ? text : "(NULL)");
    free(text);
}

PROBE(generated_locality_has_a_prefix)
{
    NEEDS(PMIx_server_generate_locality_string);
    check_prefix(act, act->api->PMIx_server_generate_locality_string);
}

PROBE(generated_cpuset_has_a_prefix)
{
    NEEDS(PMIx_server_generate_cpuset_string);
    check_prefix(act, act->api->PMIx_server_generate_cpuset_string);
}

/* The library's locality for the PUs in `with`. A missing prefix is another case's finding, so it
 * is added here. */
PROBE(locality_with_a_prefix)
{
    NEEDS(PMIx_server_generate_locality_string);
    pmix_cpuset_t cpuset = {HWLOC_SOURCE, hwloc_bitmap_alloc()};
    char *text = NULL;
    bitmap_read(cpuset.bitmap, act_string(act, PROBE_WITH));
    pmix_status_t status = act->api->PMIx_server_generate_locality_string(&cpuset, &text);
    hwloc_bitmap_free(cpuset.bitmap);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the library generates no locality");
    if (!CHECK(status == PMIX_SUCCESS && text, "generating gave %s and no locality",
               PMIx_Error_string(status)))
        return;
    *(char **)value_make(&act->observation->value, PMIX_STRING) =
        mem_format("%s%s", source_is_hwloc(text) ? "" : HWLOC_SOURCE ":", text);
    free(text);
}

/* It is given a number of PUs. They are every other one, so that no range shortens the string. */
PROBE(scattered_cpuset_reads_back)
{
    NEEDS(PMIx_server_generate_cpuset_string);
    NEEDS(PMIx_Parse_cpuset_string);
    pmix_cpuset_t given = {HWLOC_SOURCE, hwloc_bitmap_alloc()}, parsed = {0};
    char *text = NULL;
    for (int64_t i = act_integer(act, PROBE_WITH, 0); i > 0; i--)
        hwloc_bitmap_set(given.bitmap, (unsigned)(2 * i));
    pmix_status_t status = act->api->PMIx_server_generate_cpuset_string(&given, &text);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        probe_decline(act, "the library does not support hwloc");
    else if (CHECK_STATUS(status, PMIX_SUCCESS) && CHECK(text, "no string was generated") &&
             CHECK_STATUS(act->api->PMIx_Parse_cpuset_string(text, &parsed), PMIX_SUCCESS))
        CHECK(parsed.bitmap && hwloc_bitmap_isequal(parsed.bitmap, given.bitmap),
              "the PUs that came back from a string of %zu bytes are not those given",
              strlen(text));
    item_release(PMIX_PROC_CPUSET, &parsed);
    hwloc_bitmap_free(given.bitmap);
    free(text);
}

PROBE(registered_locality)
{
    pmix_value_t *value = NULL;
    if (act->api->PMIx_Get(act_item(act, PROBE_PROC), PMIX_LOCALITY_STRING, NULL, 0, &value) !=
        PMIX_SUCCESS)
        DECLINE("the host gives no locality");
    if (value->type == PMIX_STRING && value->data.string && *value->data.string)
        PMIx_Value_xfer(&act->observation->value, value);
    else
        probe_decline(act, "the process is not bound, so it has no locality");
    PMIx_Value_free(value, 1);
}

PROBE(cpuset_string_of_nothing)
{
    const pmix_cpuset_t empty = {HWLOC_SOURCE, NULL}, *const given[] = {&empty, NULL};
    NEEDS(PMIx_server_generate_cpuset_string);
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        char *text = "untouched";
        CHECK_STATUS(act->api->PMIx_server_generate_cpuset_string(given[i], &text),
                     PMIX_ERR_BAD_PARAM);
        CHECK(!text, "the string was not set to NULL");
    }
}
