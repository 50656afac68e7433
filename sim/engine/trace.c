#include "sim/engine/trace.h"

#include <jansson.h>

void trace_write(FILE *file, vtime_t time, const char *actor, const char *event, va_list fields)
{
    json_t *line =
        json_pack("{s:I, s:s, s:s}", "time", (json_int_t)time, "actor", actor, "event", event);
    for (const char *name; (name = va_arg(fields, const char *));) {
        const char *text = va_arg(fields, const char *);
        /* JSON cannot hold text that is not UTF-8, and such a field is left out. */
        if (text)
            json_object_set_new(line, name, json_string(text));
    }
    json_dumpf(line, file, JSON_COMPACT);
    fputc('\n', file);
    json_decref(line);
}
