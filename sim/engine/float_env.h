/* The floating-point environment: rounding, traps, flushing to zero and the exception flags.
 *
 * Programs change it with inline instructions, so no stand-in would see them all. Reading it takes
 * a few cycles, and only what differs is written. Other architectures have plain fibers, whose
 * contexts hold it. */
#ifndef SIM_ENGINE_FLOAT_ENV_H
#define SIM_ENGINE_FLOAT_ENV_H

#include <stdint.h>

typedef struct {
    uint32_t mxcsr;
    uint16_t x87_control, x87_flags;
} float_env_t;

/* As a process starts. */
#define FLOAT_ENV_DEFAULT ((float_env_t){.mxcsr = 0x1f80, .x87_control = 0x037f})

#ifdef __x86_64__
enum { X87_FLAGS = 0xff }; /* of the status word */

static inline float_env_t float_env_get(void)
{
    float_env_t env;
    uint16_t status;
    __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2"
                     : "=m"(env.mxcsr), "=m"(env.x87_control), "=a"(status));
    env.x87_flags = status & X87_FLAGS;
    return env;
}

/* Apart, because each waiting rank's stack would hold the room for it several times. */
__attribute__((noinline, cold, unused)) static void float_env_set_x87(float_env_t env)
{
    struct {
        uint32_t control, status, rest[5];
    } x87;

    __asm__ volatile("fnstenv %0" : "=m"(x87));
    x87.control = env.x87_control;
    x87.status = (x87.status & ~(uint32_t)X87_FLAGS) | env.x87_flags;
    __asm__ volatile("fldenv %0" : : "m"(x87) : "memory");
}

/* Returns the one that it replaces. */
static inline float_env_t float_env_swap(float_env_t env)
{
    float_env_t old = float_env_get();
    if (env.mxcsr != old.mxcsr)
        __asm__ volatile("ldmxcsr %0" : : "m"(env.mxcsr) : "memory");
    if (env.x87_control != old.x87_control || env.x87_flags != old.x87_flags)
        float_env_set_x87(env);
    return old;
}
#else
static inline float_env_t float_env_get(void)
{
    return FLOAT_ENV_DEFAULT;
}

static inline float_env_t float_env_swap(float_env_t env)
{
    return env;
}
#endif

#endif
