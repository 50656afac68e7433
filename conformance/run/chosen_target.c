#include "conformance/run/chosen_target.h"

#include "conformance/explain/explain.h"

#include <pmixsim/second.h>

enum { DEFAULT_TIMEOUT_SECONDS = 4, WRAPPED_TIMEOUT_SECONDS = 30 };

target_t *chosen_target(const options_t *options, char **error)
{
    real_options_t real = options->real;
    uint64_t usual = real.wrap ? WRAPPED_TIMEOUT_SECONDS : DEFAULT_TIMEOUT_SECONDS;
    real.timeout = (options->timeout ? options->timeout : usual) * SECOND;
    if (real.library)
        return library_target(&real, error);
    if (real.launcher)
        return launcher_target(&real, error);
    return simulator_target(&(simulator_options_t){.tag_output = options->tag_output,
                                                   .watchdog_seconds = (unsigned)options->timeout,
                                                   .narrate = explain_run});
}
