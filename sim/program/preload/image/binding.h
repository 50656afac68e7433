/* What an object's references to symbols mean for a rank. Ranks differ in that when they run
 * different executables, or have opened different libraries. A binding never changes, and is kept
 * for good.
 *
 * A missing function, and anything of a libpmix that we lack, is bound to an address that faults.
 * So a program runs for as long as it does not use it. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_BINDING_H
#define SIM_PROGRAM_PRELOAD_IMAGE_BINDING_H

#include "sim/program/preload/image/scope.h"

typedef struct {
    char **values;      /* one for each reference */
    object_list_t uses; /* the objects that they point into, but for the shared ones */
    bool permanent;     /* it defines a unique symbol, so that dlclose leaves it open */
    /* The name of a missing symbol that the object cannot be opened without, and of a missing
     * function that it can unless RTLD_NOW is given. */
    const char *missing, *missing_function;
} symbol_binding_t;

const symbol_binding_t *binding_make(object_t *object, const search_path_t *path);
/* The same binding, but with those of its missing functions that this path has. */
const symbol_binding_t *binding_complete(object_t *object, const symbol_binding_t *binding,
                                         const search_path_t *path);
/* Writes the references that are outside the object's globals, unless they are in place. */
void binding_put_in_place(const object_t *object, const symbol_binding_t *binding);
/* Writes the others, in a new copy of the globals. */
void binding_initialize_globals(const object_t *object, const symbol_binding_t *binding);

/* The name of the missing symbol that was given this address, or NULL. */
const char *binding_missing_at(const void *address);
bool binding_name_is_pmix(const char *name);
/* As in "no library defines". */
const char *binding_why_missing(const char *name);

/* A function of a library, in whose place the program gets another. */
typedef struct {
    const char *name;
    void *replacement;
    void **replaced; /* the first of that name to be bound; any other is left alone */
} redirection_t;

/* For the bindings that are made from now on. The table ends in zeros, and must last. */
void binding_redirect(const redirection_t *table);

#endif
