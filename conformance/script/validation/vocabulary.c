#include "conformance/script/validation/vocabulary.h"

#include "conformance/script/validation/validation.h"
#include "conformance/script/verb.h"

#include <assert.h>

enum { MAX_VERBS = 256 };

REGISTRY_DECLARE(verbs);

static int by_name(const void *a, const void *b)
{
    return strcmp((*(const verb_spec_t *const *)a)->name, (*(const verb_spec_t *const *)b)->name);
}

static const verb_spec_t *nth_verb(size_t n)
{
    static const verb_spec_t *sorted[MAX_VERBS];
    static size_t count;
    const verb_t *verb;
    if (!count) {
        REGISTRY_EACH (verbs, verb) {
            assert(count < MAX_VERBS);
            sorted[count++] = &verb->spec;
        }
        qsort(sorted, count, sizeof(void *), by_name);
    }
    return n < count ? sorted[n] : NULL;
}

const vocabulary_t script_vocabulary = {nth_verb, validate_scenario};
