/* Has the C library's loader find, map and relocate objects, and keeps it from running their
 * constructors or giving up over a missing symbol. All of it is for when no rank is running. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_LOADER_H
#define SIM_PROGRAM_PRELOAD_IMAGE_LOADER_H

#include "sim/program/preload/image/object.h"

/* As dlopen, called from `caller`, but any libpmix gives the simulator. Of the flags, only
 * RTLD_GLOBAL and RTLD_NOLOAD count. If it gives NULL, it may set `error` to a text that the caller
 * frees. */
object_t *loader_open(const char *name, int flags, const object_t *caller, char **error);
/* Whether the object may do without that symbol. */
bool loader_symbol_is_weak(const Elf64_Sym *symbol);

/* Calls a function of <dlfcn.h> so that it takes the object with that code for its caller. */
void *loader_call_from(const void *code, void *function, const void *first, const void *second,
                       const void *third);

/* For the simulator's own use, with its constructors and all that it needs. NULL on failure. */
object_t *loader_open_shared(const char *name);

#endif
