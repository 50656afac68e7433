/* What a client asks its server in a query. The library keeps no table of the host's keys: it
 * passes on whatever it cannot answer itself. */
#ifndef API_QUERY_QUERY_H
#define API_QUERY_QUERY_H

#include "api/core/message.h"

#include <pmixsim/intern.h>

/* Carries one pmix_query_t. The reply shares infos, one for each key that was answered. */
extern const operation_t query_operation;

/* What a reply shares. All who get equal answers hold the same. */
typedef struct {
    interned_t interned;
    infos_t infos;
} query_answers_t;

#endif
