/* When a real target's cases start, and how many run at once. */
#include "conformance/run/workers.h"
#include "conformance/suite/pacing.h"
#include "conformance/system/capacity.h"
#include "conformance/tests/support/shell.h"

#include <limits.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TASKS = 6, PATIENCE_MILLISECONDS = 20000 };

static struct {
    atomic_int started, running;
    atomic_int free_looks; /* how many more will find a processor */
} * shared;

static bool await_started(int count)
{
    for (int i = 0; i < PATIENCE_MILLISECONDS && shared->started < count; i++)
        usleep(1000);
    return shared->started >= count;
}

static bool has_processor(const void *unused)
{
    return shared->free_looks-- > 0;
}

static json_t *lost(const void *unused, size_t index, char *cause)
{
    free(cause);
    return json_string("lost");
}

static void reset(int free_looks)
{
    if (!shared)
        shared =
            mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    shared->started = shared->running = 0;
    shared->free_looks = free_looks;
}

/* Runs the tasks on one worker and its spare ones. */
static void assert_results(tasks_t tasks, const char *expected)
{
    json_t *results = json_array();
    tasks.count = TASKS;
    tasks.width = 1;
    tasks.lost = lost;
    tasks.has_processor = has_processor;
    workers_run(&tasks, results);
    char *text = json_dumps(results, JSON_COMPACT);
    assert_string_equal(text, expected);
    free(text);
    json_decref(results);
}

static json_t *meet(const void *unused, size_t index)
{
    shared->started++;
    return json_integer(await_started(TASKS));
}

static json_t *count_company(const void *unused, size_t index)
{
    int others = shared->running++;
    usleep(20000);
    shared->running--;
    return json_integer(others);
}

static json_t *take_number(const void *unused, size_t index)
{
    return json_integer(shared->started++);
}

TEST(spare_workers_start_tasks_only_while_a_processor_is_free)
{
    reset(INT_MAX);
    assert_results((tasks_t){.run = meet, .spare = TASKS - 1}, "[1,1,1,1,1,1]");
    reset(0);
    assert_results((tasks_t){.run = count_company, .spare = TASKS - 1}, "[0,0,0,0,0,0]");
}

/* The first two meet. The rest say whether they have run alone. */
static json_t *meet_then_count(const void *unused, size_t index)
{
    if (index >= 2)
        return count_company(unused, index);
    shared->started++;
    return json_integer(await_started(2));
}

TEST(a_spare_worker_rests_when_the_machine_fills_and_ends_with_the_run)
{
    reset(1);
    assert_results((tasks_t){.run = meet_then_count, .spare = 1}, "[1,1,0,0,0,0]");
}

/* The first keeps its worker until the end, so a spare one has all the others. */
static json_t *die_if_odd(const void *unused, size_t index)
{
    shared->started++;
    if (index % 2)
        raise(SIGKILL);
    return json_integer(index || await_started(TASKS));
}

TEST(a_spare_worker_that_dies_costs_only_its_task)
{
    reset(INT_MAX);
    assert_results((tasks_t){.run = die_if_odd, .spare = 1}, "[1,\"lost\",1,\"lost\",1,\"lost\"]");
}

TEST(results_keep_their_places_whatever_order_the_tasks_start_in)
{
    reset(0);
    assert_results((tasks_t){.run = take_number, .order = (const size_t[]){5, 0, 3, 1, 2, 4}},
                   "[1,3,4,2,5,0]");
}

/* Loads the suite, which has TASKS cases. */
static void load(suite_t *suite, const case_t *cases[TASKS], const char *text)
{
    assert_null(suite_add_text(suite, "s.yaml", text));
    assert_int_equal(suite->count, TASKS);
    for (size_t i = 0; i < TASKS; i++)
        cases[i] = &suite->cases[i];
}

TEST(long_tables_start_last_and_the_largest_cases_decide_how_many_fit)
{
    suite_t suite = {0};
    const case_t *cases[TASKS];
    load(&suite, cases,
         "id: long\nrows: [{name: a, n: 1}, {name: b, n: 9}, {name: c, n: 1001}]\n"
         "jobs: [{namespace: j, ranks: '${n}'}]\n---\n"
         "id: longer\njobs: [{namespace: j, ranks: 4}]\n---\n"
         "id: pair\nrows: [{name: a, n: 2}, {name: b, n: 2}]\njobs: [{namespace: j, ranks: "
         "'${n}'}]\n");
    size_t *order = pacing_order(cases, TASKS);
    assert_memory_equal(order, ((const size_t[]){3, 4, 5, 0, 1, 2}), TASKS * sizeof(size_t));
    /* With their daemons they take 10, 5, 3, 3 and 2. The one that is skipped takes none. */
    assert_int_equal(pacing_cases_within(cases, TASKS, 9), 0);
    assert_int_equal(pacing_cases_within(cases, TASKS, 17), 2);
    assert_int_equal(pacing_cases_within(cases, TASKS, 23), TASKS);
    free(order);
    suite_release(&suite);
}

TEST(a_user_at_the_limit_of_processes_has_no_room_for_more)
{
    int status;
    pid_t child = fork();
    if (child == 0)
        _exit(setrlimit(RLIMIT_NPROC, &(struct rlimit){1, 1}) != 0 || capacity_processes() != 0);
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

TEST(no_processor_is_free_while_threads_queue_for_it)
{
    pid_t spinners[2];
    for (size_t i = 0; i < COUNT_OF(spinners); i++) {
        assert_true((spinners[i] = fork()) >= 0);
        if (spinners[i] == 0)
            for (;;)
                continue;
    }
    bool is_free = capacity_has_processor(1);
    for (size_t i = 0; i < COUNT_OF(spinners); i++)
        if (kill(spinners[i], SIGKILL) == 0)
            waitpid(spinners[i], NULL, 0);
    assert_false(is_free);
}
