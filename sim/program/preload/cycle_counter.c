#include "sim/program/preload/cycle_counter.h"

#include "sim/program/preload/stand_in.h"

#include <fcntl.h>
#include <link.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__

/* mov $FUNCTION, %rax; and then a jump or a call through that. */
typedef struct __attribute__((packed)) {
    uint8_t load[2];
    const void *function;
    uint8_t transfer[2], padding[2];
} transfer_code_t;

#define LOAD_RAX                                                                                   \
    {                                                                                              \
        0x48, 0xb8                                                                                 \
    }
#define JUMP_RAX                                                                                   \
    {                                                                                              \
        0xff, 0xe0                                                                                 \
    }
#define CALL_RAX                                                                                   \
    {                                                                                              \
        0xff, 0xd0                                                                                 \
    }
#define NO_OPERATION                                                                               \
    {                                                                                              \
        0x66, 0x90                                                                                 \
    }

static bool trapping;

/* As a debugger does. If the kernel forbids that, the trap still catches the read. */
static void overwrite(void *code, transfer_code_t transfer)
{
    long memory = REAL(syscall)(SYS_openat, AT_FDCWD, "/proc/self/mem", O_WRONLY | O_CLOEXEC);
    if (memory < 0)
        return;
    REAL(syscall)(SYS_pwrite64, memory, &transfer, sizeof(transfer), code);
    REAL(syscall)(SYS_close, memory);
}

void code_redirect(void *function, const void *replacement)
{
    /* So that there is room before the next one. */
    enum { ALIGNMENT = 16 };

    if (function && (uintptr_t)function % ALIGNMENT == 0)
        overwrite(function, (transfer_code_t){LOAD_RAX, replacement, JUMP_RAX, NO_OPERATION});
}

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
    if (current_thread)
        rank_advance_clock(current_thread->rank);
    uint64_t cycles = current_thread ? read_counter() : read_real_counter();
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
    const transfer_code_t call = {LOAD_RAX, (void *)read_for_patched_code, CALL_RAX, NO_OPERATION};
    _Static_assert(sizeof(call) == sizeof(read) - 1, "the call takes the place of the read");
    for (char *at = start, *end = start + size;
         (at = memmem(at, (size_t)(end - at), read, strlen(read))); at += strlen(read))
        overwrite(at, call);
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

void code_redirect(void *function, const void *replacement)
{
}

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
