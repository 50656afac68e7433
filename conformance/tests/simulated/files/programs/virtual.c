/* Pipes, event counters and timers, and the waits for them. It is also built fortified. */
#include "conformance/tests/simulated/files/programs/check.h"

#include <poll.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <sys/uio.h>

enum { TENTH = 100000, CAPACITY = 65536 };

static int ends[2];
/* A length that the compiler does not know, so that a fortified call checks it. */
static volatile size_t one = 1;

static void *write_later(void *unused)
{
    usleep(2 * TENTH);
    CHECK(write(ends[1], "x", 1) == 1);
    return NULL;
}

static pthread_t start(void *(*body)(void *))
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, body, NULL) == 0);
    return thread;
}

static void bounded(void)
{
    static char data[2 * CAPACITY];
    struct stat status;
    int unread;
    CHECK(pipe2(ends, O_NONBLOCK) == 0);
    FAILS(read(ends[0], data, one), EAGAIN);
    FAILS(read(ends[1], data, one), EBADF);
    FAILS(write(ends[0], data, 1), EBADF);
    FAILS(lseek(ends[0], 0, SEEK_CUR), ESPIPE);
    FAILS(pread(ends[0], data, one, 0), ESPIPE);
    CHECK(fstat(ends[0], &status) == 0 && S_ISFIFO(status.st_mode));
    CHECK(fcntl(ends[1], F_GETPIPE_SZ) == CAPACITY);
    CHECK(write(ends[1], data, sizeof(data)) == CAPACITY);
    FAILS(write(ends[1], data, 1), EAGAIN);
    CHECK(ioctl(ends[0], FIONREAD, &unread) == 0 && unread == CAPACITY);
    int copy = dup(ends[1]);
    CHECK(close(ends[1]) == 0 && read(ends[0], data, sizeof(data)) == CAPACITY);
    FAILS(read(ends[0], data, one), EAGAIN);
    CHECK(fcntl(copy, F_GETFL) == (O_WRONLY | O_NONBLOCK));
    CHECK(syscall(SYS_close, copy) == 0 && read(ends[0], data, one) == 0);
}

static unsigned char sent[5 * CAPACITY];

static void *write_much(void *unused)
{
    struct iovec parts[] = {{sent, 70001}, {sent, 0}, {sent + 70001, sizeof(sent) - 70001}};
    CHECK(writev(ends[1], parts, 3) == sizeof(sent) && close(ends[1]) == 0);
    return NULL;
}

static void streaming(void)
{
    unsigned char data[9973];
    size_t done = 0;
    for (size_t i = 0; i < sizeof(sent); i++)
        sent[i] = (unsigned char)(i % 251);
    CHECK(pipe(ends) == 0);
    pthread_t writer = start(write_much);
    for (ssize_t got; (got = read(ends[0], data, sizeof(data) * one)) > 0; done += (size_t)got)
        CHECK(memcmp(data, sent + done, (size_t)got) == 0);
    CHECK(done == sizeof(sent) && pthread_join(writer, NULL) == 0);
}

static void broken(void)
{
    CHECK(pipe(ends) == 0 && close(ends[0]) == 0);
    signal(SIGPIPE, SIG_IGN);
    FAILS(write(ends[1], "x", 1), EPIPE);
    puts("ignored");
    fflush(stdout);
    signal(SIGPIPE, SIG_DFL);
    CHECK(write(ends[1], "x", 1) == 0);
}

static void counting(void)
{
    eventfd_t value;
    int counter = eventfd(2, EFD_NONBLOCK), semaphore = eventfd(2, EFD_SEMAPHORE);
    CHECK(eventfd_write(counter, 5) == 0 && eventfd_read(counter, &value) == 0 && value == 7);
    FAILS(eventfd_read(counter, &value), EAGAIN);
    FAILS(read(counter, &value, one), EINVAL);
    FAILS(eventfd_write(counter, UINT64_MAX), EINVAL);
    CHECK(eventfd_write(counter, UINT64_MAX - 1) == 0);
    FAILS(eventfd_write(counter, 1), EAGAIN);
    CHECK(eventfd_read(semaphore, &value) == 0 && value == 1);
}

enum { POLL, PPOLL, SELECT, PSELECT, EPOLL, WAYS };

static int await_input(int way, int milliseconds)
{
    struct pollfd list[2] = {{ends[0], POLLIN, 0}};
    struct timespec interval = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    struct timeval left = {interval.tv_sec, interval.tv_nsec / 1000};
    struct epoll_event event = {EPOLLIN, {0}};
    fd_set set;
    FD_ZERO(&set);
    FD_SET(ends[0], &set);
    if (way == POLL)
        return poll(list, one, milliseconds);
    if (way == PPOLL)
        return ppoll(list, one, &interval, NULL);
    if (way == EPOLL) {
        int epoll = epoll_create(1);
        CHECK(epoll_ctl(epoll, EPOLL_CTL_ADD, ends[0], &event) == 0);
        return epoll_wait(epoll, &event, 1, milliseconds);
    }
    int ready = way == SELECT ? select(ends[0] + 1, &set, NULL, NULL, &left)
                              : pselect(ends[0] + 1, &set, NULL, NULL, &interval, NULL);
    CHECK(ready < 0 || FD_ISSET(ends[0], &set) == ready);
    return ready;
}

static void waiting(void)
{
    CHECK(pipe(ends) == 0);
    for (int way = 0; way < WAYS; way++) {
        tenths_passed();
        CHECK(await_input(way, 0) == 0);
        CHECK(await_input(way, 300) == 0 && tenths_passed() == 3);
        pthread_t writer = start(write_later);
        CHECK(await_input(way, 100000) == 1 && tenths_passed() == 2);
        CHECK(gives(ends[0], "x") && pthread_join(writer, NULL) == 0);
    }
    CHECK(ppoll(NULL, 0, &(struct timespec){1, 0}, NULL) == 0 && tenths_passed() == 10);
    CHECK(pselect(0, NULL, NULL, NULL, &(struct timespec){1, 0}, NULL) == 0);
    CHECK(tenths_passed() == 10);
}

static void mixed(void)
{
    CHECK(pipe(ends) == 0 && close(ends[1]) == 0);
    struct pollfd list[] = {{ends[0], POLLIN, 0},
                            {open("/dev/null", O_RDONLY), POLLIN, 0},
                            {STDOUT_FILENO, POLLOUT, 0},
                            {99, POLLIN, 0},
                            {-1, POLLIN, 0}};
    CHECK(poll(list, 5, -1) == 4);
    CHECK(list[0].revents == POLLHUP && list[1].revents == POLLIN && list[2].revents == POLLOUT);
    CHECK(list[3].revents == POLLNVAL && list[4].revents == 0);
    FAILS(epoll_ctl(epoll_create(1), EPOLL_CTL_ADD, list[1].fd, &(struct epoll_event){0}), EPERM);
}

static int watch(int epoll, int operation, int descriptor, uint32_t events)
{
    return epoll_ctl(epoll, operation, descriptor,
                     &(struct epoll_event){events, {.fd = descriptor}});
}

/* The descriptor of the next event, or -1. */
static int next_event(int epoll)
{
    struct epoll_event event;
    return epoll_wait(epoll, &event, 1, 0) == 1 ? event.data.fd : -1;
}

static void triggers(void)
{
    int epoll = epoll_create1(0), first = eventfd(1, 0), second = eventfd(1, 0);
    CHECK(watch(epoll, EPOLL_CTL_ADD, first, EPOLLIN | EPOLLET) == 0);
    FAILS(watch(epoll, EPOLL_CTL_ADD, first, EPOLLIN), EEXIST);
    FAILS(watch(epoll, EPOLL_CTL_MOD, second, EPOLLIN), ENOENT);
    for (int i = 0; i < 2; i++) {
        CHECK(next_event(epoll) == first);
        CHECK(next_event(epoll) == -1 && eventfd_write(first, 1) == 0);
    }
    CHECK(watch(epoll, EPOLL_CTL_MOD, first, EPOLLIN | EPOLLONESHOT) == 0);
    CHECK(next_event(epoll) == first && eventfd_write(first, 1) == 0);
    CHECK(next_event(epoll) == -1);

    CHECK(watch(epoll, EPOLL_CTL_MOD, first, EPOLLIN) == 0);
    CHECK(watch(epoll, EPOLL_CTL_ADD, second, EPOLLIN) == 0);
    for (int i = 0; i < 4; i++)
        CHECK(next_event(epoll) == (i % 2 ? second : first));
    int outer = epoll_create1(0), copy = dup(first);
    CHECK(watch(outer, EPOLL_CTL_ADD, epoll, EPOLLIN) == 0 && next_event(outer) == epoll);
    FAILS(watch(epoll, EPOLL_CTL_ADD, outer, EPOLLIN), ELOOP);
    CHECK(close(first) == 0 && close(second) == 0 && next_event(epoll) == first);
    CHECK(close(copy) == 0 && next_event(epoll) == -1 && next_event(outer) == -1);
}

static void timing(void)
{
    const struct itimerspec periodic = {{0, 200000000}, {0, 100000000}};
    struct itimerspec left;
    uint64_t count;
    int timer = timerfd_create(CLOCK_MONOTONIC, 0);
    tenths_passed();
    CHECK(timerfd_settime(timer, 0, &periodic, NULL) == 0);
    CHECK(read(timer, &count, sizeof(count)) > 0 && count == 1 && tenths_passed() == 1);
    usleep(7 * TENTH);
    CHECK(read(timer, &count, sizeof(count)) > 0 && count == 3);
    CHECK(timerfd_settime(timer, 0, &(struct itimerspec){0}, &left) == 0);
    CHECK(left.it_interval.tv_nsec == 200000000 && left.it_value.tv_nsec <= 100000000);
    CHECK(poll(&(struct pollfd){timer, POLLIN, 0}, 1, 500) == 0);
    CHECK(timerfd_settime(timer, 0, &periodic, NULL) == 0);
}

static void *read_for_ever(void *unused)
{
    char byte;
    CHECK(read(ends[0], &byte, one) == -2);
    return NULL;
}

static void cancelled(void)
{
    CHECK(pipe(ends) == 0);
    pthread_t reader = start(read_for_ever);
    usleep(TENTH);
    CHECK(pthread_cancel(reader) == 0 && pthread_join(reader, NULL) == 0 && close(ends[0]) == 0);
    struct pollfd writer = {ends[1], 0, 0};
    CHECK(poll(&writer, 1, 0) == 1 && writer.revents == POLLERR);
}

static void on_alarm(int signal)
{
    CHECK(write(ends[1], "x", 1) == 1);
}

static void ignore_alarm(int signal)
{
}

static void interrupted(void)
{
    char byte;
    CHECK(pipe(ends) == 0);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore_alarm}, NULL);
    alarm(1);
    FAILS(read(ends[0], &byte, one), EINTR);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_RESTART}, NULL);
    alarm(1);
    CHECK(gives(ends[0], "x"));
    signal(SIGALRM, ignore_alarm);
    for (int way = 0; way < WAYS; way++) {
        alarm(1);
        FAILS(await_input(way, 5000), EINTR);
    }

    sigset_t blocked, none;
    sigemptyset(&none);
    sigfillset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    raise(SIGALRM);
    FAILS(ppoll(NULL, 0, &(struct timespec){5, 0}, &none), EINTR);
}

static void buffered(void)
{
    char line[16];
    CHECK(pipe(ends) == 0);
    FILE *in = fdopen(ends[0], "r"), *out = fdopen(ends[1], "w");
    CHECK(!fdopen(ends[0], "w") && errno == EINVAL);
    CHECK(fileno(out) == ends[1] && fputs("second\n", out) >= 0);
    CHECK(dprintf(ends[1], "%s\n", "first") == 6 && fclose(out) == 0);
    CHECK(fgets(line, (int)(sizeof(line) * one), in) && strcmp(line, "first\n") == 0);
    CHECK(fgets(line, sizeof(line), in) && strcmp(line, "second\n") == 0);
    CHECK(getc(in) == EOF && feof(in) && fclose(in) == 0);
    FAILS(close(ends[0]), EBADF);
}

enum { CHARACTERS = 1000 };

static void *put_letters(void *unused)
{
    for (int i = 0; i < CHARACTERS; i++) {
        putchar('a' + (int)me.rank);
        fflush(stdout);
        if (i % 300 == 0)
            usleep(me.rank);
    }
    CHECK(fclose(stdout) == 0);
    return NULL;
}

static void captures(void)
{
    int count = 0;
    CHECK(pipe(ends) == 0 && dup2(ends[0], 0) == 0 && dup2(ends[1], 1) == 1);
    CHECK(close(ends[1]) == 0);
    start(put_letters);
    for (int letter; (letter = getchar()) != EOF; count++)
        CHECK(letter == 'a' + (int)me.rank);
    CHECK(count == CHARACTERS);
}

static void echoes(void)
{
    char line[16] = "";
    dprintf(STDOUT_FILENO, "%zd\n", read(STDIN_FILENO, line, sizeof(line) * one));
}

static void overflows(void)
{
    char byte;
    CHECK(read(STDIN_FILENO, &byte, 2 * one) == 0);
}

static void stuck(void)
{
    CHECK(pipe(ends) == 0);
    read_for_ever(NULL);
}

MAIN(BEHAVIOUR(bounded), BEHAVIOUR(streaming), BEHAVIOUR(broken), BEHAVIOUR(counting),
     BEHAVIOUR(waiting), BEHAVIOUR(mixed), BEHAVIOUR(triggers), BEHAVIOUR(timing),
     BEHAVIOUR(cancelled), BEHAVIOUR(interrupted), BEHAVIOUR(buffered), BEHAVIOUR(captures),
     BEHAVIOUR(echoes), BEHAVIOUR(overflows), BEHAVIOUR(stuck))
