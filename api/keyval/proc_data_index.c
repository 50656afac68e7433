#include "api/keyval/proc_data_index.h"

#include <pmixsim/map.h>

enum { SMALL_PROC_DATA = 1024 /* bytes */, FEW_SEARCHES = 8 };

/* From the start of a key's first entry to the end of its last. */
typedef struct {
    size_t start, end;
} key_span_t;

struct proc_data_index {
    map_t spans;
    size_t indexed; /* bytes of the data */
    unsigned searches;
};

static void catch_up(proc_data_index_t *index, proc_data_t proc_data)
{
    reader_t in = reader_on(proc_data.bytes + index->indexed, proc_data.size - index->indexed);
    for (proc_data_entry_t entry; proc_data_next(&in, &entry);) {
        key_span_t *span = map_get(&index->spans, TEXT_KEY(entry.key));
        if (!span) {
            span = NEW(key_span_t);
            span->start = index->indexed;
            map_put(&index->spans, TEXT_KEY(entry.key), span);
        }
        span->end = index->indexed = (size_t)(in.at - proc_data.bytes);
    }
}

proc_data_t proc_data_narrow(proc_data_index_t **index, proc_data_t proc_data, const char *key)
{
    if (proc_data.size <= SMALL_PROC_DATA)
        return proc_data;
    if (!*index)
        *index = NEW(proc_data_index_t);
    if ((*index)->searches < FEW_SEARCHES) {
        (*index)->searches++;
        return proc_data;
    }
    catch_up(*index, proc_data);
    const key_span_t *span = map_get(&(*index)->spans, TEXT_KEY(key));
    if (!span)
        return (proc_data_t){proc_data.holder, proc_data.bytes, 0};
    return (proc_data_t){proc_data.holder, proc_data.bytes + span->start, span->end - span->start};
}

void proc_data_index_drop(proc_data_index_t **index)
{
    if (*index)
        map_clear(&(*index)->spans, free);
    free(*index);
    *index = NULL;
}
