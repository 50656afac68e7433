#include "conformance/run/workers.h"

#include "conformance/system/child.h"
#include "conformance/system/exit_status.h"

#include <assert.h>
#include <errno.h>
#include <pmixsim/mem.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Nanoseconds between two looks at the progress, and at the processors. */
enum { PROGRESS_INTERVAL = 200000000, PROCESSOR_INTERVAL = 3000000 };

typedef struct {
    pid_t worker; /* that has taken the task, or 0 */
    bool sent;    /* its result is in the file */
    int status;   /* of a worker that has ended before that */
} task_state_t;

/* In memory that all the processes share. A task is taken by counting `next` up. */
typedef struct {
    atomic_size_t next, finished;
    task_state_t tasks[];
} task_queue_t;

/* A worker's place, which is shared too. The spare workers have those from `width` on. */
typedef struct {
    pid_t pid;           /* 0 for a free place */
    atomic_bool resting; /* until `called` */
    sem_t called;
} worker_place_t;

typedef struct {
    const tasks_t *tasks;
    task_queue_t *queue;
    int results; /* each is [the task's index, its result] */
    worker_place_t *places;
    size_t place_count;
    size_t starts_left; /* bounds the replacing of workers that die before they take a task */
    sigset_t old_mask;
    int failure; /* the errno of what could not be set up */
} worker_pool_t;

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

static void show_progress(const tasks_t *tasks, size_t finished)
{
    if (!tasks->units || !isatty(STDERR_FILENO))
        return;
    if (finished < tasks->count)
        fprintf(stderr, "\r%zu of %zu %s\033[K", finished * tasks->units / tasks->count,
                tasks->units, tasks->unit);
    else
        fputs("\r\033[K", stderr);
}

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static bool has_tasks_left(const worker_pool_t *pool)
{
    return pool->queue->next < pool->tasks->count;
}

static void rest(worker_place_t *place)
{
    place->resting = true;
    while (sem_wait(&place->called) != 0)
        continue;
}

static void call(worker_place_t *place)
{
    place->resting = false;
    sem_post(&place->called);
}

/* It starts with the ending signals blocked, so none is lost before it has its default action. */
static _Noreturn void work(const worker_pool_t *pool, worker_place_t *place, pid_t parent)
{
    const tasks_t *tasks = pool->tasks;
    task_queue_t *queue = pool->queue;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (endings[i] == SIGTERM || !is_ignored(endings[i]))
            signal(endings[i], SIG_DFL);
    sigprocmask(SIG_SETMASK, &pool->old_mask, NULL);
    for (size_t turn; getppid() == parent && (turn = queue->next++) < tasks->count;) {
        size_t index = tasks->order ? tasks->order[turn] : turn;
        queue->tasks[index].worker = getpid();
        json_t *result = tasks->run(tasks->context, index);
        assert(result);
        child_send(pool->results, json_pack("[I, o]", (json_int_t)index, result));
        queue->tasks[index].sent = true;
        queue->finished++;
        if (place >= pool->places + tasks->width && has_tasks_left(pool) &&
            !tasks->has_processor(tasks->processor_context))
            rest(place);
    }
    _exit(EXIT_PASSED);
}

static void start(worker_pool_t *pool, worker_place_t *place)
{
    pid_t parent = getpid();
    pool->starts_left--;
    place->resting = false;
    sem_init(&place->called, true, 0);
    /* Not SIGKILL: a worker on a real target has processes and files to clean up. */
    pid_t child = child_fork(SIGTERM);
    if (child == 0)
        work(pool, place, parent);
    if (child < 0)
        pool->failure = errno;
    else
        place->pid = child;
}

static void reap(worker_pool_t *pool, worker_place_t *place)
{
    int status = 0;
    if (!place->pid || waitpid(place->pid, &status, WNOHANG) == 0)
        return;
    for (size_t i = 0; i < pool->tasks->count; i++) {
        task_state_t *task = &pool->queue->tasks[i];
        if (task->worker == place->pid && !task->sent) {
            task->status = status;
            pool->queue->finished++;
        }
    }
    place->pid = 0;
}

/* Replaces the workers that have died while tasks remain, and after that lets the resting ones end.
 * Returns whether any is alive. */
static bool tend_workers(worker_pool_t *pool)
{
    bool alive = false;
    for (size_t i = 0; i < pool->place_count; i++) {
        worker_place_t *place = &pool->places[i];
        reap(pool, place);
        if (!place->pid && i < pool->tasks->width && pool->starts_left && has_tasks_left(pool))
            start(pool, place);
        if (place->resting && !has_tasks_left(pool))
            call(place);
        alive |= place->pid != 0;
    }
    return alive;
}

/* Only one, so that the next look at the processors sees what it does. */
static void add_spare_worker(worker_pool_t *pool)
{
    worker_place_t *vacant = NULL;
    for (size_t i = pool->tasks->width; i < pool->place_count; i++) {
        worker_place_t *place = &pool->places[i];
        if (place->pid && place->resting) {
            call(place);
            return;
        }
        if (!place->pid)
            vacant = place;
    }
    if (vacant && pool->starts_left && !pool->failure)
        start(pool, vacant);
}

/* Returns the signal, or -1 when it is time to look at the progress. */
static int await_signal(worker_pool_t *pool, const sigset_t *awaited)
{
    const tasks_t *tasks = pool->tasks;
    struct timespec interval = {.tv_nsec = tasks->spare ? PROCESSOR_INTERVAL : PROGRESS_INTERVAL};
    for (long waited = 0; waited < PROGRESS_INTERVAL; waited += interval.tv_nsec) {
        int number = sigtimedwait(awaited, NULL, &interval);
        if (number > 0)
            return number;
        if (tasks->spare && has_tasks_left(pool) && tasks->has_processor(tasks->processor_context))
            add_spare_worker(pool);
    }
    return -1;
}

static void supervise(worker_pool_t *pool)
{
    sigset_t awaited;
    int ending = 0;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (!is_ignored(endings[i]))
            sigaddset(&awaited, endings[i]);
    if (is_ignored(SIGCHLD))
        signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &awaited, &pool->old_mask);
    while (tend_workers(pool)) {
        show_progress(pool->tasks, pool->queue->finished);
        int number = await_signal(pool, &awaited);
        if (number < 0 || number == SIGCHLD)
            continue;
        ending = number;
        pool->queue->next = pool->tasks->count;
        for (size_t i = 0; i < pool->place_count; i++)
            if (pool->places[i].pid)
                kill(pool->places[i].pid, number);
    }
    show_progress(pool->tasks, pool->tasks->count);
    sigprocmask(SIG_SETMASK, &pool->old_mask, NULL);
    if (ending)
        raise(ending);
}

static json_t *lost_result(const worker_pool_t *pool, size_t index)
{
    task_state_t task = pool->queue ? pool->queue->tasks[index] : (task_state_t){0};
    char *cause;
    if (!task.worker)
        cause = mem_format("no worker ran it: %s",
                           pool->failure ? strerror(pool->failure) : "they died");
    else if (WIFSIGNALED(task.status))
        cause = mem_format("its worker died of signal %d (%s)", WTERMSIG(task.status),
                           strsignal(WTERMSIG(task.status)));
    else
        cause = mem_format("its worker exited with status %d", WEXITSTATUS(task.status));
    json_t *result = pool->tasks->lost(pool->tasks->context, index, cause);
    if (child_refused(task.status))
        json_object_set_new(result, "refused", json_true());
    return result;
}

/* Results arrive in the order that they were finished, and are appended in that of the tasks. */
static void collect(const worker_pool_t *pool, json_t *results)
{
    json_t *sent = child_results_close(pool->results);
    json_t **by_task = mem_array(pool->tasks->count, sizeof(void *));
    for (size_t i = 0; i < json_array_size(sent); i++) {
        const json_t *pair = json_array_get(sent, i);
        size_t index = (size_t)json_integer_value(json_array_get(pair, 0));
        assert(index < pool->tasks->count);
        by_task[index] = json_array_get(pair, 1);
    }
    for (size_t i = 0; i < pool->tasks->count; i++)
        json_array_append_new(results, by_task[i] ? json_incref(by_task[i]) : lost_result(pool, i));
    free((void *)by_task);
    json_decref(sent);
}

/* NULL on failure. */
static void *shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

static void run_forked(const tasks_t *tasks, json_t *results)
{
    size_t place_count = tasks->width + tasks->spare,
           places_size = place_count * sizeof(worker_place_t),
           queue_size = sizeof(task_queue_t) + tasks->count * sizeof(task_state_t);
    worker_pool_t pool = {.tasks = tasks,
                          .queue = shared_memory(queue_size),
                          .results = child_results_open(),
                          .places = shared_memory(places_size),
                          .place_count = place_count,
                          .starts_left = place_count + tasks->count};
    if (pool.queue && pool.places && pool.results >= 0)
        supervise(&pool);
    else
        pool.failure = errno;
    collect(&pool, results);
    if (pool.queue)
        munmap(pool.queue, queue_size);
    if (pool.places)
        munmap(pool.places, places_size);
}

void workers_run(const tasks_t *tasks, json_t *results)
{
    if (tasks->width)
        run_forked(tasks, results);
    for (size_t i = 0; !tasks->width && i < tasks->count; i++) {
        json_array_append_new(results, tasks->run(tasks->context, i));
        show_progress(tasks, i + 1);
    }
}
