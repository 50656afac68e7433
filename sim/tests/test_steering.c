/* Steered schedules: what departures do, and that those taken repeat a run. */
#include "api/tests/unit.h"
#include "sim/engine/network.h"

enum { ACTORS = 4, HOPS = 40 };

static engine_t *engine;
static actor_t actors[ACTORS];
static channel_t channels[ACTORS][ACTORS];
static bytes_t log_text;
static unsigned hops;

static void note(const char *what, const actor_t *actor)
{
    bytes_print(&log_text, "%s%u@%llu ", what, actor->id, (unsigned long long)engine_now(engine));
}

static void kill_actor(actor_t *actor, uint32_t fault)
{
    note("x", actor);
    engine_close(engine, actor);
}

/* Returns the log, which the caller frees. */
static char *run(schedule_t *schedule, uint64_t seed, work_fn *body)
{
    engine =
        engine_new(&(engine_options_t){.seed = seed, .schedule = schedule, .inject = kill_actor});
    memset(channels, 0, sizeof(channels));
    hops = 0;
    for (uint32_t i = 0; i < ACTORS; i++)
        actors[i] = (actor_t){.id = i, .mortal = true};
    for (uint32_t i = 0; i < ACTORS; i++)
        engine_spawn(engine, &actors[i], body, NULL);
    engine_run(engine, VTIME_FOREVER);
    for (uint32_t i = 0; i < ACTORS; i++)
        engine_close(engine, &actors[i]);
    engine_free(engine);
    return bytes_take(&log_text);
}

static void just_note(void *unused)
{
    note("", engine_actor(engine));
}

/* Where each message goes depends on all that has happened. */
static void pass_on(void *unused)
{
    uint32_t from = engine_actor(engine)->id,
             to = (from + hops + engine_choose(engine, CHOICE_DUPLICATE, 3)) % ACTORS;
    note("m", &actors[from]);
    if (hops % 17 == 16)
        engine_hurry(engine, 5);
    if (hops++ < HOPS)
        network_send(engine, &channels[from][to], (latency_t){to % 2, 20}, &actors[to], pass_on,
                     NULL, NULL);
}

static void chatter(void *unused)
{
    for (vtime_t sleep_time = 0; sleep_time < 3; sleep_time++) {
        pass_on(NULL);
        if (!engine_block_until(engine, engine_now(engine) + sleep_time))
            return;
    }
}

static void assert_given(const departure_t *given, size_t count, const char *expected)
{
    schedule_t schedule = {.given = given, .given_count = count};
    char *log = run(&schedule, 0, just_note);
    assert_string_equal(log, expected);
    free(log);
    free(schedule.taken);
}

TEST(by_default_tasks_run_at_once_in_the_order_that_they_became_ready)
{
    assert_given(NULL, 0, "0@0 1@0 2@0 3@0 ");
}

TEST(a_hold_delays_one_turn_and_a_fault_comes_before_one)
{
    assert_given(
        (departure_t[]){{1, THREAD_MAIN, CHOICE_HOLD, 0, 7}, {0, THREAD_MAIN, CHOICE_HOLD, 0, 9}},
        2, "2@0 3@0 1@7 0@9 ");
    assert_given(&(departure_t){2, THREAD_MAIN, CHOICE_FAULT, 0, 1}, 1, "0@0 1@0 x2@0 2@0 3@0 ");
    assert_given(&(departure_t){1, THREAD_MAIN, CHOICE_HOLD, 1, 7}, 1, "0@0 1@0 2@0 3@0 ");
}

TEST(both_strategies_reach_every_order_of_four_tasks)
{
    for (strategy_t strategy = STRATEGY_UNIFORM; strategy <= STRATEGY_PCT; strategy++) {
        bool seen[ACTORS * ACTORS * ACTORS * ACTORS] = {false};
        size_t distinct = 0;
        for (uint64_t seed = 0; seed < 400; seed++) {
            schedule_t schedule = {.strategy = strategy, .expected_turns = ACTORS};
            char *log = run(&schedule, seed, just_note);
            size_t order = 0;
            for (const char *at = log; (at = strchr(at, '@')); at++)
                order = order * ACTORS + (size_t)(at[-1] - '0');
            distinct += !seen[order];
            seen[order] = true;
            free(log);
            free(schedule.taken);
        }
        assert_int_equal(distinct, 4 * 3 * 2);
    }
}

TEST(the_departures_taken_repeat_the_run_whatever_the_seed)
{
    size_t faults = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        schedule_t random = {.strategy = seed % 2 ? STRATEGY_PCT : STRATEGY_UNIFORM,
                             .expected_turns = HOPS,
                             .fault_kinds = seed % 3 == 0};
        char *first = run(&random, seed, chatter);
        schedule_t given = {.given = random.taken, .given_count = random.taken_count};
        char *second = run(&given, ~seed, chatter);
        assert_string_equal(first, second);
        assert_int_equal(given.taken_count, random.taken_count);
        assert_memory_equal(given.taken, random.taken, given.taken_count * sizeof(departure_t));
        for (size_t i = 0; i < random.taken_count; i++)
            assert_in_range(random.taken[i].value, 1, LONGEST_HOLD);
        faults += strchr(first, 'x') != NULL;
        free(first);
        free(second);
        free(random.taken);
        free(given.taken);
    }
    assert_in_range(faults, 100, 200);
}
