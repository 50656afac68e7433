#include "sim/program/preload/sanitizer/reports.h"

#include "sim/program/preload/cycle_counter.h"
#include "sim/world/streams.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* The C library's own stream, whatever `stderr` is at the time. */
extern FILE _IO_2_1_stderr_; /* NOLINT(cert-fio38-c,misc-non-copyable-objects) */

typedef struct {
    bool open;
    int file, real;
} report_capture_t;

static void release_capture(void *part)
{
    const report_capture_t *capture = part;
    _IO_2_1_stderr_._fileno = STDERR_FILENO;
    LIBC(close)(capture->real);
    LIBC(close)(capture->file);
}

static const report_capture_t *run_capture(void)
{
    static const part_kind_t kind = {sizeof(report_capture_t), release_capture};
    report_capture_t *capture = parts_get(&runtime.parts, &kind);
    if (capture->open)
        return capture;
    *capture = (report_capture_t){true, LIBC(memfd_create)("sanitizer", MFD_CLOEXEC),
                                  LIBC(fcntl)(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO)};
    _IO_2_1_stderr_._fileno = capture->real;
    return capture;
}

void sanitizer_reports_begin(void)
{
    LIBC(dup2)(run_capture()->file, STDERR_FILENO);
}

static void show_line(const program_rank_t *rank, const char *line)
{
    char *name = process_name(the_world->cluster, rank->process),
         *pid = mem_format("==%d==", LIBC(getpid)()), *shown;
    if (strncmp(line, pid, strlen(pid)) == 0)
        shown = mem_format("==%s==%s\n", name, line + strlen(pid));
    else
        shown = mem_format("%s\n", line);
    streams_show(NULL, rank->process, PMIX_FWD_STDERR_CHANNEL, shown, strlen(shown));
    free(shown);
    free(pid);
    free(name);
}

void sanitizer_reports_drop(void)
{
    LIBC(lseek)(run_capture()->file, 0, SEEK_SET);
}

void sanitizer_reports_show(const program_rank_t *rank)
{
    int file = run_capture()->file;
    off_t size = LIBC(lseek)(file, 0, SEEK_CUR);
    if (size <= 0)
        return;
    char *text = mem_array((size_t)size + 1, 1), *rest = text;
    LIBC(pread)(file, text, (size_t)size, 0);
    sanitizer_reports_drop();
    while (rest && *rest)
        show_line(rank, strsep(&rest, "\n"));
    free(text);
}

void sanitizer_reports_end(const program_rank_t *rank)
{
    LIBC(dup2)(run_capture()->real, STDERR_FILENO);
    sanitizer_reports_show(rank);
}

static rank_thread_t *left_thread;

void sanitizer_leave_rank(void)
{
    if (!current_thread)
        return;
    left_thread = current_thread;
    current_thread = NULL;
    cycle_counter_trap(false);
}

void sanitizer_return_to_rank(void)
{
    if (!left_thread)
        return;
    cycle_counter_trap(true);
    current_thread = left_thread;
    left_thread = NULL;
}
