/* Everything that one process has posted, packed: a run of entries, each a key, a scope, qualifiers
 * and a value. Once committed the bytes do not change, so clients and servers share them by
 * reference. A proc_data_t is only a view. */
#ifndef API_KEYVAL_PROC_DATA_H
#define API_KEYVAL_PROC_DATA_H

#include <pmixsim/wire.h>

typedef struct {
    void *holder; /* the counted object that keeps the bytes alive; NULL if they are only lent */
    const char *bytes;
    size_t size;
} proc_data_t;

/* Points into a process's data. */
typedef struct {
    const char *key;
    pmix_scope_t scope;
    const char *qualifiers, *value; /* packed; `value` is NULL if it was left out for its scope */
    size_t qualifiers_size, value_size;
} proc_data_entry_t;

/* Where a reader of the data is, seen from its poster. */
typedef enum { READER_SELF, READER_SAME_NODE, READER_OTHER_NODE } reader_location_t;

void proc_data_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                     const pmix_value_t *value);
/* False at the end. */
bool proc_data_next(reader_t *in, proc_data_entry_t *entry);
/* Appends the data as other nodes may have it, with PMIX_LOCAL keys but not their values. */
void proc_data_export(proc_data_t proc_data, writer_t *out);

/* The first rule that keeps an entry from a get of its key. */
typedef enum {
    ENTRY_VISIBLE,
    ENTRY_NOT_SEARCHED,
    ENTRY_OTHERWISE_QUALIFIED,
    ENTRY_OUT_OF_SCOPE
} entry_visibility_t;

bool scope_reaches(pmix_scope_t scope, reader_location_t reader);
/* Of the entries that are visible, the last with the highest `*score` is selected. */
entry_visibility_t entry_visibility(const proc_data_entry_t *entry, infos_t directives,
                                    reader_location_t reader, size_t *score);
/* The caller frees them. */
infos_t proc_data_qualifiers(const proc_data_entry_t *entry);
/* Finds the entry that a get of `key` with these directives selects: PMIX_SUCCESS,
 * PMIX_ERR_EXISTS_OUTSIDE_SCOPE (which also fills `found`) or PMIX_ERR_NOT_FOUND. */
pmix_status_t proc_data_find(proc_data_t proc_data, const char *key, infos_t directives,
                             reader_location_t reader, proc_data_entry_t *found);
pmix_status_t proc_data_value(const proc_data_entry_t *entry, pmix_value_t *value);
/* Appends each value that the reader may see and that `all` does not have yet. A qualified one is
 * a PMIX_QUALIFIED_VALUE. */
void proc_data_list(proc_data_t proc_data, infos_t directives, reader_location_t reader,
                    infos_t *all);

#endif
