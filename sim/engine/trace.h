/* The record of a run, as JSON Lines: {"time": microseconds, "actor": ..., "event": ..., ...}. */
#ifndef SIM_ENGINE_TRACE_H
#define SIM_ENGINE_TRACE_H

#include "sim/engine/engine.h"

#include <stdarg.h>
#include <stdio.h>

/* `fields` are pairs of a name and a text, ending with NULL. A NULL text leaves its pair out. */
void trace_write(FILE *file, vtime_t time, const char *actor, const char *event, va_list fields);

#endif
