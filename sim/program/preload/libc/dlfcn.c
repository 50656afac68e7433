/* A rank's view of the loader. */
#include "sim/program/preload/image/loader.h"
#include "sim/program/preload/image/pie.h"
#include "sim/program/preload/image/search.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/libc/libc.h"

typedef struct {
    char *text;
    bool unread;
} loader_error_t;

static void release_error(void *error)
{
    free(((loader_error_t *)error)->text);
}

static const part_kind_t error_part = {sizeof(loader_error_t), release_error};
INHERITED_PART(error_part, NULL, NULL);

/* Takes over the text, which is NULL after a success. */
static void set_error(rank_thread_t *self, char *text)
{
    loader_error_t *error =
        text ? parts_get(&self->parts, &error_part) : parts_find(&self->parts, &error_part);
    if (!error)
        return;
    free(error->text);
    *error = (loader_error_t){text, text != NULL};
}

STAND_IN char *dlerror(void)
{
    if (!current_thread)
        return LIBC(dlerror)();
    loader_error_t *error = parts_find(&current_thread->parts, &error_part);
    if (!error || !error->unread)
        return NULL;
    error->unread = false;
    return error->text;
}

/* One thread of a rank opens or closes at a time, though a constructor or destructor may wait. */
typedef struct {
    const rank_thread_t *holder;
    unsigned depth;
    bool closing;
} loader_lock_t;

static const part_kind_t lock_part = {sizeof(loader_lock_t), NULL};
INHERITED_PART(lock_part, NULL, NULL);

static loader_lock_t *lock_loader(rank_thread_t *self)
{
    loader_lock_t *lock = parts_get(&self->rank->parts, &lock_part);
    while (lock->depth && lock->holder != self)
        rank_thread_wait(self, lock, VTIME_FOREVER);
    lock->holder = self;
    lock->depth++;
    return lock;
}

static void unlock_loader(loader_lock_t *const *lock)
{
    if (!--(*lock)->depth)
        rank_wake_threads((*lock)->holder->rank, *lock, 1);
}

#define LOCK_LOADER(lock, self)                                                                    \
    loader_lock_t *lock __attribute__((cleanup(unlock_loader), unused)) = lock_loader(self)

/* As for the loader, code that is in no object of the rank counts as the executable's. */
static object_t *caller_at(const image_t *image, const void *address)
{
    object_t *object = object_at(address);
    return image_instance(image, object) ? object : image->program->object;
}

static bool has_open(const image_t *image, const object_t *object)
{
    return object && (image_instance(image, object) ||
                      (object->shared && object_list_has(&image->scope->loaded, object)));
}

/* NULL on failure, and for an object that RTLD_NOLOAD does not find. */
static const opening_t *find_opening(image_t *image, const char *name, int flags, object_t *caller,
                                     char **error)
{
    char *expanded = caller->executable ? pie_expand_origin(name, caller->path) : mem_strdup(name);
    object_t *root = *name ? search_open(expanded, flags, caller, &image->scope->loaded, error)
                           : image->program->object;
    free(expanded);
    if (!root || (flags & RTLD_NOLOAD && !has_open(image, root)))
        return NULL;
    const opening_t *opening = opening_of(image->scope, root, flags);
    *error = mem_strdup(opening->error);
    if (opening->error)
        return NULL;
    if (!opening->refusal)
        image_add(image, opening);
    return opening;
}

/* The loader may have met a missing variable before we could make it let that pass. */
static void refuse_if_pmix_is_missing(const char *error)
{
    static const char words[] = "undefined symbol: ";
    const char *missing = error ? strstr(error, words) : NULL;
    if (missing && binding_name_is_pmix(missing + strlen(words)))
        rank_refuse_symbol(missing + strlen(words), current_thread->in_call.call_site);
}

static const opening_t *add_library(rank_thread_t *self, const char *name, int flags,
                                    const void *from)
{
    INTERCEPT(intercept, "dlopen");
    image_t *image = &self->rank->image;
    char *error = NULL;
    self->in_call.call_site = interpreting ? self->script_call_site : from;
    /* What the loader does is the simulator's own work. */
    current_thread = NULL;
    const opening_t *opening = find_opening(image, name, flags, caller_at(image, from), &error);
    current_thread = self;
    refuse_if_pmix_is_missing(error);
    if (opening && opening->refusal)
        rank_refuse(opening->refusal);
    set_error(self, error);
    return opening;
}

STAND_IN void *dlopen(const char *name, int flags)
{
    const void *from = __builtin_return_address(0);
    const object_t *caller = object_at(from);
    /* hwloc's plugins would look at the real machine, and bring in libraries for all ranks at once.
     */
    if (caller && caller->shared && strstr(basename(caller->path), "libhwloc"))
        return NULL;
    rank_thread_t *self = current_thread;
    if (!self)
        return LIBC(dlopen)(name, flags);
    if (!(flags & RTLD_BINDING_MASK)) {
        set_error(self, mem_format("%s: invalid mode for dlopen(): %s", name ? name : "",
                                   strerror(EINVAL)));
        return NULL;
    }
    LOCK_LOADER(lock, self);
    const opening_t *opening = add_library(self, name ? name : "", flags, from);
    if (!opening)
        return NULL;
    instance_t *instance = image_instance(&self->rank->image, opening->path.root);
    if (instance) {
        instance->open_count++;
        instance->permanent |= (flags & RTLD_NODELETE) != 0;
    }
    image_construct(&self->rank->image, opening, self->rank->argv);
    return opening->path.root->map;
}

/* A destructor may open or close more, so the objects go only when all have been run. */
static void close_unused(image_t *image)
{
    for (bool done = false; !done;) {
        object_list_t unused = image_unused(image);
        done = true;
        for (size_t i = 0; i < unused.count; i++) {
            const instance_t *instance = image_instance(image, unused.items[i]);
            done &= instance->destructed || !instance->constructed;
        }
        if (!done)
            image_destruct(image, &unused);
        else if (unused.count)
            image_remove(image, &unused);
        free((void *)unused.items);
    }
}

STAND_IN int dlclose(void *handle)
{
    rank_thread_t *self = current_thread;
    if (!self)
        return LIBC(dlclose)(handle);
    LOCK_LOADER(lock, self);
    image_t *image = &self->rank->image;
    const object_t *object = object_of_handle(handle);
    instance_t *instance = image_instance(image, object);
    if (!has_open(image, object) || (instance && !instance->open_count)) {
        set_error(self,
                  mem_format("%s: shared object not open", object ? object->map->l_name : ""));
        return -1;
    }
    if (instance && !--instance->open_count && !lock->closing && !self->rank->exiting) {
        lock->closing = true;
        close_unused(image);
        lock->closing = false;
    }
    set_error(self, NULL);
    return 0;
}

/* The objects among which a reference of the caller's is looked for last. */
static search_path_t path_of(const image_t *image, const object_t *caller)
{
    search_path_t path = *image_instance(image, caller)->path;
    path.scope = image->scope;
    if (!image_instance(image, path.root))
        path.root = caller;
    return path;
}

static definition_t find_next(const image_t *image, const object_t *caller,
                              const symbol_query_t *query)
{
    const object_t *root = path_of(image, caller).root;
    const object_list_t *objects = root->executable ? &image->scope->global : &root->closure;
    size_t own = 0;
    while (own < objects->count && objects->items[own] != caller)
        own++;
    return scope_find_in(objects, own + 1, query);
}

static definition_t find_symbol(const image_t *image, void *handle, object_t *caller,
                                const symbol_query_t *query)
{
    search_needs(caller, &image->scope->loaded);
    if (handle == RTLD_NEXT)
        return find_next(image, caller, query);
    if (handle == RTLD_DEFAULT) {
        search_path_t path = path_of(image, caller);
        definition_t found = scope_find(&path, caller, query);
        /* The caller may go on using it, whoever closes it. */
        if (found.object != caller && image_instance(image, found.object))
            image_instance(image, found.object)->permanent = true;
        return found;
    }
    const object_t *object = object_of_handle(handle);
    if (!has_open(image, object))
        return (definition_t){0};
    definition_t found =
        scope_find_in(object->executable ? &image->scope->global : &object->closure, 0, query);
    return scope_substitute(scope_hide_absent_mpi(image->scope, found, query), query);
}

static void *look_up(void *handle, const char *name, const char *version, const void *from)
{
    rank_thread_t *self = current_thread;
    /* REAL comes this way. */
    if (!self || (handle == RTLD_NEXT && !image_has(from)))
        return loader_call_from(from, version ? (void *)LIBC(dlvsym) : (void *)LIBC(dlsym), handle,
                                name, version);
    const image_t *image = &self->rank->image;
    object_t *caller = caller_at(image, from);
    symbol_query_t query = elf_query(name, version);
    query.newest = true;
    definition_t found = find_symbol(image, handle, caller, &query);
    if (found.object) {
        set_error(self, NULL);
        return definition_address(found);
    }
    const object_t *named = object_of_handle(handle) ? object_of_handle(handle) : caller;
    set_error(self, mem_format("%s: undefined symbol: %s%s%s",
                               named->executable ? self->rank->argv[0] : named->map->l_name, name,
                               version ? ", version " : "", version ? version : ""));
    return NULL;
}

STAND_IN void *dlsym(void *restrict handle, const char *restrict name)
{
    return look_up(handle, name, NULL, __builtin_return_address(0));
}

STAND_IN void *dlvsym(void *restrict handle, const char *restrict name,
                      const char *restrict version)
{
    return look_up(handle, name, version, __builtin_return_address(0));
}

STAND_IN void *dlmopen(Lmid_t space, const char *name, int flags)
{
    INTERCEPT(intercept, "dlmopen");
    if (intercept.thread)
        rank_refuse("calls dlmopen");
    return LIBC(dlmopen)(space, name, flags);
}
