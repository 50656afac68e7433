/* Reading and building arrays of pmix_info_t. */
#ifndef PMIXSIM_INFOS_H
#define PMIXSIM_INFOS_H

#include <pmixsim/types.h>

/* A view of an array; or, when built with infos_add from {0}, its owner. */
typedef struct {
    pmix_info_t *items;
    size_t count;
} infos_t;

#define INFOS(array, length) ((infos_t){(pmix_info_t *)(array), (array) ? (length) : 0})

/* The last entry with that key wins. NULL if there is none. */
const pmix_value_t *infos_find(infos_t infos, const char *key);
bool infos_flag(infos_t infos, const char *key);
/* NULL unless the key is there and is a string. */
const char *infos_string(infos_t infos, const char *key);
/* NULL unless the key is there and is a process. */
const pmix_proc_t *infos_proc(infos_t infos, const char *key);
/* Reads a directive given in any integer type. Leaves `*number` alone if the key is absent, and is
 * false only if it is there but is not an integer from `least` to `most`. */
bool infos_integer(infos_t infos, const char *key, int64_t least, int64_t most, int64_t *number);
/* PMIX_TIMEOUT in microseconds, 0 for no limit. False if it is malformed. */
bool infos_timeout(infos_t infos, uint64_t *microseconds);
/* Whether every entry that is marked required is one of `known`, which ends with NULL. */
bool infos_understood(infos_t infos, const char *const *known);
/* The entries of a value that is an array of infos; none for any other value. */
infos_t infos_in(const pmix_value_t *value);

/* Appends an entry of type PMIX_UNDEF, valid until the next is added. */
pmix_info_t *infos_slot(infos_t *infos, const char *key);
/* `data` is as for PMIx_Info_load. */
void infos_add(infos_t *infos, const char *key, const void *data, pmix_data_type_t type);
/* Appends a copy, flags included. */
void infos_append(infos_t *infos, const pmix_info_t *info);
/* Appends an entry that is marked persistent and shares the value, which has to outlive it. */
void infos_borrow(infos_t *infos, const pmix_info_t *info);
/* The value under the key, emptied; or else that of a new entry. */
pmix_value_t *infos_replace(infos_t *infos, const char *key);
/* Moves `inner` into a new entry, as a data array. */
void infos_nest(infos_t *infos, const char *key, infos_t *inner);
void infos_free(infos_t *infos);

#endif
