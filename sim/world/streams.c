#include "sim/world/streams.h"

#include "api/core/port_io.h"
#include "sim/host/iof/iof.h"
#include "sim/world/process.h"

typedef struct {
    bytes_t unread;
    bool closed;
    const char *awaited;
    port_work_fn *watcher;  /* of what arrives */
    port_work_fn *on_close; /* called once */
    void *argument, *on_close_argument;
} process_input_t;

static void input_free(void *input)
{
    free(((process_input_t *)input)->unread.data);
    free(input);
}

static void release_inputs(void *map)
{
    map_clear(map, input_free);
}

static process_input_t *input_of(const sim_process_t *sim_process)
{
    static const part_kind_t kind = {sizeof(map_t), release_inputs};
    map_t *inputs = parts_get(&the_world->parts, &kind);
    process_input_t *input = map_get(inputs, &sim_process, sizeof(void *));
    if (!input)
        map_put(inputs, &sim_process, sizeof(void *), input = NEW(process_input_t));
    return input;
}

static void tell_watcher(void *argument)
{
    process_input_t *input = argument;
    port_work_fn *on_close = input->closed ? input->on_close : NULL;
    if (input->watcher)
        input->watcher(input->argument);
    if (on_close) {
        input->on_close = NULL;
        on_close(input->on_close_argument);
    }
}

void streams_feed(host_env_t *env, uint32_t process, const char *data, size_t size)
{
    sim_process_t *sim_process = world_process(the_world, process);
    process_input_t *input = input_of(sim_process);
    engine_touch(the_world->engine, &sim_process->actor);
    if (input->closed)
        return;
    bytes_add(&input->unread, data, size);
    input->closed = !size;
    if (input->watcher || input->on_close)
        engine_after(the_world->engine, &sim_process->actor, 0, tell_watcher, NULL, input);
}

bool port_read(bytes_t *into)
{
    process_input_t *input = input_of(sim_process_current());
    bytes_add(into, input->unread.data, input->unread.size);
    input->unread.size = 0;
    return !input->closed;
}

void port_watch_input(port_work_fn *work, void *argument)
{
    process_input_t *input = input_of(sim_process_current());
    input->watcher = work;
    input->argument = argument;
    if (work)
        port_after(0, tell_watcher, NULL, input);
}

/* The only pipe that a virtual process reads is its standard input. */
void port_watch_pipe(int descriptor, port_work_fn *work, void *argument)
{
    process_input_t *input = input_of(sim_process_current());
    input->on_close = descriptor == 0 ? work : NULL;
    input->on_close_argument = argument;
    if (work)
        port_after(0, tell_watcher, NULL, input);
}

void port_explain_wait(const char *awaited)
{
    input_of(sim_process_current())->awaited = awaited;
}

const char *streams_awaited(uint32_t process)
{
    return input_of(world_process(the_world, process))->awaited;
}

void streams_show(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                  size_t size)
{
    if (the_world->options.singleton)
        fwrite(data, 1, size, channel == PMIX_FWD_STDOUT_CHANNEL ? stdout : stderr);
    if (process != NOWHERE && world_process(the_world, process)->actor.foreign)
        the_world->options.program_ops->show(process, channel, data, size);
    if (!world_tracing(the_world))
        return;
    char *text = mem_format("%.*s", (int)size, data);
    world_trace(the_world, process, "output", "channel",
                constant_short_name(type_of(PMIX_IOF_CHANNEL)->names, channel), "text", text, NULL);
    free(text);
}

typedef struct {
    uint32_t process;
    pmix_iof_channel_t channel;
    size_t size;
    char data[];
} process_output_t;

static void tell_daemon(void *argument)
{
    const process_output_t *written = argument;
    daemon_process_wrote(daemon_current(), written->process, written->channel, written->data,
                         written->size);
    free(argument);
}

/* Every write takes the same time, so they stay in order, and before the news of an end. */
void port_write(pmix_iof_channel_t channel, const void *data, size_t size)
{
    const sim_process_t *writer = sim_process_current();
    if (writer->kind != SIM_PROCESS_RANK) {
        streams_show(NULL, NOWHERE, channel, data, size);
        return;
    }
    process_output_t *written = mem_array(1, sizeof(*written) + size);
    *written = (process_output_t){writer->index, channel, size};
    memcpy(written->data, data, size);
    engine_after(the_world->engine, &the_world->daemons[sim_process_node(writer)].process.actor, 0,
                 tell_daemon, free, written);
}
