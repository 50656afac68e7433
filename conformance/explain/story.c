#include "conformance/explain/story.h"

#include "conformance/explain/abridge.h"
#include "conformance/explain/excerpt.h"
#include "conformance/explain/mpi_view.h"
#include "conformance/explain/wording.h"

#include <errno.h>

enum { MOST_ENTRIES = 500, MOST_PROCESSES = 256, MOST_JOBS = 20, NODES_NAMED = 4 };

/* The processes keep their numbers as places, so one that is yet to be spawned has no node. */
static json_t *processes_of(const cluster_t *cluster)
{
    json_t *processes = json_array();
    for (uint32_t process = 0; process < cluster->process_count && process < MOST_PROCESSES;
         process++) {
        const cluster_job_t *job = cluster_job_of(cluster, process);
        uint32_t rank = process - job->first_process;
        json_array_append_new(
            processes,
            json_pack("{s:o, s:s, s:s*, s:s, s:o}", "name",
                      json_sprintf("%s:%u", job->nspace, rank), "namespace", job->nspace, "node",
                      job->spawned ? NULL : cluster->nodes[job_node_of(job, rank)].name, "user",
                      job->user->name, "session", json_sprintf("%u", job->session)));
    }
    return processes;
}

static void note_spawned(json_t *processes, excerpt_t *excerpt, const json_t *event)
{
    size_t place = 0;
    while (place < json_array_size(processes) &&
           !event_has(json_array_get(processes, place), "name", json_field(event, "actor")))
        place++;
    if (place == MOST_PROCESSES)
        return;
    json_array_remove(processes, place);
    json_array_insert_new(processes, place,
                          json_pack("{s:s, s:s, s:s, s:s, s:s, s:b}", "name",
                                    json_field(event, "actor"), "namespace",
                                    json_field(event, "namespace"), "node",
                                    json_field(event, "node"), "user", json_field(event, "user"),
                                    "session", json_field(event, "session"), "spawned", true));
    excerpt_admit(excerpt, json_array_get(processes, place));
}

/* "64 ranks on 8 nodes" */
static void add_rank_count(bytes_t *text, const cluster_job_t *job)
{
    const char *placed = job->placement == PLACE_BLOCK ? "on" : "dealt in turn over";
    bytes_print(text, "%u rank%s %s %u node%s", job->size, job->size > 1 ? "s" : "",
                job->spawned ? "to be spawned on" : placed, job->used_nodes,
                job->used_nodes > 1 ? "s" : "");
}

/* "ranks 0-1 on a and rank 2 on b" */
static void add_ranks_by_node(bytes_t *text, const cluster_t *cluster, const cluster_job_t *job)
{
    for (uint32_t place = 0; place < job->used_nodes; place++) {
        uint32_t node = job->nodes[place], size = job_local_size(job, node),
                 first = job_rank_on(job, node, 0);
        if (place)
            bytes_print(text, "%s", place + 1 < job->used_nodes ? ", " : " and ");
        if (size > 1)
            bytes_print(text, "ranks %u-%u", first, first + size - 1);
        else
            bytes_print(text, "rank %u", first);
        bytes_print(text, " on %s", cluster->nodes[node].name);
    }
}

/* Whether the ranks of each node follow one another. */
static bool is_in_blocks(const cluster_job_t *job)
{
    for (uint32_t place = 0; job->map && place < job->used_nodes; place++) {
        uint32_t node = job->nodes[place], last = job_local_size(job, node) - 1;
        if (job_rank_on(job, node, last) != job_rank_on(job, node, 0) + last)
            return false;
    }
    return job->placement == PLACE_BLOCK || job->used_nodes == 1;
}

static json_t *job_in_words(const cluster_t *cluster, const cluster_job_t *job)
{
    bytes_t text = {0};
    bytes_print(&text, "The job %s (user \"%s\", session %u) has ", job->nspace, job->user->name,
                job->session);
    if (job->spawned || job->used_nodes > NODES_NAMED || !is_in_blocks(job))
        add_rank_count(&text, job);
    else
        add_ranks_by_node(&text, cluster, job);
    json_t *words = json_sprintf("%s.", text.data);
    free(text.data);
    return words;
}

static json_t *jobs_in_words(const cluster_t *cluster)
{
    json_t *jobs = json_array();
    for (uint32_t job = 0; job < cluster->job_count && job < MOST_JOBS; job++)
        json_array_append_new(jobs, job_in_words(cluster, &cluster->jobs[job]));
    if (cluster->job_count > MOST_JOBS)
        json_array_append_new(
            jobs, json_sprintf("There are %u more jobs.", cluster->job_count - MOST_JOBS));
    return jobs;
}

static void add_why(bytes_t *why, const story_entry_t *entry)
{
    for (size_t i = 0; entry && i < json_array_size(entry->reasons); i++) {
        const json_t *reason = json_array_get(entry->reasons, i);
        const char *text = json_field(reason, "text");
        if (!event_has(reason, "rule", "deadlock") &&
            !json_is_true(json_object_get(reason, "remark")) &&
            !(why->data && strstr(why->data, text)))
            bytes_print(why, "%s\n", text);
    }
}

/* Findings and the entries that went wrong come in one order for each process. */
static void explain_finding(const story_entry_t *entry, const finding_t *first, finding_t *finding)
{
    size_t earlier = 0;
    for (const finding_t *other = first; other < finding; other++)
        earlier += other->line == finding->line && strcmp(other->process, finding->process) == 0;
    for (; entry; entry = entry->next)
        if (entry->expected &&
            strtoul(json_field(entry->call, "line"), NULL, 10) == finding->line &&
            strcmp(entry->actor, finding->process) == 0 && !earlier--)
            break;
    bytes_t why = {0};
    if (entry && entry->result && strncmp(entry->result, "SUCCESS", strlen("SUCCESS")) != 0)
        add_why(&why, entry->start);
    add_why(&why, entry);
    finding->why = why.data;
}

json_t *story_read(FILE *trace, const scenario_t *scenario, outcome_t *outcome)
{
    const cluster_t *cluster = &scenario->cluster;
    json_t *processes = processes_of(cluster), *notices = json_array();
    excerpt_t excerpt = excerpt_begin(processes);
    entry_list_t *entries = entry_list_new();
    mpi_view_t view = {0};
    char *line = NULL;
    size_t count = 0, room = 0;
    for (; count < STORY_EVENTS && getline(&line, &room, trace) > 0; count++) {
        json_t *event = json_loads(line, 0, NULL);
        if (event_has(event, "event", "process.spawned"))
            note_spawned(processes, &excerpt, event);
        if (mpi_view_shows(&view, event)) {
            excerpt_take(&excerpt, event, count);
            entry_list_take(entries, event, count);
        }
        json_decref(event);
    }
    if (count < STORY_EVENTS && !feof(trace) && errno == ENOMEM)
        mem_exhausted();
    free(line);
    mpi_view_release(&view);

    bool cut;
    const story_entry_t *first = entry_list_finish(entries);
    const ynode_t *note = yaml_get(scenario->source, "note");
    json_t *story =
        json_pack("{s:s*, s:o, s:o, s:o, s:o}", "note", note && *note->text ? note->text : NULL,
                  "cast", jobs_in_words(cluster), "processes", processes, "beats",
                  abridge(first, MOST_ENTRIES, &cut), "notices", notices);
    excerpt_finish(&excerpt, story);
    if (cut || count == STORY_EVENTS)
        json_array_append_new(notices, json_string("The run is too long to tell whole, so the "
                                                   "story stops early. --trace has all of it."));
    json_object_set_new(story, "process_count", json_integer(cluster->process_count));
    json_object_set_new(story, "event_count", json_integer((json_int_t)count));
    for (size_t i = 0; i < outcome->finding_count; i++)
        explain_finding(first, outcome->findings, &outcome->findings[i]);
    entry_list_free(entries);
    return story;
}
