#include "conformance/cli/chosen_target.h"

enum { DEFAULT_TIMEOUT_SECONDS = 4 };

static const char *contradiction(const options_t *options)
{
    const real_options_t *real = &options->real;
    if (real->library && real->launcher)
        return "--library and --launcher name two targets; the ranks' library is --client-library";
    if (real->client_library && !real->library && !real->launcher)
        return "--client-library needs --library or --launcher";
    if ((real->dvm || real->listen) && !real->launcher)
        return "--dvm and --listen need --launcher";
    if (options->tag_output && (real->library || real->launcher))
        return "--tag-output is for the simulator";
    if (options->seed && (real->library || real->launcher))
        return "a real target has no seed";
    return NULL;
}

target_t *chosen_target(const options_t *options, char **error)
{
    real_options_t real = options->real;
    real.timeout = (options->timeout ? options->timeout : DEFAULT_TIMEOUT_SECONDS) * 1000000;
    if (contradiction(options)) {
        *error = mem_format("pmixsim: %s", contradiction(options));
        return NULL;
    }
    if (real.library)
        return library_target(&real, error);
    return real.launcher
               ? launcher_target(&real, error)
               : simulator_target(&(simulator_options_t){.tag_output = options->tag_output,
                                                         .patience = (unsigned)options->timeout});
}
