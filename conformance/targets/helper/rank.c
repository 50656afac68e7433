/* A real rank: it makes the calls that the harness sends, on its main thread. */
#include "conformance/script/verb.h"
#include "conformance/targets/helper/helper.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static helper_t *helper;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
/* The harness sends the next call only when the last has returned. */
static cue_t ordered;
static blob_t *order;

static vtime_t now(performer_t *performer)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (vtime_t)time.tv_sec * 1000000 + (vtime_t)time.tv_nsec / 1000;
}

static bool await(performer_t *performer, cue_t *cue, vtime_t limit)
{
    vtime_t end = limit == VTIME_FOREVER ? INT64_MAX : now(performer) + limit;
    struct timespec deadline = {(time_t)(end / 1000000), (long)(end % 1000000) * 1000};
    pthread_mutex_lock(&lock);
    while (!cue->given && pthread_cond_clockwait(&changed, &lock, CLOCK_MONOTONIC, &deadline) == 0)
        continue;
    pthread_mutex_unlock(&lock);
    return cue->given;
}

static void give(performer_t *performer, cue_t *cue)
{
    pthread_mutex_lock(&lock);
    cue->given = true;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

static uintptr_t thread(performer_t *performer)
{
    return (uintptr_t)pthread_self();
}

/* Safe in a signal handler. */
static void say_dying(int signal)
{
    send(helper->link, (char[]){0, 0, 0, 1, FRAME_DYING, (char)signal}, 6, MSG_NOSIGNAL);
}

static void leave(performer_t *performer, int code)
{
    say_dying(0);
    _exit(code);
}

static void on_fatal_signal(int number)
{
    say_dying(number);
    raise(number);
}

enum { MAX_SOCKETS = 1024 };

/* Shutting one of these would break it for whoever else holds it, such as the launcher. */
static bool inherited[MAX_SOCKETS];

/* Whatever the library's transport is called, it is a socket that this process has opened since. */
static void cut_sockets(void)
{
    for (int fd = 0; fd < MAX_SOCKETS; fd++) {
        struct ucred peer = {0};
        getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)});
        /* A pair within this process only wakes the library's own thread. */
        if (!inherited[fd] && peer.pid != getpid())
            shutdown(fd, SHUT_RDWR);
    }
}

static void receive(frame_kind_t kind, reader_t *body)
{
    if (kind == FRAME_CUT) {
        cut_sockets();
    } else if (kind == FRAME_KILL) {
        raise(SIGKILL);
    } else if (kind == FRAME_PERFORM) {
        order = blob_new(body->at, (size_t)(body->end - body->at));
        give(NULL, &ordered);
    }
}

/* They are never freed, since a library may go on using what it should have copied. */
static pmix_value_t *read_arguments(reader_t *in, const verb_spec_t *verb)
{
    pmix_value_t *arguments = mem_array(MAX_PARAMETERS, sizeof(pmix_value_t));
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++) {
        read_item(in, PMIX_VALUE, &arguments[i]);
        pmix_data_array_t *keys = arguments[i].data.darray;
        parameter_kind_t kind = verb->parameters[i].kind;
        if ((kind == PARAM_KEYS || kind == PARAM_ATTRIBUTES) && keys)
            keys->array = mem_grow(keys->array, keys->size, sizeof(char *));
    }
    return arguments;
}

static void report(const observation_t *observation)
{
    writer_t out = {0};
    observation_write(&out, observation);
    if (out.status != PMIX_SUCCESS) {
        out = (writer_t){0};
        observation_write(&out,
                          &(observation_t){.status = observation->status,
                                           .complaint = "its result is of no known data type"});
    }
    frame_send(helper->link, FRAME_RETURNED, &out);
}

void rank_main(helper_t *self)
{
    static const backstage_t backstage = {now, await, give, thread, leave};
    static performer_t performer = {.backstage = &backstage};
    helper = self;
    performer.api = &helper->api;
    performer.profile = helper->profile;
    performer.rank = helper->hello.rank;
    performer.nspace = helper->hello.nspace;
    for (const int *number = (const int[]){SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, 0}; *number;
         number++)
        sigaction(*number,
                  &(struct sigaction){.sa_handler = on_fatal_signal, .sa_flags = SA_RESETHAND},
                  NULL);
    signal(SIGPIPE, SIG_IGN);
    for (int fd = 0; fd < MAX_SOCKETS; fd++)
        inherited[fd] = fcntl(fd, F_GETFD) >= 0;
    helper_listen(helper, receive);
    for (;;) {
        await(NULL, &ordered, VTIME_FOREVER);
        ordered.given = false;
        reader_t in = reader_on(order->data, order->size);
        const verb_spec_t *verb = verb_named(read_string(&in));
        const pmix_value_t *arguments = read_arguments(&in, verb);
        observation_t observation;
        counted_drop(order);
        frame_send(helper->link, FRAME_ISSUED, NULL);
        performer_perform(&performer, verb, arguments, &observation);
        if (!performer.nspace[0] && VERB_OF(verb)->flags & VERB_INITIALISES &&
            observation.value.type == PMIX_PROC)
            performer.nspace = mem_strdup(observation.value.data.proc->nspace);
        report(&observation);
        observation_release(&observation);
    }
}
