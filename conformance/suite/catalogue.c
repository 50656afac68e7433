#include "conformance/suite/catalogue.h"

#include "conformance/suite/files.h"

const char *const level_names[] = {"must", "should", "may", NULL};
const char *const binds_names[] = {"library", "host", "caller", NULL};

static const char *folder_name(loader_t *loader, const char *path)
{
    const char *end = strrchr(path, '/'),
               *slash = end ? memrchr(path, '/', (size_t)(end - path)) : NULL;
    return slash ? loader_format(loader, "%.*s", (int)(end - slash - 1), slash + 1) : "";
}

static void load_requirement(loader_t *loader, const ynode_t *node, catalogue_t *catalogue)
{
    YAML_FIELDS(loader, node, "id", "source", "level", "binds", "statement", "outside_standard");
    requirement_t *requirement = LOADER_NEW(loader, requirement_t, 1);
    requirement->id = yaml_text(loader, yaml_need(loader, node, "id"), "");
    requirement->family = folder_name(loader, node->file);
    requirement->source = yaml_text(loader, yaml_need(loader, node, "source"), "");
    requirement->statement = yaml_text(loader, yaml_need(loader, node, "statement"), "");
    requirement->level =
        yaml_choice(loader, yaml_need(loader, node, "level"), "level", level_names, 0);
    requirement->binds =
        yaml_choice(loader, yaml_need(loader, node, "binds"), "party", binds_names, 0);
    requirement->outside_standard = yaml_bool(loader, yaml_get(node, "outside_standard"), false);
    if (map_put(&catalogue->by_id, TEXT_KEY(requirement->id), requirement))
        loader_fail(loader, node, "requirement \"%s\" is repeated", requirement->id);
}

static void load_files(loader_t *loader, void *paths)
{
    for (char **path = paths; path && *path; path++) {
        const ynode_t *documents = yaml_read_file(loader, *path, NULL);
        for (size_t n = 0; n < documents->count; n++)
            for (size_t i = 0; i < yaml_count(documents->items[n]); i++)
                load_requirement(loader, yaml_at(documents->items[n], i),
                                 CONTAINER_OF(loader, catalogue_t, loader));
    }
}

catalogue_t *catalogue_load(const char *folder, char **error)
{
    char **paths = NULL;
    catalogue_t *catalogue = NEW(catalogue_t);
    *error = find_yaml_files(folder, &paths);
    sort_by_last_parts(paths, 1);
    if (!*error)
        *error = loader_try(&catalogue->loader, load_files, paths);
    PMIx_Argv_free(paths);
    if (!*error)
        return catalogue;
    catalogue_free(catalogue);
    return NULL;
}

void catalogue_free(catalogue_t *catalogue)
{
    if (!catalogue)
        return;
    map_clear(&catalogue->by_id, NULL);
    loader_release(&catalogue->loader);
    free(catalogue);
}

const requirement_t *catalogue_find(const catalogue_t *catalogue, const char *id)
{
    return map_get(&catalogue->by_id, TEXT_KEY(id));
}

const char *catalogue_nth(const void *catalogue, size_t n)
{
    const requirement_t *requirement;
    MAP_EACH (&((const catalogue_t *)catalogue)->by_id, requirement)
        if (n-- == 0)
            return requirement->id;
    return NULL;
}
