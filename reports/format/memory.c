#include "reports/format/memory.h"

#include <string.h>

static void (*out_of_memory)(void) = abort;

void reports_set_out_of_memory(void (*end_program)(void))
{
    out_of_memory = end_program;
}

void *need_memory(void *block)
{
    if (block)
        return block;
    out_of_memory();
    abort();
}

static ssize_t append(void *cookie, const char *data, size_t size)
{
    written_t *written = cookie;
    if (written->size + size >= written->room) {
        written->room = 2 * (written->size + size) + 1;
        written->text = need_memory(realloc(written->text, written->room));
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
    return need_memory(fopencookie(written, "w", (cookie_io_functions_t){.write = append}));
}
