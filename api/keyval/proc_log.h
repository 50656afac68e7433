/* A process's posted data as it grows. Entries are only ever appended, so the data as of any commit
 * is a beginning of the log, and all those views share its bytes and its index. A log does not
 * move: when it is full another takes its place, and the views keep the old one. Logs are counted.
 */
#ifndef API_KEYVAL_PROC_LOG_H
#define API_KEYVAL_PROC_LOG_H

#include "api/keyval/proc_entry.h"

typedef struct proc_log proc_log_t;

/* The first `size` bytes. */
proc_data_t proc_log_view(proc_log_t *log, size_t size);
/* Accepts NULL. */
size_t proc_log_size(const proc_log_t *log);
/* Appends one entry. `*log` may be NULL. A full log is dropped for one without the entries that
 * have been replaced; `*mark`, a place between two entries, then moves with them. */
void proc_log_append(proc_log_t **log, const bytes_t *packed, size_t *mark);
/* A log that begins with the first `kept` bytes of `base`, and then has `more`: the log of `base`
 * itself where that can be. The caller drops it. */
proc_log_t *proc_log_continue(proc_data_t base, size_t kept, const char *more, size_t size);
/* As proc_entries_export, for the view's bytes from `from` on. */
void proc_data_export(proc_data_t proc_data, size_t from, writer_t *out);
/* Whether it has so many entries that it is searched faster as a log, which has an index. */
bool proc_data_is_long(proc_data_t proc_data);

/* Yields the entries of a view that have not been replaced in it. */
typedef struct {
    proc_data_t proc_data;
    const char *key;
    reader_t in;
    const struct proc_log_index *index;
    const struct proc_log_slot *slot;
} proc_data_cursor_t;

/* Those from the place `from` on, in the order in which they were put. */
proc_data_cursor_t proc_data_from(proc_data_t proc_data, size_t from);
/* Those of one key, in any order. */
proc_data_cursor_t proc_data_under(proc_data_t proc_data, const char *key);
bool proc_data_step(proc_data_cursor_t *cursor, proc_data_entry_t *entry);
/* A size up to which longer views of the same bytes have no further entry of the key. */
size_t proc_data_unchanged_until(proc_data_t proc_data, const char *key);

#endif
