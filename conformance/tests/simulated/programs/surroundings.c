/* Each behaviour prints what a rank sees of the C library. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>
#include <getopt.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <threads.h>

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void sleeps(void)
{
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
    double began = now(CLOCK_MONOTONIC);
    sleep(3600);
    poll(NULL, 0, 2000);
    select(0, NULL, NULL, NULL, &(struct timeval){.tv_sec = 3});
    pthread_mutex_lock(&mutex);
    int waited = pthread_cond_timedwait(&condition, &mutex, &(struct timespec){time(NULL) + 10, 0});
    for (time_t end = time(NULL) + 1; time(NULL) < end;)
        continue;
    printf("%.0f %d\n", now(CLOCK_MONOTONIC) - began, waited == ETIMEDOUT);
}

/* Rank 0 polls far more often than the watchdog's count, but somebody is on the way. */
static void waits_long(void)
{
    pmix_info_t info;
    pmix_pdata_t found = {.key = "late"};
    PMIX_INFO_LOAD(&info, "late", "here", PMIX_STRING);
    if (me.rank && !sleep(300))
        PMIx_Publish(&info, 1);
    while (PMIx_Lookup(&found, 1, NULL, 0) != PMIX_SUCCESS)
        usleep(10000);
    fence();
}

static void identifies(void)
{
    char host[64];
    gethostname(host, sizeof(host));
    setenv("MINE", me.rank ? "odd" : "even", 1);
    errno = (int)me.rank;
    fence();
    int error = errno;
    printf("%s %s %d %d %d %s %s %d\n", getenv("PMIX_RANK"), host, getpid(), getuid(), getgid(),
           getenv("MINE"), getenv("LD_PRELOAD") ? "preloaded" : getenv("OUTER"), error);
}

static void parses(void)
{
    char seen[16] = "";
    for (int found; (found = getopt(word_count, words, "abc:")) != -1; fence())
        seen[strlen(seen)] = (char)(found == 'c' ? *optarg : found);
    printf("%s %s %s\n", seen, words[optind], words[optind + 1]);
}

static void stammers(void)
{
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    printf("rank ");
    fence();
    if (write(STDOUT_FILENO, me.rank ? "1" : "0", 1) == 1)
        fence();
    fprintf(stderr, "aside\n");
    printf(" speaks\nunfinished");
    fclose(stdout);
}

static void reads(void)
{
    char line[16];
    printf("%u %s", me.rank, fgets(line, sizeof(line), stdin) ? line : "nothing\n");
}

static void wanders(void)
{
    char folder[4096];
    if (me.rank == 0 && chdir("/") != 0)
        return;
    fence();
    printf("%u %d\n", me.rank, strcmp(getcwd(folder, sizeof(folder)), "/") == 0);
}

static volatile sig_atomic_t caught;

static void note(int signal)
{
    caught = signal;
}

static void catches(void)
{
    signal(SIGALRM, note);
    signal(SIGUSR1, note);
    alarm(2);
    unsigned left = sleep(10);
    int first = caught;
    fence();
    if (me.rank == 0)
        kill(getpid() + 1, SIGUSR1);
    else
        pause();
    printf("%u %u %d %d %d\n", me.rank, left, first == SIGALRM, caught == SIGUSR1, kill(1, 0));
}

static int ends[2];
static once_flag once = ONCE_FLAG_INIT;
static tss_t key;

static void say(void *text)
{
    puts(text);
}

static void make_key(void)
{
    usleep(10);
    tss_create(&key, say);
}

static int feed(void *text)
{
    call_once(&once, make_key);
    tss_set(key, text);
    thrd_sleep(&(struct timespec){.tv_sec = 1}, NULL);
    return (int)write(ends[1], "x", 1);
}

static void *idle(void *unused)
{
    for (;;)
        sleep(1);
    return NULL;
}

static void pipes(void)
{
    thrd_t feeder;
    pthread_t idler;
    char byte;
    int result;
    void *fate;
    if (pipe(ends) != 0 || thrd_create(&feeder, feed, "destroyed") != thrd_success ||
        pthread_create(&idler, NULL, idle, NULL) != 0)
        return;
    call_once(&once, make_key);
    if (read(ends[0], &byte, 1) == 1 && thrd_join(feeder, &result) == thrd_success &&
        pthread_cancel(idler) == 0 && pthread_join(idler, &fate) == 0)
        printf("%c %d %d %d\n", byte, result, !tss_get(key),
               fate == PTHREAD_CANCELED); /* NOLINT(performance-no-int-to-ptr) */
}

static void looks_up(void)
{
    pmix_info_t wait;
    pmix_pdata_t found = {.key = "port"};
    PMIX_INFO_LOAD(&wait, PMIX_WAIT, &(int){0}, PMIX_INT);
    if (PMIx_Lookup(&found, 1, &wait, 1) == PMIX_SUCCESS)
        printf("%u %s\n", me.rank, found.value.data.string);
}

/* The numbers from 1 to 100. */
static void needs_input(void)
{
    char line[16];
    long sum = 0;
    while (fgets(line, sizeof(line), stdin))
        sum += strtol(line, NULL, 10);
    if (sum != (me.rank ? 0 : 5050))
        exit(1);
}

MAIN(BEHAVIOUR(needs_input), BEHAVIOUR(sleeps), BEHAVIOUR(waits_long), BEHAVIOUR(identifies),
     BEHAVIOUR(parses), BEHAVIOUR(stammers), BEHAVIOUR(reads), BEHAVIOUR(wanders),
     BEHAVIOUR(catches), BEHAVIOUR(pipes), BEHAVIOUR(looks_up))
