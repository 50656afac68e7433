#include "api/tests/generate.h"

#include <hwloc.h>

static unsigned below(unsigned *seed, unsigned limit)
{
    return (unsigned)rand_r(seed) % limit;
}

/* A topology takes milliseconds, so it is made only where it is asked for. */
static pmix_data_type_t any_type(unsigned *seed)
{
    static const pmix_data_type_t nesting[] = {PMIX_DATA_ARRAY, PMIX_INFO, PMIX_APP, PMIX_VALUE};
    if (below(seed, 3) == 0)
        return nesting[below(seed, COUNT_OF(nesting))];
    for (;;) {
        pmix_data_type_t id = (pmix_data_type_t)below(seed, TYPE_KEY);
        if (type_of(id) && id != PMIX_TOPO)
            return id;
    }
}

static pmix_byte_object_t any_bytes(unsigned *seed)
{
    size_t size = 1 + below(seed, 9);
    char *bytes = mem_array(size, 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)below(seed, 256);
    return (pmix_byte_object_t){bytes, size};
}

static char *any_text(unsigned *seed)
{
    return below(seed, 5) ? mem_format("s\"\n\xc3\xa9%d", rand_r(seed))
                          : mem_strdup(below(seed, 2) ? "" : NULL);
}

static void generate_hwloc(unsigned *seed, form_t form, void *item)
{
    if (form == FORM_CPUSET) {
        hwloc_bitmap_t bitmap = hwloc_bitmap_alloc();
        for (unsigned count = below(seed, 5); count > 0; count--)
            hwloc_bitmap_set(bitmap, below(seed, 200));
        *(pmix_cpuset_t *)item = (pmix_cpuset_t){mem_strdup("hwloc"), bitmap};
        return;
    }
    hwloc_topology_t topology;
    hwloc_topology_init(&topology);
    hwloc_topology_set_synthetic(topology, below(seed, 2) ? "pu:1" : "core:2 pu:1");
    hwloc_topology_load(topology);
    *(pmix_topology_t *)item = (pmix_topology_t){mem_strdup("hwloc"), topology};
}

static void generate_bytes(unsigned *seed, form_t form, void *item)
{
    pmix_byte_object_t bytes = any_bytes(seed);
    if (form == FORM_BUFFER)
        PMIx_Data_buffer_load(item, bytes.bytes, bytes.size);
    else if (form == FORM_REGEX2)
        *(pmix_regex2_t *)item =
            (pmix_regex2_t){any_text(seed), (uint8_t *)bytes.bytes, bytes.size};
    else
        *(pmix_byte_object_t *)item = bytes;
}

void *generate_items(unsigned *seed, pmix_data_type_t id, size_t count, int depth)
{
    char *items = count ? mem_array(count, type_of(id)->size) : NULL;
    for (size_t i = 0; i < count; i++)
        generate(seed, id, items + i * type_of(id)->size, depth);
    return items;
}

void generate(unsigned *seed, pmix_data_type_t id, void *item, int depth)
{
    const type_t *type = type_of(id);
    form_t form = depth-- ? type->form : FORM_NONE;
    if (form >= FORM_BOOL && form <= FORM_REAL)
        item_set_bits(type, item, (uint64_t)rand_r(seed) * 0x9e3779b97f4a7c15U);
    if (form == FORM_STRING)
        *(char **)item = any_text(seed);
    if (form == FORM_CHARS)
        memset(item, 'a' + (int)below(seed, 26), below(seed, 20) ? below(seed, 8) : type->size - 1);
    if (form == FORM_BYTES || form == FORM_BUFFER || form == FORM_REGEX2)
        generate_bytes(seed, form, item);
    if (form == FORM_CPUSET || form == FORM_TOPOLOGY)
        generate_hwloc(seed, form, item);
    if (form == FORM_ARGV)
        *(char ***)item = PMIx_Argv_split_with_empty(&"a,,b"[below(seed, 5)], ',');
    if (form == FORM_VALUE) {
        id = any_type(seed);
        generate(seed, id, value_make(item, id), depth);
    }
    if (form == FORM_ARRAY) {
        pmix_data_array_t *array = item;
        array->type = any_type(seed);
        array->size = below(seed, 4);
        array->array = generate_items(seed, array->type, array->size, depth);
    }
    for (const field_t *field = type->fields; form == FORM_RECORD && field->name; field++) {
        void *at = (char *)item + field->offset;
        size_t *count = (size_t *)((char *)item + field->count_offset);
        if (field->count_offset) {
            *count = below(seed, 3);
            *(void **)at = generate_items(seed, field->type, *count, depth);
        } else {
            generate(seed, field->type, at, depth);
        }
    }
    if (id == PMIX_INFO && form == FORM_RECORD) /* with this flag it would not own its value */
        ((pmix_info_t *)item)->flags &= ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
}
