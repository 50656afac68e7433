/* The port's links between a process and a server, on the virtual network. */
#include "sim/world/process.h"

#include <utlist.h>

#define ADDRESS_PREFIX "sim:"

/* Two ends are made together, side by side. Each open end and each message on its way holds the
 * pair. */
struct port_link {
    port_link_t *prev, *next; /* among its process's */
    sim_process_t *process;
    void *owner;
    channel_t outward;
    bool second, closed;
    /* Those of the first end stand for the pair. */
    bool severed;
    bool parting; /* see port_expect_close */
    unsigned holders;
};

static port_link_t *pair_of(const port_link_t *link)
{
    return (port_link_t *)link - link->second;
}

static void pair_release(port_link_t *pair)
{
    if (!--pair->holders)
        free(pair);
}

static port_link_t *other_end(const port_link_t *link)
{
    return pair_of(link) + !link->second;
}

/* Whether either end is closed, and whether the link is severed. */
static void use_link(const port_link_t *link, thing_use_t use)
{
    const port_link_t *ends = pair_of(link);
    if (footprint_ops)
        footprint_share(use, "link",
                        (uint64_t)ends[0].process->actor.id << 32 | ends[1].process->actor.id);
}

static void trace_delivery(const char *event, const char *side, const sim_process_t *other,
                           const char *name)
{
    if (!name || !world_tracing(the_world))
        return;
    char *who = sim_process_name(other);
    world_trace(the_world, NOWHERE, event, side, who, "message", name, NULL);
    free(who);
}

static void drop_message(void *message)
{
    pair_release(pair_of(((port_envelope_t *)message)->to));
    message_free(message);
}

static void receive_message(void *message)
{
    port_envelope_t envelope = *(port_envelope_t *)message;
    library_t *library = envelope.to->process->library;
    use_link(envelope.to, USE_READ);
    if (envelope.to->closed || !library) {
        drop_message(message);
        return;
    }
    trace_delivery("receive", "from", other_end(envelope.to)->process, envelope.name);
    library_receive(library, envelope.to, message);
    pair_release(pair_of(envelope.to));
}

static void drop_loss(void *link)
{
    pair_release(pair_of(link));
}

static void receive_loss(void *argument)
{
    port_link_t *link = argument;
    if (!link->closed && link->process->library)
        library_link_lost(link->process->library, link);
    drop_loss(link);
}

static void send_to(port_link_t *to, work_fn *receive, work_fn *drop, void *argument)
{
    port_link_t *from = other_end(to);
    latency_t latency =
        from->process == to->process ? (latency_t){0} : the_world->cluster->local_latency;
    pair_of(to)->holders++;
    network_send(the_world->engine, &from->outward, latency, &to->process->actor, receive, drop,
                 argument);
}

/* The news that the other end has gone. */
static void send_loss(port_link_t *to)
{
    send_to(to, receive_loss, drop_loss, to);
}

char *port_listen(void)
{
    sim_process_t *sim_process = sim_process_current();
    sim_process_use_reach(sim_process, USE_WRITE);
    /* Only the server that our daemon starts has a host whose footprints are known. */
    sim_process->actor.split &= !sim_process->listening;
    sim_process->listening = true;
    return mem_format(ADDRESS_PREFIX "%u",
                      sim_process->index +
                          (sim_process->kind == SIM_PROCESS_DAEMON ? FIRST_DAEMON : 0));
}

port_link_t *port_connect(const char *address)
{
    const cluster_t *cluster = the_world->cluster;
    sim_process_t *caller = sim_process_current();
    sim_process_use_reach(caller, USE_READ);
    if (caller->cut_off || strncmp(address, ADDRESS_PREFIX, strlen(ADDRESS_PREFIX)) != 0)
        return NULL;
    unsigned long process = strtoul(address + strlen(ADDRESS_PREFIX), NULL, 10);
    if (process >= cluster->process_count && process - FIRST_DAEMON >= cluster->node_count)
        return NULL;
    sim_process_t *listener = world_process(the_world, (uint32_t)process);
    sim_process_use_reach(listener, USE_READ);
    if (!listener->listening || listener->cut_off)
        return NULL;
    port_link_t *pair = mem_block(2 * sizeof(*pair));
    pair[0] = (port_link_t){.process = caller, .holders = 2};
    pair[1] = (port_link_t){.process = listener, .second = true};
    for (port_link_t *end = pair; end < pair + 2; end++)
        DL_APPEND(end->process->links, end);
    return pair;
}

void port_send(port_link_t *link, message_t *message, const char *name)
{
    use_link(link, USE_READ);
    the_world->links_used = true;
    if (pair_of(link)->severed || other_end(link)->closed) {
        message_free(message);
        return;
    }
    trace_delivery("send", "to", other_end(link)->process, name);
    *(port_envelope_t *)message = (port_envelope_t){other_end(link), name};
    send_to(other_end(link), receive_message, drop_message, message);
}

/* A schedule has to be able to hold a get back, and to put a fault before its answer. */
library_t *port_link_shared_library(const port_link_t *link)
{
    const port_link_t *other = other_end(link);
    the_world->links_used = true;
    bool shared = link->process->shares_store || !the_world->options.schedule;
    return shared && !pair_of(link)->severed && !other->closed ? other->process->library : NULL;
}

bool port_reads_neighbours(const port_link_t *link)
{
    return link->process->shares_store;
}

/* The news would change nothing, but would double the orders to try. It counts only where a
 * schedule numbers the turns, or can put a fault before it. */
void port_expect_close(port_link_t *link)
{
    const schedule_t *schedule = the_world->options.schedule;
    pair_of(link)->parting = !schedule || (footprint_ops && !schedule->fault_kinds);
}

void port_close(port_link_t *link)
{
    use_link(link, USE_WRITE);
    link->closed = true;
    link->owner = NULL;
    DL_DELETE(link->process->links, link);
    if (!pair_of(link)->severed && !other_end(link)->closed && !pair_of(link)->parting &&
        !the_world->ending)
        send_loss(other_end(link));
    pair_release(pair_of(link));
}

void links_sever(sim_process_t *sim_process)
{
    port_link_t *link;
    sim_process_use_reach(sim_process, USE_WRITE);
    DL_FOREACH (sim_process->links, link) {
        use_link(link, USE_WRITE);
        if (pair_of(link)->severed)
            continue;
        pair_of(link)->severed = true;
        send_loss(link);
        send_loss(other_end(link));
    }
}

void links_release(sim_process_t *sim_process)
{
    port_link_t *link, *next;
    DL_FOREACH_SAFE (sim_process->links, link, next)
        port_close(link);
}

void port_fetch_link(const port_link_t *link, unsigned depth)
{
    if (depth)
        fetch_object(other_end(link)->process, sizeof(sim_process_t));
    else
        fetch_object(link - 1, 2 * sizeof(*link)); /* a server's end is the second */
}

void links_fetch_ahead(const sim_process_t *sim_process, unsigned depth)
{
    const port_link_t *link = sim_process->links;
    if (link && !depth)
        fetch_object(link, 2 * sizeof(*link));
    else if (link && other_end(link)->owner)
        library_fetch_owner(other_end(link)->owner);
}

port_link_t *links_far_end(const sim_process_t *sim_process)
{
    return sim_process->links ? other_end(sim_process->links) : NULL;
}

void **port_link_owner(port_link_t *link)
{
    return &link->owner;
}

void port_link_peer(const port_link_t *link, uid_t *uid, gid_t *gid, pid_t *pid)
{
    const sim_process_t *peer = other_end(link)->process;
    const user_t *user = peer->kind == SIM_PROCESS_RANK
                             ? cluster_job_of(the_world->cluster, peer->index)->user
                             : NULL;
    *uid = user ? user->uid : 0;
    *gid = user ? user->gid : 0;
    *pid = sim_process_pid(peer);
}
