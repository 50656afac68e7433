#include "sim/program/preload/image/search.h"

#include "sim/program/executable.h"
#include "sim/program/preload/image/late_libraries.h"
#include "sim/program/preload/image/loader.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

static object_t *named_among(const object_list_t *objects, const char *name)
{
    for (size_t i = 0; i < objects->count; i++)
        if (objects->items[i]->soname && strcmp(objects->items[i]->soname, name) == 0)
            return objects->items[i];
    return NULL;
}

/* The real path of that file in the first of the caller's folders to have it, or NULL. */
static char *find_in_folders(const object_t *caller, const char *name)
{
    Dl_serinfo size;
    dlinfo(caller->map, RTLD_DI_SERINFOSIZE, &size);
    Dl_serinfo *folders = mem_block(size.dls_size);
    *folders = size;
    dlinfo(caller->map, RTLD_DI_SERINFO, folders);
    char *found = NULL;
    for (unsigned i = 0; !found && i < folders->dls_cnt; i++) {
        char *path = mem_format("%s/%s", folders->dls_serpath[i].dls_name, name);
        found = LIBC(realpath)(path, NULL);
        free(path);
    }
    free(folders);
    return found;
}

/* The loader also looks in its cache and in folders for particular processors. So its choice stands
 * unless the caller's folders give something else than they did to the one that it chose for. */
static object_t *check_choice(object_t *chosen, const char *name, int flags, const object_t *caller,
                              char **error)
{
    if (chosen->shared || strchr(name, '/'))
        return chosen;
    char *own = find_in_folders(caller, name),
         *earlier = chosen->found_by ? find_in_folders(chosen->found_by, name) : NULL;
    if (own && strcmp(own, chosen->path) != 0 && (!earlier || strcmp(own, earlier) != 0))
        chosen = loader_open(own, flags, caller, error);
    free(own);
    free(earlier);
    return chosen;
}

object_t *search_open(const char *name, int flags, object_t *caller, const object_list_t *open,
                      char **error)
{
    static map_t opened;
    bool searched = !strchr(name, '/');
    if (searched && is_named_libpmix(name))
        return simulator_object;
    const object_t *own = searched ? named_among(open, name) : NULL;
    if (own)
        name = own->map->l_name;
    char *key = mem_format("%p %d %s", (void *)caller, flags & RTLD_GLOBAL, name);
    object_t *object = map_get(&opened, TEXT_KEY(key));
    if (!object) {
        size_t known = all_objects.count;
        object = loader_open(name, flags, caller, error);
        if (object && known == all_objects.count)
            object = check_choice(object, name, flags, caller, error);
        else if (object && searched)
            object->found_by = caller;
        /* What a relative path means depends on the rank's working folder. */
        if (object && (searched || name[0] == '/' || name[0] == '$'))
            map_put(&opened, TEXT_KEY(key), object);
    }
    free(key);
    return object;
}

/* NULL if the loader has done without it. */
static object_t *find_linked(object_t *object, const char *name, const object_t *root,
                             const object_list_t *open)
{
    object_t *found = named_among(open, name);
    if (found || (found = named_among(&root->closure, name)))
        return found;
    char *error = NULL;
    found = object_with_soname(name);
    if (!found || found->replaced)
        found = loader_open(name, RTLD_NOLOAD, object, &error);
    /* If it came with the root, the loader has searched for this very rank. */
    if (found && found->load == root->load && !found->found_by)
        found->found_by = object;
    else if (found && !(found = check_choice(found, name, 0, object, &error)))
        object->problem = mem_format("it needs %s", error);
    free(error);
    return found;
}

static void add_linked(object_t *object, const object_t *root, const object_list_t *open)
{
    for (const Elf64_Dyn *entry = object->elf.dynamic; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED && entry->d_tag != DT_FILTER)
            continue;
        object_t *found = find_linked(object, object->elf.strings + entry->d_un.d_val, root, open);
        if (found)
            object_list_add(&object->needs, found);
    }
    for (size_t i = 0; object == simulator_object && i < late_libraries.count; i++)
        object_list_add(&object->needs, late_libraries.items[i]);
}

/* What LD_PRELOAD names comes after any executable, and before all that is linked. The variable is
 * read for the first, since the command then changes it. */
static void add_preloaded(object_t *executable)
{
    static object_list_t preloaded;
    if (!preloaded.count) {
        const char *names = getenv("LD_PRELOAD");
        for (size_t i = 1; i < all_objects.count; i++) {
            object_t *object = all_objects.items[i];
            if (object == simulator_object ||
                (names && !object->replaced && strstr(names, basename(object->map->l_name))))
                object_list_add(&preloaded, object);
        }
    }
    for (size_t i = 0; i < preloaded.count; i++)
        object_list_add(&executable->needs, preloaded.items[i]);
}

void search_needs(object_t *root, const object_list_t *open)
{
    if (root->closure.count)
        return;
    object_list_add(&root->closure, root);
    for (size_t i = 0; i < root->closure.count; i++) {
        object_t *object = root->closure.items[i];
        if (!object->needs.count) {
            if (object->executable)
                add_preloaded(object);
            add_linked(object, root, open);
        }
        for (size_t k = 0; k < object->needs.count; k++)
            object_list_add(&root->closure, object->needs.items[k]);
    }
}
