/* The functions for which the C library would make sockets of its own: to name servers, the system
 * log and remote shells. */
#include "sim/program/preload/files/files.h"

#include <netdb.h>
#include <resolv.h>
#include <syslog.h>

/* The cluster has no name server. Before glibc 2.34, each of these had two underscores in front. */
#define UNANSWERED(name, ...)                                                                      \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        h_errno = TRY_AGAIN;                                                                       \
        return fail_with(ECONNREFUSED);                                                            \
    }                                                                                              \
    ALSO_NAMED(name, __##name);
#define ANSWER unsigned char *answer, int size

UNANSWERED(res_query, const char *name, int class, int type, ANSWER)
UNANSWERED(res_search, const char *name, int class, int type, ANSWER)
UNANSWERED(res_querydomain, const char *name, const char *domain, int class, int type, ANSWER)
UNANSWERED(res_send, const unsigned char *query, int query_size, ANSWER)
UNANSWERED(res_nquery, res_state state, const char *name, int class, int type, ANSWER)
UNANSWERED(res_nsearch, res_state state, const char *name, int class, int type, ANSWER)
UNANSWERED(res_nquerydomain, res_state state, const char *name, const char *domain, int class,
           int type, ANSWER)
UNANSWERED(res_nsend, res_state state, const unsigned char *query, int query_size, ANSWER)

/* A node has no system log either, so only LOG_PERROR shows a message. */
typedef struct {
    const char *identity; /* the program's; or NULL */
    int options, ignored; /* the latter is a mask of priorities */
} system_log_t;

static system_log_t *own_log(void)
{
    static const part_kind_t kind = {sizeof(system_log_t), NULL};
    return parts_get(&current_thread->rank->parts, &kind);
}

STAND_IN void openlog(const char *identity, int options, int facility)
{
    if (!current_thread)
        return;
    own_log()->identity = identity;
    own_log()->options = options;
}

STAND_IN void closelog(void)
{
    if (current_thread)
        own_log()->identity = NULL;
}

STAND_IN int setlogmask(int mask)
{
    FOR_RANK(setlogmask, mask);
    int old = ~own_log()->ignored & LOG_UPTO(LOG_DEBUG);
    if (mask)
        own_log()->ignored = ~mask;
    return old;
}

STAND_IN void vsyslog(int priority, const char *format, va_list arguments)
{
    const system_log_t *log = current_thread ? own_log() : NULL;
    if (!log || !(log->options & LOG_PERROR) || log->ignored & LOG_MASK(LOG_PRI(priority)))
        return;
    char *text = mem_vformat(format, arguments);
    fputs(log->identity ? log->identity : program_invocation_short_name, stderr);
    if (log->options & LOG_PID)
        fprintf(stderr, "[%d]", getpid());
    fprintf(stderr, ": %s%s", text, *text && text[strlen(text) - 1] == '\n' ? "" : "\n");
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

#define REMOTE_COMMAND                                                                             \
    char **host, unsigned short port, const char *user, const char *remote_user,                   \
        const char *command, int *errors
#define REMOTE_LOGIN                                                                               \
    char **host, int port, const char *user, const char *password, const char *command, int *errors

ALWAYS_REFUSED(int, rcmd, REMOTE_COMMAND)
ALWAYS_REFUSED(int, rcmd_af, REMOTE_COMMAND, sa_family_t family)
ALWAYS_REFUSED(int, rexec, REMOTE_LOGIN)
ALWAYS_REFUSED(int, rexec_af, REMOTE_LOGIN, sa_family_t family)
ALWAYS_REFUSED(int, rresvport, int *port)
ALWAYS_REFUSED(int, rresvport_af, int *port, sa_family_t family)
ALWAYS_REFUSED(int, bindresvport, int descriptor, struct sockaddr_in *address)
