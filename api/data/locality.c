/* Bindings as text: cpusets and localities. */
#include <ctype.h>
#include <pmixsim/hardware.h>

enum { MAX_INDEX = 999999, TAG_LENGTH = 2 };

static const struct {
    const char *tag;
    hwloc_obj_type_t type;
    pmix_locality_t bit;
} levels[] = {{"SK", HWLOC_OBJ_PACKAGE, PMIX_LOCALITY_SHARE_PACKAGE},
              {"L3", HWLOC_OBJ_L3CACHE, PMIX_LOCALITY_SHARE_L3CACHE},
              {"L2", HWLOC_OBJ_L2CACHE, PMIX_LOCALITY_SHARE_L2CACHE},
              {"L1", HWLOC_OBJ_L1CACHE, PMIX_LOCALITY_SHARE_L1CACHE},
              {"CR", HWLOC_OBJ_CORE, PMIX_LOCALITY_SHARE_CORE},
              {"HT", HWLOC_OBJ_PU, PMIX_LOCALITY_SHARE_HWTHREAD},
              {"NM", HWLOC_OBJ_NUMANODE, PMIX_LOCALITY_SHARE_NUMA}};

bool source_is_hwloc(const char *source)
{
    return !source || (strcspn(source, ":") == strlen(HWLOC_SOURCE) &&
                       strncasecmp(source, HWLOC_SOURCE, strlen(HWLOC_SOURCE)) == 0);
}

const char lent_source[] = HWLOC_SOURCE;

void topology_lend(hwloc_topology_t topology)
{
    hwloc_topology_set_userdata(topology, topology);
}

bool topology_is_lent(hwloc_topology_t topology)
{
    return hwloc_topology_get_userdata(topology) == topology;
}

static void print_bitmap(bytes_t *out, const char *tag, hwloc_const_bitmap_t bitmap)
{
    char *list;
    if (hwloc_bitmap_list_asprintf(&list, bitmap) < 0)
        mem_exhausted();
    bytes_print(out, ":%s%s", tag, list);
    free(list);
}

/* The first colon of a text ends its source, so a version is left out. */
static bytes_t start_text(const char *source)
{
    bytes_t text = {0};
    source = source ? source : HWLOC_SOURCE;
    bytes_add(&text, source, strcspn(source, ":"));
    return text;
}

char *cpuset_text(const char *source, hwloc_const_bitmap_t pus)
{
    bytes_t text = start_text(source);
    print_bitmap(&text, "", pus);
    return bytes_take(&text);
}

/* Negative if there is no index at `*at`. */
static long read_index(const char **at)
{
    char *end;
    if (!isdigit((unsigned char)**at))
        return -1;
    long index = strtol(*at, &end, 10);
    *at = end;
    return index <= MAX_INDEX ? index : -1;
}

/* `last` may be -1, for all the rest. */
static void add_range(hwloc_bitmap_t bitmap, long first, long last)
{
    if (hwloc_bitmap_set_range(bitmap, (unsigned)first, (int)last) != 0)
        mem_exhausted();
}

bool bitmap_read(hwloc_bitmap_t bitmap, const char *list)
{
    while (*list) {
        long first = read_index(&list), last = first;
        if (first >= 0 && strcmp(list, "-") == 0) {
            add_range(bitmap, first, -1);
            return true;
        }
        if (*list == '-') {
            list++;
            last = read_index(&list);
        }
        if (first < 0 || last < first || (*list && (*list != ',' || !*++list)))
            return false;
        add_range(bitmap, first, last);
    }
    return true;
}

char *locality_text(const char *source, hwloc_topology_t topology, hwloc_const_bitmap_t pus)
{
    hwloc_bitmap_t touched = mem_checked(hwloc_bitmap_alloc());
    bytes_t text = start_text(source);
    size_t bare = text.size;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        hwloc_bitmap_zero(touched);
        for (hwloc_obj_t object = NULL;
             (object = hwloc_get_next_obj_by_type(topology, levels[i].type, object));)
            if (hwloc_bitmap_intersects(object->cpuset, pus))
                add_range(touched, object->logical_index, object->logical_index);
        if (!hwloc_bitmap_iszero(touched))
            print_bitmap(&text, levels[i].tag, touched);
    }
    if (text.size == bare)
        bytes_print(&text, ":");
    hwloc_bitmap_free(touched);
    return bytes_take(&text);
}

/* Fills a bitmap for each level. */
static pmix_status_t read_locality(const char *text, hwloc_bitmap_t touched[])
{
    const char *rest = text ? strchr(text, ':') : NULL;
    if (!rest)
        return PMIX_ERR_BAD_PARAM;
    if (!source_is_hwloc(text))
        return PMIX_ERR_NOT_SUPPORTED;
    char **fields = PMIx_Argv_split(rest + 1, ':');
    bool valid = true;
    for (char **field = fields; valid && field && *field; field++) {
        size_t i = 0;
        while (i < COUNT_OF(levels) && strncmp(*field, levels[i].tag, TAG_LENGTH) != 0)
            i++;
        valid = i < COUNT_OF(levels) && bitmap_read(touched[i], *field + TAG_LENGTH);
    }
    PMIx_Argv_free(fields);
    return valid ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
}

pmix_status_t locality_shared(const char *first, const char *second, pmix_locality_t *shared)
{
    hwloc_bitmap_t one[COUNT_OF(levels)], other[COUNT_OF(levels)];
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        one[i] = mem_checked(hwloc_bitmap_alloc());
        other[i] = mem_checked(hwloc_bitmap_alloc());
    }
    pmix_status_t status = read_locality(first, one);
    if (status == PMIX_SUCCESS)
        status = read_locality(second, other);
    *shared = status == PMIX_SUCCESS ? PMIX_LOCALITY_SHARE_NODE : PMIX_LOCALITY_UNKNOWN;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (status == PMIX_SUCCESS && hwloc_bitmap_intersects(one[i], other[i]))
            *shared |= levels[i].bit;
        hwloc_bitmap_free(one[i]);
        hwloc_bitmap_free(other[i]);
    }
    return status;
}
