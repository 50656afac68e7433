/* Published data, and the rules for who sees it. It knows nothing of messages or of waiting. The
 * store owns its records, and copies the keys and values that it is given. */
#ifndef SIM_HOST_PUBLISH_DATASTORE_H
#define SIM_HOST_PUBLISH_DATASTORE_H

#include "sim/cluster/cluster.h"

#include <pmixsim/footprint.h>
#include <pmixsim/infos.h>
#include <pmixsim/profile.h>

/* A process, and the range that it gave. */
typedef struct {
    const cluster_job_t *job;
    uint32_t rank;
    pmix_data_range_t range;
    const pmix_proc_t *custom; /* the members of a PMIX_RANGE_CUSTOM */
    size_t custom_count;
} publish_party_t;

/* What the values of one publish call share. Counted. */
typedef struct {
    counted_t counted;
    publish_party_t publisher; /* owns `custom` */
    pmix_persistence_t persistence;
    bool restricted; /* by the lists below */
    uint32_t *uids, *gids;
    size_t uid_count, gid_count;
} publish_terms_t;

typedef struct datastore_record {
    struct datastore_record *prev, *next;             /* under one key, oldest first */
    struct datastore_record *own_prev, *own_next;     /* of one publisher */
    struct datastore_record *scope_prev, *scope_next; /* in `by_scope`; NULL if it is not there */
    publish_terms_t *terms;
    pmix_value_t value;
    uint64_t serial;
    cause_t publisher;
    char key[];
} datastore_record_t;

/* Start from {0}, with `cluster` and `profile` set. */
typedef struct {
    const cluster_t *cluster;
    profile_t profile;
    map_t by_key;
    map_t by_scope; /* the records that came when their key had one already */
    uint64_t last_serial;
    datastore_record_t **by_publisher;
    uint32_t publisher_room;
} datastore_t;

/* The first rule that keeps a record from a requester. */
typedef enum {
    SEEN,
    OUTSIDE_PUBLISHED_RANGE,
    OUTSIDE_REQUESTED_RANGE,
    OTHER_USER,
    NOT_LISTED
} visibility_t;

/* A key, and the processes that a range stands for as one party sees it. Two parties with the same
 * range reach each other only if they have the same scope. */
typedef struct {
    size_t size;
    char bytes[1 + sizeof(uint32_t) + sizeof(pmix_key_t)];
} scoped_key_t;

void scoped_key(scoped_key_t *made, const char *key, pmix_data_range_t range,
                const publish_party_t *party);

/* Reads the range among the directives; `custom` then points into them. */
pmix_status_t publish_party_read(publish_party_t *party, const cluster_job_t *job, uint32_t rank,
                                 infos_t directives);
/* `*terms` is set even on failure, and the caller drops it. */
pmix_status_t publish_terms_read(publish_terms_t **terms, const cluster_job_t *job, uint32_t rank,
                                 infos_t directives);

void datastore_release(datastore_t *store);
/* The record that a new one with these terms would duplicate, or NULL. */
const datastore_record_t *datastore_duplicate(const datastore_t *store, const char *key,
                                              const publish_terms_t *terms);
const datastore_record_t *datastore_add(datastore_t *store, const char *key,
                                        const pmix_value_t *value, publish_terms_t *terms);
void datastore_remove(datastore_t *store, datastore_record_t *record);
/* The first of a list, linked by `next` and by `own_next`. */
datastore_record_t *datastore_under(const datastore_t *store, const char *key);
datastore_record_t *datastore_published_by(const datastore_t *store, uint32_t process);

/* Start from {0}, and free `items`. */
typedef struct {
    datastore_record_t **items;
    size_t count;
} datastore_records_t;

/* Appends records under the key: at least those whose range includes the party, and its own. */
void datastore_add_nearby(const datastore_t *store, const char *key, const publish_party_t *party,
                          datastore_records_t *records);
/* Puts the oldest first, and drops repeats. */
void datastore_sort(datastore_records_t *records);

visibility_t datastore_visibility(const datastore_t *store, const datastore_record_t *record,
                                  const publish_party_t *requester);

/* The next wider ranges that would take each side to the other, or PMIX_RANGE_UNDEF for one that
 * does already; and what the requester would then see. */
typedef struct {
    pmix_data_range_t published, requested;
    visibility_t visibility;
} range_remedy_t;

range_remedy_t datastore_remedy(const datastore_t *store, const datastore_record_t *record,
                                const publish_party_t *requester);
/* The record that the requester gets: of those it sees, the narrowest and then the oldest. If there
 * is none, `*denied` says whether one was in range. */
datastore_record_t *datastore_find(const datastore_t *store, const char *key,
                                   const publish_party_t *requester, bool *denied);

#endif
