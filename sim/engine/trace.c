#include "sim/engine/trace.h"

#include "sim/engine/json_text.h"

void trace_write(FILE *file, vtime_t time, const char *actor, const char *event, va_list fields)
{
    json_t *line = json_pack("{s:I, s:o, s:s}", "time", (json_int_t)time, "actor", json_text(actor),
                             "event", event);
    for (const char *name; (name = va_arg(fields, const char *));) {
        const char *text = va_arg(fields, const char *);
        if (text)
            json_object_set_new(line, name, json_text(text));
    }
    json_dumpf(line, file, JSON_COMPACT);
    fputc('\n', file);
    json_decref(line);
}
