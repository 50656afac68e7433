/* Private folders and shared memory. Those of several ranks expect two ranks on each node. */
#include "conformance/tests/simulated/node/programs/checks.h"

#include <dirent.h>
#include <fcntl.h>
#include <fts.h>
#include <ftw.h>
#include <glob.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

static char *folder_of(const char *key)
{
    pmix_value_t *value = NULL;
    pmix_proc_t owner = me;
    owner.rank = strcmp(key, PMIX_PROCDIR) == 0 ? me.rank : PMIX_RANK_WILDCARD;
    REQUIRE(PMIx_Get(&owner, key, NULL, 0, &value) == PMIX_SUCCESS);
    return value->data.string;
}

static void create(const char *path)
{
    int file = open(path, O_CREAT | O_EXCL | O_WRONLY, 0600);
    REQUIRE(file >= 0 && close(file) == 0);
}

static bool leads_node(void)
{
    return me.rank % 2 == 0;
}

static void shared_by_node(void)
{
    const char *const folders[] = {folder_of(PMIX_TMPDIR), folder_of(PMIX_NSDIR), "/dev/shm"};
    for (size_t i = 0; i < sizeof(folders) / sizeof(*folders); i++) {
        char own[PATH_MAX], other[PATH_MAX];
        snprintf(own, sizeof(own), "%s/of-node-%u", folders[i], me.rank / 2);
        snprintf(other, sizeof(other), "%s/of-node-%u", folders[i], 1 - me.rank / 2);
        if (leads_node())
            create(own);
        fence();
        REQUIRE(access(own, R_OK) == 0);
        FAILS(access(other, F_OK), ENOENT);
    }
    struct stat status;
    REQUIRE(stat(folder_of(PMIX_PROCDIR), &status) == 0 && S_ISDIR(status.st_mode));
    REQUIRE(status.st_uid == getuid() && status.st_gid == getgid());
}

static int print_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    printf("walk %s %s\n", path, path + place->base);
    return 0;
}

static void names(void)
{
    char path[PATH_MAX] = "", link[64];
    struct dirent **entries;
    struct statvfs space;
    glob_t found;
    REQUIRE(mkdir("/dev//shm/./a", 0700) == 0 && chdir("/tmp/../dev/shm/a") == 0);
    create("first");
    REQUIRE(renameat(open("/dev", O_RDONLY), "shm/a/first", AT_FDCWD, "/dev/shm/a/file") == 0);
    REQUIRE(symlink("/dev/shm/a/file", "/dev/shm/link") == 0);
    printf("getcwd %s\n", getcwd(path, sizeof(path)));
    printf("realpath %s\n", realpath("../link", path));
    printf("readlink %.*s\n", (int)readlink("/dev/shm/link", path, sizeof(path)), path);
    snprintf(link, sizeof(link), "/proc/self/fd/%d", open("file", O_RDONLY));
    printf("descriptor %.*s\n", (int)readlink(link, path, sizeof(path)), path);
    REQUIRE(glob("/dev/shm/*/f*", 0, NULL, &found) == 0 && found.gl_pathc == 1);
    printf("glob %s\n", found.gl_pathv[0]);
    REQUIRE(scandir("/dev/shm/a", &entries, NULL, alphasort) == 3);
    REQUIRE(nftw("/dev/shm/a", print_entry, 4, FTW_PHYS) == 0);
    REQUIRE(statvfs("/dev/shm/a", &space) == 0 && chown("/dev/shm/a", getuid(), getgid()) == 0);
    REQUIRE(chdir("/") == 0);
    REQUIRE(syscall(SYS_unlinkat, AT_FDCWD, "/dev/shm/a/file", 0) == 0 && rmdir("/dev/shm/a") == 0);
}

/* The sleep ends the rank's turn. */
static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    usleep(1);
    return place->level ? remove(path + place->base) : 0;
}

/* Each walk must remove the inner `twin`, and spare the outer one. */
static void walks(void)
{
    char tree[16];
    snprintf(tree, sizeof(tree), "rank%u", me.rank);
    REQUIRE(mkdir(tree, 0700) == 0 && chdir(tree) == 0 && mkdir("tree", 0700) == 0);
    create("twin");
    create("tree/twin");
    REQUIRE(nftw("tree", remove_entry, 4, FTW_CHDIR | FTW_DEPTH) == 0 && usleep(1) == 0);
    REQUIRE(access("twin", F_OK) == 0);
    create("tree/twin");
    FTS *walk = fts_open((char *[]){"tree", NULL}, FTS_PHYSICAL, NULL);
    for (const FTSENT *entry; (entry = fts_read(walk));)
        REQUIRE(usleep(1) == 0 && (entry->fts_info != FTS_F || unlink(entry->fts_accpath) == 0));
    REQUIRE(fts_close(walk) == 0 && access("twin", F_OK) == 0 && rmdir("tree") == 0);
}

/* Root could use a folder of any mode, so the test looks at the real one. */
static void has_strict_umask(void)
{
    char pattern[PATH_MAX];
    struct stat status;
    glob_t found;
    umask(0177);
    create("/dev/shm/secret");
    snprintf(pattern, sizeof(pattern), "%s/pmixsim-run-*", getenv("TMPDIR"));
    REQUIRE(glob(pattern, 0, NULL, &found) == 0 && stat(found.gl_pathv[0], &status) == 0);
    REQUIRE((status.st_mode & ACCESSPERMS) == S_IRWXU);
}

static void links(void)
{
    for (int i = 2; i < word_count; i++)
        REQUIRE(symlink(words[i], basename(words[i])) == 0);
}

static void uses_tmpdir(void)
{
    char path[PATH_MAX];
    snprintf(path, sizeof(path), "%s/result", getenv("TMPDIR"));
    create(path);
    create("/dev/shm/private");
}

static void posix_objects(void)
{
    int flags = leads_node() ? O_CREAT | O_EXCL : 0, value;
    if (!leads_node())
        fence();
    int file = shm_open("/numbers", flags | O_RDWR, 0600);
    REQUIRE(file >= 0 && ftruncate(file, sizeof(int)) == 0);
    unsigned *number = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    sem_t *semaphore = sem_open("/count", flags, 0600, 5);
    REQUIRE(number != MAP_FAILED && semaphore != SEM_FAILED && sem_post(semaphore) == 0);
    if (leads_node()) {
        *number = me.rank + 10;
        fence();
    }
    fence();
    REQUIRE(*number == me.rank / 2 * 2 + 10 && sem_getvalue(semaphore, &value) == 0 && value == 7);
    sem_t *signal = sem_open("/signal", O_CREAT, 0600, 0);
    REQUIRE(leads_node() ? sem_wait(signal) == 0 : sleep(1) == 0 && sem_post(signal) == 0);
    REQUIRE(sem_open("/count", O_CREAT | O_EXCL, 0600, 0) == SEM_FAILED && errno == EEXIST);
    fence();
    REQUIRE(!leads_node() || (shm_unlink("/numbers") == 0 && sem_unlink("/count") == 0));
    fence();
    FAILS(shm_open("/numbers", O_RDWR, 0), ENOENT);
    REQUIRE(sem_open("/count", 0) == SEM_FAILED && errno == ENOENT);
}

static void system_v(void)
{
    enum { KEY = 77, SIZE = 100 };
    struct shmid_ds status;
    REQUIRE(!leads_node() || shmget(KEY, SIZE, IPC_CREAT | IPC_EXCL | 0600) >= 0);
    fence();
    int id = shmget(KEY, 0, 0);
    unsigned *sum = shmat(id, NULL, 0);
    REQUIRE(sum != MAP_FAILED);
    *sum += me.rank;
    FAILS(shmget(KEY, SIZE + 1, 0), EINVAL);
    fence();
    REQUIRE(shmctl(id, IPC_STAT, &status) == 0 && status.shm_nattch == 2 &&
            status.shm_segsz == SIZE);
    REQUIRE(shmctl(id, IPC_RMID, NULL) == 0 && *sum == (me.rank < 2 ? 0 + 1 : 2 + 3));
    FAILS(shmget(KEY, 0, 0), ENOENT);
    fence();
    REQUIRE(shmdt(sum) == 0);
    fence();
    FAILS(shmctl(id, IPC_STAT, &status), EINVAL);
}

/* Leaves a mess, with links to the working folder, and ends as its argument says. */
static void litters(void)
{
    char here[PATH_MAX];
    create("/dev/shm/litter");
    REQUIRE(symlink(getcwd(here, sizeof(here)), "/dev/shm/link") == 0);
    REQUIRE(mkdir("/dev/shm/locked", 0700) == 0);
    create("/dev/shm/locked/file");
    REQUIRE(chmod("/dev/shm/locked", 0) == 0);
    close(creat("ready", 0600));
    if (strcmp(words[2], "crash") == 0)
        abort();
    if (strcmp(words[2], "deadlock") == 0)
        pause();
    if (strcmp(words[2], "refusal") == 0)
        fork();
    while (strcmp(words[2], "loop") == 0)
        continue;
}

static void registers_cleanup(void)
{
    pmix_info_t info;
    char *path = realpath("kept", NULL);
    PMIx_Info_load(&info, PMIX_REGISTER_CLEANUP, path, PMIX_STRING);
    REQUIRE(PMIx_Job_control(&me, 1, &info, 1, NULL, NULL) == PMIX_SUCCESS);
}

static void works_here(void)
{
    char here[PATH_MAX], path[2 * PATH_MAX];
    snprintf(path, sizeof(path), "%s/result", getcwd(here, sizeof(here)));
    create(path);
    create("relative");
}

static void spawns_in_session(void)
{
    pmix_app_t app = {
        .cmd = words[0], .argv = (char *[]){words[0], "says_where", NULL}, .maxprocs = 1};
    pmix_info_t info;
    pmix_nspace_t nspace;
    PMIx_Info_load(&info, PMIX_SET_SESSION_CWD, NULL, PMIX_BOOL);
    REQUIRE(PMIx_Spawn(&info, 1, &app, 1, nspace) == PMIX_SUCCESS);
}

static void says_where(void)
{
    char here[PATH_MAX];
    puts(strcmp(getcwd(here, sizeof(here)), folder_of(PMIX_TMPDIR)) == 0 ? "in the session" : here);
}

MAIN(BEHAVIOUR(spawns_in_session), BEHAVIOUR(says_where), BEHAVIOUR(shared_by_node),
     BEHAVIOUR(names), BEHAVIOUR(posix_objects), BEHAVIOUR(system_v), BEHAVIOUR(litters),
     BEHAVIOUR(registers_cleanup), BEHAVIOUR(works_here), BEHAVIOUR(walks), BEHAVIOUR(links),
     BEHAVIOUR(has_strict_umask), BEHAVIOUR(uses_tmpdir))
