/* Who and where a rank is: its pid, user and host name. */
#include "sim/program/preload/libc/libc.h"

#include <errno.h>
#include <sys/utsname.h>
#include <unistd.h>

/* With more, an id would not fit a pid_t. */
enum { DISTINCT_THREAD_IDS = 256 };

pid_t thread_id(const rank_thread_t *thread)
{
    return sim_process_pid(world_process(the_world, thread->rank->process)) +
           (pid_t)((thread->number - 1) % DISTINCT_THREAD_IDS * THREAD_IDS_APART);
}

#define VIRTUAL(type, name, value)                                                                 \
    STAND_IN type name(void)                                                                       \
    {                                                                                              \
        return current_thread ? (type)(value) : REAL(name)();                                      \
    }

VIRTUAL(pid_t, getpid, (start_note_identity(), port_pid()))
VIRTUAL(pid_t, getppid, sim_process_pid(&the_world->daemons->process))
VIRTUAL(pid_t, gettid, thread_id(current_thread))
VIRTUAL(uid_t, getuid, current_user()->uid)
VIRTUAL(uid_t, geteuid, current_user()->uid)
VIRTUAL(gid_t, getgid, current_user()->gid)
VIRTUAL(gid_t, getegid, current_user()->gid)

STAND_IN int gethostname(char *name, size_t size)
{
    if (!current_thread)
        return REAL(gethostname)(name, size);
    start_note_identity();
    return (size_t)snprintf(name, size, "%s", port_hostname()) < size ? 0 : fail_with(ENAMETOOLONG);
}

STAND_IN int __gethostname_chk(char *name, size_t size, size_t room)
{
    return gethostname(name, size < room ? size : room);
}

STAND_IN int uname(struct utsname *names)
{
    int result = REAL(uname)(names);
    if (current_thread)
        gethostname(names->nodename, sizeof(names->nodename));
    return result;
}
