/* The file system that all nodes share, as a world's processes see it. */
#ifndef SIM_WORLD_SHARED_FILES_H
#define SIM_WORLD_SHARED_FILES_H

#include "sim/cluster/files.h"
#include "sim/world/world.h"

files_t *world_files(world_t *world) __attribute__((returns_nonnull));

#endif
