/* The section `resource_usage`. */
#include "sim/cluster/usage.h"
#include "sim/scenario/sections/entries.h"
#include "sim/scenario/sections/members.h"

#include <pmixsim/second.h>

enum { MAX_RATE = 1000000 };

_Static_assert(MAX_SECTION_ENTRIES < UINT16_MAX, "`entry_of` can hold the number of any entry");

static void load_memory(loader_t *loader, const ynode_t *node, const char *key, infos_t *figures)
{
    if (node)
        infos_add(figures, key, &(float){(float)yaml_bytes(loader, node, 0) / (1 << 20)},
                  PMIX_FLOAT);
}

static void load_rate(loader_t *loader, const ynode_t *node, const char *key, infos_t *figures)
{
    double rate = yaml_real(loader, node, 0);
    if (!(rate >= 0 && rate <= MAX_RATE))
        loader_fail(loader, node, "this must be from 0 to %d", MAX_RATE);
    if (node)
        infos_add(figures, key, &(float){(float)rate}, PMIX_FLOAT);
}

static const yfield_t process_usage_fields[] = {FIELD("of"),         FIELD("rss"),
                                                FIELD("pss"),        FIELD("vsize"),
                                                FIELD("peak_vsize"), FIELD("percent_cpu"),
                                                FIELD("threads"),    FIELD("cpu_time"),
                                                FIELD("priority"),   {0}};

static void load_process_usage(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                               usage_table_t *table)
{
    yaml_form(loader, entry, process_usage_fields);
    infos_t *figures = PUSH(table->entries, table->count);
    load_memory(loader, yaml_get(entry, "rss"), PMIX_PROC_RSS, figures);
    load_memory(loader, yaml_get(entry, "pss"), PMIX_PROC_PSS, figures);
    load_memory(loader, yaml_get(entry, "vsize"), PMIX_PROC_VSIZE, figures);
    load_memory(loader, yaml_get(entry, "peak_vsize"), PMIX_PROC_PEAK_VSIZE, figures);
    load_rate(loader, yaml_get(entry, "percent_cpu"), PMIX_PROC_PERCENT_CPU, figures);
    uint16_t threads = (uint16_t)yaml_integer(loader, yaml_get(entry, "threads"), 1, UINT16_MAX, 0);
    if (threads)
        infos_add(figures, PMIX_PROC_NUM_THREADS, &threads, PMIX_UINT16);
    vtime_t used = yaml_duration(loader, yaml_get(entry, "cpu_time"), 0);
    if (yaml_get(entry, "cpu_time"))
        infos_add(figures, PMIX_PROC_TIME,
                  &(struct timeval){(time_t)(used / SECOND), (suseconds_t)(used % SECOND)},
                  PMIX_TIMEVAL);
    int32_t priority =
        (int32_t)yaml_integer(loader, yaml_get(entry, "priority"), INT32_MIN, INT32_MAX, 0);
    if (yaml_get(entry, "priority"))
        infos_add(figures, PMIX_PROC_PRIORITY, &priority, PMIX_INT32);
    size_t count;
    const member_run_t *runs =
        load_members(loader, yaml_need(loader, entry, "of"), cluster, &count);
    for (const member_run_t *run = runs; run < runs + count; run++) {
        const cluster_job_t *job = &cluster->jobs[run->job];
        for (uint32_t rank = run->first; rank < run->first + run->count; rank++) {
            if (table->entry_of[job->first_process + rank])
                loader_fail(loader, entry, "process %s:%u is repeated", job->nspace, rank);
            table->entry_of[job->first_process + rank] = (uint16_t)table->count;
        }
    }
}

/* The first of each list names the device, and the others are its counters. */
static const yfield_t disk_fields[] = {FIELD("name"),
                                       FIELD("read_completed"),
                                       FIELD("read_merged"),
                                       FIELD("read_sectors"),
                                       FIELD("read_millisec"),
                                       FIELD("write_completed"),
                                       FIELD("write_merged"),
                                       FIELD("write_sectors"),
                                       FIELD("write_millisec"),
                                       FIELD("io_in_progress"),
                                       FIELD("io_millisec"),
                                       FIELD("io_weighted"),
                                       {0}};
static const yfield_t network_fields[] = {
    FIELD("name"),       FIELD("recvd_bytes"), FIELD("recvd_pckts"), FIELD("recvd_errs"),
    FIELD("sent_bytes"), FIELD("sent_pckts"),  FIELD("sent_errs"),   {0}};

/* A counter's attribute is its field's name after `prefix`. One that is left out is 0. */
static void load_counters(loader_t *loader, const ynode_t *list, const yfield_t *fields,
                          const char *id_key, const char *prefix, infos_t *devices)
{
    for (size_t i = 0; i < load_entry_count(loader, list); i++) {
        const ynode_t *entry = yaml_at(list, i);
        yaml_form(loader, entry, fields);
        const char *name = load_entry_name(loader, yaml_need(loader, entry, "name"));
        uint64_t counts[COUNT_OF(disk_fields)] = {0};
        infos_t figures = {0};
        for (size_t n = 0; n < devices->count; n++)
            if (strcmp(infos_string(infos_in(&devices->items[n].value), id_key), name) == 0)
                loader_fail(loader, entry, "\"%s\" is repeated", name);
        for (size_t n = 1; fields[n].name; n++)
            counts[n] =
                (uint64_t)yaml_integer(loader, yaml_get(entry, fields[n].name), 0, INT64_MAX, 0);
        infos_add(&figures, id_key, name, PMIX_STRING);
        for (size_t n = 1; fields[n].name; n++)
            infos_add(&figures,
                      attribute_named(loader_format(loader, "%s%s", prefix, fields[n].name))->key,
                      &counts[n], PMIX_UINT64);
        infos_nest(devices, id_key, &figures);
    }
}

static const yfield_t node_usage_fields[] = {FIELD("of"),
                                             FIELD("daemon_memory"),
                                             FIELD("load"),
                                             FIELD_OF("disks", disk_fields),
                                             FIELD_OF("networks", network_fields),
                                             {0}};

static void load_node_usage(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                            resource_usage_t *usage)
{
    usage_table_t *table = &usage->nodes;
    yaml_form(loader, entry, node_usage_fields);
    infos_t *figures = PUSH(table->entries, table->count);
    load_memory(loader, yaml_get(entry, "daemon_memory"), PMIX_DAEMON_MEMORY, figures);
    load_rate(loader, yaml_get(entry, "load"), PMIX_NODE_LOAD_AVG, figures);
    load_counters(loader, yaml_get(entry, "disks"), disk_fields, PMIX_DISK_ID, "DISK_",
                  PUSH(usage->disks.entries, usage->disks.count));
    load_counters(loader, yaml_get(entry, "networks"), network_fields, PMIX_NETWORK_ID, "NET_",
                  PUSH(usage->networks.entries, usage->networks.count));
    uint32_t count;
    const uint32_t *nodes = load_node_list(loader, yaml_need(loader, entry, "of"), cluster, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (table->entry_of[nodes[i]])
            loader_fail(loader, entry, "node \"%s\" is repeated", cluster->nodes[nodes[i]].name);
        table->entry_of[nodes[i]] = usage->disks.entry_of[nodes[i]] =
            usage->networks.entry_of[nodes[i]] = (uint16_t)table->count;
    }
}

static const yfield_t usage_fields[] = {
    FIELD_OF("processes", process_usage_fields), FIELD_OF("nodes", node_usage_fields), {0}};

static void load_resource_usage(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    yaml_form(loader, node, usage_fields);
    const ynode_t *processes = yaml_get(node, "processes"), *nodes = yaml_get(node, "nodes");
    resource_usage_t *usage = parts_get(&cluster->sections, &resource_usage_part);
    loader_charge(loader, node,
                  sizeof(uint16_t) * (cluster->process_count + 3 * cluster->node_count));
    usage->processes.entry_of =
        mem_array(usage->processes.size = cluster->process_count, sizeof(uint16_t));
    usage->nodes.entry_of = mem_array(usage->nodes.size = cluster->node_count, sizeof(uint16_t));
    usage->disks.entry_of = mem_array(usage->disks.size = cluster->node_count, sizeof(uint16_t));
    usage->networks.entry_of =
        mem_array(usage->networks.size = cluster->node_count, sizeof(uint16_t));
    for (size_t i = 0; i < load_entry_count(loader, processes); i++)
        load_process_usage(loader, yaml_at(processes, i), cluster, &usage->processes);
    for (size_t i = 0; i < load_entry_count(loader, nodes); i++)
        load_node_usage(loader, yaml_at(nodes, i), cluster, usage);
}

const section_t resource_usage_section = {FIELD_OF("resource_usage", usage_fields),
                                          load_resource_usage};
