/* Threads' stacks, keys, ends and signals. It is also built with -fexceptions, and fortified. */
#include "conformance/tests/simulated/libc/programs/require.h"

#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <threads.h>
#include <ucontext.h>

enum { SMALL = 64 << 10, LARGE = 32 << 20, MANY = 100 };

static pthread_mutex_t mutex = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;
static char story[16];

static pthread_t start_with(void *(*start)(void *), size_t stack_size)
{
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack_size)
        pthread_attr_setstacksize(&attributes, stack_size);
    REQUIRE(pthread_create(&thread, &attributes, start, NULL) == 0);
    return thread;
}

static void *result_of(pthread_t thread)
{
    void *result;
    REQUIRE(pthread_join(thread, &result) == 0);
    return result;
}

static size_t own_stack_size(void)
{
    pthread_attr_t attributes;
    char *bottom, *here = __builtin_frame_address(0);
    size_t size;
    REQUIRE(pthread_getattr_np(pthread_self(), &attributes) == 0);
    pthread_attr_getstack(&attributes, (void **)&bottom, &size);
    REQUIRE(here > bottom && here < bottom + size);
    return size;
}

static void *goes_deep(void *unused)
{
    volatile char array[LARGE - SMALL];
    array[0] = 1;
    REQUIRE(own_stack_size() == LARGE && array[0]);
    return NULL;
}

static void stacks(void)
{
    own_stack_size();
    result_of(start_with(goes_deep, LARGE));
}

static void deep_main(void)
{
    volatile char array[LARGE];
    array[0] = (char)me.rank;
    fence();
    REQUIRE(array[0] == (char)me.rank);
}

static void *naps(void *unused)
{
    sleep(1);
    return NULL;
}

static void crowds(void)
{
    for (int i = 0; i < MANY; i++)
        start_with(naps, strtoul(words[2], NULL, 10));
    fence();
}

static void tell(void *part)
{
    strncat(story, part, sizeof(story) - strlen(story) - 1);
}

static void unlock(void *unused)
{
    tell(pthread_mutex_unlock(&mutex) == 0 ? "u" : "?");
}

static void *exits(void *unused)
{
    pthread_cleanup_push(tell, "a");
    pthread_cleanup_push(tell, "?");
    pthread_cleanup_pop(false);
    pthread_cleanup_push(tell, "b");
    pthread_exit(story);
    pthread_cleanup_pop(false);
    pthread_cleanup_pop(false);
    return NULL;
}

static void *waits(void *unused)
{
    pthread_cond_t never = PTHREAD_COND_INITIALIZER;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, NULL);
    tell(sleep(2) ? "?" : "s");
    pthread_setcancelstate(PTHREAD_CANCEL_ENABLE, NULL);
    pthread_mutex_lock(&mutex);
    pthread_cleanup_push(unlock, NULL);
    for (;;)
        pthread_cond_wait(&never, &mutex);
    pthread_cleanup_pop(false);
    return NULL;
}

static void cleans_up(void)
{
    REQUIRE(result_of(start_with(exits, 0)) == story);
    pthread_t waiter = start_with(waits, 0);
    sleep(1);
    REQUIRE(pthread_cancel(waiter) == 0 && result_of(waiter) == PTHREAD_CANCELED);
    SAME(story, "basu");
}

static pthread_key_t kept_key, deleted_key;

static void *sets_keys(void *unused)
{
    REQUIRE(!pthread_getspecific(kept_key));
    pthread_setspecific(kept_key, "k");
    pthread_setspecific(deleted_key, "?");
    pthread_key_delete(deleted_key);
    return NULL;
}

static void keys(void)
{
    pthread_key_t key;
    REQUIRE(pthread_key_create(&kept_key, tell) == 0 &&
            pthread_key_create(&deleted_key, tell) == 0);
    pthread_setspecific(kept_key, &me);
    result_of(start_with(sets_keys, 0));
    SAME(story, "k");
    for (int i = 0; i < 2 * PTHREAD_KEYS_MAX; i++)
        REQUIRE(pthread_key_create(&key, NULL) == 0 && !pthread_getspecific(key) &&
                pthread_setspecific(key, &key) == 0 && pthread_key_delete(key) == 0);
    for (int i = 0; i < 2 * PTHREAD_KEYS_MAX; i++) {
        REQUIRE(tss_create(&key, NULL) == thrd_success);
        tss_delete(key);
    }
    fence();
    printf("%u %u\n", kept_key, key);
}

static sigset_t only(int signal)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal);
    return set;
}

static void note(int signal)
{
    tell("n");
}

static void *takes_signal(void *unused)
{
    sigset_t set = only(SIGTERM);
    int signal;
    REQUIRE(sigwait(&set, &signal) == 0 && signal == SIGTERM);
    return NULL;
}

static void blocks(void)
{
    sigset_t user = only(SIGUSR1), term = only(SIGTERM), timer = only(SIGALRM), found;
    signal(SIGUSR1, note);
    sigprocmask(SIG_BLOCK, &user, NULL);
    REQUIRE(raise(SIGUSR1) == 0 && raise(SIGUSR1) == 0 && !*story);
    REQUIRE(sigpending(&found) == 0 && sigismember(&found, SIGUSR1));
    sigprocmask(SIG_UNBLOCK, &user, NULL);
    SAME(story, "n");

    sigprocmask(SIG_BLOCK, &term, NULL);
    REQUIRE(raise(SIGTERM) == 0 && signal(SIGTERM, SIG_IGN) == SIG_DFL);
    REQUIRE(sigpending(&found) == 0 && !sigismember(&found, SIGTERM));
    signal(SIGTERM, SIG_DFL);
    REQUIRE(sigtimedwait(&term, NULL, &(struct timespec){1, 0}) == -1 && errno == EAGAIN);
    pthread_t taker = start_with(takes_signal, 0);
    sleep(1);
    kill(getpid(), SIGTERM);
    result_of(taker);

    signal(SIGALRM, note);
    sigprocmask(SIG_BLOCK, &timer, &found);
    struct itimerval left;
    ualarm(500000, 0);
    REQUIRE(getitimer(ITIMER_REAL, &left) == 0 && left.it_value.tv_usec > 400000);
    REQUIRE(syscall(SYS_getitimer, ITIMER_REAL, &left) == 0 && left.it_value.tv_usec > 400000);
    REQUIRE(sleep(2) == 0 && sigsuspend(&found) == -1 && errno == EINTR);
    SAME(story, "nn");
}

static sigjmp_buf back;

static void jump_back(int signal)
{
    siglongjmp(back, 1);
}

static void jumps(void)
{
    static int count;
    signal(SIGUSR1, jump_back);
    if (sigsetjmp(back, true))
        count++;
    fence();
    if (count < 2)
        raise(SIGUSR1);
    REQUIRE(count == 2);
}

static void jumps_on_alarm(void)
{
    signal(SIGALRM, jump_back);
    alarm(1);
    if (!sigsetjmp(back, true))
        pause();
}

static void raise_again(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

static void crashes(void)
{
    signal(SIGABRT, raise_again);
    raise(SIGABRT);
}

static ucontext_t caller, coroutine;

/* Not swapcontext, so it stands for the libraries that switch in assembly. */
static void switch_quietly(void)
{
    volatile bool left = false;
    getcontext(&caller);
    if (!left) {
        left = true;
        setcontext(&coroutine);
    }
}

static void meet(void)
{
    fence();
}

static __attribute__((noinline)) void run_coroutine(void *stack, bool quietly)
{
    volatile pmix_rank_t mine = me.rank;
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = SMALL};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, meet, 0);
    if (quietly)
        switch_quietly();
    else
        swapcontext(&caller, &coroutine);
    REQUIRE(mine == me.rank);
}

static void coroutines(void)
{
    char local[SMALL];
    static char global[SMALL];
    run_coroutine(global, true);
    run_coroutine(local, false);
}

MAIN(BEHAVIOUR(coroutines), BEHAVIOUR(stacks), BEHAVIOUR(deep_main), BEHAVIOUR(crowds),
     BEHAVIOUR(cleans_up), BEHAVIOUR(keys), BEHAVIOUR(blocks), BEHAVIOUR(jumps),
     BEHAVIOUR(jumps_on_alarm), BEHAVIOUR(crashes))
