/* The objects that a rank has open, and where it finds a symbol. The loader knows only what all
 * ranks have opened between them, so its answer could be an object of another rank.
 *
 * A scope never changes and is kept for good. Ranks that have opened the same have the same one, so
 * what follows from it is worked out once. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_SCOPE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_SCOPE_H

#include "sim/program/preload/image/object.h"

typedef struct {
    object_list_t loaded, global;          /* each in the order of its joining */
    object_list_t own, with_thread_locals; /* those of `loaded` that are not shared */
    map_t openings;                        /* see opening.h */
    map_t hidden;                          /* see scope_find_hidden */
} symbol_scope_t;

symbol_scope_t *scope_empty(void);
/* With the closure of `root` as well. */
symbol_scope_t *scope_with(const symbol_scope_t *scope, const object_t *root, bool global);
symbol_scope_t *scope_without(const symbol_scope_t *scope, const object_list_t *closed);

typedef struct {
    const symbol_scope_t *scope;
    const object_t *root; /* whose opening brought in the object that asks */
    bool deep;            /* RTLD_DEEPBIND: the root's closure comes before the global objects */
} search_path_t;

typedef struct {
    object_t *object; /* NULL if there is none */
    const Elf64_Sym *symbol;
} definition_t;

/* The first among these objects, from that index on. */
definition_t scope_find_in(const object_list_t *objects, size_t first, const symbol_query_t *query);
/* What is to be used for a definition: our stand-in for a shared library's function, and the first
 * executable's copy of its variable. */
definition_t scope_substitute(definition_t found, const symbol_query_t *query);
/* Nothing in place of our stand-in for a function of MPI's that no library has, since programs look
 * for those to learn whether they have an MPI. */
definition_t scope_hide_absent_mpi(const symbol_scope_t *scope, definition_t found,
                                   const symbol_query_t *query);
/* What a reference in `from` means. */
definition_t scope_find(const search_path_t *path, object_t *from, const symbol_query_t *query);
/* The function that our stand-in of that name hides, in any of the objects; or NULL. The answer is
 * kept under the name's address, which must therefore be a constant's. */
void *scope_find_hidden(symbol_scope_t *scope, const char *name);
void *definition_address(definition_t definition);

/* Those `objects` in the order in which the loader would run their destructors, which is
 * the reverse of that of their constructors. `also_needs` may
 * be NULL, and may give NULL. The caller frees the items. */
object_list_t scope_sort(const object_list_t *objects,
                         const object_list_t *(*also_needs)(void *context, const object_t *object),
                         void *context);

#endif
