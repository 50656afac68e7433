#include "conformance/cli/output.h"

#include <errno.h>
#include <pmixsim/mem.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* The temporary files that a fatal signal, or running out of memory, must not leave behind. */
static char *volatile unfinished[4];
static volatile pid_t owner; /* a forked copy must leave them alone */

static void remove_unfinished(void)
{
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        if (unfinished[i] && getpid() == owner)
            unlink(unfinished[i]);
}

static void on_signal(int number)
{
    remove_unfinished();
    signal(number, SIG_DFL);
    raise(number);
}

static void track(const char *old, char *new)
{
    size_t i = 0;
    while (i < COUNT_OF(unfinished) - 1 && unfinished[i] != old)
        i++;
    unfinished[i] = new;
}

static bool is_unfinished(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        if (unfinished[i] && strcmp(unfinished[i], path) == 0)
            return true;
    return false;
}

static char *failure(const output_t *output)
{
    return mem_format("pmixsim: cannot write %s: %s", output->path, strerror(errno));
}

char *output_open(output_t *output, const char *path)
{
    struct stat status;
    bool standard = !path || strcmp(path, "-") == 0;
    *output =
        (output_t){.file = standard ? stdout : NULL, .path = standard ? "standard output" : path};
    if (standard)
        return NULL;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        char *real = realpath(path, NULL);
        output->final = real ? real : mem_strdup(path);
        output->temporary = mem_format("%s.%ld.part", output->final, (long)getpid());
        if (is_unfinished(output->temporary)) {
            output_discard(output);
            return mem_format("pmixsim: %s is named for two outputs", path);
        }
        owner = getpid();
        track(NULL, output->temporary);
        for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, 0}; *number; number++)
            if (signal(*number, on_signal) == SIG_IGN)
                signal(*number, SIG_IGN);
        at_quick_exit(remove_unfinished);
        signal(SIGXFSZ, SIG_IGN);
    }
    output->file = fopen(output->temporary ? output->temporary : path, "we");
    char *error = output->file ? NULL : failure(output);
    if (error)
        output_discard(output);
    return error;
}

char *output_close(output_t *output)
{
    if (!output->file)
        return NULL;
    bool written = fflush(output->file) == 0 && !ferror(output->file);
    char *error = written ? NULL : failure(output);
    if (output->file != stdout && output->file != stderr && fclose(output->file) != 0 && !error)
        error = failure(output);
    output->file = NULL;
    if (!error && output->temporary && rename(output->temporary, output->final) != 0)
        error = failure(output);
    output_discard(output);
    return error;
}

void output_discard(output_t *output)
{
    if (output->file && output->file != stdout && output->file != stderr)
        fclose(output->file);
    if (output->temporary) {
        unlink(output->temporary);
        track(output->temporary, NULL);
    }
    free(output->temporary);
    free(output->final);
    *output = (output_t){0};
}
