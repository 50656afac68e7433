#include "conformance/run/default_profile.h"

#include "conformance/system/dynamic_loader.h"
#include "sim/program/executable.h"
#include "sim/program/python.h"

/* Among a scenario's programs, the later of these prevails. */
typedef enum { LINKS_NO_LIBRARY, LINKS_OUR_LIBRARY, LINKS_OTHER_LIBRARY } linkage_t;

static linkage_t linkage_with(const char *library)
{
    return executable_mentions(library, "pmixsim_advance") ? LINKS_OUR_LIBRARY
                                                           : LINKS_OTHER_LIBRARY;
}

static linkage_t find_linkage(const char *command, const char *client_library)
{
    if (client_library)
        return linkage_with(client_library);
    char *path = executable_find(command), *library = path ? dynamic_loader_libpmix(path) : NULL;
    linkage_t linkage = library ? linkage_with(library) : LINKS_NO_LIBRARY;
    free(library);
    free(path);
    return linkage;
}

/* Asking is slow, so the answers are kept for good. */
static linkage_t linkage_of(const char *const *argv, const char *client_library)
{
    static map_t known;
    linkage_t *linkage = map_get(&known, TEXT_KEY(argv[0]));
    if (linkage)
        return *linkage;
    char **python = python_command(argv);
    linkage = NEW(linkage_t);
    *linkage = python ? LINKS_OUR_LIBRARY : find_linkage(argv[0], client_library);
    map_put(&known, TEXT_KEY(argv[0]), linkage);
    PMIx_Argv_free(python);
    return *linkage;
}

profile_t default_profile(const scenario_t *scenario, const char *client_library)
{
    const cluster_t *cluster = &scenario->cluster;
    if (!cluster_has_programs(cluster))
        return PROFILE_MANUAL;
    /* Steps were written for our library, and a command such as `true` beside them changes nothing.
     */
    linkage_t prevailing = scenario->steps.count ? LINKS_OUR_LIBRARY : LINKS_NO_LIBRARY;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (const app_t *app = job->apps; app < job->apps + job->app_count; app++)
            if (app->program && linkage_of(app->program, client_library) > prevailing)
                prevailing = linkage_of(app->program, client_library);
    return prevailing == LINKS_OUR_LIBRARY ? PROFILE_MANUAL : PROFILE_OPENPMIX;
}
