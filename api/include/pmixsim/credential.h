/* The credentials that the library and our host issue: a type, a user's ids, and a checksum. That
 * shows up any damage on the way. It is no defence against forgery. */
#ifndef PMIXSIM_CREDENTIAL_H
#define PMIXSIM_CREDENTIAL_H

#include <pmixsim/infos.h>

/* The type of those that the library issues when its host does not. */
#define NATIVE_CREDENTIAL "native"

typedef struct {
    const char *type;
    uint32_t uid, gid;
} holder_t;

/* The caller frees the bytes. */
pmix_byte_object_t credential_seal(holder_t holder);
/* False unless the bytes are a whole credential. The holder's type points into them. */
bool credential_open(const pmix_byte_object_t *credential, holder_t *holder);
/* Refuses a holder who is not the expected one, and otherwise describes it in `results`. Of the
 * directives PMIX_USERID and PMIX_GRPID, the last of each is the requester's, which the library has
 * added; any before it are what the requester expects. */
pmix_status_t credential_judge(holder_t holder, infos_t directives, infos_t *results);
/* The first of the caller's PMIX_CRED_TYPE that is among those `offered`, which end with NULL; or
 * else the first offered. The error is for a directive that is malformed, or required and unmet. */
pmix_status_t credential_choose(infos_t directives, const char *const *offered, const char **type);

#endif
