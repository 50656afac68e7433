#include "sim/program/preload/run/crashes.h"

#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/stand_in.h"

#include <setjmp.h>
#include <sys/mman.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* Unwinding may fault in its turn. */
static struct {
    bool under_way;
    const void *call_site;
    sigjmp_buf escape;
} unwinding;

const void *interrupted_call_site(const ucontext_t *context)
{
#ifdef __x86_64__
    /* After a call through a null pointer, or to a missing function, only the return address is of
     * use. */
    const void *code =
        (const void *)context->uc_mcontext.gregs[REG_RIP]; /* NOLINT(performance-no-int-to-ptr) */
    if (!code || binding_missing_at(code))
        return *(const void **)
                    context->uc_mcontext.gregs[REG_RSP]; /* NOLINT(performance-no-int-to-ptr) */
#endif
    unwinding.call_site = NULL;
    unwinding.under_way = true;
    if (!sigsetjmp(unwinding.escape, false))
        unwinding.call_site = image_caller();
    unwinding.under_way = false;
    return unwinding.call_site;
}

static void on_fatal(int signal, siginfo_t *info, void *context)
{
    if (signal == SIGSEGV && info->si_code == SI_KERNEL && cycle_counter_emulate(context))
        return;
    if (unwinding.under_way)
        siglongjmp(unwinding.escape, 1);
    rank_thread_t *thread = current_thread;
    if (!thread || thread->rank->cause) {
        current_thread = NULL;
        const program_rank_t *last = thread ? thread->rank : runtime.swapped_in;
        const cluster_job_t *job = last ? cluster_job_of(the_world->cluster, last->process) : NULL;
        dprintf(STDERR_FILENO,
                "pmixsim: SIG%s: the program has probably damaged the heap, which all ranks share "
                "with the simulator\n",
                sigabbrev_np(signal));
        if (job)
            dprintf(STDERR_FILENO, "pmixsim: the last rank to run was %s:%u\n", job->nspace,
                    last->process - job->first_process);
        _exit(1);
    }
    if (signal == SIGSEGV && binding_missing_at(info->si_addr))
        rank_refuse_symbol(binding_missing_at(info->si_addr), interrupted_call_site(context));
    thread->rank->cause = "";
    const char *call_site = image_call_site(interrupted_call_site(context));
    thread->rank->cause = thread->in_pmix ? mem_format(" in %s%s", thread->in_call.name, call_site)
                                          : mem_strdup(call_site);
    rank_exit_at_once(0, signal);
}

void crashes_handle(int signal, void (*handler)(int signal, siginfo_t *info, void *context))
{
    /* Nothing is blocked in it, since it may not return. */
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
    sigaction(signal, &action, NULL);
}

void crashes_catch(void)
{
    enum { STACK_SIZE = 256 << 10 };

    /* A signal leaves the registers there. In a variable, they would hide a leak from a checker. */
    static void *stack;
    if (!stack)
        stack = mmap(NULL, STACK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stack == MAP_FAILED)
        mem_exhausted();
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = STACK_SIZE}, NULL);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        crashes_handle(fatal_signals[i], on_fatal);
}
