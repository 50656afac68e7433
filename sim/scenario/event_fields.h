/* What an expectation may say of an event, beside its `values`. Each field is a pattern for the
 * entry of that name in the step's value, which is an array of infos; `info` is one for all its
 * values together. */
#ifndef SIM_SCENARIO_EVENT_FIELDS_H
#define SIM_SCENARIO_EVENT_FIELDS_H

#include "sim/scenario/step.h"

#define EVENT_FIELDS_AS(X)                                                                         \
    X("handler"), X("code"), X("source"), X("affected"), X("results"), X("info")
#define EVENT_FIELDS EVENT_FIELDS_AS()

static inline bool expects_event(const expectation_t *expectation)
{
    static const char *const fields[] = {EVENT_FIELDS};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (yaml_get(expectation->source, fields[i]))
            return true;
    return false;
}

#endif
