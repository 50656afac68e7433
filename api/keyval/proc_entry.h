/* The packed form of posted data: a run of entries, each a key, a scope, qualifiers and a value. An
 * entry replaces an earlier one of its slot, which is the same key, scope and qualifiers. */
#ifndef API_KEYVAL_PROC_ENTRY_H
#define API_KEYVAL_PROC_ENTRY_H

#include <pmixsim/wire.h>

/* A view of all that one process had posted at some time. Its bytes do not change, so clients and
 * servers share them by reference. */
typedef struct {
    void *holder; /* the counted object that keeps the bytes alive; NULL if they are only lent */
    const char *bytes;
    size_t size;
} proc_data_t;

/* Points into a process's data. */
typedef struct {
    const char *start, *end;
    const char *key;
    pmix_scope_t scope;
    const char *qualifiers, *value; /* packed; `value` is NULL if it was left out for its scope */
    size_t qualifiers_size, value_size;
} proc_data_entry_t;

void proc_data_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                     const pmix_value_t *value);
/* Appends the entries as other nodes may have them: with PMIX_LOCAL keys but not their values, and
 * with nothing that is PMIX_INTERNAL. */
void proc_entries_export(const char *bytes, size_t size, writer_t *out);
/* The next entry, also one that has been replaced. False at the end. */
bool proc_entry_read(reader_t *in, proc_data_entry_t *entry);
bool proc_entry_replaces(const proc_data_entry_t *entry, const proc_data_entry_t *earlier);

#endif
