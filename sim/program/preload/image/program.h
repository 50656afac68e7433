/* The executables that ranks run. The first is the one that this process was started as; any other
 * is loaded like a library, and so has to be position-independent. Each is kept for good. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_PROGRAM_H
#define SIM_PROGRAM_PRELOAD_IMAGE_PROGRAM_H

#include "sim/program/preload/image/opening.h"

/* A library's variable that an executable has a copy relocation for. */
typedef struct {
    char *copy, *source;
    size_t size;
} copied_variable_t;

/* Where a shared library refers to such a variable of its own. */
typedef struct {
    char **slot;
    char *to_source, *to_copy;
} variable_slot_t;

typedef struct {
    object_t *object;
    main_fn *main, *init; /* as given to __libc_start_main */
    const opening_t *opening;
    char *problem; /* why no rank can run it, as in "is not position-independent"; or NULL */

    /* The loader has seen to these for the first executable. */
    copied_variable_t *own_variables, *shared_variables;
    variable_slot_t *slots;
    size_t own_count, shared_count, slot_count;
} image_program_t;

/* For __libc_start_main. It returns only to the first executable's call. */
void program_note_main(main_fn *main, main_fn *init);
const image_program_t *program_first(void);
/* Gives it a problem, which is copied. */
void program_refuse_first(const char *problem);
/* Loads it if need be, which is for when no rank is running. */
const image_program_t *program_at(const char *path);

/* Does the copy relocations, once a new rank's objects are in place. */
void program_copy_variables(const image_program_t *program);
/* For the length of a turn, moves `stdout`, `optind` and the like to where the executable has them.
 */
void program_begin_turn(const image_program_t *program);
void program_end_turn(const image_program_t *program);

#endif
