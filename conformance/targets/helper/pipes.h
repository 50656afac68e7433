/* The standard streams of a real node's processes, when its daemon forwards them. This module owns
 * the pipes, and is used only on the daemon's loop. */
#ifndef CONFORMANCE_TARGETS_HELPER_PIPES_H
#define CONFORMANCE_TARGETS_HELPER_PIPES_H

#include "conformance/targets/link/loop.h"
#include "sim/host/daemon.h"

#include <spawn.h>

/* Makes a process's streams, and has `actions` give it its ends. */
void pipes_open(loop_t *loop, uint32_t process, posix_spawn_file_actions_t *actions);
/* Closes our copies of its ends, once it has been started. */
void pipes_hand_over(uint32_t process);
/* Passes on what an ended process has left, and closes them. Accepts one that has none. */
void pipes_close(uint32_t process);
/* As host_env_t's `feed`. */
void pipes_feed(host_env_t *env, uint32_t process, const char *data, size_t size);

#endif
