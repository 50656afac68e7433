/* Writes choose_answer: what our host answered in the recording, by slot, requester, first key and
 * step. A library may make more or fewer upcalls than ours did, so an answer holds from its step
 * until the next one's. */
#include "conformance/reproduce/host/plan.h"

#include "sim/host/control/usage.h"

#include <pmixsim/second.h>

/* The slots whose pieces call choose_answer. */
static const char *const deciding_slots[] = {"abort",
                                             "publish",
                                             "lookup",
                                             "unpublish",
                                             "spawn",
                                             "query",
                                             "log",
                                             "allocate",
                                             "monitor",
                                             "job_control",
                                             "session_control",
                                             "resource_block",
                                             "iof_pull",
                                             "push_stdin",
                                             "fabric",
                                             "get_credential",
                                             "tool_connected",
                                             "validate_credential",
                                             "log2",
                                             "tool_connected2",
                                             NULL};
/* A library adds these, or sees to them itself. */
static const char *const library_directives[] = {
    PMIX_USERID,           PMIX_GRPID, PMIX_PARENT_ID, PMIX_TIMEOUT, PMIX_QUERY_REFRESH_CACHE,
    PMIX_QUERY_LOCAL_ONLY, NULL};
/* Beside an index, these say no more. */
static const char *const fabric_selectors[] = {PMIX_FABRIC_VENDOR, PMIX_FABRIC_IDENTIFIER,
                                               PMIX_FABRIC_PLANE, NULL};
/* Of these, a library has reasons of its own to change the directives. */
static const char *const reworded_slots[] = {"tool_connected", "iof_pull", "push_stdin", "log",
                                             NULL};

static bool is_slot(const recorded_upcall_t *upcall, const char *slot)
{
    return strcmp(upcall->slot, slot) == 0;
}

static const char *key_of(const recorded_upcall_t *upcall)
{
    bool has_keys = is_slot(upcall, "query") || is_slot(upcall, "lookup");
    return has_keys && upcall->keys ? upcall->keys[0] : NULL;
}

/* Whether the answer is the newest value that anybody had published under each key. */
static bool is_plain_lookup(const recording_t *recording, const recorded_upcall_t *lookup)
{
    size_t found = 0, asked = 0;
    for (char **key = lookup->keys; key && *key; key++, asked++) {
        const pmix_value_t *newest = NULL, *given = infos_find(lookup->results, *key);
        size_t versions = 0;
        for (size_t i = 0; i < recording->upcall_count; i++) {
            const recorded_upcall_t *upcall = recording->upcalls[i];
            if (is_slot(upcall, "publish") && upcall->status == PMIX_SUCCESS &&
                upcall->asked <= lookup->asked + lookup->took && infos_find(upcall->given, *key)) {
                newest = infos_find(upcall->given, *key);
                versions++;
            }
        }
        if (!newest != !given || (given && item_compare(PMIX_VALUE, newest, given) != 0))
            return false;
        found += versions > 0;
    }
    if (found == asked)
        return found && lookup->status == PMIX_SUCCESS;
    return lookup->status == (found ? PMIX_ERR_PARTIAL_SUCCESS : PMIX_ERR_NOT_FOUND);
}

static const char *c_delay(reproducer_t *reproducer, const recorded_upcall_t *upcall)
{
    const vtime_t noticeable = SECOND / 100;
    if (upcall->answered_at.since < upcall->took && upcall->answered_at.step != upcall->step &&
        upcall->took > noticeable)
        return c_await_moment(reproducer, upcall->answered_at);
    if (upcall->took <= noticeable)
        return "";
    return reproducer_format(reproducer, "pause_for(%s);\n",
                             c_seconds(reproducer, upcall->took / noticeable * noticeable));
}

/* OpenPMIx takes the first result of its own query for the answer to a resolve. */
static infos_t results_of(const recorded_upcall_t *upcall)
{
    const char *key = key_of(upcall);
    bool bare = upcall->process == NOWHERE && key && is_slot(upcall, "query") &&
                (!strcmp(key, PMIX_QUERY_RESOLVE_PEERS) || !strcmp(key, PMIX_QUERY_RESOLVE_NODE));
    infos_t inner = infos_in(infos_find(upcall->results, PMIX_QUERY_RESULTS));
    return bare && inner.count ? INFOS(&inner.items[inner.count - 1], 1) : upcall->results;
}

static void add_results(reproducer_t *reproducer, const recorded_upcall_t *upcall, bytes_t *text)
{
    infos_t results = results_of(upcall);
    for (const pmix_info_t *info = results.items; info < results.items + results.count; info++) {
        if (is_slot(upcall, "spawn"))
            bytes_print(text, "spawn_job(request, %s);\n",
                        c_string(reproducer, info->value.data.string));
        else if (info->value.type != PMIX_POINTER)
            bytes_print(text, "%s", c_add_info(reproducer, "request->results", info));
    }
}

static void add_conditions(const host_plan_t *plan, const recorded_upcall_t *upcall, bytes_t *text)
{
    for (size_t i = 0; !argv_has(reworded_slots, upcall->slot) && i < upcall->given.count; i++) {
        const char *key = upcall->given.items[i].key;
        if (infos_find(upcall->given, PMIX_FABRIC_INDEX) && argv_has(fabric_selectors, key))
            continue;
        if (!argv_has(library_directives, key) && PMIx_Check_reserved_key(key) &&
            plan_names(plan, attribute_display(key)))
            bytes_print(text, "rests_on(request, %s);\n", c_key(plan->reproducer, key));
    }
}

/* An update names its fabric by the index that the host has given out. */
static void add_fabric_check(reproducer_t *reproducer, const recorded_upcall_t *upcall,
                             bytes_t *text)
{
    const pmix_value_t *index = infos_find(upcall->given, PMIX_FABRIC_INDEX);
    if (is_slot(upcall, "fabric") && index)
        bytes_print(text,
                    "if (!asks_with(request, PMIX_FABRIC_INDEX, %s)) {\n"
                    "return PMIX_ERR_NOT_FOUND;\n}\n",
                    c_item(reproducer, PMIX_VALUE, index));
}

static const char *c_answer(host_plan_t *plan, const recorded_upcall_t *upcall)
{
    reproducer_t *reproducer = plan->reproducer;
    bool granted = upcall->answered && upcall->status == PMIX_SUCCESS;
    bytes_t text = {0};
    add_fabric_check(reproducer, upcall, &text);
    add_conditions(plan, upcall, &text);
    if (!upcall->answered) {
        bytes_print(&text, "%sreturn PMIX_OPERATION_IN_PROGRESS;\n", c_kills_during(plan, upcall));
    } else if (is_slot(upcall, "lookup") && is_plain_lookup(plan->recording, upcall)) {
        if (granted && infos_find(upcall->given, PMIX_WAIT))
            bytes_print(&text, "while (look_up(request) != PMIX_SUCCESS) {\nnap();\n}\n");
        bytes_print(&text, "return look_up(request);\n");
    } else {
        bytes_print(&text, "%s%s", c_delay(reproducer, upcall), c_kills_during(plan, upcall));
        if (granted && is_slot(upcall, "publish") && plan_offers(plan, "lookup"))
            bytes_print(&text, "store(request);\n");
        if (granted && is_slot(upcall, "monitor") && ARGV_HAS(upcall->keys, PMIX_MONITOR_FILE))
            bytes_print(&text, "in_background(watch_file, request);\n");
        if (granted && (infos_find(upcall->given, PMIX_REGISTER_CLEANUP) ||
                        infos_find(upcall->given, PMIX_REGISTER_CLEANUP_DIR)))
            bytes_print(&text, "in_background(clean_up, request);\n");
        add_results(reproducer, upcall, &text);
        if (granted && is_slot(upcall, "monitor") && usage_is_action(upcall->keys[0]))
            bytes_print(&text, "drop_own_samples(request);\n");
        bytes_print(&text, "return %s;\n", c_status(reproducer, upcall->status));
    }
    return reproducer_keep(reproducer, bytes_take(&text));
}

/* Whether its step has another query for the key, in which the qualifier has another value. */
static bool tells_apart(const recording_t *recording, const recorded_upcall_t *query,
                        const pmix_info_t *qualifier)
{
    for (size_t i = 0; i < recording->upcall_count; i++) {
        const recorded_upcall_t *other = recording->upcalls[i];
        const pmix_value_t *value = infos_find(other->given, qualifier->key);
        if (other->step == query->step && is_slot(other, "query") &&
            !strcmp(key_of(other), key_of(query)) && value &&
            item_compare(PMIX_VALUE, value, &qualifier->value) != 0)
            return true;
    }
    return false;
}

/* Which upcalls an answer is for, but for the step. */
static const char *c_subject(const host_plan_t *plan, const recorded_upcall_t *upcall,
                             const char *who)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *text = reproducer_format(reproducer, "asks(request, \"%s\", %s)", upcall->slot,
                                         c_string(reproducer, who));
    if (key_of(upcall))
        text = reproducer_format(reproducer, "%s && asks_for(request, %s)", text,
                                 c_key(reproducer, key_of(upcall)));
    for (size_t i = 0; is_slot(upcall, "query") && i < upcall->given.count; i++) {
        const pmix_info_t *qualifier = &upcall->given.items[i];
        if (tells_apart(plan->recording, upcall, qualifier))
            text = reproducer_format(reproducer, "%s && asks_with(request, %s, %s)", text,
                                     c_key(reproducer, qualifier->key),
                                     c_item(reproducer, PMIX_VALUE, &qualifier->value));
    }
    if (upcall->process == NOWHERE && plan->cluster->node_count > 1 && is_slot(upcall, "query"))
        text = reproducer_format(reproducer, "%s && is_among(me, %s)", text,
                                 c_process(reproducer, FIRST_DAEMON + upcall->node));
    return text;
}

#define COUNTER "static atomic_int asked;\nint turn = asked++;\n"

/* The answers within one step, in turn. */
typedef struct {
    uint32_t step;
    bool overlap; /* they may, and no key tells them apart */
    const char **texts;
    size_t count;
} step_answers_t;

typedef struct {
    const recorded_upcall_t *first;
    const char *who; /* NULL for anyone */
    const char *text;
    step_answers_t *steps;
    size_t step_count;
    bool is_needed; /* it is not the same as what anyone is told */
} subject_answers_t;

static void add_to_subject(host_plan_t *plan, subject_answers_t *answers,
                           const recorded_upcall_t *upcall)
{
    uint32_t number = upcall->step ? reproducer_step_number(plan->reproducer, upcall->step) : 0;
    const char *text = c_answer(plan, upcall);
    step_answers_t *step = answers->steps;
    while (step < answers->steps + answers->step_count && step->step != number)
        step++;
    if (step == answers->steps + answers->step_count)
        *(step = PUSH(answers->steps, answers->step_count)) = (step_answers_t){
            .step = number, .overlap = upcall->process != NOWHERE && !key_of(upcall)};
    /* How often a step is tried again is a matter of time, so only its last answer counts. */
    if (upcall->step && upcall->step->retry_while.count && step->count)
        step->count--;
    *PUSH(step->texts, step->count) = text;
    answers->is_needed |=
        !upcall->as_daemon || strcmp(text, c_answer(plan, upcall->as_daemon)) != 0;
}

static const char *c_in_turn(reproducer_t *reproducer, const step_answers_t *step)
{
    size_t count = step->count;
    while (count > 1 && strcmp(step->texts[count - 1], step->texts[count - 2]) == 0)
        count--;
    if (count == 1)
        return step->texts[0];
    bytes_t text = {0};
    bytes_print(&text, step->overlap ? "int turn = turn_of(request);\n" : COUNTER);
    for (size_t i = 0; i + 1 < count; i++)
        if (strcmp(step->texts[i], step->texts[i + 1]) != 0)
            bytes_print(&text, "if (turn <= %zu) {\n%s}\n", i, step->texts[i]);
    bytes_print(&text, "%s", step->texts[count - 1]);
    return reproducer_keep(reproducer, bytes_take(&text));
}

static int by_step(const void *a, const void *b)
{
    return (int)((const step_answers_t *)a)->step - (int)((const step_answers_t *)b)->step;
}

static const char *c_by_step(reproducer_t *reproducer, subject_answers_t *answers)
{
    bytes_t out = {0};
    qsort(answers->steps, answers->step_count, sizeof(step_answers_t), by_step);
    for (size_t i = answers->step_count; --i > 0;) {
        const char *text = c_in_turn(reproducer, &answers->steps[i]);
        if (strcmp(text, c_in_turn(reproducer, &answers->steps[i - 1])) != 0)
            bytes_print(&out, "if (request->step >= %u) {\n%s}\n", answers->steps[i].step, text);
    }
    bytes_print(&out, "%s", c_in_turn(reproducer, answers->steps));
    return reproducer_keep(reproducer, bytes_take(&out));
}

/* Processes that are told the same share their answers, unless those are counted. */
static void merge_requesters(const host_plan_t *plan, map_t *subjects)
{
    map_t alike = {0};
    subject_answers_t *answers;
    MAP_EACH (subjects, answers) {
        answers->text = c_by_step(plan->reproducer, answers);
        /* There is no telling which of them a library that has a cache would pass on. */
        if (is_slot(answers->first, "query") && strstr(answers->text, COUNTER))
            reproducer_refuse(plan->reproducer,
                              "it needs a host whose answer to a query changes within one step");
        if (!answers->who || !answers->is_needed || strstr(answers->text, COUNTER))
            continue;
        const char *key = reproducer_format(plan->reproducer, "%s%s",
                                            c_subject(plan, answers->first, NULL), answers->text);
        subject_answers_t *earlier = map_get(&alike, TEXT_KEY(key));
        if (earlier)
            earlier->who = reproducer_format(plan->reproducer, "%s %s", earlier->who, answers->who);
        else
            map_put(&alike, TEXT_KEY(key), answers);
        answers->is_needed = !earlier;
    }
    map_clear(&alike, NULL);
}

static void free_subject(void *object)
{
    subject_answers_t *answers = object;
    for (size_t i = 0; i < answers->step_count; i++)
        free((void *)answers->steps[i].texts);
    free(answers->steps);
    free(answers);
}

static void write_recorded(host_plan_t *plan, bytes_t *out)
{
    map_t subjects = {0};
    subject_answers_t *answers;
    for (size_t i = 0; i < plan->recording->upcall_count; i++) {
        const recorded_upcall_t *upcall = plan->recording->upcalls[i];
        const char *who =
            upcall->process == NOWHERE
                ? NULL
                : reproducer_keep(plan->reproducer, process_name(plan->cluster, upcall->process));
        const char *subject = c_subject(plan, upcall, who);
        if (is_slot(upcall, "query") && (!upcall->answered || !plan_offers(plan, "query")))
            continue;
        /* Our host answers every push, unless the run is over first. */
        if (is_slot(upcall, "push_stdin") && !upcall->answered)
            continue;
        if (!(answers = map_get(&subjects, TEXT_KEY(subject)))) {
            answers = NEW(subject_answers_t);
            *answers = (subject_answers_t){.first = upcall, .who = who};
            map_put(&subjects, TEXT_KEY(subject), answers);
        }
        add_to_subject(plan, answers, upcall);
    }
    merge_requesters(plan, &subjects);
    for (int for_anyone = false; for_anyone <= true; for_anyone++)
        MAP_EACH (&subjects, answers)
            if (answers->is_needed && (answers->who == NULL) == for_anyone)
                bytes_print(out, "if (%s) {\n%s}\n", c_subject(plan, answers->first, answers->who),
                            answers->text);
    map_clear(&subjects, free_subject);
}

static bool fails_slot(const step_t *step, const void *unused)
{
    return step->kind == STEP_FAULT && step->fault == FAULT_FAIL;
}

/* Our library refuses a blocking call in a callback, where another may pass it on. */
static const char *c_unforeseen(const host_plan_t *plan)
{
    if (plan->reproducer->scenario->callback_step_count || plan_call_of(plan, "c") || plan->watches)
        return "return PMIX_ERR_NOT_SUPPORTED;\n";
    return "give_up(\"the host has no answer to this call of its slot %s\", request->slot);\n";
}

void define_answers(host_plan_t *plan)
{
    bool used = false;
    for (const char *const *slot = deciding_slots; *slot; slot++)
        used |= plan_offers(plan, *slot);
    if (!used)
        return;
    bytes_t text = {0};
    if (steps_find(&plan->reproducer->scenario->steps, fails_slot, NULL))
        bytes_print(&text, "pmix_status_t failure = take_failure(request->slot);\n"
                           "if (failure != PMIX_SUCCESS) {\nreturn failure;\n}\n");
    write_recorded(plan, &text);
    if (plan_offers(plan, "tool_connected") || plan_offers(plan, "tool_connected2"))
        bytes_print(&text,
                    "if (asks(request, \"tool_connected\", NULL)) {\nreturn PMIX_SUCCESS;\n}\n");
    bytes_print(&plan->reproducer->definitions,
                "\n/* What the resource manager decides in this case. */\n"
                "static pmix_status_t choose_answer(host_request_t *request)\n{\n%s%s}\n",
                text.data ? text.data : "", c_unforeseen(plan));
    free(text.data);
}
