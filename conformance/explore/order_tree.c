#include "conformance/explore/order_tree.h"

#include <utlist.h>

/* Early races go first, so that a search which is cut short has not only varied the ends of its
 * runs. But that widens the tree, so with this many openings the deepest go first. */
enum { MOST_TO_WIDEN = 1024 };

#define PLACE_KEY(departure) (departure), offsetof(departure_t, value)

typedef struct {
    departure_t place; /* with the number of values there */
    uint32_t tried;    /* values, from 0 on */
    bool settled;      /* by an ancestor of the family, which has the other values */
} open_choice_t;

/* The runs that make the same choices. */
typedef struct {
    counted_t counted;
    departures_t given;
    map_t choices; /* by place, in the order that they were found */
    uint64_t open; /* values that no family has been made for */
    bool rooted;   /* its first run has been taken */
} run_family_t;

typedef struct branch_fork branch_fork_t;

/* A run that has been taken. It holds its fork's owner and its family. */
typedef struct order_branch {
    counted_t counted;
    run_family_t *family;
    branch_fork_t *fork;  /* where it leaves an earlier run, or NULL */
    size_t place;         /* among that fork's tasks */
    branch_fork_t *forks; /* at its own turns, after that one */
} order_branch_t;

struct branch_fork {
    branch_fork_t *next;
    order_branch_t *owner;
    uint32_t turn;
    uint64_t path;
    sleeper_t *tasks; /* the first is the owner's; each sleeps in the runs of those after it */
    size_t count, taken;
};

/* A fork with tasks to take, whose owner it holds; or else a family with choices, which it holds.
 */
typedef struct {
    run_family_t *family;
    branch_fork_t *fork;
    uint64_t serial;
} tree_opening_t;

struct order_tree {
    tree_opening_t *openings;
    size_t count;
    uint64_t serials;
};

static void family_destroy(void *object)
{
    run_family_t *family = object;
    free(family->given.items);
    map_clear(&family->choices, free);
}

static void branch_destroy(void *object)
{
    order_branch_t *branch = object;
    branch_fork_t *fork, *next;
    LL_FOREACH_SAFE (branch->forks, fork, next) {
        free(fork->tasks);
        free(fork);
    }
    counted_drop(branch->fork ? branch->fork->owner : NULL);
    counted_drop(branch->family);
}

static void *holder_of(const tree_opening_t *opening)
{
    return opening->fork ? (void *)opening->fork->owner : opening->family;
}

static void add_opening(order_tree_t *tree, run_family_t *family, branch_fork_t *fork)
{
    tree_opening_t opening = {family, fork, tree->serials++};
    counted_hold(holder_of(&opening));
    *PUSH(tree->openings, tree->count) = opening;
}

static uint64_t runs_left(const tree_opening_t *opening)
{
    if (opening->fork)
        return opening->fork->count - opening->fork->taken;
    return opening->family->rooted ? opening->family->open : 1;
}

order_tree_t *order_tree_new(void)
{
    order_tree_t *tree = NEW(order_tree_t);
    run_family_t *family = counted_new(sizeof(*family), family_destroy);
    add_opening(tree, family, NULL);
    counted_drop(family);
    return tree;
}

void order_tree_free(order_tree_t *tree)
{
    for (size_t i = 0; i < tree->count; i++)
        counted_drop(holder_of(&tree->openings[i]));
    free(tree->openings);
    free(tree);
}

uint64_t order_tree_open(const order_tree_t *tree)
{
    uint64_t open = 0;
    for (size_t i = 0; i < tree->count; i++)
        open += runs_left(&tree->openings[i]);
    return open;
}

/* It departs at the first choice that has a value left, and at none before that one. So no two
 * families have a run in common. The caller drops it. */
static run_family_t *next_family(run_family_t *parent)
{
    run_family_t *family = counted_new(sizeof(*family), family_destroy);
    open_choice_t *choice;
    bool found = false;
    for (size_t i = 0; i < parent->given.count; i++)
        *PUSH(family->given.items, family->given.count) = parent->given.items[i];
    MAP_EACH (&parent->choices, choice) {
        if (found)
            break;
        map_put(&family->choices, PLACE_KEY(&choice->place),
                mem_copy(&(open_choice_t){choice->place, .settled = true}, sizeof(*choice)));
        if (!(found = !choice->settled && choice->tried < choice->place.value))
            continue;
        departure_t *departure = PUSH(family->given.items, family->given.count);
        *departure = choice->place;
        departure->value = choice->tried++;
    }
    parent->open--;
    return family;
}

static order_run_t run_of(order_branch_t *branch)
{
    order_run_t run = {branch, branch->family->given, NULL, 0};
    for (const order_branch_t *each = branch; each->fork; each = each->fork->owner)
        run.fork_count++;
    run.forks = mem_array(run.fork_count, sizeof(order_fork_t));
    for (size_t at = run.fork_count; at--; branch = branch->fork->owner) {
        const branch_fork_t *fork = branch->fork;
        run.forks[at] = (order_fork_t){fork->turn, fork->tasks[branch->place].task, fork->path,
                                       fork->tasks, branch->place};
    }
    return run;
}

static order_run_t take_from(const tree_opening_t *opening)
{
    order_branch_t *branch = counted_new(sizeof(*branch), branch_destroy);
    if (opening->fork || !opening->family->rooted)
        branch->family = counted_hold(opening->family);
    else
        branch->family = next_family(opening->family);
    branch->family->rooted = true;
    if ((branch->fork = opening->fork)) {
        counted_hold(branch->fork->owner);
        branch->place = branch->fork->taken++;
    }
    return run_of(branch);
}

static int deepest_first(const void *a, const void *b)
{
    const tree_opening_t *one = a, *other = b;
    uint64_t depth =
                 (uint64_t)one->family->given.count << 32 | (one->fork ? one->fork->turn + 1 : 0),
             other_depth = (uint64_t)other->family->given.count << 32 |
                           (other->fork ? other->fork->turn + 1 : 0);
    if (depth != other_depth)
        return depth > other_depth ? -1 : 1;
    return one->serial < other->serial ? -1 : 1;
}

static int shallowest_first(const void *a, const void *b)
{
    return deepest_first(b, a);
}

/* A fork gives one run at a time, since the next needs the footprint that this one finds. */
size_t order_tree_take(order_tree_t *tree, order_run_t *runs, size_t most)
{
    size_t taken = 0, kept = 0;
    if (tree->count)
        qsort(tree->openings, tree->count, sizeof(tree_opening_t),
              tree->count < MOST_TO_WIDEN ? shallowest_first : deepest_first);
    for (size_t i = 0; i < tree->count; i++) {
        tree_opening_t opening = tree->openings[i];
        for (bool more = true; more && taken < most; more = !opening.fork && runs_left(&opening))
            runs[taken++] = take_from(&opening);
        if (runs_left(&opening))
            tree->openings[kept++] = opening;
        else
            counted_drop(holder_of(&opening));
    }
    tree->count = kept;
    return taken;
}

/* It belongs to the first run that came to that turn by this way. */
static branch_fork_t *fork_for(order_branch_t *branch, const reversal_t *reversal)
{
    while (branch->fork && branch->fork->turn > reversal->turn)
        branch = branch->fork->owner;
    branch_fork_t *fork = branch->fork;
    if (!fork || fork->turn != reversal->turn)
        LL_SEARCH_SCALAR(branch->forks, fork, turn, reversal->turn);
    if (fork)
        return fork;
    fork = NEW(branch_fork_t);
    *fork = (branch_fork_t){
        .owner = branch, .turn = reversal->turn, .path = reversal->path, .taken = 1};
    *PUSH(fork->tasks, fork->count) = reversal->taken;
    LL_PREPEND(branch->forks, fork);
    return fork;
}

static void learn_reversal(order_tree_t *tree, order_branch_t *branch, const reversal_t *reversal)
{
    branch_fork_t *fork = fork_for(branch, reversal);
    for (size_t i = 0; i < fork->count; i++)
        for (uint32_t n = 0; n < reversal->opener_count; n++)
            if (fork->tasks[i].task == reversal->openers[n])
                return;
    if (fork->taken == fork->count)
        add_opening(tree, branch->family, fork);
    PUSH(fork->tasks, fork->count)->task = reversal->openers[0];
}

static void learn_choice(order_tree_t *tree, run_family_t *family, departure_t place)
{
    open_choice_t *choice = map_get(&family->choices, PLACE_KEY(&place));
    if (!choice) {
        choice = mem_copy(&(open_choice_t){.place = place, .tried = 1}, sizeof(*choice));
        choice->place.value = 1;
        map_put(&family->choices, PLACE_KEY(&place), choice);
    }
    if (choice->settled || place.value <= choice->place.value)
        return;
    if (!family->open)
        add_opening(tree, family, NULL);
    family->open += place.value - choice->place.value;
    choice->place.value = place.value;
}

void order_tree_learn(order_tree_t *tree, order_run_t *run, const order_report_t *report)
{
    order_branch_t *branch = run->branch;
    if (branch->fork)
        branch->fork->tasks[branch->place].footprint =
            report ? report->forked : (footprint_t){.everything = true};
    for (uint32_t i = 0; report && i < report->reversal_count; i++)
        learn_reversal(tree, branch, &report->reversals[i]);
    for (uint32_t i = 0; report && i < report->choice_count; i++)
        learn_choice(tree, branch->family, report->choices[i]);
    free(run->forks);
    counted_drop(branch);
}
