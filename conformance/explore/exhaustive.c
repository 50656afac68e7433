#include "conformance/explore/exhaustive.h"

#include "conformance/explore/order_tree.h"
#include "conformance/explore/signature.h"
#include "conformance/run/workers.h"

#include <inttypes.h>
#include <pmixsim/fnv.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <time.h>
#include <unistd.h>

/* A round's runs are chosen before any is made, and learnt from in order. Workers are forked for
 * each round, which a few runs of steps do not repay. */
enum { ROUND = 256, LEAST_TO_SHARE = 48 };

/* In memory that the workers share. */
typedef struct {
    bool made;
    verdict_t verdict;
    uint64_t key, turns;
    order_report_t report;
} run_slot_t;

typedef struct {
    const attempt_subject_t *subject;
    const exhaustive_plan_t *plan;
    order_tree_t *tree;
    order_run_t runs[ROUND];
    run_slot_t *slots; /* one for each of those, and a spare */
    map_t places;      /* of the outcomes, by key */
    uint64_t turns;
    time_t shown; /* the progress */
    exhaustive_result_t found;
} exhaustive_t;

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

void exhaustive_pass_signal_on(void)
{
    if (caught && fflush(NULL) == 0)
        raise(caught);
}

/* Findings are left out, since which are kept depends on an order that does not matter. */
uint64_t outcome_key(const outcome_t *outcome)
{
    outcome_t bare = {.verdict = counted_verdict(outcome), .reason = outcome->reason};
    return fnv_add(outcome_signature(&bare), outcome->digest);
}

static attempt_t make_run(const exhaustive_t *search, const order_run_t *run, run_slot_t *slot)
{
    order_plan_t plan = {run->forks, run->fork_count, search->plan->reduction, &slot->report};
    memset(&slot->report, 0, offsetof(order_report_t, choices));
    attempt_t attempt = attempt_planned(search->subject, run->given, &plan);
    slot->verdict = counted_verdict(&attempt.outcome);
    slot->key = outcome_key(&attempt.outcome);
    slot->turns = attempt.turns + attempt.overhead;
    return attempt;
}

static json_t *run_in_slot(const void *context, size_t index)
{
    const exhaustive_t *search = context;
    if (!caught) {
        attempt_t attempt = make_run(search, &search->runs[index], &search->slots[index]);
        attempt_release(&attempt);
        search->slots[index].made = true;
    }
    return json_null();
}

static json_t *lose_run(const void *context, size_t index, char *cause)
{
    free(cause);
    return json_null();
}

static void make_round(exhaustive_t *search, size_t count)
{
    bool slow = cluster_has_programs(&search->subject->scenario->cluster);
    tasks_t tasks = {.count = count, .run = run_in_slot, .lost = lose_run, .context = search};
    if (search->plan->jobs > 1 && count >= (slow ? 2 : LEAST_TO_SHARE))
        tasks.width = MIN(search->plan->jobs, count);
    for (size_t i = 0; i < count; i++)
        search->slots[i].made = false;
    json_t *results = json_array();
    workers_run(&tasks, results);
    json_decref(results);
}

/* A new outcome's run is made again here, for its departures and to see that it repeats. */
static void count_outcome(exhaustive_t *search, const order_run_t *run, const run_slot_t *slot)
{
    exhaustive_result_t *found = &search->found;
    size_t *place = map_get(&search->places, &slot->key, sizeof(slot->key));
    if (!place) {
        attempt_t again = make_run(search, run, &search->slots[ROUND]);
        if ((search->slots[ROUND].key != slot->key ||
             search->slots[ROUND].report.path != slot->report.path) &&
            !caught)
            found->left_out |= LEFT_UNREPEATABLE;
        place = mem_copy(&found->outcome_count, sizeof(*place));
        map_put(&search->places, &slot->key, sizeof(slot->key), place);
        *PUSH(found->outcomes, found->outcome_count) =
            (found_outcome_t){slot->key, slot->verdict, 0, again.taken};
        outcome_release(&again.outcome);
    }
    found->outcomes[*place].count++;
    found->runs++;
    found->left_out |= slot->report.left_out | (slot->report.finished ? 0 : LEFT_UNREPEATABLE);
    search->turns += slot->turns;
    if (slot->verdict == VERDICT_ERROR)
        found->stopped = STOPPED_BY_ERROR;
    else if (found->outcome_count == MOST_OUTCOMES)
        found->stopped = STOPPED_BY_OUTCOMES;
}

/* A signal may have ended any of the round's programs, so then none of its runs counts. */
static void learn_round(exhaustive_t *search, size_t count)
{
    exhaustive_result_t *found = &search->found;
    for (size_t i = 0; i < count; i++) {
        if (caught && !found->stopped)
            found->stopped = STOPPED_BY_SIGNAL;
        if (!found->stopped && search->slots[i].made) {
            count_outcome(search, &search->runs[i], &search->slots[i]);
            continue;
        }
        search->slots[i].made = false;
        found->left_out |= found->stopped ? 0 : LEFT_UNREPEATABLE;
        found->open++;
    }
    for (size_t i = 0; i < count; i++) {
        const order_report_t *report = &search->slots[i].report;
        /* No other order of a run that was given up can be followed to its end either. */
        bool usable = search->slots[i].made && !report->left_out;
        order_tree_learn(search->tree, &search->runs[i], usable ? report : NULL);
    }
}

static void show_progress(exhaustive_t *search, bool ended)
{
    if (!search->plan->watched || !isatty(STDERR_FILENO) || (!ended && search->shown == time(NULL)))
        return;
    search->shown = time(NULL);
    if (ended)
        fputs("\r\033[K", stderr);
    else
        fprintf(stderr, "\rruns: %" PRIu64 ", outcomes: %zu, known to be left: %" PRIu64 "\033[K",
                search->found.runs, search->found.outcome_count, order_tree_open(search->tree));
}

/* How many runs the limits allow in the next round. */
static size_t room(const exhaustive_t *search)
{
    const exhaustive_plan_t *plan = search->plan;
    uint64_t runs = search->found.runs, most = plan->runs ? MIN(plan->runs - runs, ROUND) : ROUND;
    if (plan->turns && search->turns)
        most = MIN(most, (plan->turns - MIN(plan->turns, search->turns)) * runs / search->turns);
    return most;
}

exhaustive_result_t exhaustive_search(const attempt_subject_t *subject,
                                      const exhaustive_plan_t *plan)
{
    const size_t size = (ROUND + 1) * sizeof(run_slot_t);
    exhaustive_t search = {.subject = subject,
                           .plan = plan,
                           .tree = order_tree_new(),
                           .slots = mmap(NULL, size, PROT_READ | PROT_WRITE,
                                         MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)};
    if (search.slots == MAP_FAILED)
        mem_exhausted();
    struct sigaction before;
    sigaction(SIGINT, NULL, &before);
    if (plan->watched && before.sa_handler != SIG_IGN)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART},
                  NULL);
    /* Runs that do not repeat each other could go on for ever. */
    while (!search.found.stopped && !(search.found.left_out & LEFT_UNREPEATABLE) &&
           order_tree_open(search.tree)) {
        size_t count = order_tree_take(search.tree, search.runs, room(&search));
        search.found.stopped = count ? STOPPED_NOT : STOPPED_AT_LIMIT;
        make_round(&search, count);
        learn_round(&search, count);
        show_progress(&search, false);
    }
    sigaction(SIGINT, &before, NULL);
    show_progress(&search, true);
    search.found.open += order_tree_open(search.tree);
    order_tree_free(search.tree);
    map_clear(&search.places, free);
    munmap(search.slots, size);
    return search.found;
}

bool exhaustive_is_complete(const exhaustive_result_t *found)
{
    return !found->stopped && !found->left_out;
}

void exhaustive_release(exhaustive_result_t *found)
{
    for (size_t i = 0; i < found->outcome_count; i++)
        free(found->outcomes[i].example.items);
    free(found->outcomes);
}
