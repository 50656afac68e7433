/* The model's published data: a list that every call searches. */
#ifndef CONFORMANCE_GENERATE_MODEL_DATASTORE_H
#define CONFORMANCE_GENERATE_MODEL_DATASTORE_H

#include "conformance/generate/model/actions.h"

enum { MAX_PUBLISHED = 32 };

typedef enum {
    LASTS_BY_DEFAULT,
    LASTS_TO_FIRST_READ,
    LASTS_WITH_PROCESS,
    LASTS_WITH_APP,
    LASTS_WITH_SESSION,
    LASTS_FOR_EVER,
    LASTS_COUNT
} lasting_t;

typedef struct {
    unsigned key, publisher;
    const char *value;
    within_t range;
    lasting_t lasts;
    bool excludes; /* it has an access list, which names nobody of the cluster */
    bool listed;   /* it has one, which names the publisher's user or group, or nobody */
} published_t;

struct published_state {
    published_t data[MAX_PUBLISHED];
    bits_t present;
    bits_t unsure_keys;              /* whose data may or may not have gone */
    const char *removals[PLAN_KEYS]; /* the requirement by which each key's data last went */
};

/* The action's keys; 0 if they cannot be used now. */
bits_t published_keys(model_t *model);
within_t published_range(const model_t *model);
const char *published_key(model_t *model, unsigned key);
/* Whether the keys are more than one, as a bundle is. */
bool published_are_several(const model_t *model, bits_t keys);
void published_add_keys(model_t *model, bytes_t *text, const char *field, bits_t keys);
/* Adds the range, and lets a launcher decline with `statuses` where it may have used another. */
void published_add_range(model_t *model, model_call_t *call, const char *statuses);
void published_remove(model_t *model, bits_t data, const char *requirement);

/* What the action would publish under a key. */
published_t published_datum(model_t *model, unsigned publisher, unsigned key);
/* Whether there is room for the keys, and none of them has a rival that makes it a duplicate. */
bool published_are_new(model_t *model, unsigned publisher, bits_t keys);
/* Writes the publish of such keys. Returns the new data. */
bits_t published_write(model_t *model, unsigned publisher, bits_t keys);

#endif
