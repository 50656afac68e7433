#include "sim/program/preload/cycle_counter.h"

#include "sim/program/preload/stand_in.h"

#include <link.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

bool code_overwrite(void *code, const void *bytes, size_t size)
{
    size_t before = (uintptr_t)code % (size_t)getpagesize();
    char *page = (char *)code - before;
    if (REAL(syscall)(SYS_mprotect, page, before + size, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
        return false;
    memcpy(code, bytes, size);
    REAL(syscall)(SYS_mprotect, page, before + size, PROT_READ | PROT_EXEC);
    return true;
}

#ifdef __x86_64__

static bool trapping;

void cycle_counter_trap(bool on)
{
    trapping = on;
    REAL(syscall)(SYS_prctl, PR_SET_TSC, on ? PR_TSC_SIGSEGV : PR_TSC_ENABLE);
}

/* No two reads of a rank's give the same. */
static uint64_t read_counter(void)
{
    if (!current_thread)
        return 0;
    program_rank_t *rank = current_thread->rank;
    uint64_t cycles = rank_now(rank) * CYCLES_PER_MICROSECOND;
    return rank->cycles = cycles > rank->cycles ? cycles : rank->cycles + 1;
}

/* A handler cannot wait, so the rank's clock runs ahead: the faster, the longer a loop has spun. */
static uint64_t read_and_charge(program_rank_t *rank)
{
    enum { STEP_FRACTION = 1024 };

    vtime_t now = rank_now(rank);
    rank->clock_floor = now + 1 + (now - virtual_now()) / STEP_FRACTION;
    return read_counter();
}

/* For the simulator's own clocks, where they go through the kernel's code. */
static uint64_t read_real_counter(void)
{
    cycle_counter_trap(false);
    uint64_t cycles = __builtin_ia32_rdtsc();
    cycle_counter_trap(true);
    return cycles;
}

bool cycle_counter_emulate(ucontext_t *context)
{
    static const char rdtsc[] = "\x0f\x31", rdtscp[] = "\x0f\x01\xf9";
    greg_t *registers = context->uc_mcontext.gregs;
    const char *code = (const char *)registers[REG_RIP]; /* NOLINT(performance-no-int-to-ptr) */
    bool with_processor = trapping && strncmp(code, rdtscp, strlen(rdtscp)) == 0;
    if (!trapping || (!with_processor && strncmp(code, rdtsc, strlen(rdtsc)) != 0))
        return false;
    uint64_t cycles = current_thread ? read_and_charge(current_thread->rank) : read_real_counter();
    registers[REG_RAX] = (uint32_t)cycles;
    registers[REG_RDX] = (uint32_t)(cycles >> 32);
    if (with_processor)
        registers[REG_RCX] = 0;
    registers[REG_RIP] += (greg_t)strlen(with_processor ? rdtscp : rdtsc);
    return true;
}

/* The code that it is called from expects no call, so it keeps every register but its result. */
__attribute__((no_caller_saved_registers, force_align_arg_pointer,
               target("general-regs-only"))) static uint64_t
read_for_patched_code(void)
{
    return read_counter();
}

static void patch_code(char *start, size_t size)
{
    /* lfence; rdtsc; shl $32, %rdx; mov %eax, %eax; or %rdx, %rax */
    static const char read[] = "\x0f\xae\xe8\x0f\x31\x48\xc1\xe2\x20\x89\xc0\x48\x09\xd0";
    /* movabs $FUNCTION, %rax; call *%rax; nop */
    char call[sizeof(read)] = "\x48\xb8"
                              "FUNCTION"
                              "\xff\xd0\x66\x90";
    uintptr_t function = (uintptr_t)read_for_patched_code;
    memcpy(strstr(call, "FUNCTION"), &function, sizeof(function));
    for (char *at = start, *end = start + size;
         (at = memmem(at, (size_t)(end - at), read, strlen(read))); at += strlen(read))
        code_overwrite(at, call, strlen(read));
}

static int patch_object(struct dl_phdr_info *object, size_t size, void *path)
{
    if (strcmp(object->dlpi_name, path) != 0)
        return 0;
    char *base = (char *)object->dlpi_addr; /* NOLINT(performance-no-int-to-ptr) */
    for (size_t i = 0; i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_LOAD && object->dlpi_phdr[i].p_flags & PF_X)
            patch_code(base + object->dlpi_phdr[i].p_vaddr, object->dlpi_phdr[i].p_filesz);
    return 1;
}

void cycle_counter_patch(const char *path)
{
    static map_t patched;
    if (!map_put(&patched, TEXT_KEY(path), &patched))
        dl_iterate_phdr(patch_object, (void *)path);
}

#else

void cycle_counter_trap(bool on)
{
}

bool cycle_counter_emulate(ucontext_t *context)
{
    return false;
}

void cycle_counter_patch(const char *path)
{
}

#endif
