#include "conformance/run/workers.h"

#include <errno.h>
#include <pmixsim/mem.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t worker;
    int status;          /* of the worker, once it has ended */
    size_t offset, size; /* of the result in the store; the size is set last */
} slot_t;

/* Shared by all the processes. */
typedef struct {
    atomic_size_t next, finished, stored;
    slot_t slots[];
} board_t;

typedef struct {
    const tasks_t *tasks;
    board_t *board;
    int store;          /* a file without a name, so that none can be left */
    pid_t *workers;     /* 0 for a free place */
    size_t starts_left; /* bounds the replacing of workers that die before they take a task */
    sigset_t old_mask;
    int failure; /* the errno of what could not be set up */
} pool_t;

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

static _Noreturn void work(const pool_t *pool, pid_t parent)
{
    board_t *board = pool->board;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (endings[i] == SIGTERM || !is_ignored(endings[i]))
            signal(endings[i], SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    sigprocmask(SIG_SETMASK, &pool->old_mask, NULL);
    for (size_t index; getppid() == parent && (index = board->next++) < pool->tasks->count;) {
        slot_t *slot = &board->slots[index];
        slot->worker = getpid();
        json_t *result = pool->tasks->perform(pool->tasks->context, index);
        char *text = json_dumps(result, JSON_COMPACT | JSON_REAL_PRECISION(15));
        size_t size = text ? strlen(text) : 0;
        slot->offset = atomic_fetch_add(&board->stored, size);
        if (!text || pwrite(pool->store, text, size, (off_t)slot->offset) != (ssize_t)size)
            _exit(2);
        slot->size = size;
        board->finished++;
        free(text);
        json_decref(result);
    }
    _exit(0);
}

static void start(pool_t *pool, pid_t *place)
{
    pid_t parent = getpid();
    pool->starts_left--;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        work(pool, parent);
    if (child < 0)
        pool->failure = errno;
    else
        *place = child;
}

static void reap(pool_t *pool, pid_t *place)
{
    int status = 0;
    if (!*place || waitpid(*place, &status, WNOHANG) == 0)
        return;
    for (slot_t *slot = pool->board->slots; slot < pool->board->slots + pool->tasks->count; slot++)
        if (slot->worker == *place && !slot->size) {
            slot->status = status;
            pool->board->finished++;
        }
    *place = 0;
}

/* Replaces the workers that have died while tasks remain. Returns whether any is alive. */
static bool tend(pool_t *pool)
{
    bool alive = false;
    for (pid_t *place = pool->workers; place < pool->workers + pool->tasks->width; place++) {
        reap(pool, place);
        if (!*place && pool->starts_left && pool->board->next < pool->tasks->count)
            start(pool, place);
        alive |= *place != 0;
    }
    return alive;
}

static void supervise(pool_t *pool)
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
    while (tend(pool)) {
        show_progress(pool->tasks, pool->board->finished);
        int number = sigtimedwait(&awaited, NULL, &(struct timespec){.tv_nsec = 200000000});
        if (number < 0 || number == SIGCHLD)
            continue;
        ending = number;
        pool->board->next = pool->tasks->count;
        for (size_t i = 0; i < pool->tasks->width; i++)
            if (pool->workers[i])
                kill(pool->workers[i], number);
    }
    show_progress(pool->tasks, pool->tasks->count);
    sigprocmask(SIG_SETMASK, &pool->old_mask, NULL);
    if (ending)
        raise(ending);
}

static json_t *collect(const pool_t *pool, size_t index)
{
    slot_t slot = pool->board ? pool->board->slots[index] : (slot_t){0};
    char *text = mem_array(slot.size + 1, 1), *cause;
    json_t *result = pread(pool->store, text, slot.size, (off_t)slot.offset) > 0
                         ? json_loads(text, 0, NULL)
                         : NULL;
    free(text);
    if (result)
        return result;
    if (!slot.worker)
        cause = mem_format("no worker ran it: %s",
                           pool->failure ? strerror(pool->failure) : "they died");
    else if (WIFSIGNALED(slot.status))
        cause = mem_format("its worker died of signal %d (%s)", WTERMSIG(slot.status),
                           strsignal(WTERMSIG(slot.status)));
    else
        cause = mem_format("its worker exited with status %d", WEXITSTATUS(slot.status));
    result = pool->tasks->lost(pool->tasks->context, index, cause);
    /* It had no memory, or no room for its result. */
    if (WIFEXITED(slot.status) && WEXITSTATUS(slot.status) == 2)
        json_object_set_new(result, "refused", json_true());
    return result;
}

static void run_forked(const tasks_t *tasks, json_t *results)
{
    size_t size = sizeof(board_t) + tasks->count * sizeof(slot_t);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pool_t pool = {.tasks = tasks,
                   .board = shared == MAP_FAILED ? NULL : shared,
                   .store = memfd_create("results", MFD_CLOEXEC),
                   .workers = mem_array(tasks->width, sizeof(pid_t)),
                   .starts_left = tasks->width + tasks->count};
    if (pool.board && pool.store >= 0)
        supervise(&pool);
    else
        pool.failure = errno;
    for (size_t i = 0; i < tasks->count; i++)
        json_array_append_new(results, collect(&pool, i));
    if (pool.board)
        munmap(pool.board, size);
    if (pool.store >= 0)
        close(pool.store);
    free(pool.workers);
}

void workers_run(const tasks_t *tasks, json_t *results)
{
    if (tasks->width)
        run_forked(tasks, results);
    for (size_t i = 0; !tasks->width && i < tasks->count; i++) {
        json_array_append_new(results, tasks->perform(tasks->context, i));
        show_progress(tasks, i + 1);
    }
}
