/* What a helper does when it dies of a signal. The heap may be in any state by then, so nothing in
 * the handler allocates; the C library's `backtrace` would. */
#include "conformance/targets/helper/helper.h"
#include "conformance/targets/link/crash_file.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unwind.h>

enum { HANDLER_STACK_BYTES = 64 << 10 };

static const helper_t *helper;
static char *path; /* NULL if the harness is reached over the network */

typedef struct {
    int file;
    unsigned frames;
} stack_walk_t;

static PRINTF_LIKE(2, 3) bool write_line(int file, const char *format, ...)
{
    char line[PATH_MAX] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof(line), format, arguments);
    va_end(arguments);
    return write(file, line, strlen(line)) > 0;
}

static _Unwind_Reason_Code write_frame(struct _Unwind_Context *context, void *argument)
{
    stack_walk_t *walk = argument;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    /* The frames before the one that the signal has interrupted are the handler's. */
    if (!walk->frames && !interrupted)
        return _URC_NO_REASON;
    if (!address && !interrupted)
        return _URC_END_OF_STACK;
    /* A return address may belong to the line after the call. */
    address -= !interrupted;
    Dl_info place = {0};
    dladdr((void *)address, &place);
    bool written = write_line(walk->file, "%lx %s %s\n", address - (uintptr_t)place.dli_fbase,
                              place.dli_sname ? place.dli_sname : CRASH_FILE_UNKNOWN,
                              place.dli_fname ? place.dli_fname : CRASH_FILE_UNKNOWN);
    return written && ++walk->frames < MAX_CRASH_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_fatal_signal(int number)
{
    stack_walk_t walk = {path ? open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR) : STDERR_FILENO,
                         0};
    if (!helper->hello.daemon)
        executor_report_death(number);
    if (write_line(walk.file, "%d\n", number))
        _Unwind_Backtrace(write_frame, &walk);
    raise(number);
}

void helper_catch_crashes(const helper_t *self)
{
    static char stack[HANDLER_STACK_BYTES];
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    helper = self;
    path = self->address[0] == '/' ? mem_format("%s" CRASH_FILE_SUFFIX, self->address) : NULL;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof(stack)}, NULL);
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i],
                  &(struct sigaction){.sa_handler = on_fatal_signal,
                                      .sa_flags = SA_RESETHAND | SA_ONSTACK},
                  NULL);
}
