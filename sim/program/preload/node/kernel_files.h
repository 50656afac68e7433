/* The files in which a kernel describes its machine and its processes, written for the current
 * rank's node when a rank names them. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_KERNEL_FILES_H
#define SIM_PROGRAM_PRELOAD_NODE_KERNEL_FILES_H

#include "sim/program/preload/rank.h"

#define SYSTEM_FOLDER "/sys/devices/system"

/* Each writes what is needed for a name, and returns its real path in `room`, which has PATH_MAX
 * bytes; or else NULL if the name is none of its own. */

/* /proc/cpuinfo, /etc/hostname and the like. */
const char *machine_file(const char *name, char *room);
/* A name in SYSTEM_FOLDER, or a folder above it. */
const char *system_file(const char *name, char *room);
/* `rest` follows /proc/PID, as "/status" does. */
const char *process_file(program_rank_t *rank, const char *rest, char *room);
/* /proc itself, with the ranks that the node has been given. */
const char *process_list(char *room);

#endif
