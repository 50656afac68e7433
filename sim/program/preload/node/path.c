#include "sim/program/preload/node/path.h"

#include "sim/program/absolute_path.h"
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/affinity.h"
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/kernel_files.h"
#include "sim/program/preload/node/outside.h"
#include "sim/program/preload/node/private_folder.h"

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

static bool is_below_any(const char *const *folders, size_t count, const char *path)
{
    for (size_t i = 0; i < count; i++)
        if (absolute_path_below(folders[i], path))
            return true;
    return false;
}

void node_paths_prepare(void)
{
    char home[PATH_MAX] = "";
    started.working_folder = getcwd(NULL, 0);
    started.home =
        getenv("HOME") && absolute_path_append(home, getenv("HOME")) ? mem_strdup(home) : NULL;
    started.user = geteuid();
    started.group = getegid();
}

static bool find_folder(int folder, char *absolute)
{
    if (folder == AT_FDCWD) {
        const char *own = current_thread->rank->folder;
        own = own ? own : started.working_folder;
        return own && absolute_path_append(absolute, own);
    }
    char link[sizeof("/proc/self/fd/-2147483648")];
    snprintf(link, sizeof(link), "/proc/self/fd/%d", folder);
    ssize_t length = REAL(readlink)(link, absolute, PATH_MAX - 1);
    if (length <= 0)
        return false;
    absolute[length > 1 ? length : 0] = '\0';
    return true;
}

typedef struct {
    char *room;     /* PATH_MAX bytes */
    int descriptor; /* as in node_target_t */
} lookup_t;

/* Each of these gets an absolute path, and the part of it after the row's folder. It returns the
 * real path, or NULL if the path is real as it stands. */
typedef const char *translation_fn(const char *path, const char *rest, lookup_t *lookup);

static const char *or_absent(const char *path)
{
    return path ? path : ABSENT;
}

static const char *absent(const char *path, const char *rest, lookup_t *lookup)
{
    return ABSENT;
}

static const char *private(const char *path, const char *rest, lookup_t *lookup)
{
    folders_make_for_job();
    return or_absent(folders_path(ROOT_OF_NODE, path, lookup->room));
}

static bool is_in_own_subfolder(const char *folder, const char *path)
{
    const char *inside = folder ? absolute_path_below(SHARED_MEMORY_FOLDER, folder) : NULL;
    return inside && *inside && absolute_path_below(folder, path);
}

/* People do work in /dev/shm and put their TMPDIR there, since it is fast. */
static const char *shared_memory(const char *path, const char *rest, lookup_t *lookup)
{
    if (is_in_own_subfolder(started.working_folder, path) ||
        is_in_own_subfolder(private_folder_parent(), path))
        return NULL;
    char name[PATH_MAX] = SHARED_MEMORY_FOLDER;
    return absolute_path_append(name, rest) ? private(name, rest, lookup) : ABSENT;
}

/* The number that follows the first slash, or -1. `*rest` moves past it. */
static int take_number(const char **rest)
{
    if (!**rest || !isdigit((unsigned char)(*rest)[1]))
        return -1;
    long number = strtol(*rest + 1, (char **)rest, 10);
    return number <= INT_MAX && (!**rest || **rest == '/') ? (int)number : INT_MAX;
}

static const char *of_descriptor(int number, const char *rest, lookup_t *lookup)
{
    lookup->descriptor = *rest ? -1 : number;
    int real = real_descriptor(number);
    /* What the simulator has inherited, as from the shell's `<(command)`, is open to every rank by
     * its path. The simulator's own descriptors close on exec. */
    if (real < 0 && number >= STANDARD_STREAMS && REAL(fcntl)(number, F_GETFD) == 0)
        real = number;
    snprintf(lookup->room, PATH_MAX, "/proc/self/fd/%d%s", real, rest);
    return lookup->room;
}

static const char *descriptor(const char *path, const char *rest, lookup_t *lookup)
{
    int number = take_number(&rest);
    if (number >= 0)
        return of_descriptor(number, rest, lookup);
    return *rest ? ABSENT : or_absent(process_file(current_thread->rank, "/fd", lookup->room));
}

/* What is not simulated is the real process's, and only the rank itself may look there. */
static const char *of_rank(program_rank_t *rank, const char *rest, lookup_t *lookup)
{
    static const char *const hidden[] = {"/net", "/cgroup", "/cpuset", "/fdinfo"};
    const char *in_task = absolute_path_below("/task", rest);
    if (in_task && take_number(&in_task) >= 0)
        rest = in_task;
    const char *simulated = process_file(rank, rest, lookup->room),
               *in_fd = absolute_path_below("/fd", rest);
    if (simulated)
        return simulated;
    if (rank != current_thread->rank || is_below_any(hidden, COUNT_OF(hidden), rest))
        return ABSENT;
    if (in_fd)
        return descriptor(rest, in_fd, lookup);
    return snprintf(lookup->room, PATH_MAX, "/proc/self%s", rest) < PATH_MAX ? lookup->room
                                                                             : ABSENT;
}

static const char *own_process(const char *path, const char *rest, lookup_t *lookup)
{
    return of_rank(current_thread->rank, rest, lookup);
}

static const char *any_process(const char *path, const char *rest, lookup_t *lookup)
{
    if (!*rest)
        return or_absent(process_list(lookup->room));
    pid_t pid = take_number(&rest);
    if (pid < 0)
        return machine_file(path, lookup->room);
    rank_thread_t *thread = pid ? thread_with_id(pid) : NULL;
    return thread ? of_rank(thread->rank, rest, lookup) : ABSENT;
}

static const char *of_machine(const char *path, const char *rest, lookup_t *lookup)
{
    return machine_file(path, lookup->room);
}

static const char *of_system(const char *path, const char *rest, lookup_t *lookup)
{
    return or_absent(system_file(path, lookup->room));
}

/* The node's own /dev serves only to be listed. */
static const char *device(const char *path, const char *rest, lookup_t *lookup)
{
    /* The standard streams come first, at their numbers. */
    static const char *const present[] = {"/dev/stdin",  "/dev/stdout",  "/dev/stderr",
                                          "/dev/null",   "/dev/zero",    "/dev/full",
                                          "/dev/random", "/dev/urandom", "/dev/tty"};
    for (size_t i = 0; i < COUNT_OF(present); i++)
        if (strcmp(path, present[i]) == 0)
            return i < STANDARD_STREAMS ? of_descriptor((int)i, "", lookup) : present[i];
    if (*rest)
        return ABSENT;
    folders_make_for_job();
    for (size_t i = 0; i < COUNT_OF(present); i++)
        folders_link(ROOT_OF_NODE, present[i], present[i]);
    return private(path, rest, lookup);
}

/* The first row that holds a path decides. */
static const struct {
    const char *folder;
    translation_fn *translate;
} translations[] = {
    {SIMULATED_TMPDIR, private},
    {SHARED_MEMORY_FOLDER, shared_memory},
    {"/run/shm", shared_memory},
    {"/dev/fd", descriptor},
    {"/dev", device},
    {"/proc/self", own_process},
    {"/proc/thread-self", own_process},
    {"/proc/bus", absent},
    {"/proc/driver", absent},
    {"/proc/net", absent},
    {"/proc/sysvipc", absent},
    {"/proc", any_process},
    {"/sys", of_system},
    {"/etc", of_machine},
};

/* A colleague who replays the run has other settings there. */
static bool is_personal_setting(const char *path)
{
    static const char *const names[] = {"/.openmpi", "/.pmix", "/.prte", "/ucx.conf"};
    const char *rest = started.home ? absolute_path_below(started.home, path) : NULL;
    return rest && is_below_any(names, COUNT_OF(names), rest);
}

static const char *translate(const char *path, lookup_t *lookup)
{
    if (folders_name_of(path))
        return NULL;
    if (is_personal_setting(path))
        return ABSENT;
    for (size_t i = 0; i < COUNT_OF(translations); i++) {
        const char *rest = absolute_path_below(translations[i].folder, path);
        if (rest)
            return translations[i].translate(path, rest, lookup);
    }
    return NULL;
}

static const char *resolve(int folder, const char *path, lookup_t *lookup)
{
    char absolute[PATH_MAX] = "";
    if (*path != '/' && !find_folder(folder, absolute))
        return NULL;
    bool from_private = folders_name_of(absolute);
    /* A rank is in the real /dev/shm only if it has been started there. */
    if (!from_private && absolute_path_below(SHARED_MEMORY_FOLDER, absolute))
        return NULL;
    node_show_path(absolute);
    if (!absolute_path_append(absolute, path))
        return NULL;
    const char *translated = translate(absolute, lookup);
    if (translated || !from_private)
        return translated;
    snprintf(lookup->room, PATH_MAX, "%s", *absolute ? absolute : "/");
    return lookup->room;
}

node_target_t node_target(int folder, const char *path, char *room)
{
    if (!machine_is_virtual() || !path || !*path)
        return (node_target_t){path, -1};
    int error = errno;
    outside_open(USE_READ);
    lookup_t lookup = {room, -1};
    const char *translated = resolve(folder, path, &lookup);
    if (translated && strcmp(translated, "/dev/urandom") != 0)
        start_note_identity();
    else if (!translated && start_record)
        start_note_path(path);
    errno = error;
    return (node_target_t){translated ? translated : path, lookup.descriptor};
}

const char *node_path(int folder, const char *path, char *room)
{
    outside_change();
    return node_target(folder, path, room).path;
}

void node_note_working_folder(void)
{
    program_rank_t *rank = current_thread->rank;
    int error = errno;
    start_note_effect();
    free(rank->folder);
    rank->folder = REAL(getcwd)(NULL, 0);
    if (!rank->folder && errno == ENOMEM)
        mem_exhausted();
    errno = error;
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
