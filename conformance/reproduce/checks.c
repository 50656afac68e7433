/* The checks are those of judge_holds, and what is declined is as in findings.c. */
#include "conformance/reproduce/checks.h"

#include "conformance/reproduce/matcher.h"
#include "conformance/reproduce/series.h"
#include "conformance/script/judge.h"
#include "sim/scenario/event_fields.h"

const char *c_status_among(reproducer_t *reproducer, statuses_t statuses)
{
    bytes_t text = {0};
    if (lists_exactly(statuses, STATUS_ANY))
        return NULL;
    for (size_t i = 0; i < statuses.count; i++) {
        pmix_status_t status = statuses.items[i];
        if (status == STATUS_ANY_ERROR)
            bytes_join(&text, " || ", "is_error(rc)");
        else if (status != STATUS_TERMINATED && status != STATUS_DEADLOCK)
            bytes_join(&text, " || ",
                       reproducer_format(reproducer, "rc == %s", c_status(reproducer, status)));
    }
    return text.size ? reproducer_keep(reproducer, bytes_take(&text)) : "NO_RETURN";
}

/* Checks are written either as statements, or as one condition. */
typedef struct {
    written_call_t *call;
    bool as_condition;
    bytes_t text;
} check_list_t;

static void add_match(check_list_t *checks, const char *value, const char *matcher)
{
    reproducer_t *reproducer = checks->call->reproducer;
    if (checks->as_condition)
        bytes_join(&checks->text, " && ",
                   reproducer_format(reproducer, "matches(%s, %s)", value, matcher));
    else
        bytes_print(&checks->text, "EXPECT_THAT(%s, %s);\n", value, matcher);
}

/* A long list of them becomes one check, in which a series can be a loop. */
static void add_matches(check_list_t *checks, const char *value, const char **matchers,
                        size_t count)
{
    reproducer_t *reproducer = checks->call->reproducer;
    matchers[count] = "NULL";
    if (count >= LONG_LIST)
        add_match(checks, value,
                  reproducer_format(reproducer, "ALL_OF_LIST(%s)",
                                    c_list(reproducer, "const matcher_t *", matchers, count + 1)));
    for (size_t i = 0; count < LONG_LIST && i < count; i++)
        add_match(checks, value, matchers[i]);
}

static void add_keyed(check_list_t *checks, const char *infos, const ynode_t *patterns,
                      pmix_data_type_t type)
{
    reproducer_t *reproducer = checks->call->reproducer;
    size_t count = patterns ? patterns->count : 0;
    const char **matchers = LOADER_NEW(&reproducer->memory, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        matchers[i] =
            c_has(reproducer, patterns->keys[i], c_matcher(reproducer, patterns->items[i], type));
    add_matches(checks, infos, matchers, count);
}

/* What a get of all keys brings is its values too. */
static const char *c_values(const written_call_t *call)
{
    return step_is(call->step, "get") ? "value_of(got)" : "values_of(got)";
}

static void add_event(check_list_t *checks, const expectation_t *expectation)
{
    static const char *const fields[] = {EVENT_FIELDS};
    reproducer_t *reproducer = checks->call->reproducer;
    for (size_t i = 0; expectation->about_event && i < COUNT_OF(fields); i++) {
        const ynode_t *pattern = yaml_get(expectation->source, fields[i]);
        if (!pattern)
            continue;
        pmix_data_type_t type = strcmp(fields[i], "code") == 0 ? PMIX_STATUS : PMIX_UNDEF;
        if (strcmp(fields[i], "source") == 0)
            type = PMIX_PROC;
        if (strcmp(fields[i], "handler") == 0)
            type = PMIX_STRING;
        const char *matcher = c_matcher(reproducer, pattern, type);
        if (strcmp(fields[i], "info") == 0)
            add_match(checks, "values_of(got)", matcher);
        else
            add_match(checks, "value_of(got)",
                      reproducer_format(reproducer, "has(\"%s\", %s)", fields[i], matcher));
    }
}

static void add_data(check_list_t *checks, const expectation_t *expectation)
{
    static const char *const success = "rc == PMIX_SUCCESS || rc == PMIX_ERR_PARTIAL_SUCCESS";
    reproducer_t *reproducer = checks->call->reproducer;
    check_list_t data = {checks->call, checks->as_condition, {0}};
    if (expectation->value)
        add_match(&data, "value_of(got)", c_matcher(reproducer, expectation->value, PMIX_UNDEF));
    add_keyed(&data, c_values(checks->call), expectation->values, PMIX_UNDEF);
    add_event(&data, expectation);
    add_keyed(&data, "publishers_of(got)", expectation->publishers, PMIX_PROC);
    const char *text = reproducer_keep(reproducer, bytes_take(&data.text));
    if (*text && !owes_data(expectation, PMIX_ERROR))
        text = reproducer_format(reproducer,
                                 checks->as_condition ? "(!(%s) || (%s))" : "if (%s) {\n%s}\n",
                                 success, text);
    if (*text)
        bytes_join(&checks->text, checks->as_condition ? " && " : "", text);
}

/* All but the status. */
static const char *c_checks(written_call_t *call, const expectation_t *expectation,
                            const char *upcall, bool as_condition)
{
    reproducer_t *reproducer = call->reproducer;
    check_list_t checks = {call, as_condition, {0}};
    if (expectation->least || expectation->most != VTIME_FOREVER)
        bytes_print(
            &checks.text, as_condition ? "took(start, %s, %s)" : "EXPECT_SECONDS(start, %s, %s);\n",
            c_seconds(reproducer, expectation->least), c_seconds(reproducer, expectation->most));
    size_t count = yaml_count(expectation->missing);
    const char **absent = LOADER_NEW(&reproducer->memory, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        absent[i] =
            reproducer_format(reproducer, "is_not(%s)",
                              c_has(reproducer, yaml_at(expectation->missing, i), "anything()"));
    add_matches(&checks, c_values(call), absent, count);
    add_data(&checks, expectation);
    if (upcall && expectation->upcall->kind == NODE_SCALAR)
        add_match(&checks, upcall, "typed(PMIX_UNDEF, anything())");
    else if (upcall && !expectation->upcall->count)
        add_match(&checks, upcall, "array_of(PMIX_INFO, anything())");
    else if (upcall)
        add_keyed(&checks, upcall, expectation->upcall, PMIX_UNDEF);
    return reproducer_keep(reproducer, bytes_take(&checks.text));
}

static const char *c_holds(written_call_t *call, const expectation_t *expectation,
                           const char *upcall)
{
    const char *status = c_status_among(call->reproducer, expectation->statuses),
               *rest = c_checks(call, expectation, upcall, true);
    if (!status)
        return *rest ? rest : "true";
    return *rest ? reproducer_format(call->reproducer, "(%s) && %s", status, rest) : status;
}

/* Whether the step, or one of its outcomes, allows the status. */
static bool allows(const expectation_t *expectation, pmix_status_t status)
{
    bool any = !expectation->outcome_count && statuses_have(expectation->statuses, status);
    for (size_t i = 0; i < expectation->outcome_count; i++)
        any |= statuses_have(expectation->outcomes[i].statuses, status);
    return any;
}

/* With a host of its own, the file knows that whatever the case asks for is there to be had. */
static void write_declining(written_call_t *call, const expectation_t *expectation,
                            const char *upcall)
{
    reproducer_t *reproducer = call->reproducer;
    statuses_t listed = expectation->unsupported;
    bool heeded = expectation->library_may_decline || !reproducer->scenario->requirements;
    bool optional = VERB_OF(call->step->verb)->flags & VERB_OPTIONAL;
    if (expectation->mandatory)
        return;
    if ((optional || statuses_have(listed, PMIX_ERR_NOT_SUPPORTED)) &&
        !allows(expectation, PMIX_ERR_NOT_SUPPORTED))
        call_line(call, "MAY_DECLINE(rc == PMIX_ERR_NOT_SUPPORTED);");
    for (size_t i = 0; i < listed.count; i++) {
        pmix_status_t status = listed.items[i];
        if (status == PMIX_ERR_NOT_SUPPORTED || status == STATUS_TERMINATED)
            continue;
        if (!heeded) {
            reproducer_want_host(reproducer);
            continue;
        }
        const char *declines = c_status_among(reproducer, (statuses_t){&status, 1}),
                   *allowed = c_status_among(reproducer, expectation->statuses);
        bool excuses_data = status < STATUS_ANY && statuses_have(expectation->statuses, status);
        if (excuses_data || allowed)
            call_line(call, "MAY_DECLINE(%s && !(%s));", declines ? declines : "true",
                      excuses_data ? c_holds(call, expectation, upcall) : allowed);
    }
}

static void write_outcomes(written_call_t *call, const expectation_t *expectation)
{
    reproducer_t *reproducer = call->reproducer;
    bytes_t counts = {0};
    call_line(call, "unsigned fits = 0;");
    for (size_t i = 0; i < expectation->outcome_count; i++) {
        const expectation_t *outcome = &expectation->outcomes[i];
        if (lists_exactly(outcome->statuses, STATUS_TERMINATED) ||
            lists_exactly(outcome->statuses, STATUS_DEADLOCK))
            reproducer_refuse(reproducer,
                              "it counts the processes that end or hang among its outcomes");
        call_line(call, "fits |= (%s) << %zu;", c_holds(call, outcome, NULL), i);
        bytes_join(&counts, ", ", reproducer_format(reproducer, "%u", outcome->count));
    }
    if (call->in_callback)
        reproducer_refuse(reproducer, "a step of a handler counts outcomes");
    call_line(call, "tally(rc, fits, %s, (int[]){%s}, %zu);", reproducer->who, counts.data,
              expectation->outcome_count);
    free(counts.data);
}

void checks_write(written_call_t *call, const char *upcall)
{
    const expectation_t *expectation = call->step->expect[call->reproducer->profile];
    write_declining(call, expectation, upcall);
    if (expectation->outcome_count) {
        write_outcomes(call, expectation);
        return;
    }
    const char *status = c_status_among(call->reproducer, expectation->statuses);
    if (status)
        call_line(call, "EXPECT(%s);", status);
    else
        call_line(call, "(void)rc;");
    bytes_print(&call->text, "%s", c_checks(call, expectation, upcall, false));
}

/* The loader has let through only "status", "value", "values.KEY" and "publishers.KEY". */
static const char *c_saved(written_call_t *call, const char *what)
{
    reproducer_t *reproducer = call->reproducer;
    const char *keys[2], *dot = strchr(what, '.');
    if (!dot)
        return strcmp(what, "status") == 0 ? "status_as_text(rc)" : "value_as_text(value_of(got))";
    const char *infos = what[0] == 'p' ? "publishers_of(got)" : c_values(call);
    c_result_keys(reproducer, dot + 1, keys);
    const char *found = reproducer_format(reproducer, "find(%s, %s)", infos, keys[0]);
    if (keys[1])
        found =
            reproducer_format(reproducer, "%s ? %s : find(%s, %s)", found, found, infos, keys[1]);
    return reproducer_format(reproducer, "value_as_text(%s)", found);
}

void saves_write(written_call_t *call)
{
    const ynode_t *saves = call->step->save;
    for (size_t i = 0; saves && i < saves->count; i++) {
        const char *name = saves->keys[i]->text;
        if (strchr(name, '/') || strcmp(name, "i") == 0)
            reproducer_refuse(call->reproducer, "it saves under the name \"%s\"; choose another",
                              name);
        call_line(call, "save(%s, %s);", c_literal(call->reproducer, name, strlen(name)),
                  c_saved(call, saves->items[i]->text));
    }
}
