/* The host asks only for variables, which are the same on each of a run's nodes. So every daemon
 * gets from its own server what one would have had to distribute, and a launch needs no message. */
#include "sim/host/launch/job_setup.h"

#include "sim/host/upcall.h"

#include <errno.h>
#include <semaphore.h>
#include <time.h>

enum { ANSWER_WAIT_SECONDS = 2 /* for another library */ };

/* Held by the daemon and by the library, which may answer late and on its own thread. */
typedef struct {
    counted_t counted;
    pmix_info_t directives[4]; /* their values are borrowed */
    bool awaited;
    sem_t signal; /* if it is awaited */
    atomic_bool answered;
    infos_t data;
} job_setup_t;

/* A job's maps are as large as the job, so its daemons share them. */
typedef struct {
    pmix_value_t nodes, ranks;
} job_maps_t;

static void free_maps(void *object)
{
    job_maps_t *maps = object;
    PMIx_Value_destruct(&maps->nodes);
    PMIx_Value_destruct(&maps->ranks);
    free(maps);
}

static void release_maps(void *by_job)
{
    map_clear(by_job, free_maps);
}

static const job_maps_t *maps_of(daemon_t *daemon, const job_describer_t *job)
{
    static const part_kind_t kind = {sizeof(map_t), release_maps};
    map_t *by_job = parts_get(job->env->shared ? job->env->shared : &daemon->parts, &kind);
    job_maps_t *maps = map_get(by_job, &job->job->index, sizeof(job->job->index));
    if (maps)
        return maps;
    maps = NEW(job_maps_t);
    job->describer.describe(&job->describer, REALM_JOB, REALM_OWN, PMIX_NODE_MAP, &maps->nodes);
    job->describer.describe(&job->describer, REALM_JOB, REALM_OWN, PMIX_PROC_MAP, &maps->ranks);
    map_put(by_job, &job->job->index, sizeof(job->job->index), maps);
    return maps;
}

static void release_setup(void *object)
{
    job_setup_t *setup = object;
    infos_free(&setup->data);
    if (setup->awaited)
        sem_destroy(&setup->signal);
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_op_cbfunc_t release, void *release_data)
{
    job_setup_t *setup = cbdata;
    for (size_t i = 0; status == PMIX_SUCCESS && info && i < ninfo; i++)
        infos_append(&setup->data, &info[i]);
    if (release)
        release(PMIX_SUCCESS, release_data);
    setup->answered = status == PMIX_SUCCESS;
    if (setup->awaited)
        sem_post(&setup->signal);
    counted_drop(setup);
}

static void await_answer(job_setup_t *setup)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += ANSWER_WAIT_SECONDS;
    while (sem_timedwait(&setup->signal, &deadline) != 0 && errno == EINTR)
        continue;
}

void job_set_up(daemon_t *daemon, const job_describer_t *job)
{
    const pmix_api_t *api = job->env->api;
    if (!api->PMIx_server_setup_application || !api->PMIx_server_setup_local_support)
        return;
    const job_maps_t *maps = maps_of(daemon, job);
    const pmix_value_t yes = {PMIX_BOOL, {.flag = true}};
    pmix_nspace_t nspace;
    PMIx_Load_nspace(nspace, job->job->nspace);
    job_setup_t *setup = counted_new(sizeof(*setup), release_setup);
    size_t count = 0;
    setup->directives[count++] = (pmix_info_t){PMIX_NODE_MAP, 0, maps->nodes};
    setup->directives[count++] = (pmix_info_t){PMIX_PROC_MAP, 0, maps->ranks};
    setup->directives[count++] = (pmix_info_t){PMIX_SETUP_APP_ENVARS, 0, yes};
    setup->awaited = job->env->quirks.foreign;
    if (setup->awaited)
        sem_init(&setup->signal, 0, 0);
    else
        setup->directives[count++] = (pmix_info_t){PMIXSIM_ANSWER_AT_ONCE, 0, yes};

    if (api->PMIx_server_setup_application(nspace, setup->directives, count, answered,
                                           counted_hold(setup)) != PMIX_SUCCESS)
        counted_drop(setup);
    else if (setup->awaited)
        await_answer(setup);
    if (setup->answered)
        api->PMIx_server_setup_local_support(nspace, setup->data.items, setup->data.count, NULL,
                                             NULL);
    counted_drop(setup);
}
