#include "conformance/system/loader_listing.h"

#include <fcntl.h>
#include <link.h>
#include <pmixsim/mem.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static int find_loader(struct dl_phdr_info *program, size_t size, void *loader)
{
    for (size_t i = 0; i < program->dlpi_phnum; i++)
        if (program->dlpi_phdr[i].p_type == PT_INTERP)
            *(ElfW(Addr) *)loader = program->dlpi_addr + program->dlpi_phdr[i].p_vaddr;
    return true;
}

/* Adds what the command prints to `text`, and yields its wait status, or 0 if it has not run. */
static int collect_output(char *const *argv, bytes_t *text)
{
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return 0;
    pid_t child;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    bool started = posix_spawn(&child, argv[0], &actions, NULL, argv, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    char chunk[BUFSIZ];
    for (ssize_t got; (got = read(ends[0], chunk, sizeof(chunk))) > 0;)
        bytes_add(text, chunk, (size_t)got);
    close(ends[0]);
    if (started)
        waitpid(child, &status, 0);
    return status;
}

char *loader_listing(const char *path, const char *preload, bool *refused)
{
    ElfW(Addr) loader = 0;
    bytes_t text = {0};
    dl_iterate_phdr(find_loader, &loader);
    /* $ORIGIN is the folder of the file itself, not of a link to it. */
    char *real = realpath(path, NULL);
    char *argv[] = {(char *)loader, "--preload", preload ? (char *)preload : "",
                    "--list",       real,        NULL};
    *refused = loader && real && collect_output(argv, &text) != 0;
    free(real);
    return bytes_take(&text);
}
