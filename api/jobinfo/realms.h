/* How a job's data is filed: a map from a realm and an id to the entries given for them. */
#ifndef API_JOBINFO_REALMS_H
#define API_JOBINFO_REALMS_H

#include <pmixsim/describer.h>
#include <pmixsim/map.h>

typedef struct {
    const char *array, *id, *selector; /* `id` is NULL for the job's realm */
} realm_keys_t;

extern const realm_keys_t realm_keys[REALM_COUNT];

typedef struct {
    realm_t realm;
    uint32_t id;
    infos_t infos;
} realm_file_t;

/* The realm that an entry is the array of, or REALM_COUNT. */
realm_t realm_of_array(const pmix_info_t *entry);
/* Whether the key is the realm's own, so that it may be given outside any array: for the session,
 * the only application or the server's node. */
bool realm_takes_lone_key(realm_t realm, const char *key);
/* Whether a get of the key ignores its process. */
bool key_has_no_realm(const char *key);

/* A view; empty if nothing is filed there. */
infos_t realms_find(const map_t *realms, realm_t realm, uint32_t id);
void realms_add(map_t *realms, realm_t realm, uint32_t id, const pmix_info_t *entry);
void realms_clear(map_t *realms);
/* Whether a get asks one process for a key of its whole job, or the reverse, with no directive that
 * says what is meant. */
bool realm_misses_rank(const char *key, pmix_rank_t rank, infos_t directives);

#endif
