/* The port's links between a process and a server, on the virtual network. */
#include "sim/world/process.h"

#include <utlist.h>

#define ADDRESS_PREFIX "sim:"

/* Two ends are made together. Each open end and each message on its way holds the pair. */
struct port_link {
    port_link_t *prev, *next; /* among its resident's */
    struct pair *pair;
    sim_process_t *resident;
    void *owner;
    channel_t outward;
    bool closed;
};

typedef struct pair {
    unsigned holders;
    bool severed;
    port_link_t ends[2];
} pair_t;

static void let_go(pair_t *pair)
{
    if (!--pair->holders)
        free(pair);
}

static port_link_t *other_end(const port_link_t *link)
{
    return &link->pair->ends[link == &link->pair->ends[0]];
}

static void trace_delivery(const char *event, const char *side, const sim_process_t *other,
                           const char *name)
{
    if (!name || !world_tracing(the_world))
        return;
    char *who = resident_name(other);
    world_trace(the_world, NOWHERE, event, side, who, "message", name, NULL);
    free(who);
}

static void drop_message(void *message)
{
    let_go(((port_envelope_t *)message)->to->pair);
    message_free(message);
}

static void receive_message(void *message)
{
    port_envelope_t envelope = *(port_envelope_t *)message;
    library_t *library = envelope.to->resident->library;
    if (envelope.to->closed || !library) {
        drop_message(message);
        return;
    }
    trace_delivery("receive", "from", other_end(envelope.to)->resident, envelope.name);
    library_receive(library, envelope.to, message);
    let_go(envelope.to->pair);
}

static void drop_loss(void *link)
{
    let_go(((port_link_t *)link)->pair);
}

static void receive_loss(void *argument)
{
    port_link_t *link = argument;
    if (!link->closed && link->resident->library)
        library_link_lost(link->resident->library, link);
    drop_loss(link);
}

static void send_to(port_link_t *to, work_fn *receive, work_fn *drop, void *argument)
{
    port_link_t *from = other_end(to);
    latency_t latency =
        from->resident == to->resident ? (latency_t){0} : the_world->cluster->local_latency;
    to->pair->holders++;
    network_send(the_world->engine, &from->outward, latency, &to->resident->actor, receive, drop,
                 argument);
}

/* The news that the other end has gone. */
static void send_loss(port_link_t *to)
{
    send_to(to, receive_loss, drop_loss, to);
}

char *port_listen(void)
{
    sim_process_t *resident = sim_process_current();
    resident->listening = true;
    return mem_format(ADDRESS_PREFIX "%u",
                      resident->index + (resident->kind == RESIDENT_DAEMON ? FIRST_DAEMON : 0));
}

port_link_t *port_connect(const char *address)
{
    const cluster_t *cluster = the_world->cluster;
    sim_process_t *caller = sim_process_current();
    if (caller->cut_off || strncmp(address, ADDRESS_PREFIX, strlen(ADDRESS_PREFIX)) != 0)
        return NULL;
    unsigned long process = strtoul(address + strlen(ADDRESS_PREFIX), NULL, 10);
    if (process >= cluster->process_count && process - FIRST_DAEMON >= cluster->node_count)
        return NULL;
    sim_process_t *listener = world_resident(the_world, (uint32_t)process);
    if (!listener->listening || listener->cut_off)
        return NULL;
    pair_t *pair = mem_copy(&(pair_t){.holders = 2}, sizeof(*pair));
    pair->ends[0] = (port_link_t){.pair = pair, .resident = caller};
    pair->ends[1] = (port_link_t){.pair = pair, .resident = listener};
    for (port_link_t *end = pair->ends; end < pair->ends + 2; end++)
        DL_APPEND(end->resident->links, end);
    return pair->ends;
}

void port_send(port_link_t *link, message_t *message, const char *name)
{
    if (link->pair->severed || other_end(link)->closed) {
        message_free(message);
        return;
    }
    trace_delivery("send", "to", other_end(link)->resident, name);
    *(port_envelope_t *)message = (port_envelope_t){other_end(link), name};
    send_to(other_end(link), receive_message, drop_message, message);
}

void port_close(port_link_t *link)
{
    link->closed = true;
    link->owner = NULL;
    DL_DELETE(link->resident->links, link);
    if (!link->pair->severed && !other_end(link)->closed && !the_world->ending)
        send_loss(other_end(link));
    let_go(link->pair);
}

void links_sever(sim_process_t *resident)
{
    port_link_t *link;
    DL_FOREACH (resident->links, link) {
        if (link->pair->severed)
            continue;
        link->pair->severed = true;
        send_loss(link);
        send_loss(other_end(link));
    }
}

void links_release(sim_process_t *resident)
{
    port_link_t *link, *next;
    DL_FOREACH_SAFE (resident->links, link, next)
        port_close(link);
}

void links_fetch_ahead(const sim_process_t *resident)
{
    if (!resident->links)
        return;
    __builtin_prefetch(resident->links);
    __builtin_prefetch(resident->links + 1);
}

port_link_t *links_far_end(const sim_process_t *resident)
{
    return resident->links ? other_end(resident->links) : NULL;
}

void **port_link_owner(port_link_t *link)
{
    return &link->owner;
}

void port_link_peer(const port_link_t *link, uid_t *uid, gid_t *gid, pid_t *pid)
{
    const sim_process_t *peer = other_end(link)->resident;
    const user_t *user = peer->kind == SIM_PROCESS_RANK
                             ? cluster_job_of(the_world->cluster, peer->index)->user
                             : NULL;
    *uid = user ? user->uid : 0;
    *gid = user ? user->gid : 0;
    *pid = resident_pid(peer);
}
