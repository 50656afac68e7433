/* The kinds of action, and what one family's model tells another's. */
#ifndef CONFORMANCE_GENERATE_MODEL_ACTIONS_H
#define CONFORMANCE_GENERATE_MODEL_ACTIONS_H

#include "conformance/generate/model/model.h"

action_fn action_put, action_commit, action_post, action_get, action_await_post;
action_fn action_store, action_get_stored;
action_fn action_fence, action_exchange;
action_fn action_publish, action_lookup, action_await_publish, action_race, action_unpublish,
    action_end;
action_fn action_register, action_deregister, action_notify;
action_fn action_construct, action_destruct, action_group_fence, action_invite, action_leave;

typedef enum {
    EXCHANGE_BARRIER,   /* what they had committed has reached their own servers */
    EXCHANGE_COLLECTED, /* and each other's */
    EXCHANGE_FAILED,    /* it may have, or not */
    EXCHANGE_GROUP,     /* it can be read at once; what was only put may have gone too */
    EXCHANGE_UNSURE     /* as for a group, but nothing is promised */
} exchange_t;

/* The members have been through a collective. */
void posted_exchange(model_t *model, bits_t members, exchange_t exchange);
/* Writes a fence over `procs`, which stands for the members, or is NULL for their own job. */
void fence_write(model_t *model, bits_t members, const char *procs, const char *requirement);
/* How `reader` can name `member` by its rank in a group, or NULL. */
const char *group_rank_of(model_t *model, unsigned reader, unsigned member);

#endif
