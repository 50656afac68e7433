/* The console of a virtual process. */
#include "conformance/script/console.h"

#include "api/core/port_io.h"
#include "sim/world/process.h"

bool console_is_tool(void)
{
    const sim_process_t *process = sim_process_current();
    return process->kind == SIM_PROCESS_RANK &&
           cluster_job_of(the_world->cluster, process->index)->tool;
}

pid_t console_pid(void)
{
    return port_pid();
}

void console_write(pmix_iof_channel_t channel, const char *data, size_t size)
{
    port_write(channel, data, size);
}

bool console_read(bytes_t *input)
{
    return port_read(input);
}

const char *console_folder(void)
{
    return the_world->controller_process.env.folder;
}

char **console_files(void)
{
    return port_files_under(console_folder());
}

void console_remove(const char *path)
{
    port_file_remove(path);
}

char *console_file(const char *path)
{
    return port_file_read(path);
}
