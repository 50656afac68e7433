#include "sim/cluster/topology.h"

#include <ctype.h>
#include <pmixsim/hardware.h>
#include <pmixsim/map.h>
#include <sys/stat.h>

enum { MAX_PUS = 8192, MAX_OBJECTS = 16 * MAX_PUS, MAX_INDEX = 65535, MAX_XML_BYTES = 16 << 20 };

/* A cache that outlives simulations, and does not affect them. */
static map_t loaded;

typedef struct {
    double pus, objects;
    double highest; /* of the numbers in `indexes=`, which size every bitmap */
} extent_t;

/* hwloc would spend minutes on a description of millions of PUs. */
static extent_t extent_of(const char *description)
{
    extent_t extent = {1, 1, 0};
    int nesting = 0;
    bool in_indexes = false;
    for (const char *at = description; *at; at++) {
        nesting += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        in_indexes =
            strncmp(at, "indexes=", strlen("indexes=")) == 0 || (in_indexes && !strchr(" )", *at));
        if (*at == '[')
            extent.objects += extent.pus;
        if (!isdigit((unsigned char)*at) || (at > description && isalnum((unsigned char)at[-1])))
            continue;
        double number = (double)strtoull(at, NULL, in_indexes ? 10 : 0);
        if (!nesting)
            extent.objects += extent.pus *= number;
        else if (in_indexes && number > extent.highest)
            extent.highest = number;
    }
    return extent;
}

static const char *excess_of(extent_t extent)
{
    if (!(extent.pus <= MAX_PUS))
        return "it has more than 8192 PUs";
    if (extent.objects > MAX_OBJECTS)
        return "it has more than 131072 objects";
    return extent.highest > MAX_INDEX ? "it has an index above 65535" : NULL;
}

static bool is_file(const char *description)
{
    size_t length = strlen(description);
    return length >= 4 && strcasecmp(description + length - 4, ".xml") == 0;
}

size_t topology_cost(const char *description)
{
    enum { OBJECT_BYTES = 1024, BYTES_PER_XML_BYTE = 4 };
    struct stat file;
    if (is_file(description))
        return stat(description, &file) == 0 && file.st_size <= MAX_XML_BYTES
                   ? (size_t)file.st_size * BYTES_PER_XML_BYTE
                   : 0;
    extent_t extent = extent_of(description);
    /* Each object has bitmaps over the PUs. */
    return excess_of(extent)
               ? 0
               : (size_t)(extent.objects * (OBJECT_BYTES + (extent.pus + extent.highest) / 4));
}

void topology_impose(const char *description)
{
    if (setenv(is_file(description) ? "HWLOC_XMLFILE" : "HWLOC_SYNTHETIC", description, 1) != 0 ||
        setenv("HWLOC_PLUGINS_PATH", "", 1) != 0)
        mem_exhausted();
}

static const char *describe(hwloc_topology_t topology, const char *description)
{
    struct stat file;
    if (!is_file(description)) {
        const char *excess = excess_of(extent_of(description));
        if (excess)
            return excess;
        return hwloc_topology_set_synthetic(topology, description) == 0
                   ? NULL
                   : "it is neither an hwloc synthetic description, such as \"" DEFAULT_TOPOLOGY
                     "\", nor an .xml file";
    }
    if (stat(description, &file) != 0 || !S_ISREG(file.st_mode))
        return "there is no such file";
    if (file.st_size > MAX_XML_BYTES)
        return "the file is larger than 16 MiB";
    hwloc_topology_set_io_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_IMPORTANT);
    return hwloc_topology_set_xml(topology, description) == 0
               ? NULL
               : "the file cannot be read as lstopo XML";
}

/* hwloc's plugins cost dozens of dlopens and find only real hardware. It looks for them when its
 * first topology is made. The variable is put back for the sake of processes that we start. */
static hwloc_topology_t init_without_plugins(void)
{
    hwloc_topology_t topology;
    bool ours = !getenv("HWLOC_PLUGINS_PATH") && setenv("HWLOC_PLUGINS_PATH", "", 0) == 0;
    if (hwloc_topology_init(&topology) != 0)
        mem_exhausted();
    if (ours)
        unsetenv("HWLOC_PLUGINS_PATH");
    return topology;
}

topology_t *topology_load(const char *description, const char **why)
{
    hwloc_topology_t topology = map_get(&loaded, TEXT_KEY(description));
    if (topology)
        return topology;
    /* hwloc crashes if memory runs out, so first see that there is enough. */
    free(mem_resize(NULL, 2 * topology_cost(description)));
    topology = init_without_plugins();
    const char *problem = describe(topology, description);
    if (!problem && hwloc_topology_load(topology) != 0)
        problem = "hwloc cannot load it";
    if (!problem) {
        topology_lend(topology);
        map_put(&loaded, TEXT_KEY(description), topology);
        return topology;
    }
    if (why)
        *why = problem;
    hwloc_topology_destroy(topology);
    return NULL;
}

/* The file may be out of reach by now, since a rank has a working folder of its own. */
static int describe_as_loaded(topology_t *topology, const char *description)
{
    static map_t texts;
    char *text = map_get(&texts, TEXT_KEY(description));
    int size;
    if (!text && hwloc_topology_export_xmlbuffer(topology_load(description, NULL), &text, &size, 0))
        return -1;
    map_put(&texts, TEXT_KEY(description), text);
    return hwloc_topology_set_xmlbuffer(topology, text, (int)strlen(text) + 1);
}

int topology_load_as_own(topology_t *topology, const char *description)
{
    hwloc_topology_set_flags(topology, hwloc_topology_get_flags(topology) |
                                           HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM);
    int result = is_file(description) ? describe_as_loaded(topology, description)
                                      : hwloc_topology_set_synthetic(topology, description);
    return result == 0 ? hwloc_topology_load(topology) : result;
}

/* A topology need not have cores or packages; PUs then stand in. */
static int depth_of(topology_t *topology, hwloc_obj_type_t type)
{
    int depth = hwloc_get_type_depth(topology, type);
    return depth >= 0 ? depth : hwloc_get_type_depth(topology, HWLOC_OBJ_PU);
}

uint32_t topology_cores(topology_t *topology)
{
    return hwloc_get_nbobjs_by_depth(topology, depth_of(topology, HWLOC_OBJ_CORE));
}

uint32_t topology_packages(topology_t *topology)
{
    return hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PACKAGE);
}

hwloc_const_cpuset_t topology_binding(topology_t *topology, binding_t binding, uint32_t node_rank)
{
    static const hwloc_obj_type_t types[] = {[BIND_CORE] = HWLOC_OBJ_CORE,
                                             [BIND_PU] = HWLOC_OBJ_PU,
                                             [BIND_PACKAGE] = HWLOC_OBJ_PACKAGE,
                                             [BIND_NONE] = HWLOC_OBJ_MACHINE};
    int depth = depth_of(topology, types[binding]);
    return hwloc_get_obj_by_depth(topology, depth,
                                  node_rank % hwloc_get_nbobjs_by_depth(topology, depth))
        ->cpuset;
}

char *topology_cpuset(topology_t *topology, binding_t binding, uint32_t node_rank)
{
    return cpuset_text(NULL, topology_binding(topology, binding, node_rank));
}

char *topology_locality(topology_t *topology, binding_t binding, uint32_t node_rank)
{
    return locality_text(NULL, topology, topology_binding(topology, binding, node_rank));
}

int topology_package(topology_t *topology, binding_t binding, uint32_t node_rank)
{
    hwloc_obj_t object =
        hwloc_get_obj_covering_cpuset(topology, topology_binding(topology, binding, node_rank));
    while (object && object->type != HWLOC_OBJ_PACKAGE)
        object = object->parent;
    return object ? (int)object->logical_index : -1;
}
