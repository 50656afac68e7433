#include "conformance/generate/failures.h"

#include "conformance/generate/draw.h"
#include "conformance/generate/plan_shrink.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/new_file.h"
#include "conformance/triage/triage.h"

#include <inttypes.h>

/* More kinds than these are most likely one fault that shows everywhere. */
enum { MOST_KINDS = 50 };

typedef struct {
    const generated_run_t *run;
    json_t *firsts; /* the first result of each kind */
} failure_kinds_t;

static void add_line(json_t *result, char *line)
{
    const char *message = json_field(result, "message");
    char *whole = mem_format("%s%s%s", message, *message ? "\n" : "", line);
    json_object_set_new(result, "message", json_text(whole));
    free(whole);
    free(line);
}

/* The file's name is its id, and differs from the case's so that one run can have both. */
static char *save(const generated_run_t *run, const plan_t *plan, const char *requirement,
                  char **path)
{
    const char *folder = run->options->save;
    char *stem = mem_format("%s%s" GENERATED "-%" PRIu64, folder ? folder : "", folder ? "/" : "",
                            plan->number);
    generated_case_t made;
    generated_case_make(&made, plan, run->catalogue, stem, requirement);
    char *error = new_file_write(stem, ".yaml", made.text, path);
    generated_case_release(&made);
    free(stem);
    return error;
}

/* The members that take the place of the failure's own. Its verdict and its `observed` stay those
 * of the whole case, which is what an expectation file knows. */
static json_t *describe_saved(const generated_run_t *run, const plan_t *plan, const json_t *failure,
                              const char *path)
{
    static const char *const shown[] = {"message",   "findings", "replay", "signal",
                                        "backtrace", "output",   "upcalls"};
    generated_case_t made;
    generated_case_make(&made, plan, run->catalogue, path, NULL);
    json_t *again = generated_trial(run, &made, plan->number, NULL, NULL),
           *members = json_pack(
               "{s:o, s:o}", "saved", json_text(path), "reproduce",
               triage_reproduce_command(made.suite.cases, failure, run->options->program));
    bool alike = strcmp(json_field(again, FAILURE_KIND), json_field(failure, FAILURE_KIND)) == 0;
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        json_t *member = json_object_get(alike ? again : failure, shown[i]);
        json_object_set(members, shown[i], member ? member : json_null());
    }
    add_line(members, mem_format("saved as %s, with %zu step%s%s", path, made.step_count,
                                 made.step_count > 1 ? "s" : "",
                                 alike ? "" : "; it does not fail this way every time"));
    json_decref(again);
    generated_case_release(&made);
    return members;
}

/* Yields the members for the failure's result, or a text that says why it was not saved. */
static json_t *shrink_and_save(const void *context, size_t index)
{
    const failure_kinds_t *kinds = context;
    const generated_run_t *run = kinds->run;
    const json_t *failure = json_array_get(kinds->firsts, index);
    plan_t plan;
    uint64_t number = 0;
    generated_number(json_field(failure, "id"), &number);
    plan_draw(&plan, number, run->options->profile);
    plan_shrink(run, &plan, json_field(failure, FAILURE_KIND));
    const json_t *requirement = json_array_get(json_object_get(failure, "requirements"), 0);
    char *path, *error = save(run, &plan, json_string_value(requirement), &path);
    json_t *members = error ? json_text(error) : describe_saved(run, &plan, failure, path);
    free(error);
    free(path);
    return members;
}

static json_t *lose_shrinking(const void *context, size_t index, char *cause)
{
    const failure_kinds_t *kinds = context;
    json_t *text = json_sprintf("pmixsim: shrinking %s: %s",
                                json_field(json_array_get(kinds->firsts, index), "id"), cause);
    free(cause);
    return text;
}

static void note_saved(json_t *failure, json_t *members)
{
    const char *name;
    json_t *member;
    if (json_is_string(members)) {
        refuse_command(mem_strdup(json_string_value(members)));
        json_object_set_new(failure, "refused", json_true());
    }
    json_object_foreach (members, name, member) {
        if (json_is_null(member))
            json_object_del(failure, name);
        else
            json_object_set(failure, name, member);
    }
}

static void note_likeness(json_t *failure, const json_t *first)
{
    if (!json_object_get(first, "saved")) {
        add_line(failure, mem_strdup("its replay shrinks and saves it"));
        return;
    }
    add_line(failure, mem_format("it is like %s, which is saved as %s", json_field(first, "id"),
                                 json_field(first, "saved")));
    json_object_set(failure, "like", json_object_get(first, "id"));
}

static bool is_new_failure(const expectations_t *known, const json_t *document, const json_t *one)
{
    if (!json_object_get(one, FAILURE_KIND))
        return false;
    char *mismatch = known_mismatch(expectations_find(known, document, one), one);
    bool is_new = mismatch;
    free(mismatch);
    return is_new;
}

void failures_save(const generated_run_t *run, const expectations_t *known, const json_t *document,
                   const json_t *cases)
{
    failure_kinds_t kinds = {run, json_array()};
    json_t *by_kind = json_object(), *others = json_array(), *saved = json_array(), *one;
    size_t i;
    json_array_foreach (cases, i, one) {
        if (!is_new_failure(known, document, one))
            continue;
        const char *kind = json_field(one, FAILURE_KIND);
        bool first = !json_object_get(by_kind, kind) && json_object_size(by_kind) < MOST_KINDS;
        json_array_append(first ? kinds.firsts : others, one);
        if (first)
            json_object_set(by_kind, kind, one);
    }
    generated_spread(run, false,
                     (tasks_t){.count = json_array_size(kinds.firsts),
                               .run = shrink_and_save,
                               .lost = lose_shrinking,
                               .context = &kinds,
                               .unit = "failures shrunk"},
                     saved);
    json_array_foreach (kinds.firsts, i, one)
        note_saved(one, json_array_get(saved, i));
    json_array_foreach (others, i, one)
        note_likeness(one, json_object_get(by_kind, json_field(one, FAILURE_KIND)));
    json_decref(saved);
    json_decref(others);
    json_decref(by_kind);
    json_decref(kinds.firsts);
}
