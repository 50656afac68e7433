/* The section `credentials`. */
#include "sim/cluster/credentials.h"
#include "sim/scenario/sections/entries.h"

#include <pmixsim/credential.h>

static const yfield_t credentials_fields[] = {FIELD("types"), FIELD("latency"), {0}};

static void load_credentials(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    yaml_form(loader, node, credentials_fields);
    credentials_t credentials = *cluster_credentials(cluster);
    const ynode_t *list = yaml_get(node, "types");
    size_t count = load_entry_count(loader, list);
    const char **types = LOADER_NEW(loader, const char *, count + 1);
    if (list && !count)
        loader_fail(loader, list, "no type is named here");
    for (size_t i = 0; i < count; i++) {
        types[i] = load_entry_name(loader, yaml_at(list, i));
        if (strcmp(types[i], NATIVE_CREDENTIAL) == 0)
            loader_fail(loader, yaml_at(list, i), "\"%s\" is the library's own type", types[i]);
    }
    if (list)
        credentials.types = types;
    credentials.latency = yaml_duration(loader, yaml_get(node, "latency"), 0);
    *(credentials_t *)parts_get(&cluster->sections, &credentials_part) = credentials;
}

const section_t credentials_section = {FIELD_OF("credentials", credentials_fields),
                                       load_credentials};
