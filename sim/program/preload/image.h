/* The program as it lies in memory: its code, its constructors, and the data that each rank and
 * each thread has a copy of. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_H

#include <stdbool.h>
#include <stddef.h>

typedef int main_fn(int argc, char **argv, char **environment);

/* Once, before any of the program has run. `init` is as given to __libc_start_main, or NULL. */
void image_open(main_fn *main, main_fn *init);
/* Runs the constructors and `main`. */
int image_run(int argc, char **argv, char **environment);
void image_run_destructors(void);

typedef enum { IMAGE_GLOBALS, IMAGE_THREAD_LOCALS } image_part_t;

/* From now on a shared object, as it is now, counts as a part of the program. `object` is from
 * dlopen, and may be NULL or known already. Only one that was loaded `at_start` has its
 * thread-locals copied. */
void image_adopt(void *object, bool at_start);

/* What a copy is too short to hold is as it was at the start. Its owner frees `data`. */
typedef struct {
    char *data;
    size_t size;
} image_copy_t;

size_t image_size(image_part_t part);
void image_save(image_part_t part, image_copy_t *copy);
void image_load(image_part_t part, const image_copy_t *copy);

bool image_has(const void *address);
/* The innermost return address on this stack that is in the program, or NULL. */
const void *image_caller(void);
/* " at " and the marked call site of the call that returns there; or "". The next call overwrites
 * it. */
const char *image_call_site(const void *address);

#endif
