#include "conformance/run/chosen_target.h"

#include "conformance/explain/explain.h"

enum { DEFAULT_TIMEOUT_SECONDS = 4, MICROSECONDS_PER_SECOND = 1000000 };

target_t *chosen_target(const options_t *options, char **error)
{
    real_options_t real = options->real;
    real.timeout =
        (options->timeout ? options->timeout : DEFAULT_TIMEOUT_SECONDS) * MICROSECONDS_PER_SECOND;
    if (real.library)
        return library_target(&real, error);
    if (real.launcher)
        return launcher_target(&real, error);
    return simulator_target(&(simulator_options_t){.tag_output = options->tag_output,
                                                   .watchdog_seconds = (unsigned)options->timeout,
                                                   .narrate = explain_run});
}
