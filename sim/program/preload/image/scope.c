#include "sim/program/preload/image/scope.h"

#include <pmixsim/mem.h>

/* Takes over the lists. */
static symbol_scope_t *scope_of(object_list_t loaded, object_list_t global)
{
    static map_t scopes;
    bytes_t key = {0};
    bytes_add(&key, &loaded.count, sizeof(loaded.count));
    bytes_add(&key, (void *)loaded.items, loaded.count * sizeof(void *));
    bytes_add(&key, (void *)global.items, global.count * sizeof(void *));
    symbol_scope_t *scope = map_get(&scopes, key.data, key.size);
    if (scope) {
        free((void *)loaded.items);
        free((void *)global.items);
    } else {
        scope =
            mem_copy(&(symbol_scope_t){.loaded = loaded, .global = global}, sizeof(symbol_scope_t));
        map_put(&scopes, key.data, key.size, scope);
        for (size_t i = 0; i < loaded.count; i++) {
            if (loaded.items[i]->shared)
                continue;
            object_list_add(&scope->own, loaded.items[i]);
            if (range_size(loaded.items[i]->thread_locals))
                object_list_add(&scope->with_thread_locals, loaded.items[i]);
        }
    }
    free(key.data);
    return scope;
}

symbol_scope_t *scope_empty(void)
{
    return scope_of((object_list_t){0}, (object_list_t){0});
}

static object_list_t list_without(const object_list_t *list, const object_list_t *unwanted)
{
    object_list_t rest = {0};
    for (size_t i = 0; i < list->count; i++)
        if (!object_list_has(unwanted, list->items[i]))
            *PUSH(rest.items, rest.count) = list->items[i];
    return rest;
}

symbol_scope_t *scope_with(const symbol_scope_t *scope, const object_t *root, bool global)
{
    const object_list_t none = {0};
    object_list_t loaded = list_without(&scope->loaded, &none),
                  globals = list_without(&scope->global, &none);
    for (size_t i = 0; i < root->closure.count; i++) {
        object_list_add(&loaded, root->closure.items[i]);
        if (global)
            object_list_add(&globals, root->closure.items[i]);
    }
    return scope_of(loaded, globals);
}

symbol_scope_t *scope_without(const symbol_scope_t *scope, const object_list_t *closed)
{
    return scope_of(list_without(&scope->loaded, closed), list_without(&scope->global, closed));
}

static definition_t find_in_object(object_t *object, const symbol_query_t *query)
{
    const Elf64_Sym *symbol = elf_find(&object->elf, query);
    return (definition_t){symbol ? object : NULL, symbol};
}

definition_t scope_find_in(const object_list_t *objects, size_t first, const symbol_query_t *query)
{
    definition_t found = {0};
    for (size_t i = first; !found.object && i < objects->count; i++)
        found = find_in_object(objects->items[i], query);
    return found;
}

definition_t scope_substitute(definition_t found, const symbol_query_t *query)
{
    if (!found.object || !found.object->shared)
        return found;
    bool variable = ELF64_ST_TYPE(found.symbol->st_info) == STT_OBJECT;
    definition_t other = find_in_object(variable ? all_objects.items[0] : simulator_object, query);
    if (!other.object ||
        (variable && range_set_has(&other.object->globals.ranges, definition_address(other))))
        return found;
    return other;
}

static definition_t find_behind_stand_in(const symbol_scope_t *scope, const symbol_query_t *query)
{
    size_t own = 0;
    while (scope->loaded.items[own] != simulator_object)
        own++;
    return scope_find_in(&scope->loaded, own + 1, query);
}

definition_t scope_hide_absent_mpi(const symbol_scope_t *scope, definition_t found,
                                   const symbol_query_t *query)
{
    const char *name = query->name + (query->name[0] == 'P');
    bool absent = found.object == simulator_object && strncmp(name, "MPI_", strlen("MPI_")) == 0 &&
                  !find_behind_stand_in(scope, query).object;
    return absent ? (definition_t){0} : found;
}

definition_t scope_find(const search_path_t *path, object_t *from, const symbol_query_t *query)
{
    const object_list_t *global = &path->scope->global, *local = &path->root->closure;
    definition_t found = from->symbolic ? find_in_object(from, query) : (definition_t){0};
    if (!found.object)
        found = scope_find_in(path->deep ? local : global, 0, query);
    if (!found.object)
        found = scope_find_in(path->deep ? global : local, 0, query);
    /* A process has one of each of these, such as the static member of a C++ template. */
    if (found.object && ELF64_ST_BIND(found.symbol->st_info) == STB_GNU_UNIQUE) {
        definition_t first = scope_find_in(&path->scope->loaded, 0, query);
        if (first.object && ELF64_ST_BIND(first.symbol->st_info) == STB_GNU_UNIQUE)
            return first;
    }
    return scope_substitute(scope_hide_absent_mpi(path->scope, found, query), query);
}

void *scope_find_hidden(symbol_scope_t *scope, const char *name)
{
    void *function = map_get(&scope->hidden, (const void *)&name, sizeof(name));
    if (function)
        return function;
    symbol_query_t query = elf_query(name, NULL);
    query.newest = query.for_call = true;
    definition_t found = find_behind_stand_in(scope, &query);
    if (found.object)
        map_put(&scope->hidden, (const void *)&name, sizeof(name),
                function = definition_address(found));
    return function;
}

void *definition_address(definition_t definition)
{
    const object_t *object = definition.object;
    if (ELF64_ST_TYPE(definition.symbol->st_info) != STT_TLS)
        return elf_symbol_address(&object->elf, definition.symbol);
    return (object->shared ? object_tls_block(object) : object->thread_locals.start) +
           definition.symbol->st_value;
}

typedef struct {
    object_list_t sorted;
    size_t left;
    uint64_t unvisited;
    const object_list_t *(*also_needs)(void *context, const object_t *object);
    void *context;
} sorting_t;

static void visit(sorting_t *sorting, object_t *object)
{
    if (object->mark != sorting->unvisited)
        return;
    object->mark = 0;
    const object_list_t *lists[] = {
        &object->needs, sorting->also_needs ? sorting->also_needs(sorting->context, object) : NULL};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t k = 0; lists[i] && k < lists[i]->count; k++)
            if (!lists[i]->items[k]->executable)
                visit(sorting, lists[i]->items[k]);
    sorting->sorted.items[--sorting->left] = object;
}

object_list_t scope_sort(const object_list_t *objects,
                         const object_list_t *(*also_needs)(void *context, const object_t *object),
                         void *context)
{
    sorting_t sorting = {{mem_block(objects->count * sizeof(void *)), objects->count},
                         objects->count,
                         objects_new_mark(),
                         also_needs,
                         context};
    for (size_t i = 0; i < objects->count; i++)
        objects->items[i]->mark = sorting.unvisited;
    for (size_t i = objects->count; i-- > 0;)
        visit(&sorting, objects->items[i]);
    return sorting.sorted;
}
