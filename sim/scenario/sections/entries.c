#include "sim/scenario/sections/entries.h"

size_t load_entry_count(loader_t *loader, const ynode_t *section)
{
    if (yaml_count(section) > MAX_SECTION_ENTRIES)
        loader_fail(loader, section, "there are more than %d entries", MAX_SECTION_ENTRIES);
    return yaml_count(section);
}

const char *load_entry_name(loader_t *loader, const ynode_t *node)
{
    const char *name = yaml_text(loader, node, NULL);
    if (name && (!*name || strchr(name, ',') || strlen(name) > PMIX_MAX_NSLEN))
        loader_fail(loader, node, "a name has 1 to %d bytes and no comma, unlike \"%.80s\"",
                    PMIX_MAX_NSLEN, name);
    return name;
}

uint64_t load_entry_flags(loader_t *loader, const ynode_t *node, const constants_t *group,
                          const char *what)
{
    uint64_t flags = 0;
    for (size_t i = 0; i < yaml_count(node); i++)
        flags |= (uint64_t)yaml_constant(loader, yaml_at(node, i), group, what, 0);
    if (!flags)
        loader_fail(loader, node, "no %s is named here", what);
    return flags;
}
