#include "conformance/run/program_job.h"

static void add_job(bytes_t *text, const options_t *options)
{
    uint64_t nodes = options->nodes ? options->nodes : 1;
    bytes_print(text, "jobs:\n- namespace: app\n  ranks: %llu\n  program: [",
                (unsigned long long)(options->ranks ? options->ranks : nodes));
    for (char **word = options->program_words; *word; word++) {
        bytes_quote(text, *word);
        bytes_print(text, word[1] ? ", " : "]\n");
    }
}

/* Keeps the job, which ends the text, to the first nodes of its cluster. */
static char *add_nodes(bytes_t *text, const options_t *options)
{
    char *error;
    scenarios_t *whole = scenarios_parse(COMMAND_LINE_SCENARIO, text->data, NULL, &error);
    const cluster_t *cluster = whole ? &whole->items[0]->cluster : NULL;
    if (cluster && options->nodes > cluster->node_count)
        error = mem_format("pmixsim: --nodes: %s has only %u", options->operands[0],
                           cluster->node_count);
    for (uint32_t node = 0; cluster && !error && node < options->nodes; node++)
        bytes_print(text, "%s%s", node ? "," : "  nodes: ", cluster->nodes[node].name);
    scenarios_free(whole);
    return error;
}

char *program_job_add(suite_t *suite, const options_t *options)
{
    if (!options->program_words[0])
        return mem_strdup("pmixsim: a program must follow --");
    if (options->operand_count > 1)
        return mem_strdup(
            "pmixsim: a program runs on one cluster, so one file at most may come before --");
    bytes_t text = {0};
    bytes_print(&text, "id: ");
    bytes_quote(&text, options->program_words[0]);
    if (options->operand_count) {
        bytes_print(&text, "\ncluster: ");
        bytes_quote(&text, options->operands[0]);
    } else if (options->nodes) {
        bytes_print(&text, "\nnodes: ['node[1-%llu]']", (unsigned long long)options->nodes);
    }
    bytes_print(&text, "\n");
    add_job(&text, options);
    char *error = options->operand_count && options->nodes ? add_nodes(&text, options) : NULL;
    if (!error)
        error = suite_add_text(suite, COMMAND_LINE_SCENARIO, text.data);
    free(text.data);
    return error;
}
