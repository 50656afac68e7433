#include "conformance/system/capacity.h"

#include <fcntl.h>
#include <pmixsim/mem.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* What a process takes, on average over a server and its clients, and rounded well up. */
enum { THREADS_EACH = 5, MEMORY_EACH = 8 << 20, DISK_EACH = 8 << 20 };

enum { FIRST_LINES = 256, KIB = 1024 };

/* The start of a file, which is empty if it cannot be read. */
static void read_start(const char *path, char text[FIRST_LINES])
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = fd < 0 ? 0 : read(fd, text, FIRST_LINES - 1);
    text[MAX(size, 0)] = '\0';
    if (fd >= 0)
        close(fd);
}

typedef struct {
    size_t running, all;
} thread_counts_t;

/* Of the whole machine. The file has "0.20 0.18 0.12 RUNNING/ALL 11206". */
static thread_counts_t count_threads(void)
{
    char text[FIRST_LINES];
    read_start("/proc/loadavg", text);
    const char *slash = strchr(text, '/'),
               *space = slash ? memrchr(text, ' ', (size_t)(slash - text)) : NULL;
    if (!space)
        return (thread_counts_t){0};
    return (thread_counts_t){strtoul(space, NULL, 10), strtoul(slash + 1, NULL, 10)};
}

bool capacity_has_processor(size_t processors)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
        processors = MIN(processors, (size_t)CPU_COUNT(&allowed));
    /* This thread is among them, so 0 is a sandbox's made-up figure. */
    size_t running = count_threads().running;
    return running > 0 && running - 1 <= processors;
}

static size_t room_in_folder(const char *folder)
{
    static const struct {
        const char *file;
        size_t each;
    } limits[] = {{"pids.max", THREADS_EACH},
                  {"memory.max", MEMORY_EACH},
                  {"memory.high", MEMORY_EACH},
                  {"memory.limit_in_bytes", MEMORY_EACH}};

    size_t room = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        char text[FIRST_LINES], *end, *path = mem_format("%s/%s", folder, limits[i].file);
        read_start(path, text);
        size_t limit = strtoul(text, &end, 10);
        if (end > text)
            room = MIN(room, limit / limits[i].each);
        free(path);
    }
    return room;
}

/* A line is "ID:CONTROLLERS:PATH", and the limits of every group on the path apply. */
static size_t room_in_control_groups(void)
{
    FILE *groups = fopen("/proc/self/cgroup", "re");
    size_t room = SIZE_MAX, size = 0;
    char *line = NULL;
    while (groups && getline(&line, &size, groups) > 0) {
        char *path = line;
        strsep(&path, ":");
        const char *controllers = strsep(&path, ":");
        if (!path)
            continue;
        char *folder = mem_format("/sys/fs/cgroup/%s%s/", controllers, strsep(&path, "\n"));
        for (char *slash; (slash = strrchr(folder + strlen("/sys/fs/cgroup"), '/'));) {
            *slash = '\0';
            size_t here = room_in_folder(folder);
            room = MIN(room, here);
        }
        free(folder);
    }
    free(line);
    if (groups)
        fclose(groups);
    return room;
}

/* A real run raises the soft limit. Any of the machine's threads may be this user's. */
static size_t room_for_threads(void)
{
    struct rlimit limit = {0};
    size_t taken = count_threads().all;
    getrlimit(RLIMIT_NPROC, &limit);
    return limit.rlim_max > taken ? (limit.rlim_max - taken) / THREADS_EACH : 0;
}

static size_t room_in_memory(void)
{
    char text[FIRST_LINES];
    read_start("/proc/meminfo", text);
    const char *line = strstr(text, "MemAvailable:");
    return line ? strtoul(line + strlen("MemAvailable:"), NULL, 10) * KIB / MEMORY_EACH : 0;
}

static size_t room_on_disk(void)
{
    const char *folder = getenv("TMPDIR");
    struct statvfs disk;
    if (statvfs(folder && *folder ? folder : "/tmp", &disk) != 0)
        return 0;
    return disk.f_bavail * disk.f_frsize / DISK_EACH;
}

size_t capacity_processes(void)
{
    const size_t rooms[] = {room_in_control_groups(), room_for_threads(), room_in_memory(),
                            room_on_disk()};
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        least = MIN(least, rooms[i]);
    return least / 2;
}
