/* The top level of a scenario file: documents, `cluster:` files and sections. */
#include "sim/scenario/load_step.h"
#include "sim/scenario/sections/section.h"
#include "sim/scenario/yaml/rows.h"
#include "sim/scenario/yaml/series.h"
#include "sim/scenario/yaml/spelling.h"

#include <assert.h>
#include <strings.h>

enum { MAX_NODES_IN_FILE = 10 * MAX_NODES };

/* The scenario's own document, and then the chain of its `cluster:` files. */
typedef struct {
    const ynode_t *roots[MAX_CLUSTER_FILES + 1];
    size_t count;
} cluster_chain_t;

void top_level_fields(yfield_t fields[MAX_FIELDS])
{
    static const yfield_t own[] = {FIELD_OF("jobs", job_fields),
                                   FIELD("title"),
                                   FIELD("note"),
                                   FIELD("id"),
                                   FIELD("requirements"),
                                   FIELD("rows"),
                                   FIELD("intended"),
                                   FIELD("skip_under_library"),
                                   FIELD("profile"),
                                   FIELD("cluster"),
                                   FIELD("name"),
                                   FIELD_OF("nodes", node_fields),
                                   FIELD_OF("users", user_fields),
                                   {.name = "steps", .steps = true}};
    memcpy(fields, own, sizeof(own));
    size_t count = COUNT_OF(own);
    for (const section_t *const *section = optional_sections; *section; section++) {
        assert(count + 1 < MAX_FIELDS);
        fields[count++] = (*section)->field;
    }
    fields[count] = (yfield_t){0};
}

/* The nearest file's section replaces those further along the chain. */
static const ynode_t *section_of(const cluster_chain_t *chain, const char *name)
{
    const ynode_t *node = NULL;
    for (size_t i = 0; i < chain->count && !node; i++)
        node = yaml_get(chain->roots[i], name);
    return node;
}

/* Refuses what would be dropped from a file that is to give a cluster to the chain. */
static void check_cluster_file(loader_t *loader, const ynode_t *root, const cluster_chain_t *chain)
{
    static const char *const of_scenarios[] = {"steps", "rows", "requirements"};
    for (size_t i = 0; i < COUNT_OF(of_scenarios); i++)
        if (yaml_count(yaml_get(root, of_scenarios[i])))
            loader_fail(loader, yaml_get(root, of_scenarios[i]),
                        "this file is given as a cluster, so its %s would be dropped; run it as a "
                        "scenario, or move the cluster to a file of its own",
                        of_scenarios[i]);
    const ynode_t *jobs = section_of(chain, "jobs") ? yaml_get(root, "jobs") : NULL;
    for (size_t i = 0; i < yaml_count(jobs); i++)
        if (yaml_get(yaml_at(jobs, i), "program") ||
            strcmp(chain->roots[0]->file, COMMAND_LINE_SCENARIO) == 0)
            loader_fail(loader, jobs,
                        "this file is given as a cluster for other jobs, so these would be "
                        "dropped; run it as a scenario in which a job has \"program\", or leave "
                        "them out");
}

static void read_chain(loader_t *loader, const ynode_t *root, cluster_chain_t *chain)
{
    yfield_t fields[MAX_FIELDS];
    top_level_fields(fields);
    for (;;) {
        yaml_form(loader, root, fields);
        chain->roots[chain->count++] = root;
        const ynode_t *named = yaml_get(root, "cluster");
        if (!named)
            return;
        if (chain->count > MAX_CLUSTER_FILES)
            loader_fail(loader, named,
                        "more than %d cluster files name one another; is there a loop?",
                        MAX_CLUSTER_FILES);
        const ynode_t *documents = yaml_read_file(loader, yaml_path(loader, named), named);
        if (documents->count != 1)
            loader_fail(loader, named, "a cluster file must hold one document, and %s has %zu",
                        documents->file, documents->count);
        root = documents->items[0];
        check_cluster_file(loader, root, chain);
    }
}

static void release_sections(void *parts)
{
    parts_release(parts);
}

static void load_cluster(loader_t *loader, const cluster_chain_t *chain, scenario_t *scenario)
{
    cluster_t *cluster = &scenario->cluster;
    cluster->name = yaml_text(loader, section_of(chain, "name"), "pmixsim");
    load_nodes(loader, section_of(chain, "nodes"), cluster);
    load_users(loader, section_of(chain, "users"), cluster);
    const ynode_t *jobs = section_of(chain, "jobs");
    load_jobs(loader, jobs ? jobs : yaml_need(loader, chain->roots[0], "jobs"), cluster);
    set_default_latencies(cluster);
    loader_own(loader, release_sections, &cluster->sections);
    for (const section_t *const *section = optional_sections; *section; section++) {
        const ynode_t *node = section_of(chain, (*section)->field.name);
        if (yaml_is_empty(node))
            continue;
        (*section)->load(loader, node, cluster);
        scenario->describes_resources |= *section != &network_section;
    }
}

static const char *load_id(loader_t *loader, const ynode_t *root, size_t document)
{
    const char *slash = strrchr(root->file, '/'), *name = slash ? slash + 1 : root->file,
               *dot = strrchr(name, '.');
    const char *id = yaml_text(loader, yaml_get(root, "id"), "");
    if (!id[0])
        id = loader_format(loader, "%.*s",
                           dot && dot > name ? (int)(dot - name) : (int)strlen(name), name);
    if (document && !yaml_get(root, "id"))
        id = loader_format(loader, "%s#%zu", id, document + 1);
    return id;
}

static scenario_t *load_scenario(loader_t *loader, const ynode_t *root,
                                 const vocabulary_t *vocabulary)
{
    scenario_t *scenario = LOADER_NEW(loader, scenario_t, 1);
    cluster_chain_t chain = {0};
    read_chain(loader, root, &chain);
    scenario->source = root;
    scenario->title = yaml_text(loader, yaml_get(root, "title"), "");
    scenario->requirements = yaml_get(root, "requirements");
    for (size_t i = 0; i < yaml_count(scenario->requirements); i++)
        yaml_text(loader, yaml_at(scenario->requirements, i), "");
    const ynode_t *profile = section_of(&chain, "profile");
    scenario->has_profile = profile != NULL;
    if (profile)
        scenario->profile = load_profile(loader, profile);
    /* A variable that is left is one that this row does not give, so the row is not skipped. */
    const ynode_t *skip = yaml_get(root, "skip_under_library");
    scenario->library_skip = skip && !skip->variable ? yaml_text(loader, skip, NULL) : NULL;
    /* The checks of spelling in the sections and the steps consult these names. */
    load_intended(loader, section_of(&chain, "intended"));
    load_cluster(loader, &chain, scenario);
    if (!vocabulary)
        return scenario;
    load_steps(loader, series_expand(loader, yaml_get(root, "steps")), vocabulary, scenario);
    vocabulary->validate(loader, scenario);
    return scenario;
}

typedef struct {
    scenarios_t *scenarios;
    const char *name, *text;
    const vocabulary_t *vocabulary;
} load_request_t;

static void load_file(loader_t *loader, void *argument)
{
    const load_request_t *request = argument;
    scenarios_t *scenarios = request->scenarios;
    const ynode_t *documents =
        request->text ? yaml_read_text(loader, request->name, request->text, strlen(request->text))
                      : yaml_read_file(loader, request->name, NULL);
    if (!documents->count)
        loader_fail(loader, documents, "the file is empty; a scenario needs at least \"jobs\"");
    size_t node_count = 0;
    for (size_t document = 0; document < documents->count; document++) {
        const ynode_t *root = documents->items[document], *rows = rows_of(loader, root);
        for (size_t i = 0; i < (rows ? rows->count : 1); i++) {
            const ynode_t *filled = rows ? rows_fill(loader, root, rows->items[i]) : root;
            scenario_t *scenario = load_scenario(loader, filled, request->vocabulary);
            scenario->id = load_id(loader, root, document);
            scenario->case_id_length = strlen(scenario->id);
            if (rows)
                scenario->id = loader_format(loader, "%s/%s", scenario->id,
                                             yaml_get(rows->items[i], "name")->text);
            if ((node_count += scenario->cluster.node_count) > MAX_NODES_IN_FILE)
                loader_fail(loader, root, "the file's scenarios have more than %d nodes in all",
                            MAX_NODES_IN_FILE);
            scenarios->items = mem_grow(scenarios->items, scenarios->count, sizeof(void *));
            scenarios->items[scenarios->count++] = scenario;
        }
    }
    rows_check_used(loader, documents);
}

scenarios_t *scenarios_parse(const char *name, const char *text, const vocabulary_t *vocabulary,
                             char **error)
{
    scenarios_t *scenarios = NEW(scenarios_t);
    *error = loader_try(&scenarios->loader, load_file,
                        &(load_request_t){scenarios, name, text, vocabulary});
    if (!*error)
        return scenarios;
    scenarios_free(scenarios);
    return NULL;
}

scenarios_t *scenarios_load(const char *path, const vocabulary_t *vocabulary, char **error)
{
    return scenarios_parse(path, NULL, vocabulary, error);
}

void scenarios_free(scenarios_t *scenarios)
{
    if (!scenarios)
        return;
    loader_release(&scenarios->loader);
    free(scenarios->items);
    free(scenarios);
}

char *scenario_cluster_text(const scenario_t *scenario)
{
    static const char *const left_out[] = {"steps", "rows", "title", "note", "id", "requirements"};
    const ynode_t *root = scenario->source;
    bytes_t text = {0};
    for (size_t i = 0; i < root->count; i++) {
        bool wanted = true;
        for (size_t n = 0; n < COUNT_OF(left_out); n++)
            wanted &= strcasecmp(root->keys[i]->text, left_out[n]) != 0;
        char *section = wanted ? yaml_dump(root->items[i]) : NULL;
        if (section)
            bytes_print(&text, "%s: %s\n", root->keys[i]->text, section);
        free(section);
    }
    return bytes_take(&text);
}
