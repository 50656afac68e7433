/* Users, groups and the other databases whose entries the C library keeps for its caller.
 *
 * A rank sees the scenario's users and groups, and after them those in the machine's files. No name
 * service is asked, since that would take a real socket. */
#include "sim/program/preload/state/state.h"

#include <grp.h>
#include <limits.h>
#include <mntent.h>
#include <netdb.h>
#include <pwd.h>
#include <unistd.h>

enum { FIRST_TEXT_SIZE = 1024, MOUNT_TEXT_SIZE = 4096 };

typedef enum { USERS, GROUPS, TABLES } account_table_t;

static void release_tables(void *part)
{
    for (account_table_t table = 0; table < TABLES; table++)
        free(((bytes_t *)part)[table].data);
}

static void add_file(bytes_t *text, const char *path)
{
    char block[BUFSIZ];
    FILE *file = REAL(fopen)(path, "re");
    if (!file)
        return;
    for (size_t size; (size = REAL(fread)(block, 1, sizeof(block), file));)
        bytes_add(text, block, size);
    REAL(fclose)(file);
}

/* In the format of /etc/passwd or /etc/group. A group is named after its first user. */
static const bytes_t *text_of(account_table_t table)
{
    static const part_kind_t kind = {TABLES * sizeof(bytes_t), release_tables};
    const cluster_t *cluster = the_world->cluster;
    bytes_t *text = (bytes_t *)parts_get(&runtime.parts, &kind) + table;
    if (text->size)
        return text;
    for (const user_t *user = cluster->users; user < cluster->users + cluster->user_count; user++) {
        if (table == USERS)
            bytes_print(text, "%s:x:%u:%u::/:/bin/sh\n", user->name, user->uid, user->gid);
        else
            bytes_print(text, "%s:x:%u:\n", user->name, user->gid);
    }
    add_file(text, table == USERS ? "/etc/passwd" : "/etc/group");
    return text;
}

static FILE *open_table(account_table_t table, long offset)
{
    const bytes_t *text = text_of(table);
    FILE *stream = mem_checked(REAL(fmemopen)(text->data, text->size, "r"));
    REAL(fseek)(stream, offset, SEEK_SET);
    return stream;
}

static long *cursor_in(account_table_t table)
{
    return *OWN(current_thread->rank, long[TABLES]) + table;
}

#define ENTRY_PARAMETERS(tag) struct tag *entry, char *text, size_t size, struct tag **found

#define LOOKS_UP(name, tag, table, read_entry, key_type, matches)                                  \
    STAND_IN int name(key_type key, ENTRY_PARAMETERS(tag))                                         \
    {                                                                                              \
        FOR_RANK(name, key, entry, text, size, found);                                             \
        int error, error_before = errno;                                                           \
        FILE *stream = open_table(table, 0);                                                       \
        do                                                                                         \
            error = read_entry(stream, entry, text, size, found);                                  \
        while (!error && !(matches));                                                              \
        REAL(fclose)(stream);                                                                      \
        errno = error_before;                                                                      \
        return error == ENOENT ? 0 : error;                                                        \
    }

LOOKS_UP(getpwuid_r, passwd, USERS, fgetpwent_r, uid_t, entry->pw_uid == key)
LOOKS_UP(getpwnam_r, passwd, USERS, fgetpwent_r, const char *, strcmp(entry->pw_name, key) == 0)
LOOKS_UP(getgrgid_r, group, GROUPS, fgetgrent_r, gid_t, entry->gr_gid == key)
LOOKS_UP(getgrnam_r, group, GROUPS, fgetgrent_r, const char *, strcmp(entry->gr_name, key) == 0)

#define REWINDS(name, table)                                                                       \
    STAND_IN void name(void)                                                                       \
    {                                                                                              \
        if (current_thread)                                                                        \
            *cursor_in(table) = 0;                                                                 \
        else                                                                                       \
            REAL(name)();                                                                          \
    }

#define ENUMERATES(stem, tag, table)                                                               \
    STAND_IN int get##stem##_r(ENTRY_PARAMETERS(tag))                                              \
    {                                                                                              \
        FOR_RANK(get##stem##_r, entry, text, size, found);                                         \
        FILE *stream = open_table(table, *cursor_in(table));                                       \
        int error = fget##stem##_r(stream, entry, text, size, found);                              \
        if (!error)                                                                                \
            *cursor_in(table) = REAL(ftell)(stream);                                               \
        REAL(fclose)(stream);                                                                      \
        return error;                                                                              \
    }                                                                                              \
    REWINDS(set##stem, table)                                                                      \
    REWINDS(end##stem, table)

ENUMERATES(pwent, passwd, USERS)
ENUMERATES(grent, group, GROUPS)

/* One function's last result. */
typedef struct {
    char *text;
    size_t size;

    union {
        struct passwd passwd;
        struct group group;
        struct servent servent;
        struct protoent protoent;
    } entry;
} kept_entry_t;

static void release_entry(void *part)
{
    free(((kept_entry_t *)part)->text);
}

/* Makes room for the first attempt, or more after one that has failed for the lack of it. */
static void make_room(kept_entry_t *kept, int error)
{
    if (kept->text && error != ERANGE)
        return;
    kept->size = kept->size ? kept->size * 2 : FIRST_TEXT_SIZE;
    kept->text = mem_resize(kept->text, kept->size);
}

#define KEEPS_ENTRY(name, tag, arguments, reentrant_arguments, ...)                                \
    STAND_IN struct tag *name(__VA_ARGS__)                                                         \
    {                                                                                              \
        static const part_kind_t kind = {sizeof(kept_entry_t), release_entry};                     \
        INTERCEPT(intercept, #name);                                                               \
        if (!intercept.thread)                                                                     \
            return REAL(name) arguments;                                                           \
        kept_entry_t *kept = parts_get(&intercept.thread->rank->parts, &kind);                     \
        struct tag *entry = &kept->entry.tag, *found = NULL;                                       \
        int error = 0;                                                                             \
        do {                                                                                       \
            make_room(kept, error);                                                                \
            error = name##_r reentrant_arguments;                                                  \
        } while (error == ERANGE);                                                                 \
        return found;                                                                              \
    }
#define KEPT entry, kept->text, kept->size, &found
#define KEEPS_ENTRY_FOR(name, tag, key_type)                                                       \
    KEEPS_ENTRY(name, tag, (key), (key, KEPT), key_type key)

KEEPS_ENTRY_FOR(getpwuid, passwd, uid_t)
KEEPS_ENTRY_FOR(getpwnam, passwd, const char *)
KEEPS_ENTRY_FOR(fgetpwent, passwd, FILE *)
KEEPS_ENTRY(getpwent, passwd, (), (KEPT), void)
KEEPS_ENTRY_FOR(getgrgid, group, gid_t)
KEEPS_ENTRY_FOR(getgrnam, group, const char *)
KEEPS_ENTRY_FOR(fgetgrent, group, FILE *)
KEEPS_ENTRY(getgrent, group, (), (KEPT), void)
KEEPS_ENTRY_FOR(getprotobyname, protoent, const char *)
KEEPS_ENTRY_FOR(getprotobynumber, protoent, int)
KEEPS_ENTRY(getservbyname, servent, (key, protocol), (key, protocol, KEPT), const char *key,
            const char *protocol)
KEEPS_ENTRY(getservbyport, servent, (key, protocol), (key, protocol, KEPT), int key,
            const char *protocol)

STAND_IN struct mntent *getmntent(FILE *stream)
{
    FOR_RANK(getmntent, stream);
    return getmntent_r(stream, OWN(self->rank, struct mntent),
                       *OWN(self->rank, char[MOUNT_TEXT_SIZE]), MOUNT_TEXT_SIZE);
}

STAND_IN int getlogin_r(char *name, size_t size)
{
    FOR_RANK(getlogin_r, name, size);
    return (size_t)snprintf(name, size, "%s", current_user()->name) < size ? 0 : ERANGE;
}

STAND_IN int __getlogin_r_chk(char *name, size_t size, size_t room)
{
    return size > room ? REAL(__getlogin_r_chk)(name, size, room) : getlogin_r(name, size);
}

STAND_IN char *getlogin(void)
{
    FOR_RANK(getlogin);
    char *own = *OWN(self->rank, char[LOGIN_NAME_MAX]);
    return getlogin_r(own, LOGIN_NAME_MAX) == 0 ? own : NULL;
}

STAND_IN char *cuserid(char *name)
{
    FOR_RANK(cuserid, name);
    if (!name)
        return getlogin();
    snprintf(name, L_cuserid, "%s", current_user()->name);
    return name;
}

/* A user is in one group. */
STAND_IN int getgroups(int size, gid_t groups[])
{
    FOR_RANK(getgroups, size, groups);
    if (size < 0)
        return fail_with(EINVAL);
    if (size)
        groups[0] = current_user()->gid;
    return 1;
}

STAND_IN int __getgroups_chk(int size, gid_t groups[], size_t room)
{
    if ((size_t)size > room / sizeof(gid_t))
        return REAL(__getgroups_chk)(size, groups, room);
    return getgroups(size, groups);
}

SYSTEM_CALL(getgroups, getgroups(INT_ARGUMENT(0), word[1]));

STAND_IN int getgrouplist(const char *user, gid_t group, gid_t *groups, int *count)
{
    FOR_RANK(getgrouplist, user, group, groups, count);
    bool fits = *count > 0;
    if (fits)
        groups[0] = group;
    *count = 1;
    return fits ? 1 : -1;
}
