/* The 64-bit FNV-1a hash. Credentials and replay files hold its values, so they must never change.
 */
#ifndef API_INCLUDE_PMIXSIM_FNV_H
#define API_INCLUDE_PMIXSIM_FNV_H

#include <stddef.h>
#include <stdint.h>

/* The hash of nothing, which the others start from. */
#define FNV_EMPTY UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

/* One round. FNV-1a itself takes a byte at a time; a wider value goes in whole. */
static inline uint64_t fnv_add(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * FNV_PRIME;
}

static inline uint64_t fnv_add_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = fnv_add(hash, ((const unsigned char *)bytes)[i]);
    return hash;
}

#endif
