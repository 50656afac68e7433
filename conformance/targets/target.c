#include "conformance/targets/target.h"

void target_free(target_t *target)
{
    if (!target)
        return;
    if (target->release)
        target->release(target);
    free(target->name);
    free(target->version);
    free(target);
}
