#include "sim/program/preload/node/filter.h"

#ifdef __x86_64__
#include "sim/engine/asan.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/libc/syscall.h"

#include <assert.h>
#include <link.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <ucontext.h>
#include <unistd.h>

/* Neither the simulator nor what it starts, which is sh, rm, chmod and addr2line, needs these. */
static const int trapped[] = {SYS_socketpair,
                              SYS_connect,
                              SYS_bind,
                              SYS_listen,
                              SYS_accept,
                              SYS_accept4,
                              SYS_sendto,
                              SYS_sendmsg,
                              SYS_sendmmsg,
                              SYS_shmget,
                              SYS_shmat,
                              SYS_shmctl,
                              SYS_semget,
                              SYS_semop,
                              SYS_semtimedop,
                              SYS_semctl,
                              SYS_msgget,
                              SYS_msgsnd,
                              SYS_msgrcv,
                              SYS_msgctl,
                              SYS_mq_open,
                              SYS_mq_unlink,
                              SYS_fork,
                              SYS_ptrace,
                              SYS_process_vm_readv,
                              SYS_process_vm_writev,
                              SYS_pidfd_open,
                              SYS_pidfd_send_signal,
                              SYS_pidfd_getfd,
                              SYS_kcmp,
                              SYS_migrate_pages,
                              SYS_move_pages,
                              SYS_sched_setaffinity,
                              SYS_sched_setscheduler,
                              SYS_sched_setparam,
                              SYS_sched_setattr,
                              SYS_setpriority,
                              SYS_ioprio_set,
                              SYS_chroot,
                              SYS_mount,
                              SYS_umount2,
                              SYS_unshare,
                              SYS_setns,
                              SYS_sethostname,
                              SYS_setdomainname,
                              SYS_settimeofday,
                              SYS_clock_settime,
                              SYS_reboot};
/* The simulator signals itself and its workers, through the C library. */
static const int signalling[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                 SYS_rt_tgsigqueueinfo};
/* The flags of the C library's fork and posix_spawn, which the stand-ins keep from a rank. */
static const int clones[] = {CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD,
                             CLONE_VM | CLONE_VFORK | SIGCHLD};
/* The C library tries these for nscd, syslog and the network's interfaces, and goes on without. */
static const int probed_families[] = {AF_UNIX, AF_NETLINK};

enum {
    NUMBER = offsetof(struct seccomp_data, nr),
    ARCHITECTURE = offsetof(struct seccomp_data, arch),
    ADDRESS_LOW = offsetof(struct seccomp_data, instruction_pointer),
    ADDRESS_HIGH = ADDRESS_LOW + sizeof(uint32_t),
    FIRST_ARGUMENT = offsetof(struct seccomp_data, args),
};

typedef struct {
    uintptr_t start, end;
} code_range_t;

static code_range_t executable;

static void add(struct sock_fprog *filter, uint16_t code, uint32_t operand, uint8_t skipped_if_true,
                uint8_t skipped_if_false)
{
    *PUSH(filter->filter, filter->len) =
        (struct sock_filter){code, skipped_if_true, skipped_if_false, operand};
}

static void load(struct sock_fprog *filter, uint32_t member)
{
    add(filter, BPF_LD | BPF_W | BPF_ABS, member, 0, 0);
}

static void decide(struct sock_fprog *filter, uint32_t action)
{
    add(filter, BPF_RET | BPF_K, action, 0, 0);
}

/* What is added from here to end_case applies if the loaded word is one of these. One case serves
 * many, since the kernel takes a while to compile each instruction. */
static size_t begin_case(struct sock_fprog *filter, const int *values, size_t count)
{
    assert(count && count <= UINT8_MAX);
    for (size_t left = count; left-- > 0;)
        add(filter, BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)values[left], (uint8_t)left, 0);
    return filter->len;
}

static void end_case(struct sock_fprog *filter, size_t start)
{
    filter->filter[start - 1].jf = (uint8_t)(filter->len - start);
}

static void decide_for(struct sock_fprog *filter, const int *values, size_t count, uint32_t action)
{
    size_t start = begin_case(filter, values, count);
    decide(filter, action);
    end_case(filter, start);
}

/* A filter compares 32 bits at a time, so the range is taken in pieces with one upper half each. */
static void decide_inside(struct sock_fprog *filter, code_range_t range, uint32_t action)
{
    for (uintptr_t start = range.start; start < range.end; start = (start | UINT32_MAX) + 1) {
        uintptr_t last = (start | UINT32_MAX) < range.end ? start | UINT32_MAX : range.end;
        load(filter, ADDRESS_HIGH);
        add(filter, BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)(start >> 32), 0, 4);
        load(filter, ADDRESS_LOW);
        add(filter, BPF_JMP | BPF_JGE | BPF_K, (uint32_t)start, 0, 2);
        add(filter, BPF_JMP | BPF_JGT | BPF_K, (uint32_t)last, 1, 0);
        decide(filter, action);
    }
}

/* With any other first argument, the call is trapped. */
static void decide_by_argument(struct sock_fprog *filter, int number, const int *values,
                               size_t count, uint32_t action)
{
    size_t start = begin_case(filter, &number, 1);
    load(filter, FIRST_ARGUMENT);
    decide_for(filter, values, count, action);
    decide(filter, SECCOMP_RET_TRAP);
    end_case(filter, start);
}

/* Widens a range of one address to the segment that holds it. */
static int find_segment(struct dl_phdr_info *object, size_t size, void *found)
{
    code_range_t *range = found;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr;
         segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && range->start - start < segment->p_memsz) {
            *range = (code_range_t){start, start + segment->p_memsz};
            return true;
        }
    }
    return false;
}

static code_range_t code_around(uintptr_t address)
{
    code_range_t range = {address, address};
    dl_iterate_phdr(find_segment, &range);
    return range;
}

/* LeakSanitizer stops this process from a thread of its own, and clang's runtimes start a
 * symbolizer. */
static void allow_sanitizer(struct sock_fprog *filter)
{
    static const int needed[] = {SYS_clone, SYS_fork, SYS_ptrace};
    if (!__lsan_disable)
        return;
    load(filter, NUMBER);
    size_t start = begin_case(filter, needed, COUNT_OF(needed));
    decide_inside(filter, code_around((uintptr_t)__lsan_disable), SECCOMP_RET_ALLOW);
    end_case(filter, start);
}

static void compose(struct sock_fprog *filter)
{
    load(filter, ARCHITECTURE);
    add(filter, BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_X86_64, 1, 0);
    decide(filter, SECCOMP_RET_TRAP);
    decide_inside(filter, executable, SECCOMP_RET_TRAP);
    allow_sanitizer(filter);
    load(filter, NUMBER);
    add(filter, BPF_JMP | BPF_JSET | BPF_K, __X32_SYSCALL_BIT, 0, 1);
    decide(filter, SECCOMP_RET_TRAP);
    decide_for(filter, trapped, COUNT_OF(trapped), SECCOMP_RET_TRAP);
    decide_for(filter, absent_system_calls, absent_system_call_count, SECCOMP_RET_ERRNO | ENOSYS);
    decide_by_argument(filter, SYS_socket, probed_families, COUNT_OF(probed_families),
                       SECCOMP_RET_ERRNO | EAFNOSUPPORT);
    decide_by_argument(filter, SYS_clone, clones, COUNT_OF(clones), SECCOMP_RET_ALLOW);
    size_t start = begin_case(filter, signalling, COUNT_OF(signalling));
    decide_inside(filter, code_around((uintptr_t)REAL(syscall)), SECCOMP_RET_ALLOW);
    decide(filter, SECCOMP_RET_TRAP);
    end_case(filter, start);
    decide(filter, SECCOMP_RET_ALLOW);
}

/* A simulated call may wait, so this runs on its thread's own stack, with no signal blocked. */
static void on_trap(int signal, siginfo_t *info, void *context)
{
    static const int argument_registers[] = {REG_RDI, REG_RSI, REG_RDX, REG_R10, REG_R8, REG_R9};
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    registers[REG_RAX] = -ENOSYS;
    if (!current_thread)
        return;
    bool is_native = info->si_arch == AUDIT_ARCH_X86_64;
    intercept_t intercept = intercept_begin("a system call", info->si_call_addr);
    if (!is_native)
        rank_refuse("makes a 32-bit system call");
    uintptr_t address = (uintptr_t)info->si_call_addr;
    if (address < executable.start || address > executable.end)
        system_call_refuse(info->si_syscall);
    void *word[COUNT_OF(argument_registers)];
    for (size_t i = 0; i < COUNT_OF(word); i++)
        word[i] = (void *)registers[argument_registers[i]]; /* NOLINT(performance-no-int-to-ptr) */
    int error = errno;
    long result = system_call_make(info->si_syscall, word);
    registers[REG_RAX] = result == -1 ? -errno : result;
    errno = error;
    intercept_end(&intercept);
}

void filter_install(void)
{
    struct sock_fprog filter = {0};
    executable = code_around(getauxval(AT_ENTRY));
    compose(&filter);
    sigaction(SIGSYS,
              &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO | SA_NODEFER},
              NULL);
    /* Without the flag, older kernels would slow the whole process down, against speculation. */
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
    free(filter.filter);
}

#else

void filter_install(void)
{
}

#endif
