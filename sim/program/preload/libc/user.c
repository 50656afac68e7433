/* Calls that name a user or a group. A rank's own ids mean the real ones, and it can take no
 * other, nor give a file to one. */
#include "sim/program/preload/libc/libc.h"

#include <fcntl.h>
#include <grp.h>
#include <sys/fsuid.h>
#include <unistd.h>

#define UNCHANGED ((id_t)-1)

static bool is_own(id_t id, id_t own)
{
    return id == UNCHANGED || id == own;
}

#define SETS_IDS(name, own, arguments, ...)                                                        \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        if (!current_thread)                                                                       \
            return REAL(name) arguments;                                                           \
        const id_t ids[] = {LISTED arguments};                                                     \
        for (size_t i = 0; i < COUNT_OF(ids); i++)                                                 \
            if (!is_own(ids[i], own))                                                              \
                return fail_with(EPERM);                                                           \
        return 0;                                                                                  \
    }
#define LISTED(...) __VA_ARGS__

SETS_IDS(setuid, getuid(), (id), uid_t id)
SETS_IDS(seteuid, getuid(), (id), uid_t id)
SETS_IDS(setreuid, getuid(), (id, effective), uid_t id, uid_t effective)
SETS_IDS(setresuid, getuid(), (id, effective, saved), uid_t id, uid_t effective, uid_t saved)
SETS_IDS(setgid, getgid(), (id), gid_t id)
SETS_IDS(setegid, getgid(), (id), gid_t id)
SETS_IDS(setregid, getgid(), (id, effective), gid_t id, gid_t effective)
SETS_IDS(setresgid, getgid(), (id, effective, saved), gid_t id, gid_t effective, gid_t saved)

/* These two give the id from before, and cannot fail. */
STAND_IN int setfsuid(uid_t id)
{
    return current_thread ? (int)getuid() : REAL(setfsuid)(id);
}

STAND_IN int setfsgid(gid_t id)
{
    return current_thread ? (int)getgid() : REAL(setfsgid)(id);
}

STAND_IN int setgroups(size_t count, const gid_t *groups)
{
    return current_thread ? fail_with(EPERM) : REAL(setgroups)(count, groups);
}

STAND_IN int initgroups(const char *user, gid_t group)
{
    return current_thread ? fail_with(EPERM) : REAL(initgroups)(user, group);
}

STAND_IN int getresuid(uid_t *id, uid_t *effective, uid_t *saved)
{
    FOR_RANK(getresuid, id, effective, saved);
    *id = *effective = *saved = getuid();
    return 0;
}

STAND_IN int getresgid(gid_t *id, gid_t *effective, gid_t *saved)
{
    FOR_RANK(getresgid, id, effective, saved);
    *id = *effective = *saved = getgid();
    return 0;
}
