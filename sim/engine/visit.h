/* Looking at the threads of a run that is over. */
#ifndef SIM_ENGINE_VISIT_H
#define SIM_ENGINE_VISIT_H

#include "sim/engine/engine.h"

/* From outside the engine: runs `visit` on the stack of each thread of a foreign actor that has
 * begun, as a turn of that thread, and leaves the thread as it was. */
void engine_visit(engine_t *engine, actor_t *actor, work_fn *visit, void *argument);

#endif
