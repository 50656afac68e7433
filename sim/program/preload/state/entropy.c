#include "sim/program/preload/state/entropy.h"

#include "sim/engine/steering.h"
#include "sim/program/preload/state/state.h"

#include <limits.h>
#include <sys/random.h>
#include <unistd.h>

enum { MOST_ENTROPY = 256, RANK_SHIFT = 32 };

typedef struct {
    uint64_t drawn, when_returned; /* states of the generator, less the rank's offset */
    bool borrows;
    uint32_t lender;
} rank_entropy_t;

static void copy_entropy(void *to, const void *from)
{
    *(rank_entropy_t *)to = *(const rank_entropy_t *)from;
}

static const part_kind_t entropy_part = {sizeof(rank_entropy_t), NULL};
INHERITED_PART(entropy_part, copy_entropy, NULL);

static rank_entropy_t *own_entropy(void)
{
    return parts_get(&current_thread->rank->parts, &entropy_part);
}

void entropy_borrow(uint32_t process)
{
    own_entropy()->borrows = true;
    own_entropy()->lender = process;
}

void entropy_own_again(void)
{
    rank_entropy_t *own = own_entropy();
    if (own->borrows)
        own->when_returned = own->drawn;
    own->borrows = false;
}

void entropy_rewind(void)
{
    own_entropy()->drawn = own_entropy()->when_returned;
}

uint64_t entropy_position(void)
{
    return own_entropy()->drawn;
}

static uint32_t draw_below(uint32_t count)
{
    /* The generator counts in odd steps, so ranks are at least 2^32 draws apart. */
    rank_entropy_t *own = own_entropy();
    uint64_t offset = (uint64_t)(own->borrows ? own->lender : current_thread->rank->process)
                      << RANK_SHIFT,
             state = own->drawn + offset;
    uint32_t number = random_below(&state, count);
    own->drawn = state - offset;
    return number;
}

void entropy_fill(void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)data)[i] = (unsigned char)draw_below(UCHAR_MAX + 1);
    if (start_record && !start_record->trusted)
        bytes_add(&start_record->entropy, data, size);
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
