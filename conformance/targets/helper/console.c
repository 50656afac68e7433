/* The console of a real process. */
#include "conformance/script/console.h"

#include "sim/host/tool/tool.h"

#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

bool console_is_tool(void)
{
    return getenv(TOOL_RANK_VARIABLE);
}

pid_t console_pid(void)
{
    return getpid();
}

void console_write(pmix_iof_channel_t channel, const char *data, size_t size)
{
    FILE *stream = channel == PMIX_FWD_STDOUT_CHANNEL ? stdout : stderr;
    fwrite(data, 1, size, stream);
    fflush(stream);
}

bool console_read(bytes_t *input)
{
    char chunk[4096];
    while (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0) {
        ssize_t size = read(STDIN_FILENO, chunk, sizeof(chunk));
        if (size <= 0)
            return false;
        bytes_add(input, chunk, (size_t)size);
    }
    return true;
}

const char *console_folder(void)
{
    return getenv("TMPDIR");
}

char **console_files(void)
{
    char *pattern = mem_format("%s/*", console_folder());
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    char **paths = PMIx_Argv_copy(found.gl_pathv);
    globfree(&found);
    free(pattern);
    return paths;
}

void console_remove(const char *path)
{
    unlink(path);
}

char *console_file(const char *path)
{
    FILE *file = fopen(path, "re");
    bytes_t text = {0};
    char chunk[4096];
    if (!file)
        return NULL;
    for (size_t size; (size = fread(chunk, 1, sizeof(chunk), file));)
        bytes_add(&text, chunk, size);
    fclose(file);
    return bytes_take(&text);
}
