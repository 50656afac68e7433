/* The ELF objects of the process: executables and libraries. Each is mapped once, for all ranks,
 * and stays for good, as does its record.
 *
 * A few are shared: the simulator, the libraries that it needs, the allocator and the unwinder. All
 * others are the program's. The loader runs none of their constructors, and each rank that has one
 * open has a copy of its data. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_OBJECT_H
#define SIM_PROGRAM_PRELOAD_IMAGE_OBJECT_H

#include "sim/program/preload/image/globals.h"

#include <pmixsim/map.h>

typedef int main_fn(int argc, char **argv, char **environment);
typedef struct object object_t;

/* Start from {0}; its owner frees `items`. */
typedef struct {
    object_t **items;
    size_t count;
} object_list_t;

typedef struct {
    main_fn **items;
    size_t count;
} constructor_list_t;

struct object {
    elf_t elf;
    struct link_map *map; /* which is also its handle */
    char *path;
    const char *soname;       /* or NULL */
    size_t load;              /* the same for those that the loader has mapped together */
    const object_t *found_by; /* in whose folders it has looked for this one, or NULL */
    memory_range_t extent, code;
    bool shared, executable;
    bool replaced;       /* another libpmix, in whose place the ranks get the simulator */
    bool symbolic;       /* it prefers its own definitions */
    bool permanent;      /* dlclose leaves it open */
    bool has_lines;      /* of source, in a library's debug information */
    const char *problem; /* why no rank can have it, or NULL */

    main_fn *init;
    constructor_list_t preinit_array, init_array;
    void (*fini)(void), (**fini_array)(void);
    size_t fini_count;

    /* These are filled in when a rank first needs it. */
    object_list_t needs, closure; /* the second is itself and all that it needs, breadth first */
    bool prepared;
    size_t index; /* among those that are not shared */
    globals_t globals;
    memory_range_t thread_locals;
    struct references *references;

    uint64_t mark; /* for whoever is walking the objects */
};

/* In the order of loading. */
extern object_list_t all_objects;
extern object_t *simulator_object;

/* A record that is not yet known to the functions below. */
object_t *object_new(const struct dl_phdr_info *info);
/* Finds its real path and `has_lines`, which those that are shared from the start do without. */
void object_examine_file(object_t *object);
void object_free(object_t *object);
void object_register(object_t *object);
/* Tells of each object that there is, and later of each new one, before any of its code runs for a
 * rank. */
void objects_watch(void (*tell)(const object_t *object));

/* Each gives NULL if there is none. */
object_t *object_at(const void *address);
object_t *object_of_handle(const void *handle);
object_t *object_with_soname(const char *soname);

/* Where the loader keeps its thread-locals, for the one real thread. */
char *object_tls_block(const object_t *object);
/* A value that no object's `mark` has yet. */
uint64_t objects_new_mark(void);

bool object_list_has(const object_list_t *list, const object_t *object);
/* Unless it has it already. */
void object_list_add(object_list_t *list, object_t *object);

#endif
