#include "conformance/system/output.h"

#include "sim/scenario/yaml/inputs.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pmixsim/mem.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

/* What a temporary file's name adds to the final one. Each X is a random digit. */
#define TEMPORARY_ENDING ".XXXXXXXX.part"

/* A report, a trace, an expectation file and a replay file. */
enum { MAX_OPEN_OUTPUTS = 4 };

/* The temporary files that a fatal signal, or running out of memory, must not leave behind. */
static char *volatile unfinished[MAX_OPEN_OUTPUTS];

static void remove_unfinished(void)
{
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        if (unfinished[i])
            unlink(unfinished[i]);
}

/* It may interrupt a simulated rank, for which the usual ways to send a signal are the rank's. The
 * stand-in for gsignal tells our call from a program's. */
static void on_signal(int number)
{
    remove_unfinished();
    gsignal(number);
}

/* A forked copy leaves the files alone. */
static void begin_process(void)
{
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        unfinished[i] = NULL;
}

static void watch_endings(void)
{
    static bool watching;
    if (!watching) {
        watching = true;
        pthread_atfork(NULL, NULL, begin_process);
        at_quick_exit(remove_unfinished);
    }
    struct sigaction ours = {.sa_handler = on_signal, .sa_flags = SA_RESETHAND | SA_ONSTACK}, old;
    for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, 0}; *number; number++)
        if (sigaction(*number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(*number, &ours, NULL);
}

static void track(const char *old, char *new)
{
    size_t i = 0;
    while (i < COUNT_OF(unfinished) && unfinished[i] != old)
        i++;
    assert(i < COUNT_OF(unfinished));
    unfinished[i] = new;
}

/* Whether another of our outputs is going to become this file. */
static bool is_unfinished(const char *final)
{
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        if (unfinished[i] && strlen(unfinished[i]) == strlen(final) + strlen(TEMPORARY_ENDING) &&
            strncmp(unfinished[i], final, strlen(final)) == 0)
            return true;
    return false;
}

/* Shared with forked copies, so that the failure of a worker's write is seen here too. */
struct sink {
    FILE *file;
    int error;
};

static ssize_t write_to_sink(void *cookie, const char *data, size_t size)
{
    struct sink *sink = cookie;
    size_t written = fwrite(data, 1, size, sink->file);
    if (written < size)
        sink->error = errno;
    return (ssize_t)written;
}

/* Takes over `file`, which is NULL if it could not be opened. */
static bool open_sink(output_file_t *output, FILE *file)
{
    if (!file)
        return false;
    struct sink *sink =
        mmap(NULL, sizeof(*sink), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (sink == MAP_FAILED)
        mem_exhausted();
    sink->file = file;
    setvbuf(file, NULL, _IONBF, 0);
    output->sink = sink;
    output->file =
        mem_checked(fopencookie(sink, "w", (cookie_io_functions_t){.write = write_to_sink}));
    return true;
}

/* Returns 0, or the errno of a write that has failed. */
static int close_sink(output_file_t *output)
{
    struct sink *sink = output->sink;
    if (!sink)
        return 0;
    fclose(output->file);
    int error = fclose(sink->file) != 0 ? errno : sink->error;
    munmap(sink, sizeof(*sink));
    output->file = NULL;
    output->sink = NULL;
    return error;
}

static const char standard_output[] = "standard output";

/* A reader such as `head` leaves on purpose, so that needs no words. */
static char *failure(const char *path, int error)
{
    return path == standard_output && error == EPIPE
               ? mem_strdup("")
               : mem_format("pmixsim: cannot write %s: %s", path, strerror(error));
}

/* Such as /dev/stdout, whose file must not be replaced. */
static FILE *stream_on(const struct stat *file)
{
    struct stat status;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO && S_ISREG(file->st_mode); fd++)
        if (fstat(fd, &status) == 0 && status.st_dev == file->st_dev &&
            status.st_ino == file->st_ino)
            return fd == STDOUT_FILENO ? stdout : stderr;
    return NULL;
}

/* Of a file that need not exist. A simulated rank may change the working folder. */
static char *absolute(const char *path)
{
    char *real = realpath(path, NULL);
    if (real)
        return real;
    const char *name = basename(path);
    char *given = mem_format("%.*s.", (int)(name - path), path), *folder = realpath(given, NULL);
    real = folder ? mem_format("%s/%s", folder, name) : mem_strdup(path);
    free(folder);
    free(given);
    return real;
}

/* It is beside the final file, since a rename cannot leave its file system. mkostemps would not
 * do: only the mode that is given to open is combined with the folder's default ACL. */
static FILE *open_temporary(output_file_t *output, const struct stat *old)
{
    uint32_t digits;
    if (getrandom(&digits, sizeof(digits), 0) < 0)
        return NULL;
    output->temporary = mem_format("%s.%08x.part", output->final, digits);
    watch_endings();
    track(NULL, output->temporary);
    mode_t mode = old ? old->st_mode & ACCESSPERMS : DEFFILEMODE;
    int fd = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0)
        return NULL;
    if (old)
        fchmod(fd, mode); /* whatever the umask */
    return mem_checked(fdopen(fd, "w"));
}

/* `old` is NULL if there is no such file yet. A device or a pipe is written to directly. */
static char *open_file(output_file_t *output, const struct stat *old)
{
    FILE *file;
    if (old && !S_ISREG(old->st_mode)) {
        file = fopen(output->path, "we");
    } else {
        output->final = absolute(output->path);
        if (is_unfinished(output->final))
            return mem_format("pmixsim: %s is named for two outputs", output->path);
        file = open_temporary(output, old);
    }
    return open_sink(output, file) ? NULL : failure(output->path, errno);
}

char *output_open(output_file_t *output, const char *path)
{
    if (!path || strcmp(path, "-") == 0) {
        *output = (output_file_t){.file = stdout, .path = standard_output};
        return NULL;
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    *output = (output_file_t){.file = exists ? stream_on(&old) : NULL, .path = path};
    if (output->file)
        return NULL;
    const char *input = exists ? inputs_find(&old) : NULL;
    if (input)
        return mem_format("pmixsim: writing %s would replace %s, which this command reads; name "
                          "another file",
                          path, input);
    if (exists ? access(path, W_OK) != 0 : !*path)
        return failure(path, errno);
    char *error = open_file(output, exists ? &old : NULL);
    if (error)
        output_discard(output);
    return error;
}

/* Returns 0, or an errno. */
static int flush_stream(FILE *stream)
{
    if (fflush(stream) == 0 && !ferror(stream))
        return 0;
    return errno ? errno : EIO;
}

char *output_close(output_file_t *output)
{
    if (!output->file)
        return NULL;
    int error = output->sink ? close_sink(output) : flush_stream(output->file);
    if (!error && output->temporary && rename(output->temporary, output->final) != 0)
        error = errno;
    char *message = error ? failure(output->path, error) : NULL;
    output_discard(output);
    return message;
}

void output_discard(output_file_t *output)
{
    close_sink(output);
    if (output->temporary) {
        unlink(output->temporary);
        track(output->temporary, NULL);
    }
    free(output->temporary);
    free(output->final);
    *output = (output_file_t){0};
}

char *output_save(const char *path, const char *text)
{
    output_file_t output;
    char *error = output_open(&output, path);
    if (error)
        return error;
    fputs(text, output.file);
    return output_close(&output);
}

void output_begin(void)
{
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    /* The next file to be opened would take a closed stream's number, and get its text. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    inputs_begin();
}

char *output_end(void)
{
    int error = flush_stream(stdout);
    return error ? failure(standard_output, error) : NULL;
}
