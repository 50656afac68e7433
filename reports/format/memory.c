#include "reports/format/memory.h"

#include <string.h>

static ssize_t append(void *cookie, const char *data, size_t size)
{
    written_t *written = cookie;
    if (written->size + size >= written->room) {
        written->room = 2 * (written->size + size) + 1;
        char *larger = realloc(written->text, written->room);
        need_memory(larger);
        written->text = larger;
    }
    memcpy(written->text + written->size, data, size);
    written->size += size;
    written->text[written->size] = '\0';
    return (ssize_t)size;
}

FILE *memory_stream(written_t *written)
{
    *written = (written_t){0};
    append(written, "", 0);
    FILE *stream = fopencookie(written, "w", (cookie_io_functions_t){.write = append});
    need_memory(stream);
    return stream;
}
