/* What a rank has of the program: its executable and the libraries that it has open, with its own
 * copy of their globals, and each thread's copy of their thread-locals. It is to the rank what the
 * loader is to a real process.
 *
 * The functions that run constructors or destructors are called as the rank. The others are not,
 * though the rank's image has to be in place for those that open, close or look up. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_IMAGE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_IMAGE_H

#include "sim/program/preload/image/call_site.h"
#include "sim/program/preload/image/program.h"

#include <pmixsim/parts.h>

/* One object, as one rank has it. */
typedef struct {
    globals_copy_t globals;
    const symbol_binding_t *binding;
    const search_path_t *path;
    uint64_t serial;     /* tells it from an earlier opening of the same object */
    uint32_t open_count; /* by dlopen */
    bool permanent, constructed, destructed;
} instance_t;

/* Start from {program}. */
typedef struct {
    const image_program_t *program;
    symbol_scope_t *scope;  /* NULL until it is first in place, and after it has been dropped */
    instance_t **instances; /* by the index of their objects; NULL for those that it has not open */
    size_t instance_count;
} image_t;

/* Start from {0}. */
typedef struct {
    struct thread_block *blocks; /* by the index of their objects */
    size_t count;
} thread_locals_t;

void image_put_in_place(image_t *image);
/* Frees all that it has, and runs nothing. */
void image_drop(image_t *image);
/* Makes `copy`, which has nothing, equal to an image that has been in place. */
void image_copy(image_t *copy, const image_t *original);
/* NULL if the object is shared, or the rank does not have it open. */
instance_t *image_instance(const image_t *image, const object_t *object);
/* Gives the rank the objects of an opening that can be done. */
void image_add(image_t *image, const opening_t *opening);
/* Takes those away again. */
void image_remove(image_t *image, const object_list_t *objects);

/* Runs those constructors of the opening that have not begun yet, but not an executable's. Before
 * any, it tells every LIBRARY_PREPARER of each of their objects. */
void image_construct(image_t *image, const opening_t *opening, char **argv);

/* Registers a function that gives the current rank what some library needs on the simulator. */
typedef struct {
    void (*prepare)(const object_t *library);
} library_preparer_t;

#define LIBRARY_PREPARER(function)                                                                 \
    static const library_preparer_t preparer = {function};                                         \
    REGISTRY_ADD(library_preparers, preparer)
/* Tells them of the executable too, and runs its constructors. */
void image_construct_executable(image_t *image, char **argv);
/* Of those of the objects that have been constructed and not yet destructed, in the loader's order.
 */
void image_destruct(image_t *image, const object_list_t *objects);
/* The objects that nothing keeps open any more. The caller frees the items. */
object_list_t image_unused(const image_t *image);

void thread_locals_load(const image_t *image, const thread_locals_t *own);
void thread_locals_save(const image_t *image, thread_locals_t *own);
/* Gives the running thread's their first values. */
void thread_locals_initialize(const object_t *object);
void thread_locals_free(thread_locals_t *own);

#endif
