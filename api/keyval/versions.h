/* The versions of another process's data that a process has read, oldest first. A get searches them
 * in that order, so a value stays as it was first read. Start from {.rank}. */
#ifndef API_KEYVAL_VERSIONS_H
#define API_KEYVAL_VERSIONS_H

#include "api/keyval/proc_data.h"

typedef struct {
    proc_data_t proc_data;
    reader_location_t reader;
    uint32_t
        run; /* the first of the versions, up to this one, that are ever longer views of a log */
} data_version_t;

/* Most have one version or none, so only further ones are apart. */
typedef struct {
    proc_data_t first;
    struct later_versions *later;
    uint32_t count : 29;
    uint32_t first_reader : 3;
    pmix_rank_t rank; /* of the poster */
} versions_t;

/* Holds what it needs of the data. */
void versions_add(versions_t *versions, proc_data_t proc_data, reader_location_t reader);
void versions_drop(versions_t *versions);
data_version_t versions_at(const versions_t *versions, size_t n);
/* The first after the n-th in which the key's entries may be others, or else the count. */
size_t versions_next(const versions_t *versions, size_t n, const char *key);
/* As proc_data_list, for all of them. */
void versions_list(const versions_t *versions, infos_t directives, proc_data_listing_t *listing);

#endif
