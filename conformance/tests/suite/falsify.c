#include "conformance/tests/suite/falsify.h"

#include "conformance/targets/target.h"
#include "sim/scenario/event_fields.h"

#include <strings.h>

/* Appended to a text, a number or a rank, it gives another of its kind. */
#define SUFFIX "7919"

enum { NO_SUCH_STATUS = -7919 };

typedef struct {
    const scenario_t *scenario;
    target_t *target;
    profile_t profile;
    falsified_t *result;
    loader_t memory;
    const step_t *step; /* whose expectation is a private copy, to be changed */
    bool excused;       /* it, or a step around it, has `allow_unreached` */
    bool may_decline;   /* the change makes a refusal unexpected, which is `unsupported` */
} falsifier_t;

static outcome_t run(const falsifier_t *falsifier)
{
    outcome_t outcome = {0};
    falsifier->target->run(falsifier->target, falsifier->scenario,
                           &(trial_t){.profile = falsifier->profile}, &outcome);
    return outcome;
}

/* Runs the scenario as it now is. Its first finding must be at the step that was changed. */
static void try_change(falsifier_t *falsifier, const char *what, const ynode_t *at)
{
    outcome_t outcome = run(falsifier);
    const ynode_t *step = falsifier->step->source;
    bool failed = outcome.verdict == VERDICT_FAIL || outcome.verdict == VERDICT_HANG ||
                  (outcome.verdict == VERDICT_UNSUPPORTED && falsifier->may_decline);
    bool caught = failed && outcome.finding_count && outcome.findings->line == step->line &&
                  outcome.findings->column == step->column;
    falsifier->result->tried++;
    if (outcome.verdict == VERDICT_PASS && falsifier->excused)
        falsifier->result->excused++;
    else if (!caught)
        bytes_print(&falsifier->result->survivors,
                    "%s:%u:%u: %s under %s gives %s with a wrong %s\n", at->file, at->line,
                    at->column, falsifier->scenario->id, profile_name(falsifier->profile),
                    verdict_names[outcome.verdict], what);
    outcome_release(&outcome);
}

/* Anchors and rows share nodes, so a change in place would be several. */
static ynode_t *copy_tree(falsifier_t *falsifier, const ynode_t *node)
{
    if (!node)
        return NULL;
    ynode_t *copy = LOADER_NEW(&falsifier->memory, ynode_t, 1);
    *copy = *node;
    copy->items = loader_array(&falsifier->memory, node->count, sizeof(void *));
    for (size_t i = 0; i < node->count; i++)
        copy->items[i] = copy_tree(falsifier, node->items[i]);
    return copy;
}

static const ynode_t *scalar(falsifier_t *falsifier, const char *text)
{
    ynode_t *node = LOADER_NEW(&falsifier->memory, ynode_t, 1);
    *node = (ynode_t){.text = text, .variable = strstr(text, "${") != NULL};
    return node;
}

static const ynode_t *pair(falsifier_t *falsifier, const ynode_t *key, const ynode_t *item)
{
    ynode_t *map = LOADER_NEW(&falsifier->memory, ynode_t, 1);
    const ynode_t **both = loader_array(&falsifier->memory, 2, sizeof(void *));
    both[0] = key;
    both[1] = item;
    *map = (ynode_t){.kind = NODE_MAP,
                     .text = "",
                     .keys = both,
                     .items = both + 1,
                     .count = 1,
                     .variable = key->variable || item->variable};
    return map;
}

static void try_instead(falsifier_t *falsifier, const char *what, const ynode_t **slot,
                        const ynode_t *wrong)
{
    const ynode_t *right = *slot;
    *slot = wrong;
    try_change(falsifier, what, right ? right : falsifier->step->source);
    *slot = right;
}

static bool is_copy(const ynode_t *a, const ynode_t *b)
{
    return a->line == b->line && a->column == b->column;
}

static bool is_inside_series(const ynode_t *parent, size_t i)
{
    const ynode_t **nodes = parent->keys ? parent->keys : parent->items;
    return i && i + 1 < parent->count && is_copy(nodes[i], nodes[i - 1]) &&
           is_copy(nodes[i], nodes[i + 1]);
}

/* Inside these tests, one wrong operand does not make the whole wrong, so the whole is replaced. */
static bool is_loose(const ynode_t *pattern)
{
    const char *word =
        pattern->kind == NODE_MAP && pattern->count == 1 ? pattern->keys[0]->text : "";
    return strcasecmp(word, "not") == 0 || strcasecmp(word, "any_of") == 0 ||
           strcasecmp(word, "between") == 0;
}

static void try_pattern(falsifier_t *falsifier, const char *what, const ynode_t **slot);

static void try_items(falsifier_t *falsifier, const char *what, const ynode_t *parent)
{
    for (size_t i = 0; parent && i < parent->count; i++)
        if (!is_inside_series(parent, i))
            try_pattern(falsifier, what, &parent->items[i]);
}

static void try_pattern(falsifier_t *falsifier, const char *what, const ynode_t **slot)
{
    const ynode_t *pattern = *slot;
    if (!pattern)
        return;
    if (pattern->count && !is_loose(pattern))
        try_items(falsifier, what, pattern);
    else
        try_instead(
            falsifier, what, slot,
            scalar(falsifier, loader_format(&falsifier->memory, "%s" SUFFIX, pattern->text)));
}

/* The opposite of a missing key is one that comes back. Where several statuses are allowed, only
 * success has to bring it. */
static void try_missing(falsifier_t *falsifier, expectation_t *expectation)
{
    const expectation_t right = *expectation;
    const ynode_t *anything = pair(falsifier, scalar(falsifier, "not"), scalar(falsifier, SUFFIX));
    pmix_status_t successes[] = {PMIX_SUCCESS, PMIX_ERR_PARTIAL_SUCCESS};
    if (right.statuses.count > 1 || right.statuses.items[0] == STATUS_ANY)
        expectation->statuses = (statuses_t){successes, COUNT_OF(successes)};
    expectation->missing = NULL;
    for (size_t i = 0; i < yaml_count(right.missing); i++) {
        if (is_inside_series(right.missing, i))
            continue;
        expectation->values = pair(falsifier, yaml_at(right.missing, i), anything);
        try_change(falsifier, "missing key", yaml_at(right.missing, i));
    }
    *expectation = right;
}

static void try_with(falsifier_t *falsifier, const char *what, expectation_t *expectation,
                     expectation_t wrong)
{
    const expectation_t right = *expectation;
    *expectation = wrong;
    try_change(falsifier, what, right.source ? right.source : falsifier->step->source);
    *expectation = right;
}

static void try_elapsed(falsifier_t *falsifier, expectation_t *expectation)
{
    expectation_t sooner = *expectation, later = *expectation;
    sooner.least = 0;
    sooner.most = expectation->least - 1;
    later.least = expectation->most + 1;
    later.most = VTIME_FOREVER;
    if (expectation->least)
        try_with(falsifier, "least time", expectation, sooner);
    if (expectation->most != VTIME_FOREVER)
        try_with(falsifier, "most time", expectation, later);
}

static void try_event(falsifier_t *falsifier, expectation_t *expectation)
{
    static const char *const fields[] = {EVENT_FIELDS};
    if (!expectation->about_event)
        return;
    const ynode_t *source = expectation->source = copy_tree(falsifier, expectation->source);
    for (size_t i = 0; i < source->count; i++)
        for (size_t n = 0; n < COUNT_OF(fields); n++)
            if (strcasecmp(source->keys[i]->text, fields[n]) == 0)
                try_pattern(falsifier, fields[n], &source->items[i]);
}

static void try_upcall(falsifier_t *falsifier, expectation_t *expectation)
{
    static const ynode_t any_upcall = {.kind = NODE_MAP, .text = ""};
    if (!expectation->upcall)
        return;
    if (expectation->upcall->kind == NODE_SCALAR)
        try_instead(falsifier, "upcall", &expectation->upcall, &any_upcall);
    else
        try_items(falsifier, "upcall",
                  expectation->upcall = copy_tree(falsifier, expectation->upcall));
}

/* Of a whole expectation without outcomes, or of one outcome. */
static void try_fields(falsifier_t *falsifier, expectation_t *expectation)
{
    const expectation_t *whole = falsifier->step->expect[falsifier->profile];
    expectation_t wrong = *expectation;
    wrong.statuses = (statuses_t){&(pmix_status_t){NO_SUCH_STATUS}, 1};
    falsifier->may_decline =
        whole->unsupported.count || statuses_have(expectation->statuses, PMIX_ERR_NOT_SUPPORTED);
    try_with(falsifier, "status", expectation, wrong);
    try_missing(falsifier, expectation);
    falsifier->may_decline = false;
    try_elapsed(falsifier, expectation);
    try_event(falsifier, expectation);
    expectation->value = copy_tree(falsifier, expectation->value);
    try_pattern(falsifier, "value", &expectation->value);
    try_items(falsifier, "value of a key",
              expectation->values = copy_tree(falsifier, expectation->values));
    try_items(falsifier, "publisher",
              expectation->publishers = copy_tree(falsifier, expectation->publishers));
}

static void try_step(falsifier_t *falsifier, step_t *step)
{
    const expectation_t *right = step->expect[falsifier->profile];
    expectation_t copy = *right, outcomes[MAX_OUTCOMES];
    for (size_t i = 0; i < right->outcome_count; i++)
        outcomes[i] = right->outcomes[i];
    copy.outcomes = outcomes;
    falsifier->step = step;
    step->expect[falsifier->profile] = &copy;
    try_upcall(falsifier, &copy);
    if (!copy.outcome_count)
        try_fields(falsifier, &copy);
    for (size_t i = 0; i < copy.outcome_count; i++) {
        expectation_t wrong = outcomes[i];
        wrong.count++;
        try_with(falsifier, "count", &outcomes[i], wrong);
        if (outcomes[i].count)
            try_fields(falsifier, &outcomes[i]);
    }
    step->expect[falsifier->profile] = right;
    loader_release(&falsifier->memory);
    falsifier->memory = (loader_t){0};
}

/* Whether the profile has an expectation of its own, or is the first to be tried. */
static bool is_new(const falsifier_t *falsifier, const step_t *step)
{
    profile_t first = falsifier->scenario->profile;
    return falsifier->profile == first || step->expect[falsifier->profile] != step->expect[first];
}

static void try_sequence(falsifier_t *falsifier, const sequence_t *sequence, bool excused)
{
    for (size_t i = 0; i < sequence->count; i++) {
        step_t *step = &sequence->items[i];
        if (i && i + 1 < sequence->count && is_copy(step->source, step[-1].source) &&
            is_copy(step->source, step[1].source))
            continue;
        falsifier->excused = excused || step->allows_unreached;
        if (step->kind == STEP_CALL && is_new(falsifier, step))
            try_step(falsifier, step);
        for (size_t n = 0; step->sequences && (n == 0 || n < step->sequence_count); n++)
            try_sequence(falsifier, &step->sequences[n], excused || step->allows_unreached);
    }
}

void falsify(const scenario_t *scenario, falsified_t *result)
{
    falsifier_t falsifier = {.scenario = scenario,
                             .target = simulator_target(&(simulator_options_t){0}),
                             .result = result};
    for (; falsifier.profile < PROFILE_COUNT; falsifier.profile++) {
        outcome_t unchanged = run(&falsifier);
        if (unchanged.verdict == VERDICT_PASS)
            try_sequence(&falsifier, &scenario->steps, false);
        else if (falsifier.profile == scenario->profile)
            bytes_print(&result->survivors, "%s does not pass as it is\n", scenario->id);
        outcome_release(&unchanged);
    }
    target_free(falsifier.target);
}
