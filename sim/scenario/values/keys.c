#include "sim/scenario/values/keys.h"

#include "sim/scenario/yaml/spelling.h"

#include <strings.h>

#define RESERVED "pmix."

enum {
    SHORT = 4,        /* letters after RESERVED, in a key that counts as short */
    SEARCH_COST = 200 /* of a search of all the keys, in items of the file */
};

static const char *nth_reserved_key(const void *unused, size_t n)
{
    return n < attribute_count ? attribute_table[n].key : variant_keys[n - attribute_count];
}

bool is_unknown_reserved_key(const char *text)
{
    return strncasecmp(text, RESERVED, strlen(RESERVED)) == 0 && attribute_display(text) == text &&
           !ARGV_HAS(variant_keys, text);
}

/* Two slips turn a short name into any other, as "foo" into "homo", unless they are one swap. */
static bool is_slip_of_key(const char *text, const char *key)
{
    size_t at = 0;
    if (strnlen(text, sizeof(RESERVED) + SHORT) > strlen(RESERVED) + SHORT)
        return is_near_miss(text, key);
    while (text[at] && text[at] == key[at])
        at++;
    return is_within_slips(text, key, 1) ||
           (text[at] && key[at] && text[at] == key[at + 1] && text[at + 1] == key[at] &&
            strcmp(text + at + 2, key + at + 2) == 0);
}

bool check_reserved_key(scope_t *scope, const ynode_t *node, bool may_be_own)
{
    const char *text = node->text, *key;
    if (!scope->loader || node->variable || !is_unknown_reserved_key(text) ||
        is_intended(scope->loader, text))
        return true;
    bool near = false;
    if (may_be_own)
        yaml_charge(scope->loader, node, SEARCH_COST, 0);
    for (size_t n = 0; !near && (key = nth_reserved_key(NULL, n)); n++)
        near = is_slip_of_key(text, key);
    if (may_be_own && !near)
        return true;
    char *problem = unknown_name("reserved key", text, nth_reserved_key, NULL);
    datum_fail(scope, node, "%s" IF_INTENDED, problem);
    free(problem);
    return false;
}

bool check_distinct_keys(scope_t *scope, const ynode_t *map, const pmix_info_t *infos)
{
    map_t seen = {0};
    bool distinct = true;
    for (size_t i = 0; scope->loader && map->count > 1 && distinct && i < map->count; i++) {
        const ynode_t *key = map->keys[i];
        const ynode_t *earlier =
            key->variable ? NULL : map_put(&seen, TEXT_KEY(infos[i].key), (void *)key);
        if (earlier)
            distinct = datum_fail(scope, key,
                                  "\"%.80s\" repeats \"%.80s\"; to pass a key twice, write a list "
                                  "of maps",
                                  key->text, earlier->text);
    }
    map_clear(&seen, NULL);
    return distinct;
}
