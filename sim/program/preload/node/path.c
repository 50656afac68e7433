#include "sim/program/preload/node/path.h"

#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/folders.h"

#include <ctype.h>
#include <unistd.h>

/* No process has this id, and nothing can be made in /proc. */
#define ABSENT "/proc/0/absent"

/* What the simulator has been started with. */
static struct {
    char *working_folder, *home; /* either may be NULL */
    uid_t user;
    gid_t group;
} started;

/* What follows `folder` in the path, or NULL if the path is neither that nor inside it. */
static const char *below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/')
               ? path + length
               : NULL;
}

/* Adds the names of `path` to an absolute one, without empty names, "." or "..". */
static bool append(char *absolute, const char *path)
{
    char *end = absolute + strlen(absolute);
    for (size_t length; *(path += strspn(path, "/")); path += length) {
        length = strcspn(path, "/");
        if (length == strlen("..") && strncmp(path, "..", length) == 0) {
            while (end > absolute && *--end != '/')
                continue;
        } else if (length > 1 || *path != '.') {
            if ((size_t)(end - absolute) + length + sizeof("/") > PATH_MAX)
                return false;
            *end++ = '/';
            end = mempcpy(end, path, length);
        }
    }
    *end = '\0';
    return true;
}

void node_paths_prepare(void)
{
    char home[PATH_MAX] = "";
    started.working_folder = getcwd(NULL, 0);
    started.home = getenv("HOME") && append(home, getenv("HOME")) ? mem_strdup(home) : NULL;
    started.user = geteuid();
    started.group = getegid();
}

static bool find_folder(int folder, char *absolute)
{
    if (folder == AT_FDCWD) {
        const char *own = current_thread->rank->folder;
        own = own ? own : started.working_folder;
        return own && append(absolute, own);
    }
    char link[sizeof("/proc/self/fd/-2147483648")];
    snprintf(link, sizeof(link), "/proc/self/fd/%d", folder);
    ssize_t length = REAL(readlink)(link, absolute, PATH_MAX - 1);
    if (length <= 0)
        return false;
    absolute[length > 1 ? length : 0] = '\0';
    return true;
}

/* Each of these gets an absolute path, and the part of it after the row's folder. It returns the
 * real path, or NULL if the path is real as it stands. */
typedef const char *translation_fn(const char *path, const char *rest, char *room);

static const char *joined(char *room, const char *first, const char *second)
{
    return snprintf(room, PATH_MAX, "%s%s", first, second) < PATH_MAX ? room : ABSENT;
}

static const char *absent(const char *path, const char *rest, char *room)
{
    return ABSENT;
}

static const char *private(const char *path, const char *rest, char *room)
{
    return joined(room, folders_of_node(), path);
}

/* People do work in /dev/shm, since it is fast. */
static const char *shared_memory(const char *path, const char *rest, char *room)
{
    const char *working = started.working_folder,
               *inside = working ? below(SHARED_MEMORY_FOLDER, working) : NULL;
    if (inside && *inside && below(working, path))
        return NULL;
    snprintf(room, PATH_MAX, "%s" SHARED_MEMORY_FOLDER, folders_of_node());
    return append(room, rest) ? room : ABSENT;
}

static const char *of_process(const char *path, const char *rest, char *room)
{
    if (!*rest || !isdigit((unsigned char)rest[1]))
        return NULL;
    char *after;
    long pid = strtol(rest + 1, &after, 10);
    if (pid <= 0 || pid > INT32_MAX || process_with_pid((pid_t)pid) == NOWHERE)
        return ABSENT;
    return joined(room, "/proc/self", after);
}

static const struct {
    const char *folder;
    translation_fn *translate;
} translations[] = {
    {SIMULATED_TMPDIR, private}, {SHARED_MEMORY_FOLDER, shared_memory},
    {"/run/shm", shared_memory}, {"/proc", of_process},
    {"/dev/mqueue", absent},     {"/dev/hugepages", absent},
};

/* A colleague who replays the run has other settings there. */
static bool is_personal_setting(const char *path)
{
    const char *rest = started.home ? below(started.home, path) : NULL;
    return rest && (below("/.openmpi", rest) || below("/.pmix", rest) || below("/.prte", rest));
}

static const char *translate(const char *path, char *room)
{
    if (folders_name_of(path))
        return NULL;
    if (is_personal_setting(path))
        return ABSENT;
    for (size_t i = 0; i < COUNT_OF(translations); i++) {
        const char *rest = below(translations[i].folder, path);
        if (rest)
            return translations[i].translate(path, rest, room);
    }
    return NULL;
}

static bool make_absolute(int folder, const char *path, char *absolute)
{
    *absolute = '\0';
    /* A rank is in the real /dev/shm only if it has been started there. */
    if (*path != '/' && (!find_folder(folder, absolute) || below(SHARED_MEMORY_FOLDER, absolute)))
        return false;
    return append(absolute, path);
}

const char *node_path(int folder, const char *path, char *room)
{
    if (!current_thread || current_thread->in_pmix || !path || !*path)
        return path;
    char absolute[PATH_MAX];
    int error = errno;
    const char *translated =
        make_absolute(folder, path, absolute) ? translate(absolute, room) : NULL;
    errno = error;
    return translated ? translated : path;
}

void node_show_path(char *path)
{
    const char *name = current_thread ? folders_name_of(path) : NULL;
    if (name)
        memmove(path, name, strlen(name) + 1);
}

void node_show_owners(uid_t *user, gid_t *group)
{
    if (current_thread && *user == started.user)
        *user = getuid();
    if (current_thread && *group == started.group)
        *group = getgid();
}
