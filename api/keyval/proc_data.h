/* Which of a process's posted entries a get selects, by scope and qualifiers. */
#ifndef API_KEYVAL_PROC_DATA_H
#define API_KEYVAL_PROC_DATA_H

#include "api/keyval/proc_log.h"

#include <pmixsim/map.h>

/* Where a reader of the data is, seen from its poster. Only the process that has stored an entry
 * with PMIX_INTERNAL finds it. READER_SELF is the poster or its host, reading what is committed. */
typedef enum { READER_WRITER, READER_SELF, READER_SAME_NODE, READER_OTHER_NODE } reader_location_t;

/* The first rule that keeps an entry from a get of its key. */
typedef enum {
    ENTRY_VISIBLE,
    ENTRY_NOT_SEARCHED,
    ENTRY_OTHERWISE_QUALIFIED,
    ENTRY_OUT_OF_SCOPE
} entry_visibility_t;

/* Whether the reader can tell that the entry is there. */
bool entry_is_known(const proc_data_entry_t *entry, reader_location_t reader);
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

/* The values of a get without a key. Start from {0}, and clear `keys` after. */
typedef struct {
    infos_t all;
    map_t keys;
} proc_data_listing_t;

/* Appends each value from the place `from` on that the reader may see and that the listing does not
 * have yet. A qualified one is a PMIX_QUALIFIED_VALUE. */
void proc_data_list(proc_data_t proc_data, size_t from, infos_t directives,
                    reader_location_t reader, proc_data_listing_t *listing);

#endif
