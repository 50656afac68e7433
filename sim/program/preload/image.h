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

size_t image_size(image_part_t part);
/* A copy as the part was at the start, which the caller frees; NULL if it is empty. */
char *image_fresh(image_part_t part);
void image_save(image_part_t part, char *copy);
void image_load(image_part_t part, const char *copy);

bool image_has(const void *address);
/* The innermost return address on this stack that is in the program, or NULL. */
const void *image_caller(void);
/* " at " and the marked site of the call that returns there; or "". The next call overwrites it. */
const char *image_site(const void *address);

#endif
