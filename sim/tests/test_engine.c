/* The engine: order, time, threads and channels. */
#include "api/tests/unit.h"
#include "sim/engine/network.h"

static engine_t *engine;
static actor_t actors[3];
static char order[64];

static void start(uint64_t seed, bool plain)
{
    engine = engine_new(&(engine_options_t){.seed = seed, .plain_stacks = plain});
    memset(actors, 0, sizeof(actors));
    memset(order, 0, sizeof(order));
}

static void end(void)
{
    for (size_t i = 0; i < COUNT_OF(actors); i++)
        engine_close(engine, &actors[i]);
    engine_free(engine);
}

static void note(void *letter)
{
    order[strlen(order)] = *(char *)letter;
}

static void note_dropped(void *letter)
{
    note("-");
}

static void add_near(void *unused)
{
    engine_after(engine, actors, 10, note, NULL, "c");
}

TEST(events_come_by_time_and_then_in_the_order_added)
{
    start(1, false);
    engine_after(engine, actors, 3600000000, note, NULL, "e");
    engine_after(engine, actors, 1000, note, NULL, "b");
    engine_after(engine, actors, 990, add_near, NULL, NULL);
    engine_after(engine, actors, 1001, note, NULL, "d");
    engine_after(engine, actors, 5, note, NULL, "a");
    assert_false(engine_run(engine, VTIME_FOREVER));
    assert_string_equal(order, "abcde");
    assert_int_equal(engine_now(engine), 3600000000);
    end();
}

TEST(a_cancelled_timer_neither_runs_nor_moves_the_clock)
{
    start(1, false);
    engine_cancel(engine_after(engine, actors, 1000000, note, note_dropped, "a"));
    engine_after(engine, actors, 7, note, NULL, "b");
    engine_run(engine, VTIME_FOREVER);
    assert_string_equal(order, "b");
    assert_int_equal(engine_now(engine), 7);
    end();
}

TEST(a_paused_actor_keeps_its_work_and_a_closed_one_drops_it)
{
    start(1, false);
    engine_pause(engine, &actors[0], true);
    engine_after(engine, &actors[0], 1, note, note_dropped, "a");
    engine_after(engine, &actors[1], 50, note, note_dropped, "b");
    engine_run(engine, 10);
    assert_string_equal(order, "");
    assert_int_equal(engine_now(engine), 10);
    engine_close(engine, &actors[1]);
    engine_pause(engine, &actors[0], false);
    engine_run(engine, VTIME_FOREVER);
    assert_string_equal(order, "a-");
    end();
}

static void race(uint64_t seed, char *result)
{
    start(seed, false);
    for (size_t i = 0; i < COUNT_OF(actors); i++)
        engine_after(engine, &actors[i], 1, note, NULL, &"abc"[i]);
    engine_run(engine, VTIME_FOREVER);
    memcpy(result, order, 4);
    end();
}

TEST(the_seed_alone_decides_a_race_and_every_order_occurs)
{
    char seen[256] = "", first[4], again[4];
    for (uint64_t seed = 0; seed < 100; seed++) {
        race(seed, first);
        race(seed, again);
        assert_string_equal(first, again);
        if (!strstr(seen, first))
            sprintf(seen + strlen(seen), "%s ", first);
    }
    assert_int_equal(strlen(seen), 6 * 4);
}

TEST(messages_on_one_channel_stay_in_order_within_their_latency)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz";
    channel_t channel = {0};
    start(3, false);
    for (size_t i = 0; letters[i]; i++)
        network_send(engine, &channel, (latency_t){5, 500}, actors, note, NULL,
                     (void *)&letters[i]);
    engine_run(engine, VTIME_FOREVER);
    assert_string_equal(order, letters);
    assert_in_range(engine_now(engine), 5, 500);
    end();
}

typedef struct {
    thread_t *thread;
    char letter;
} letter_slot_t;

static void fill_slot(void *argument)
{
    letter_slot_t *slot = argument;
    slot->letter = (char)(slot->letter - 'a' + 'A');
    engine_wake(engine, slot->thread);
}

static void wait_for_slot(void *letter)
{
    letter_slot_t slot = {engine_thread(engine), *(char *)letter};
    engine_after(engine, engine_actor(engine), (vtime_t)('d' - slot.letter), fill_slot, NULL,
                 &slot);
    engine_block(engine);
    note(&slot.letter);
    if (!engine_block(engine))
        note("!");
}

TEST(work_sees_the_stack_of_its_own_thread_and_closing_unwinds_it)
{
    for (int plain = 0; plain < 2; plain++) {
        start(5, plain);
        for (size_t i = 0; i < COUNT_OF(actors); i++)
            engine_spawn(engine, &actors[i], wait_for_slot, &"abc"[i]);
        engine_run(engine, VTIME_FOREVER);
        end();
        assert_string_equal(order, "CBA!!!");
    }
}
