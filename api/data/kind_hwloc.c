/* Cpusets and topologies, whose contents belong to hwloc. They are packed as hwloc's own text. */
#include "api/data/kind.h"

#include <pmixsim/hardware.h>
#include <zlib.h>

/* Both structures are a source and then a handle. */
_Static_assert(offsetof(pmix_cpuset_t, bitmap) == offsetof(pmix_topology_t, topology),
               "one layout");

static char *source_of(const void *item)
{
    return *(char *const *)item;
}

static void *handle_of(const void *item)
{
    return ((void *const *)item)[1];
}

static bool from_hwloc(const void *item)
{
    return !source_of(item) || strncasecmp(source_of(item), "hwloc", strlen("hwloc")) == 0;
}

/* The caller frees the text. NULL if there is no handle that we understand. */
static char *export_text(const type_t *type, const void *item)
{
    char *text = NULL, *xml;
    int size;
    if (!handle_of(item) || !from_hwloc(item))
        return NULL;
    if (type->form == FORM_CPUSET) {
        if (hwloc_bitmap_list_asprintf(&text, handle_of(item)) < 0)
            mem_exhausted();
    } else if (hwloc_topology_export_xmlbuffer(handle_of(item), &xml, &size, 0) == 0) {
        text = mem_strdup(xml);
        hwloc_free_xmlbuffer(handle_of(item), xml);
    }
    return text;
}

static pmix_status_t copy_hwloc(const type_t *type, void *to, const void *from)
{
    if (handle_of(from) && !from_hwloc(from))
        return PMIX_ERR_NOT_SUPPORTED;
    *(char **)to = mem_strdup(source_of(from));
    hwloc_topology_t topology = NULL;
    if (!handle_of(from))
        return PMIX_SUCCESS;
    if (type->form == FORM_CPUSET)
        ((pmix_cpuset_t *)to)->bitmap = hwloc_bitmap_dup(handle_of(from));
    else if (hwloc_topology_dup(&topology, handle_of(from)) == 0)
        ((pmix_topology_t *)to)->topology = topology;
    return handle_of(to) ? PMIX_SUCCESS : PMIX_ERR_NOMEM;
}

static void release_hwloc(const type_t *type, void *item)
{
    if (handle_of(item) && from_hwloc(item)) {
        if (type->form == FORM_CPUSET)
            hwloc_bitmap_free(handle_of(item));
        else if (!topology_is_lent(handle_of(item)))
            hwloc_topology_destroy(handle_of(item));
    }
    if (source_of(item) != lent_source)
        free(source_of(item));
}

/* hwloc trusts what it imports, and may abort on it, so damage must be found before. */
static uint32_t checksum(const char *text)
{
    return text ? (uint32_t)crc32_z(0, (const Bytef *)text, strlen(text)) : 0;
}

static void pack_hwloc(const type_t *type, const void *item, writer_t *out)
{
    char *text = export_text(type, item);
    if (handle_of(item) && !text)
        write_fail(out, PMIX_ERR_NOT_SUPPORTED);
    write_string(out, source_of(item));
    write_string(out, text);
    write_number(out, checksum(text), sizeof(uint32_t));
    free(text);
}

static bool import_cpuset(pmix_cpuset_t *cpuset, const char *text)
{
    cpuset->bitmap = mem_checked(hwloc_bitmap_alloc());
    return bitmap_read(cpuset->bitmap, text);
}

static bool import_topology(pmix_topology_t *result, const char *xml)
{
    hwloc_topology_t topology;
    if (hwloc_topology_init(&topology) != 0)
        mem_exhausted();
    result->topology = topology;
    /* Nothing is filtered out or found anew, so that it equals the one that was packed. */
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED |
                                           HWLOC_TOPOLOGY_FLAG_IMPORT_SUPPORT);
    hwloc_topology_set_all_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_ALL);
    return hwloc_topology_set_xmlbuffer(topology, xml, (int)strlen(xml) + 1) == 0 &&
           hwloc_topology_load(topology) == 0;
}

static void unpack_hwloc(const type_t *type, void *item, reader_t *in)
{
    *(char **)item = mem_strdup(read_string(in));
    const char *text = read_string(in);
    if (read_number(in, sizeof(uint32_t)) != checksum(text))
        read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    if (!text || in->status != PMIX_SUCCESS)
        return;
    if (!from_hwloc(item) ||
        !(type->form == FORM_CPUSET ? import_cpuset(item, text) : import_topology(item, text)))
        read_fail(in, PMIX_ERR_UNPACK_FAILURE);
}

static int compare_hwloc(const type_t *type, const void *a, const void *b)
{
    char *x = export_text(type, a), *y = export_text(type, b);
    /* What is not hwloc's equals only itself. */
    int order = x || y ? kind_compare_text(x, y)
                       : THREE_WAY((uintptr_t)handle_of(a), (uintptr_t)handle_of(b));
    free(x);
    free(y);
    return order;
}

static void print_cpuset(const type_t *type, const void *item, bytes_t *out)
{
    char *text = export_text(type, item);
    bytes_print(out, "hwloc:%s", text ? text : "");
    free(text);
}

static void print_topology(const type_t *type, const void *item, bytes_t *out)
{
    hwloc_topology_t topology = from_hwloc(item) ? handle_of(item) : NULL;
    if (!topology)
        bytes_print(out, "null");
    else
        bytes_print(out, "package:%d core:%d pu:%d in all",
                    hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PACKAGE),
                    hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_CORE),
                    hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU));
}

static size_t extent_hwloc(const type_t *type, const void *item)
{
    return kind_text_extent(source_of(item));
}

const type_ops_t kind_cpuset = {copy_hwloc,    release_hwloc, pack_hwloc,  unpack_hwloc,
                                compare_hwloc, print_cpuset,  extent_hwloc};
const type_ops_t kind_topology = {copy_hwloc,    release_hwloc,  pack_hwloc,  unpack_hwloc,
                                  compare_hwloc, print_topology, extent_hwloc};
