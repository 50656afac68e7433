/* The section `storage`. */
#include "sim/cluster/storage.h"
#include "sim/scenario/sections/entries.h"

static void load_labels(loader_t *loader, const ynode_t *entry, infos_t *properties)
{
    const ynode_t *node;
    if ((node = yaml_get(entry, "path")))
        infos_add(properties, PMIX_STORAGE_PATH, yaml_text(loader, node, ""), PMIX_STRING);
    if ((node = yaml_get(entry, "version")))
        infos_add(properties, PMIX_STORAGE_VERSION, yaml_text(loader, node, ""), PMIX_STRING);
    if ((node = yaml_get(entry, "medium")))
        infos_add(properties, PMIX_STORAGE_MEDIUM,
                  &(pmix_storage_medium_t){
                      load_entry_flags(loader, node, &pmix_storage_medium_t_names, "medium")},
                  PMIX_STOR_MEDIUM);
    if ((node = yaml_get(entry, "accessibility")))
        infos_add(properties, PMIX_STORAGE_ACCESSIBILITY,
                  &(pmix_storage_accessibility_t){load_entry_flags(
                      loader, node, &pmix_storage_accessibility_t_names, "accessibility")},
                  PMIX_STOR_ACCESS);
    if ((node = yaml_get(entry, "persistence")))
        infos_add(properties, PMIX_STORAGE_PERSISTENCE,
                  &(pmix_storage_persistence_t){load_entry_flags(
                      loader, node, &pmix_storage_persistence_t_names, "persistence")},
                  PMIX_STOR_PERSIST);
}

static double load_size(loader_t *loader, const ynode_t *node)
{
    return (double)yaml_bytes(loader, node, 0);
}

static void load_sizes(loader_t *loader, const ynode_t *entry, infos_t *properties)
{
    const ynode_t *capacity = yaml_get(entry, "capacity"), *used = yaml_get(entry, "used"),
                  *transfer = yaml_get(entry, "minimal_transfer");
    if (capacity) {
        infos_add(properties, PMIX_STORAGE_CAPACITY_LIMIT,
                  &(uint64_t){yaml_bytes(loader, capacity, 0) >> 20}, PMIX_UINT64);
        infos_add(properties, STANDARD_CAPACITY_LIMIT, &(double){load_size(loader, capacity)},
                  PMIX_DOUBLE);
    }
    if (used)
        infos_add(properties, PMIX_STORAGE_CAPACITY_USED, &(double){load_size(loader, used)},
                  PMIX_DOUBLE);
    if (capacity && load_size(loader, used) > load_size(loader, capacity))
        loader_fail(loader, used, "this is more than \"capacity\"");
    if (transfer)
        infos_add(properties, PMIX_STORAGE_MINIMAL_XFER_SIZE,
                  &(double){load_size(loader, transfer)}, PMIX_DOUBLE);
}

static void load_objects(loader_t *loader, const ynode_t *entry, infos_t *properties)
{
    int64_t limit = yaml_integer(loader, yaml_get(entry, "object_limit"), 0, INT64_MAX, -1);
    int64_t used =
        yaml_integer(loader, yaml_get(entry, "objects_used"), 0, limit < 0 ? INT64_MAX : limit, -1);
    if (limit >= 0) {
        infos_add(properties, PMIX_STORAGE_OBJECT_LIMIT, &limit, PMIX_UINT64);
        infos_add(properties, STANDARD_OBJECT_LIMIT, &limit, PMIX_UINT64);
    }
    if (used >= 0)
        infos_add(properties, PMIX_STORAGE_OBJECTS_USED, &used, PMIX_UINT64);
}

static double load_rate(loader_t *loader, const ynode_t *node)
{
    double rate = yaml_real(loader, node, 0);
    if (rate < 0)
        loader_fail(loader, node, "a rate cannot be negative");
    return rate;
}

static const yfield_t accesses[] = {[PMIX_STORAGE_ACCESS_RD] = FIELD("read"),
                                    [PMIX_STORAGE_ACCESS_WR] = FIELD("write"),
                                    [PMIX_STORAGE_ACCESS_RDWR] = FIELD("read_write"),
                                    {0}};
#define ACCESS_FIELDS (&accesses[PMIX_STORAGE_ACCESS_RD])

static void load_by_access(loader_t *loader, const ynode_t *node, const char *key,
                           double (*load)(loader_t *, const ynode_t *), storage_system_t *system)
{
    bool split = node && node->kind == NODE_MAP;
    if (split)
        yaml_form(loader, node, ACCESS_FIELDS);
    for (size_t access = PMIX_STORAGE_ACCESS_RD; accesses[access].name; access++) {
        const ynode_t *figure = split ? yaml_get(node, accesses[access].name) : node;
        if (figure)
            infos_add(&system->by_access[access], key, &(double){load(loader, figure)},
                      PMIX_DOUBLE);
    }
}

static const yfield_t storage_fields[] = {FIELD("id"),
                                          FIELD("type"),
                                          FIELD("path"),
                                          FIELD("version"),
                                          FIELD("medium"),
                                          FIELD("accessibility"),
                                          FIELD("persistence"),
                                          FIELD("capacity"),
                                          FIELD("used"),
                                          FIELD("object_limit"),
                                          FIELD("objects_used"),
                                          FIELD("minimal_transfer"),
                                          FIELD_OF("suggested_transfer", ACCESS_FIELDS),
                                          FIELD_OF("bandwidth", ACCESS_FIELDS),
                                          FIELD_OF("max_bandwidth", ACCESS_FIELDS),
                                          FIELD_OF("iops", ACCESS_FIELDS),
                                          FIELD_OF("max_iops", ACCESS_FIELDS),
                                          {0}};

static void load_storage(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    storage_t *storage = parts_get(&cluster->sections, &storage_part);
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        yaml_form(loader, entry, storage_fields);
        storage_system_t *system = PUSH(storage->systems, storage->count);
        system->id = load_entry_name(loader, yaml_need(loader, entry, "id"));
        system->type = load_entry_name(loader, yaml_get(entry, "type"));
        for (const storage_system_t *other = storage->systems; other < system; other++)
            if (strcmp(other->id, system->id) == 0)
                loader_fail(loader, entry, "storage system \"%s\" is repeated", system->id);
        load_labels(loader, entry, &system->properties);
        load_sizes(loader, entry, &system->properties);
        load_objects(loader, entry, &system->properties);
        load_by_access(loader, yaml_get(entry, "suggested_transfer"),
                       PMIX_STORAGE_SUGGESTED_XFER_SIZE, load_size, system);
        load_by_access(loader, yaml_get(entry, "bandwidth"), PMIX_STORAGE_BW_CUR, load_size,
                       system);
        load_by_access(loader, yaml_get(entry, "max_bandwidth"), PMIX_STORAGE_BW_MAX, load_size,
                       system);
        load_by_access(loader, yaml_get(entry, "iops"), PMIX_STORAGE_IOPS_CUR, load_rate, system);
        load_by_access(loader, yaml_get(entry, "max_iops"), PMIX_STORAGE_IOPS_MAX, load_rate,
                       system);
    }
}

const section_t storage_section = {FIELD_OF("storage", storage_fields), load_storage};
