/* Credentials that the library issues and validates itself: at the server if its host does not, and
 * in a process that has no server. The reply to either operation is a credential, empty for a
 * validation, and then infos. */
#ifndef API_SECURITY_SECURITY_H
#define API_SECURITY_SECURITY_H

#include "api/core/message.h"

extern const operation_t get_credential_operation, validate_credential_operation;
extern const char *const get_credential_attributes[], *const validate_credential_attributes[];

/* Both write the reply. `directives` end with the requester's ids. */
pmix_status_t native_issue(infos_t directives, writer_t *reply);
pmix_status_t native_validate(const pmix_byte_object_t *credential, infos_t directives,
                              writer_t *reply);

#endif
