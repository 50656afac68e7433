#include "sim/world/shared_files.h"

#include "sim/host/control/cleanup.h"
#include "sim/world/process.h"

files_t *world_files(world_t *world)
{
    engine_touch(world->engine, &world->controller_process.process.actor);
    return controller_files(world->controller);
}
