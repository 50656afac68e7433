/* Finding a key among many that one process has posted, without reading them all each time. An
 * index is built only once the data has been searched several times, so a process that reads one
 * key of each peer pays nothing. */
#ifndef API_KEYVAL_PROC_DATA_INDEX_H
#define API_KEYVAL_PROC_DATA_INDEX_H

#include "api/keyval/proc_data.h"

typedef struct proc_data_index proc_data_index_t;

/* A part of the data that has every entry of the key. `*index` starts as NULL, and belongs to that
 * data, which may grow at its end and move. After any other change, drop the index. */
proc_data_t proc_data_narrow(proc_data_index_t **index, proc_data_t proc_data, const char *key);
/* Frees it, and leaves NULL. */
void proc_data_index_drop(proc_data_index_t **index);

#endif
