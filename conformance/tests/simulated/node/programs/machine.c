/* What a rank finds out about its node. */
#include "conformance/tests/simulated/node/programs/checks.h"

#include <fcntl.h>
#include <glob.h>
#include <hwloc.h>
#include <sched.h>
#include <sys/ipc.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

static hwloc_topology_t load(void)
{
    hwloc_topology_t topology;
    REQUIRE(hwloc_topology_init(&topology) == 0 && hwloc_topology_load(topology) == 0);
    return topology;
}

static size_t count_of(const char *pattern)
{
    glob_t found;
    return glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
}

static int occurrences(const char *text, const char *word)
{
    int count = 0;
    for (; (text = strstr(text, word)); text++)
        count++;
    return count;
}

/* All sources must agree. */
static void describes(void)
{
    struct sysinfo info;
    char name[64], text[128], *bound;
    REQUIRE(chdir("/") == 0);
    hwloc_topology_t topology = load();
    hwloc_cpuset_t pus = hwloc_bitmap_alloc();
    int count = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU);
    REQUIRE(hwloc_topology_is_thissystem(topology) && hwloc_get_cpubind(topology, pus, 0) == 0);
    REQUIRE(sysconf(_SC_NPROCESSORS_ONLN) == count && get_nprocs_conf() == count);
    REQUIRE(occurrences(text_of("/proc/cpuinfo"), "cpu MHz\t\t: 2000.000\n") == count);
    REQUIRE(count_of("/sys/devices/system/cpu/cpu*/topology/core_id") == (size_t)count);
    REQUIRE(occurrences(text_of("/proc/stat"), "\ncpu") == count);
    snprintf(text, sizeof(text), "0-%d\n", count - 1);
    HOLDS("/sys/devices/system/cpu/online", text);
    REQUIRE(sysinfo(&info) == 0 && info.totalram * info.mem_unit ==
                                       (unsigned long)(sysconf(_SC_PHYS_PAGES) * getpagesize()));
    REQUIRE(strtoul(text_of("/proc/meminfo") + strlen("MemTotal:"), NULL, 10) ==
            info.totalram * info.mem_unit >> 10);
    gethostname(name, sizeof(name));
    snprintf(text, sizeof(text), "%s\n", name);
    HOLDS("/proc/sys/kernel/hostname", text);
    HOLDS("/etc/hostname", text);
    hwloc_bitmap_list_asprintf(&bound, pus);
    snprintf(text, sizeof(text), "Cpus_allowed_list:\t%s\n", bound);
    REQUIRE(strstr(text_of("/proc/self/status"), text));
    printf("%u on %s: %d PUs, %zu NUMA nodes, %lu GiB, bound to %s, on %d\n", me.rank, name, count,
           count_of("/sys/devices/system/node/node*"), info.totalram * info.mem_unit >> 30, bound,
           sched_getcpu());
}

static void *runs_on(void *pu)
{
    REQUIRE(usleep(1) == 0 && sched_getcpu() == *(int *)pu);
    return NULL;
}

static void *binds_itself(void *unused)
{
    cpu_set_t set;
    pthread_t heir, placed;
    int inherited = 7, given = 5;
    pthread_attr_t attributes;
    REQUIRE(pthread_getaffinity_np(pthread_self(), sizeof(set), &set) == 0);
    REQUIRE(CPU_COUNT(&set) == 1 && CPU_ISSET(10 + me.rank, &set));
    CPU_ZERO(&set);
    CPU_SET(7, &set);
    REQUIRE(pthread_setaffinity_np(pthread_self(), sizeof(set), &set) == 0 && sched_getcpu() == 7);
    REQUIRE(count_of("/proc/self/task/*") == 2);
    REQUIRE(pthread_create(&heir, NULL, runs_on, &inherited) == 0);
    CPU_SET(6, &set);
    REQUIRE(pthread_setaffinity_np(pthread_self(), sizeof(set), &set) == 0);
    CPU_SET(5, &set);
    pthread_attr_init(&attributes);
    pthread_attr_setaffinity_np(&attributes, sizeof(set), &set);
    REQUIRE(pthread_create(&placed, &attributes, runs_on, &given) == 0);
    REQUIRE(pthread_join(heir, NULL) == 0 && pthread_join(placed, NULL) == 0);
    return NULL;
}

/* On the default node, which has 16 PUs. */
static void binds(void)
{
    cpu_set_t set;
    pthread_t thread;
    hwloc_topology_t topology = load();
    hwloc_bitmap_t pus = hwloc_bitmap_alloc();
    REQUIRE(sched_getaffinity(getpid(), sizeof(set), &set) == 0 && CPU_COUNT(&set) == 2);
    REQUIRE(CPU_ISSET(2 * me.rank, &set) && CPU_ISSET(2 * me.rank + 1, &set));
    REQUIRE(syscall(SYS_sched_getaffinity, 0, sizeof(set), &set) == sizeof(long));
    CPU_ZERO(&set);
    CPU_SET(16, &set);
    FAILS(sched_setaffinity(0, sizeof(set), &set), EINVAL);
    CPU_SET(10 + me.rank, &set);
    REQUIRE(sched_setaffinity(0, sizeof(set), &set) == 0);
    fence();
    REQUIRE(pthread_create(&thread, NULL, binds_itself, NULL) == 0 &&
            pthread_join(thread, NULL) == 0);
    REQUIRE(count_of("/proc/self/task/*") == 1);
    REQUIRE(hwloc_get_cpubind(topology, pus, 0) == 0 && hwloc_bitmap_weight(pus) == 1);
    REQUIRE(hwloc_bitmap_isset(pus, 10 + me.rank));
    hwloc_bitmap_only(pus, 4 + me.rank);
    REQUIRE(hwloc_set_cpubind(topology, pus, 0) == 0);
    fence();
    REQUIRE(sched_getcpu() == 4 + (int)me.rank);
}

static void binds_memory(void)
{
    hwloc_topology_t topology = load();
    hwloc_nodeset_t wanted = hwloc_bitmap_alloc(), found = hwloc_bitmap_alloc();
    hwloc_membind_policy_t policy;
    int flags = HWLOC_MEMBIND_BYNODESET | HWLOC_MEMBIND_STRICT;
    hwloc_bitmap_only(wanted, me.rank);
    REQUIRE(hwloc_set_membind(topology, wanted, HWLOC_MEMBIND_BIND, flags) == 0);
    fence();
    REQUIRE(hwloc_get_membind(topology, found, &policy, flags) == 0);
    REQUIRE(policy == HWLOC_MEMBIND_BIND && hwloc_bitmap_isequal(found, wanted));
    hwloc_bitmap_only(wanted, 1 - me.rank);
    void *area = hwloc_alloc_membind(topology, 1, wanted, HWLOC_MEMBIND_BIND, flags);
    REQUIRE(area && hwloc_get_area_membind(topology, area, 1, found, &policy, flags) == 0);
    REQUIRE(hwloc_bitmap_isequal(found, wanted));
}

static void describes_another(void)
{
    hwloc_topology_t topology;
    REQUIRE(hwloc_topology_init(&topology) == 0 &&
            hwloc_topology_set_synthetic(topology, "pu:3") == 0);
    REQUIRE(hwloc_topology_load(topology) == 0 && !hwloc_topology_is_thissystem(topology));
    REQUIRE(hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU) == 3);
    hwloc_topology_destroy(topology);
    REQUIRE(hwloc_get_nbobjs_by_type(load(), HWLOC_OBJ_PU) == 16);
}

static void knows_itself(void)
{
    char path[PATH_MAX] = "";
    const char *line = text_of("/proc/self/cmdline");
    REQUIRE(strcmp(line, words[0]) == 0 && strcmp(line + strlen(line) + 1, words[1]) == 0);
    REQUIRE(strtol(text_of("/proc/self/stat"), NULL, 10) == getpid());
    REQUIRE(readlink("/proc/self", path, sizeof(path)) > 0 && strtol(path, NULL, 10) == getpid());
    REQUIRE(strcmp(basename(realpath("/proc/self/exe", path)), "machine") == 0);
    snprintf(path, sizeof(path), "/proc/%d/environ", getpid());
    HOLDS(path, environ[0]);
}

/* On a node of two ranks. */
static void lists(void)
{
    char first;
    int process = open("/proc/self", O_RDONLY), status = openat(process, "status", O_RDONLY);
    REQUIRE(read(status, &first, 1) == 1 && first == 'N');
    REQUIRE(faccessat(process, "maps", R_OK, 0) == 0 &&
            faccessat(process, "../../etc", F_OK, 0) == 0);
    REQUIRE(count_of("/proc/self/fd/*") == 5 && close(status) == 0 && count_of("/dev/fd/*") == 4);
    REQUIRE(count_of("/proc/[0-9]*") == 2 && count_of("/dev/*") == 10);
}

/* Prints those of its arguments that name a file or a variable. */
static void finds(void)
{
    for (int i = 2; i < word_count; i++)
        if (access(words[i], F_OK) == 0 || getenv(words[i]))
            puts(basename(words[i]));
}

static void draws(void)
{
    unsigned long long first, second;
    FILE *stream = fopen("/dev/random", "r");
    REQUIRE(read(openat(open("/dev", O_RDONLY), "urandom", O_RDONLY), &first, sizeof(first)) ==
            sizeof(first));
    REQUIRE(stream && fread(&second, sizeof(second), 1, stream) == 1);
    printf("%llx\n%llx\n%s", first, second, text_of("/proc/sys/kernel/random/uuid"));
}

static void makes_keys(void)
{
    REQUIRE(creat("/dev/shm/a", 0600) >= 0 && creat("/dev/shm/b", 0600) >= 0);
    key_t key = ftok("/dev/shm/a", 1);
    REQUIRE(key == ftok("/dev/shm/./a", 1) && key != ftok("/dev/shm/a", 2));
    REQUIRE(key != ftok("/dev/shm/b", 1));
    FAILS(ftok("/dev/shm/c", 1), ENOENT);
    printf("%x\n", key);
}

MAIN(BEHAVIOUR(makes_keys), BEHAVIOUR(describes), BEHAVIOUR(binds), BEHAVIOUR(binds_memory),
     BEHAVIOUR(describes_another), BEHAVIOUR(knows_itself), BEHAVIOUR(lists), BEHAVIOUR(finds),
     BEHAVIOUR(draws))
