#include "conformance/run/program_job.h"

json_t *program_job_words(char *const *words)
{
    json_t *list = json_array();
    for (; words && *words; words++)
        json_array_append_new(list, json_string_nocheck(*words));
    return list;
}

static void add_value(bytes_t *text, const json_t *value);

static void add_members(bytes_t *text, const json_t *object)
{
    const char *name;
    json_t *member;
    json_object_foreach ((json_t *)object, name, member) {
        bytes_quote(text, name);
        bytes_print(text, ": ");
        add_value(text, member);
        bytes_print(text, ", ");
    }
}

/* JSON's own writer leaves characters as they are that YAML takes only as escapes. */
static void add_value(bytes_t *text, const json_t *value)
{
    if (json_is_string(value)) {
        bytes_quote(text, json_string_value(value));
    } else if (json_is_object(value)) {
        bytes_print(text, "{");
        add_members(text, value);
        bytes_print(text, "}");
    } else if (json_is_array(value)) {
        bytes_print(text, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            add_value(text, json_array_get(value, i));
            bytes_print(text, ", ");
        }
        bytes_print(text, "]");
    } else {
        char *plain = mem_checked(json_dumps(value, JSON_ENCODE_ANY));
        bytes_print(text, "%s", plain);
        free(plain);
    }
}

static void add_cluster(bytes_t *text, const options_t *options)
{
    const json_t *hosts = json_object_get(options->launch, "nodes");
    if (options->operand_count) {
        bytes_print(text, "cluster: ");
        bytes_quote(text, options->operands[0]);
    } else if (hosts) {
        bytes_print(text, "nodes: ");
        add_value(text, hosts);
    } else if (options->nodes) {
        bytes_print(text, "nodes: ['node[1-%llu]']", (unsigned long long)options->nodes);
    }
    bytes_print(text, "\n");
}

scenarios_t *program_job_cluster(const options_t *options, char **error)
{
    bytes_t text = {0};
    add_cluster(&text, options);
    bytes_print(&text, "jobs: [{namespace: app, program: [app]}]\n");
    scenarios_t *whole = scenarios_parse(COMMAND_LINE_SCENARIO, text.data, NULL, error);
    free(text.data);
    if (!whole || options->nodes <= whole->items[0]->cluster.node_count)
        return whole;
    *error = mem_format("pmixsim: --nodes: %s has only %u", options->operands[0],
                        whole->items[0]->cluster.node_count);
    scenarios_free(whole);
    return NULL;
}

/* Keeps the job to the first nodes of its cluster. */
static char *keep_to_first_nodes(json_t *job, const options_t *options)
{
    char *error = NULL;
    scenarios_t *whole = program_job_cluster(options, &error);
    if (!whole)
        return error;
    bytes_t names = {0};
    for (uint32_t node = 0; node < options->nodes; node++)
        bytes_join(&names, ",", whole->items[0]->cluster.nodes[node].name);
    json_object_set_new(job, "nodes", json_string(names.data));
    free(names.data);
    scenarios_free(whole);
    return NULL;
}

static json_t *job_of(const options_t *options)
{
    if (options->launch)
        return json_copy(json_object_get(options->launch, "job"));
    return json_pack("{s:I, s:o}", "ranks", (json_int_t)options_ranks_or(options, options->ranks),
                     "program", program_job_words(options->program_words));
}

char *program_job_add(suite_t *suite, const options_t *options)
{
    if (!options->program_words[0])
        return mem_strdup("pmixsim: a program must follow --");
    if (options->operand_count > 1)
        return mem_strdup(
            "pmixsim: a program runs on one cluster, so one file at most may come before --");
    json_t *job = job_of(options);
    json_object_set_new(job, "namespace", json_string("app"));
    char *error =
        options->operand_count && options->nodes ? keep_to_first_nodes(job, options) : NULL;
    bytes_t text = {0};
    bytes_print(&text, "id: ");
    bytes_quote(&text, options->program_words[0]);
    bytes_print(&text, "\n");
    add_cluster(&text, options);
    bytes_print(&text, "jobs:\n- ");
    add_value(&text, job);
    if (!error)
        error = suite_add_text(suite, COMMAND_LINE_SCENARIO, text.data);
    free(text.data);
    json_decref(job);
    return error;
}
