#include "api/data/compress.h"

#include <pmixsim/mem.h>
#include <zlib.h>

/* The first guess at the size of what is expanded. */
enum { FIRST_RATIO = 4, LEAST_ROOM = 4096 };

pmix_byte_object_t compress_bytes(const void *data, size_t size)
{
    uLongf length = size ? size - 1 : 0;
    Bytef *packed = mem_resize(NULL, length);
    if (compress(packed, &length, data, size) == Z_OK)
        return (pmix_byte_object_t){mem_resize(packed, length), length};
    free(packed);
    return (pmix_byte_object_t){0};
}

pmix_byte_object_t expand_bytes(const void *data, size_t size)
{
    /* The room doubles only while the stream really fills it. */
    for (size_t room = size * FIRST_RATIO + LEAST_ROOM;; room *= 2) {
        uLongf length = room;
        uLong used = size;
        Bytef *plain = mem_resize(NULL, room);
        int result = uncompress2(plain, &length, data, &used);
        if (result == Z_OK && used == size)
            return (pmix_byte_object_t){mem_resize(plain, length), length};
        free(plain);
        if (result != Z_BUF_ERROR || length < room)
            return (pmix_byte_object_t){0};
    }
}
