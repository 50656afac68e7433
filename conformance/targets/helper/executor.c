/* The step executor of a real rank or daemon: it makes the calls that the harness sends. */
#include "conformance/script/verb.h"
#include "conformance/targets/helper/helper.h"

#include <pmixsim/second.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

static helper_t *helper;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
/* The harness sends the next call only when the last has returned. */
static latch_t call_posted;
static blob_t *posted_call;

static vtime_t now(step_executor_t *executor)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (vtime_t)time.tv_sec * SECOND + (vtime_t)time.tv_nsec / 1000;
}

static bool await_latch(step_executor_t *executor, latch_t *latch, vtime_t limit)
{
    vtime_t end = limit == VTIME_FOREVER ? INT64_MAX : now(executor) + limit;
    struct timespec deadline = {(time_t)(end / SECOND), (long)(end % SECOND) * 1000};
    pthread_mutex_lock(&lock);
    while (!latch->is_set &&
           pthread_cond_clockwait(&changed, &lock, CLOCK_MONOTONIC, &deadline) == 0)
        continue;
    pthread_mutex_unlock(&lock);
    return latch->is_set;
}

static void set_latch(step_executor_t *executor, latch_t *latch)
{
    pthread_mutex_lock(&lock);
    latch->is_set = true;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

static uintptr_t thread(step_executor_t *executor)
{
    return (uintptr_t)pthread_self();
}

void executor_report_death(int signal)
{
    /* It is spelt out, since frame_send allocates and takes a lock. */
    const char frame[] = {0, 0, 0, 1, FRAME_DYING, (char)signal};
    send(helper->link, frame, sizeof(frame), MSG_NOSIGNAL);
}

static void exit_process(step_executor_t *executor, int code)
{
    executor_report_death(0);
    _exit(code);
}

void executor_post_call(reader_t *body)
{
    posted_call = blob_new(body->at, (size_t)(body->end - body->at));
    set_latch(NULL, &call_posted);
}

/* They are never freed, since a library may go on using what it should have copied. */
static pmix_value_t *read_arguments(reader_t *in, const verb_spec_t *verb)
{
    pmix_value_t *arguments = mem_array(MAX_PARAMETERS, sizeof(pmix_value_t));
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++) {
        read_item(in, PMIX_VALUE, &arguments[i]);
        quirks_export_value(&helper->quirks, VERB_OF(verb)->function, &arguments[i]);
    }
    arguments_terminate(verb, arguments);
    return arguments;
}

static void report(frame_kind_t kind, writer_t *out, const observation_t *observation)
{
    size_t start = out->bytes.size;
    observation_write(out, observation);
    if (out->status != PMIX_SUCCESS) {
        *out = (writer_t){.bytes = {out->bytes.data, start, out->bytes.capacity}};
        observation_write(out,
                          &(observation_t){.status = observation->status,
                                           .complaint = "its result is of no known data type"});
    }
    frame_send(helper->link, kind, out);
}

static void callback_step(step_executor_t *executor, uint32_t number,
                          const observation_t *observation)
{
    writer_t out = {0};
    write_number(&out, number, 4);
    report(FRAME_CALLBACK_STEP, &out, observation);
}

/* PMIX_MCA_* is the user's choice of settings, which no server's word replaces. */
static void set_environment(step_executor_t *unused, char **environment)
{
    char **old = PMIx_Argv_copy(environ);
    for (char **entry = old; entry && *entry; entry++)
        if (strncmp(*entry, "PMIX_", strlen("PMIX_")) == 0 &&
            strncmp(*entry, "PMIX_MCA_", strlen("PMIX_MCA_")) != 0)
            unsetenv(strsep(&(char *){*entry}, "="));
    for (char **entry = environment; entry && *entry; entry++) {
        char *value = *entry, *name = strsep(&value, "=");
        setenv(name, value ? value : "", 1);
    }
    PMIx_Argv_free(old);
    PMIx_Argv_free(environment);
}

static void identify(step_executor_t *unused, uid_t *uid, gid_t *gid)
{
    *uid = geteuid();
    *gid = getegid();
}

static const char *variable(const char *name)
{
    return getenv(name);
}

step_executor_t *step_executor_current(void)
{
    static const process_ops_t ops = {.now = now,
                                      .await_latch = await_latch,
                                      .set_latch = set_latch,
                                      .thread = thread,
                                      .exit = exit_process,
                                      .callback_step = callback_step,
                                      .set_environment = set_environment,
                                      .identify = identify,
                                      .variable = variable,
                                      .folder = get_current_dir_name};
    static step_executor_t executor = {.ops = &ops};
    return &executor;
}

void *executor_serve(void *self)
{
    step_executor_t *executor = step_executor_current();
    helper = self;
    executor->api = &helper->api;
    executor->profile = helper->profile;
    executor->rank = helper->hello.daemon ? helper->index : helper->hello.rank;
    executor->nspace = helper->hello.daemon ? HOST_NSPACE : helper->hello.nspace;
    for (;;) {
        await_latch(NULL, &call_posted, VTIME_FOREVER);
        call_posted.is_set = false;
        reader_t in = reader_on(posted_call->data, posted_call->size);
        const verb_spec_t *verb = verb_named(read_string(&in));
        const pmix_value_t *arguments = read_arguments(&in, verb);
        observation_t observation;
        counted_drop(posted_call);
        /* Later steps may start from here on, so a call that waits for one cannot seem too short.
         */
        vtime_t issued = now(executor);
        frame_send(helper->link, FRAME_ISSUED, NULL);
        step_executor_run(executor, verb, arguments, &observation);
        observation.elapsed = now(executor) - issued;
        quirks_import_value(&helper->quirks, &observation.value);
        quirks_import(&helper->quirks, observation.values);
        if (!executor->nspace[0] && VERB_OF(verb)->flags & VERB_INITIALISES &&
            observation.value.type == PMIX_PROC)
            executor->nspace = mem_strdup(observation.value.data.proc->nspace);
        report(FRAME_RETURNED, &(writer_t){0}, &observation);
        observation_release(&observation);
    }
}
