/* The simulator needs hwloc and zlib, but most runs never call them, and loading them is a tenth of
 * a small run. So they come when they are first called, or when the program could tell that they
 * are missing: once it has a library of its own, or may look for a symbol. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_LATE_LIBRARIES_H
#define SIM_PROGRAM_PRELOAD_IMAGE_LATE_LIBRARIES_H

#include "sim/program/preload/image/object.h"

/* Empty until they have been loaded. */
extern object_list_t late_libraries;
/* libm's variable, or NULL without that library. */
extern int *libm_signgam;

/* Whether it is one of them, or libm, which hwloc needs. */
bool late_libraries_include(const object_t *object);
/* Unless that has been done. It ends the process if one cannot be loaded. */
void late_libraries_load(void);

#endif
