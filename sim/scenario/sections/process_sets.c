/* The section `process_sets`. */
#include "sim/scenario/sections/members.h"

static const yfield_t set_fields[] = {FIELD("name"), FIELD("members"), {0}};

static void load_process_sets(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    process_sets_t *sets = parts_get(&cluster->sections, &process_sets_part);
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        yaml_form(loader, entry, set_fields);
        const char *name = load_entry_name(loader, yaml_need(loader, entry, "name"));
        if (process_sets_find(sets, name))
            loader_fail(loader, entry, "process set \"%s\" is repeated", name);
        size_t count;
        const member_run_t *runs =
            load_members(loader, yaml_need(loader, entry, "members"), cluster, &count);
        process_set_t *set = process_sets_add(sets, name);
        for (size_t run = 0; run < count; run++)
            *PUSH(set->runs, set->run_count) = runs[run];
    }
}

const section_t process_sets_section = {FIELD_OF("process_sets", set_fields), load_process_sets};
