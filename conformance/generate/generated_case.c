#include "conformance/generate/generated_case.h"

#include <assert.h>
#include <inttypes.h>
#include <pmixsim/second.h>
#include <strings.h>

enum { FIRST_UID = 1000, FIRST_GID = 100, PATIENCE_SECONDS = 5 };

char *generated_id(uint64_t number)
{
    return mem_format(GENERATED ".%" PRIu64, number);
}

bool generated_number(const char *id, uint64_t *number)
{
    const char *dot = strchr(id, '.');
    *number = dot ? strtoull(dot + 1, NULL, 10) : 0;
    char *usual = generated_id(*number);
    bool is_id = strcasecmp(id, usual) == 0 && *number <= INT64_MAX;
    free(usual);
    return is_id;
}

static void write_nodes(bytes_t *text, bits_t nodes)
{
    EACH_BIT (node, nodes)
        bytes_print(text, "%snode%u", node == bits_first(nodes) ? "" : ",", node + 1);
}

/* It says nothing that is the default, since a launcher skips what it cannot arrange. */
static void write_job(bytes_t *text, const plan_job_t *job, char name, bits_t all_nodes)
{
    bytes_print(text, "  - {namespace: %c, ranks: %u", name, job->size);
    if (job->nodes != all_nodes) {
        bytes_print(text, ", nodes: \"");
        write_nodes(text, job->nodes);
        bytes_print(text, "\"");
    }
    if (job->cyclic)
        bytes_print(text, ", placement: cyclic");
    if (job->user)
        bytes_print(text, ", user: user%u", job->user);
    if (job->session)
        bytes_print(text, ", session: %u", job->session + 1);
    bytes_print(text, "}\n");
}

static void write_cluster(bytes_t *text, const plan_t *plan)
{
    bits_t nodes = 0;
    bool has_users = false;
    for (const plan_job_t *job = plan->jobs; job < plan->jobs + PLAN_JOBS; job++) {
        nodes |= job->size ? job->nodes : 0;
        has_users |= job->size && job->user;
    }
    bytes_print(text, "nodes: [{name: \"");
    write_nodes(text, nodes);
    bytes_print(text, "\"}]\n%s", has_users ? "users:\n" : "");
    for (unsigned user = 0; has_users && user < PLAN_USERS; user++)
        bytes_print(text, "  - {name: user%u, uid: %u, gid: %u}\n", user, FIRST_UID + user,
                    FIRST_GID + user);
    bytes_print(text, "jobs:\n");
    for (unsigned job = 0; job < PLAN_JOBS; job++)
        if (plan->jobs[job].size)
            write_job(text, &plan->jobs[job], (char)('a' + job), nodes);
}

static void write_requirements(bytes_t *text, const model_steps_t *steps, const char *only)
{
    map_t cited = {0};
    bytes_t list = {0};
    for (size_t i = 0; i < steps->count; i++) {
        const char *id = only ? only : steps->items[i].requirement;
        if (id && !map_put(&cited, TEXT_KEY(id), &list))
            bytes_join(&list, ", ", id);
    }
    bytes_print(text, "requirements: [%s]\n", list.size ? list.data : "");
    free(list.data);
    map_clear(&cited, NULL);
}

static void write_steps(generated_case_t *made, bytes_t *text, const model_steps_t *steps)
{
    bytes_print(text, "steps:\n");
    for (const char *end = text->data; (end = strchr(end, '\n')); end++)
        PUSH(made->lines, made->line_count);
    for (const model_step_t *step = steps->items; step < steps->items + steps->count; step++) {
        if (step->nested && !step[-1].nested) {
            bytes_print(text, "    steps:\n");
            PUSH(made->lines, made->line_count);
        }
        bytes_print(text, "%s  - %s%s%s\n", step->nested ? "    " : "", step->text,
                    step->requirement ? "  # " : "", step->requirement ? step->requirement : "");
        *PUSH(made->lines, made->line_count) = step;
    }
    made->step_count = steps->count;
}

bool generated_case_make(generated_case_t *made, const plan_t *plan, catalogue_t *catalogue,
                         const char *file, const char *requirement)
{
    model_t *model = &made->model;
    bytes_t text = {0};
    *made = (generated_case_t){.suite.catalogue = catalogue};
    model_begin(model, plan);
    for (size_t i = 0; i < plan->action_count; i++)
        model_take(model, &plan->actions[i]);
    model_finish(model);
    char *id = generated_id(plan->number);
    if (!file)
        bytes_print(&text, "id: %s\n", id);
    bytes_print(&text, "title: Generated case %" PRIu64 "\nprofile: %s\n", plan->number,
                profile_name(plan->profile));
    write_requirements(&text, &model->steps, requirement);
    write_cluster(&text, plan);
    write_steps(made, &text, &model->steps);
    made->text = text.data;
    char *problem =
        made->step_count ? suite_add_text(&made->suite, file ? file : id, made->text) : NULL;
    free(id);
    if (problem)
        fprintf(stderr, "%s\n", problem);
    assert(!problem);
    /* Each lost event takes a real target its whole timeout, and a case may await hundreds. */
    if (made->step_count)
        made->suite.files[0]->items[0]->patience = PATIENCE_SECONDS * SECOND;
    return made->step_count;
}

const model_step_t *generated_case_line(const generated_case_t *made, int64_t line)
{
    const model_step_t *step =
        line >= 1 && (size_t)line <= made->line_count ? made->lines[line - 1] : NULL;
    return step && step->requirement ? step : NULL;
}

void generated_case_release(generated_case_t *made)
{
    made->suite.catalogue = NULL;
    suite_release(&made->suite);
    model_release(&made->model);
    free((void *)made->lines);
    free(made->text);
}
