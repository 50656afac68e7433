#include <pmixsim/names.h>

#include <assert.h>
#include <ctype.h>
#include <pmixsim/mem.h>
#include <pthread.h>
#include <strings.h>

enum { PMIX_PREFIX_LENGTH = sizeof("PMIX_") - 1, LOWER_CASE_BIT = 'a' - 'A' };

static const char *without(const char *prefix, const char *text)
{
    size_t length = strlen(prefix);
    return strncasecmp(text, prefix, length) == 0 ? text + length : text;
}

const char *constant_name(const constants_t *group, int64_t value)
{
    for (size_t i = 0; i < group->count; i++)
        if (group->items[i].value == value)
            return group->items[i].name;
    return NULL;
}

const char *constant_short_name(const constants_t *group, int64_t value)
{
    const char *name = constant_name(group, value);
    return name ? without(group->prefix, name + PMIX_PREFIX_LENGTH) : NULL;
}

const constant_t *constant_named(const constants_t *group, const char *text)
{
    text = without("PMIX_", text);
    for (size_t i = 0; i < group->count; i++)
        if (strcasecmp(group->items[i].name + PMIX_PREFIX_LENGTH, text) == 0)
            return &group->items[i];
    for (size_t i = 0; i < group->count; i++)
        if (strcasecmp(without(group->prefix, group->items[i].name + PMIX_PREFIX_LENGTH), text) ==
            0)
            return &group->items[i];
    return NULL;
}

const attribute_t *attribute_named(const char *text)
{
    text = without("PMIX_", text);
    int initial = toupper((unsigned char)text[0]);
    for (size_t i = 0; i < attribute_count; i++) {
        const char *name = attribute_table[i].name + PMIX_PREFIX_LENGTH;
        if (name[0] == initial && strcasecmp(name, text) == 0)
            return &attribute_table[i];
    }
    return NULL;
}

/* A hash table with open addressing, filled on first use. Letter case does not count. */
static const attribute_t *by_key[2048];

static size_t slot_of(const char *key)
{
    size_t hash = 0;
    while (*key)
        hash = hash * 31 + (*key++ | LOWER_CASE_BIT);
    return hash % COUNT_OF(by_key);
}

static void index_keys(void)
{
    assert(attribute_count < COUNT_OF(by_key)); /* a search ends at an empty slot */
    for (size_t i = 0; i < attribute_count; i++) {
        size_t slot = slot_of(attribute_table[i].key);
        while (by_key[slot])
            slot = (slot + 1) % COUNT_OF(by_key);
        by_key[slot] = &attribute_table[i];
    }
}

const attribute_t *attribute_with_key(const char *key)
{
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_keys);
    size_t slot = slot_of(key);
    while (by_key[slot] && strcasecmp(by_key[slot]->key, key) != 0)
        slot = (slot + 1) % COUNT_OF(by_key);
    return by_key[slot];
}

const char *attribute_display(const char *key)
{
    const attribute_t *attribute = attribute_with_key(key);
    return attribute && strcmp(attribute->key, key) == 0 ? attribute->name : key;
}
