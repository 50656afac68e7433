#include "sim/program/preload/state/entropy.h"

#include "sim/engine/steering.h"
#include "sim/program/preload/state/state.h"

#include <limits.h>
#include <sys/random.h>
#include <unistd.h>

enum { MOST_ENTROPY = 256, RANK_SHIFT = 32 };

static uint32_t draw_below(uint32_t count)
{
    /* The generator counts in odd steps, so ranks are at least 2^32 draws apart. */
    program_rank_t *rank = current_thread->rank;
    uint64_t *drawn = OWN(rank, uint64_t), offset = (uint64_t)rank->process << RANK_SHIFT,
             state = *drawn + offset;
    uint32_t number = random_below(&state, count);
    *drawn = state - offset;
    return number;
}

void entropy_fill(void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)data)[i] = (unsigned char)draw_below(UCHAR_MAX + 1);
}

STAND_IN ssize_t getrandom(void *data, size_t size, unsigned flags)
{
    FOR_RANK(getrandom, data, size, flags);
    entropy_fill(data, size);
    return (ssize_t)size;
}

SYSTEM_CALL(getrandom, getrandom(word[0], (size_t)word[1], 0));

STAND_IN int getentropy(void *data, size_t size)
{
    FOR_RANK(getentropy, data, size);
    if (size > MOST_ENTROPY)
        return fail_with(EIO);
    entropy_fill(data, size);
    return 0;
}

STAND_IN void arc4random_buf(void *data, size_t size)
{
    if (current_thread)
        entropy_fill(data, size);
    else
        REAL(arc4random_buf)(data, size);
}

STAND_IN uint32_t arc4random(void)
{
    uint32_t number;
    arc4random_buf(&number, sizeof(number));
    return number;
}

STAND_IN uint32_t arc4random_uniform(uint32_t count)
{
    FOR_RANK(arc4random_uniform, count);
    return draw_below(count);
}

/* std::random_device's operator(), in libstdc++ and in libc++. */
#define RANDOM_DEVICE(name)                                                                        \
    STAND_IN unsigned name(void *device)                                                           \
    {                                                                                              \
        return arc4random();                                                                       \
    }

RANDOM_DEVICE(_ZNSt13random_device9_M_getvalEv)
RANDOM_DEVICE(_ZNSt3__113random_deviceclEv)

STAND_IN char *strfry(char *text)
{
    FOR_RANK(strfry, text);
    for (size_t left = strlen(text); left > 1; left--) {
        char *chosen = text + draw_below((uint32_t)left), last = text[left - 1];
        text[left - 1] = *chosen;
        *chosen = last;
    }
    return text;
}
