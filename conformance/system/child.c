#include "conformance/system/child.h"

#include "conformance/system/exit_status.h"

#include <errno.h>
#include <fcntl.h>
#include <pmixsim/mem.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

/* With more digits, a time of 0.28 seconds would come back as 0.28000000000000003. */
enum { REAL_DIGITS = 15 };

/* It begins the line of each result. A user's program runs inside the child and may write to a
 * descriptor that it has not opened, which must never be taken for a verdict. */
#define RESULT_MARK "pmixsim-result "

/* Passes on each line that has its end, and closes the descriptor. */
static void read_lines(int fd, void (*take)(const char *line, void *context), void *context)
{
    FILE *file = mem_checked(fdopen(fd, "r"));
    char *line = NULL;
    size_t room = 0;
    for (ssize_t length; (length = getline(&line, &room, file)) > 0;)
        if (line[length - 1] == '\n')
            take(line, context);
    if (!feof(file) && errno == ENOMEM)
        mem_exhausted();
    free(line);
    fclose(file);
}

int child_results_open(void)
{
    int results = memfd_create("results", MFD_CLOEXEC);
    if (results >= 0)
        fcntl(results, F_SETFL, O_APPEND);
    return results;
}

static void add_result(const char *line, void *list)
{
    if (strncmp(line, RESULT_MARK, strlen(RESULT_MARK)) != 0)
        return;
    json_t *result = json_loads(line + strlen(RESULT_MARK), 0, NULL);
    if (result)
        json_array_append_new(list, result);
}

json_t *child_results_close(int results)
{
    json_t *list = json_array();
    if (results >= 0) {
        lseek(results, 0, SEEK_SET);
        read_lines(results, add_result, list);
    }
    return list;
}

pid_t child_fork(int orphan_signal)
{
    pid_t parent = getpid();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, orphan_signal);
        /* No signal comes for a parent that had ended before that. */
        if (getppid() != parent)
            _exit(EXIT_REFUSED);
    }
    return child;
}

void child_send(int results, json_t *result)
{
    char *text = mem_checked(json_dumps(result, JSON_COMPACT | JSON_REAL_PRECISION(REAL_DIGITS)));
    /* One write, so that children's lines do not mix. The first newline keeps this one apart from
     * the half of a line that another child has left by dying. */
    char opening[] = "\n" RESULT_MARK;
    struct iovec parts[] = {{opening, strlen(opening)}, {text, strlen(text)}, {"\n", 1}};
    if (writev(results, parts, COUNT_OF(parts)) != (ssize_t)(strlen(opening) + strlen(text) + 1))
        _exit(EXIT_REFUSED);
    free(text);
    json_decref(result);
}

bool child_refused(int status)
{
    return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_REFUSED;
}

static void copy_line(const char *line, void *trace)
{
    fputs(line, trace);
}

/* The trace comes through a pipe, so that only this process can fail to write it. */
json_t *child_run(void (*work)(void *context, child_channels_t channels), void *context,
                  FILE *trace, int *status)
{
    int results = child_results_open(), ends[2] = {-1, -1};
    bool ready = results >= 0 && (!trace || pipe2(ends, O_CLOEXEC) == 0);
    pid_t child = ready ? child_fork(SIGKILL) : -1;
    int error = errno;
    if (child == 0) {
        work(context, (child_channels_t){.results = results, .trace = ends[1]});
        _exit(EXIT_PASSED);
    }
    if (ends[0] >= 0) {
        close(ends[1]);
        read_lines(ends[0], copy_line, trace);
    }
    *status = child < 0 ? CHILD_NOT_STARTED : 0;
    while (child > 0 && waitpid(child, status, 0) < 0 && errno == EINTR)
        continue;
    json_t *sent = child_results_close(results), *result = json_incref(json_array_get(sent, 0));
    json_decref(sent);
    errno = error;
    return result;
}
