/* syslog, as on a machine where nothing listens: a message is seen only with LOG_PERROR. */
#include "sim/program/preload/state/state.h"

#include <syslog.h>
#include <unistd.h>

enum { ALL_PRIORITIES = LOG_UPTO(LOG_DEBUG) };

typedef struct {
    const char *name; /* NULL for the program's */
    int options;
    int muted; /* the inverse of the mask */
} rank_log_t;

static rank_log_t *own_log(void)
{
    return OWN(current_thread->rank, rank_log_t);
}

STAND_IN void openlog(const char *name, int options, int facility)
{
    if (!current_thread) {
        REAL(openlog)(name, options, facility);
        return;
    }
    if (name)
        own_log()->name = name;
    own_log()->options = options;
}

STAND_IN void closelog(void)
{
    if (current_thread)
        own_log()->name = NULL;
    else
        REAL(closelog)();
}

STAND_IN int setlogmask(int mask)
{
    FOR_RANK(setlogmask, mask);
    int old = own_log()->muted ^ ALL_PRIORITIES;
    if (mask)
        own_log()->muted = mask ^ ALL_PRIORITIES;
    return old;
}

STAND_IN void vsyslog(int priority, const char *format, va_list arguments)
{
    if (!current_thread) {
        REAL(vsyslog)(priority, format, arguments);
        return;
    }
    const rank_log_t *log = own_log();
    if (!(log->options & LOG_PERROR) || log->muted & LOG_MASK(LOG_PRI(priority)))
        return;
    char *text = mem_vformat(format, arguments);
    bytes_t line = {0};
    bytes_print(&line, "%s", log->name ? log->name : basename(current_thread->rank->argv[0]));
    if (log->options & LOG_PID)
        bytes_print(&line, "[%d]", getpid());
    bytes_print(&line, ": %s", text);
    dprintf(STDERR_FILENO, "%s%s", line.data, line.data[line.size - 1] == '\n' ? "" : "\n");
    free(line.data);
    free(text);
}

STAND_IN void __vsyslog_chk(int priority, int level, const char *format, va_list arguments)
{
    vsyslog(priority, format, arguments);
}

#define LOGS(name, ...)                                                                            \
    STAND_IN void name(__VA_ARGS__, const char *format, ...)                                       \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsyslog(priority, format, arguments);                                                      \
        va_end(arguments);                                                                         \
    }

LOGS(syslog, int priority)
LOGS(__syslog_chk, int priority, int level)
