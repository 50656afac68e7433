/* Publish, lookup and unpublish. The host owns the datastore, and the library keeps nothing of it.
 */
#ifndef API_PUBLISH_PUBLISH_H
#define API_PUBLISH_PUBLISH_H

#include "api/core/message.h"

/* Each carries an argv of keys, which is NULL for a publish, and infos. The reply to a lookup is an
 * array of pmix_pdata_t. */
extern const operation_t publish_operation, lookup_operation, unpublish_operation;

#endif
