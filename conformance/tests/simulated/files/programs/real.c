/* Real files, in the working folder, and the standard streams. It is also built fortified. */
#include "conformance/tests/simulated/files/programs/check.h"

#include <aio.h>
#include <dirent.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <wchar.h>

/* Flags that the compiler does not know, so that a fortified open checks them. */
static volatile int read_only = O_RDONLY;

static const char *own_name(void)
{
    static char name[32];
    snprintf(name, sizeof(name), "file%u", me.rank);
    return name;
}

static void numbered(void)
{
    int ends[2];
    closefrom(3);
    CHECK(creat(own_name(), 0600) == 3 && pipe(ends) == 0 && ends[0] == 4 && ends[1] == 5);
    CHECK(fileno(fopen(own_name(), "r")) == 6 && dirfd(opendir(".")) == 7);
    CHECK(fileno(tmpfile()) == 8 && memfd_create("name", 0) == 9);
    CHECK(close(4) == 0 && open(own_name(), read_only) == 4);
    CHECK(dup2(3, 700) == 700 && fcntl(3, F_DUPFD_CLOEXEC, 700) == 701);
    CHECK(fcntl(700, F_GETFD) == 0 && fcntl(701, F_GETFD) == FD_CLOEXEC);
    fence();
    CHECK(close(3) == 0 && write(700, "ab", 2) == 2 && lseek(701, 0, SEEK_CUR) == 2);
    CHECK(ftruncate(701, 1) == 0 && fsync(700) == 0);
    CHECK(*(char *)mmap(NULL, 1, PROT_READ, MAP_PRIVATE, 4, 0) == 'a');
    CHECK(gives(openat(7, own_name(), read_only), "a") && unlinkat(7, own_name(), 0) == 0);
    CHECK(file_holds("/dev/fd/700", "a"));
}

static void shares_descriptor(void)
{
    FILE *first = fopen("/dev/null", "w"), *second = fdopen(fileno(first), "w");
    CHECK(dup2(creat(own_name(), 0600), fileno(first)) >= 0);
    CHECK(fputs("a", first) >= 0 && fputs("b", second) >= 0 && fflush(second) == 0);
    CHECK(fclose(first) == 0 && file_holds(own_name(), "ba") && fputs("c", second) >= 0);
    FAILS(fclose(second), EBADF);
}

static void separate(void)
{
    FILE *file = me.rank ? NULL : fopen("file0", "w");
    fence();
    for (int i = 3; me.rank && i < 200; i++) {
        FAILS(write(i, "x", 1), EBADF);
        FAILS(ftruncate(i, 9), EBADF);
        FAILS(close(i), EBADF);
        CHECK(dup2(STDERR_FILENO, i) == i);
    }
    CHECK(!me.rank || close_range(0, ~0U, 0) == 0);
    fence();
    if (!me.rank)
        CHECK(fputs("whole", file) >= 0 && fclose(file) == 0 && file_holds("file0", "whole"));
}

/* Rank 0 flushes and exits, rank 1 is killed, and rank 2 leaves by _exit. */
static void unflushed(void)
{
    fputs("data", fopen(own_name(), "w"));
    fence();
    if (me.rank == 0)
        CHECK(fflush(NULL) == 0 && file_holds("file0", "data") && file_holds("file1", ""));
    fence();
    if (me.rank == 0 || me.rank == 3)
        return;
    PMIx_Finalize(NULL, 0);
    sleep(1);
    if (me.rank == 1)
        raise(SIGKILL);
    _exit(0);
}

static void reopened(void)
{
    FILE *file = fopen(own_name(), "w");
    int descriptor = fileno(file);
    CHECK(!fopen(own_name(), "wx") && errno == EEXIST);
    CHECK(fwprintf(file, L"%d", 12) == 2 && freopen(own_name(), "a", file) == file);
    CHECK(ftell(file) == 2 && fputs("3", file) >= 0 && freopen(NULL, "r", file) == file);
    CHECK(fileno(file) == descriptor && getc(file) == '1' && fclose(file) == 0);
    CHECK(file_holds(own_name(), "123"));
}

static void limited(void)
{
    struct rlimit limit;
    int last = -1;
    CHECK(getrlimit(RLIMIT_NOFILE, &limit) == 0);
    limit.rlim_cur = 20 + me.rank;
    CHECK(setrlimit(RLIMIT_NOFILE, &limit) == 0);
    fence();
    for (int next; (next = open("/dev/null", read_only)) >= 0;)
        last = next;
    CHECK(errno == EMFILE && last == 19 + (int)me.rank);
    FAILS(creat("none", 0600), EMFILE);
    FAILS(access("none", F_OK), ENOENT);
    FAILS(dup2(0, last + 1), EBADF);
    CHECK(close(last) == 0);
    FAILS(pipe((int[2]){0}), EMFILE);
    CHECK(dup(0) == last);
    fence();
}

static void holds_one(void)
{
    FILE *file = fopen("/dev/null", "r");
    fd_set set;
    CHECK(file && fence() == PMIX_SUCCESS);
    FD_ZERO(&set);
    FD_SET(fileno(file), &set);
    CHECK(select(FD_SETSIZE, &set, NULL, NULL, NULL) == 1);
}

static int lock(int descriptor, int command, short type, off_t start, off_t size)
{
    return fcntl(descriptor, command,
                 &(struct flock){.l_type = type, .l_start = start, .l_len = size});
}

static bool is_held(int descriptor, off_t at, short type, off_t start, off_t size)
{
    struct flock range = {.l_type = F_WRLCK, .l_start = at, .l_len = 1};
    return fcntl(descriptor, F_GETLK, &range) == 0 && range.l_type == type &&
           range.l_start == start && range.l_len == size && range.l_pid != getpid();
}

static void ranges(void)
{
    int file = open("locked", O_RDWR | O_CREAT, 0600), other = open("locked", read_only);
    if (!me.rank) {
        CHECK(lock(file, F_SETLK, F_WRLCK, 0, 10) == 0 && lock(file, F_SETLK, F_WRLCK, 10, 0) == 0);
        CHECK(lock(other, F_SETLK, F_RDLCK, 20, 5) == 0);
        CHECK(lock(file, F_SETLK, F_UNLCK, 30, -5) == 0);
        FAILS(lock(other, F_SETLK, F_WRLCK, 0, 1), EBADF);
    }
    fence();
    if (me.rank) {
        CHECK(is_held(file, 5, F_WRLCK, 0, 20) && is_held(file, 24, F_RDLCK, 20, 5));
        CHECK(is_held(file, 1000, F_WRLCK, 30, 0) && lock(file, F_SETLK, F_RDLCK, 20, 10) == 0);
        FAILS(lock(file, F_SETLK, F_RDLCK, 19, 2), EAGAIN);
        FAILS(lockf(file, F_TEST, 1), EACCES);
        FAILS(lockf(file, F_TLOCK, 1), EAGAIN);
        CHECK(flock(file, LOCK_EX | LOCK_NB) == 0);
        FAILS(flock(other, LOCK_SH | LOCK_NB), EWOULDBLOCK);
    }
    fence();
    CHECK(me.rank || close(other) == 0);
    fence();
    if (me.rank) {
        CHECK(lock(file, F_OFD_SETLK, F_WRLCK, 0, 10) == 0);
        FAILS(lock(other, F_OFD_SETLK, F_RDLCK, 0, 1), EAGAIN);
        CHECK(close(dup(file)) == 0);
        FAILS(flock(other, LOCK_SH | LOCK_NB), EWOULDBLOCK);
        CHECK(close(file) == 0 && flock(other, LOCK_SH | LOCK_NB) == 0);
    }
    fence();
}

static void counts_under_lock(void)
{
    int file = open("count", O_RDWR | O_CREAT, 0600);
    for (int i = 0; i < 3; i++) {
        char count = '0';
        CHECK(lockf(file, F_LOCK, 0) == 0 && pread(file, &count, 1, 0) >= 0);
        usleep(1000);
        count++;
        CHECK(pwrite(file, &count, 1, 0) == 1 && lockf(file, F_ULOCK, 0) == 0);
    }
}

/* Rank 0 dies with two kinds of lock, and rank 1 while it waits for them. */
static void outlives_holder(void)
{
    int file = open("locked", O_RDWR | O_CREAT, 0600);
    CHECK(me.rank || (flock(file, LOCK_EX) == 0 && lockf(file, F_LOCK, 0) == 0));
    fence();
    PMIx_Finalize(NULL, 0);
    if (me.rank < 2)
        alarm(2 - me.rank);
    if (me.rank == 0)
        pause();
    CHECK(flock(file, LOCK_EX) == 0 && lockf(file, F_LOCK, 0) == 0);
    printf("%u has it\n", me.rank);
}

static void crosses_locks(void)
{
    int file = open("locked", O_RDWR | O_CREAT, 0600);
    CHECK(lock(file, F_SETLK, F_WRLCK, me.rank, 1) == 0);
    fence();
    if (me.rank) {
        usleep(100000);
        FAILS(lock(file, F_SETLKW, F_WRLCK, 0, 1), EDEADLK);
        close(file);
    } else {
        CHECK(lock(file, F_SETLKW, F_WRLCK, 1, 1) == 0);
    }
}

static void redirects(void)
{
    int saved = dup(STDOUT_FILENO);
    if (me.rank == 0)
        CHECK(freopen("file0", "w", stdout) == stdout);
    else if (me.rank == 1)
        CHECK(close(STDOUT_FILENO) == 0 && creat("file1", 0600) == STDOUT_FILENO);
    else if (me.rank == 2)
        CHECK(close(STDOUT_FILENO) == 0);
    fence();
    printf("first %u\n", me.rank);
    fflush(stdout);
    fence();
    CHECK(!ferror(stdout) == (me.rank != 2) && dup2(saved, STDOUT_FILENO) == STDOUT_FILENO);
    if (me.rank >= 2)
        return;
    int number;
    CHECK(freopen(own_name(), "r", stdin) && scanf("first %d", &number) == 1);
    fprintf(fopen("/dev/stdout", "a"), "read %d\n", number);
}

/* Real processes see this only if their streams are pipes. */
static void describes_streams(void)
{
    struct stat status;
    for (int i = 0; i < 3; i++) {
        CHECK(fstat(i, &status) == 0 && S_ISFIFO(status.st_mode));
        CHECK(!isatty(i) && errno == ENOTTY);
        FAILS(lseek(i, 0, SEEK_CUR), ESPIPE);
    }
}

static void asynchronous(void)
{
    char data[4] = "";
    int file = open(own_name(), O_RDWR | O_CREAT, 0600), ends[2];
    struct aiocb request = {.aio_fildes = file, .aio_buf = "abcd", .aio_nbytes = 4};
    request.aio_sigevent.sigev_notify = SIGEV_NONE;
    CHECK(aio_write(&request) == 0 &&
          aio_suspend((const struct aiocb *[]){&request}, 1, NULL) == 0);
    CHECK(aio_error(&request) == 0 && aio_return(&request) == 4);
    request.aio_buf = data;
    request.aio_offset = 1;
    request.aio_lio_opcode = LIO_READ;
    CHECK(lio_listio(LIO_WAIT, (struct aiocb *[]){&request}, 1, NULL) == 0);
    CHECK(aio_return(&request) == 3 && strcmp(data, "bcd") == 0);
    CHECK(pipe(ends) == 0 && sendfile(ends[1], file, NULL, 3) == 3 && gives(ends[0], "abc"));
    CHECK(gives(file, "d"));
}

/* Every name of a descriptor means the rank's, however it is spelt and wherever that leads. */
static void names_descriptors(void)
{
    char by_pid[64], link[64] = "";
    struct stat by_name, by_number;
    snprintf(by_pid, sizeof(by_pid), "/proc/%d/fd/1", getpid());
    CHECK(access("/proc/self/fd", F_OK) == 0 && puts("plain") >= 0 && fflush(stdout) == 0);
    CHECK(dprintf(open("/dev//stdout", O_WRONLY | O_APPEND), "spelt\n") > 0);
    CHECK(dprintf(open(by_pid, O_WRONLY | O_APPEND), "by pid\n") > 0);
    CHECK(fstat(1, &by_number) == 0 && stat("/dev/stdout", &by_name) == 0);
    CHECK(by_name.st_ino == by_number.st_ino);
    CHECK(fstatat(1, "", &by_name, AT_EMPTY_PATH) == 0 && by_name.st_ino == by_number.st_ino);
    CHECK(readlink(by_pid, link, sizeof(link) - 1) > 0);
    CHECK(strtoul(link + strlen("pipe:["), NULL, 10) == by_number.st_ino);
    CHECK(freopen(own_name(), "w", stdout));
    CHECK(dprintf(creat("/dev/stdout", 0600), "redirected") > 0);
    CHECK(file_holds(own_name(), "redirected") && close(1) == 0);
    FAILS(open("/dev/stdout", O_WRONLY), ENOENT);
}

static void reads_path(void)
{
    CHECK(file_holds(words[2], "text\n"));
}

static void unsupported(void)
{
    /* libuv probes for this, and goes on without. */
    FAILS(syscall(SYS_io_uring_setup, 1, NULL), ENOSYS);
    if (strcmp(words[2], "signalfd") == 0)
        signalfd(-1, &(sigset_t){0}, 0);
    else if (strcmp(words[2], "inotify_init") == 0)
        inotify_init();
    else
        splice(0, NULL, 1, NULL, 1, 0);
}

MAIN(BEHAVIOUR(numbered), BEHAVIOUR(shares_descriptor), BEHAVIOUR(separate), BEHAVIOUR(unflushed),
     BEHAVIOUR(reopened), BEHAVIOUR(limited), BEHAVIOUR(holds_one), BEHAVIOUR(ranges),
     BEHAVIOUR(counts_under_lock), BEHAVIOUR(outlives_holder), BEHAVIOUR(crosses_locks),
     BEHAVIOUR(redirects), BEHAVIOUR(describes_streams), BEHAVIOUR(asynchronous),
     BEHAVIOUR(names_descriptors), BEHAVIOUR(reads_path), BEHAVIOUR(unsupported))
