#include "sim/scenario/spelling.h"

#include <ctype.h>
#include <strings.h>

#define RESERVED "pmix."

enum {
    NEAR = 2,
    SHORT = 4,
    SEARCH_COST = 200 /* of a search of all the keys, in items of the file */
};

void load_intended(loader_t *loader, const ynode_t *names)
{
    map_clear(&loader->intended, NULL);
    for (size_t i = 0; i < yaml_count(names); i++)
        map_put(&loader->intended, TEXT_KEY(yaml_text(loader, yaml_at(names, i), "")), loader);
}

bool is_intended(const loader_t *loader, const char *name)
{
    return map_get(&loader->intended, TEXT_KEY(name)) != NULL;
}

/* With few slips allowed, this is far quicker than working out the distance. */
static bool is_within(const char *a, const char *b, unsigned slips)
{
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    if (!*a || !*b)
        return strnlen(*a ? a : b, slips + 1) <= slips;
    return slips && (is_within(a + 1, b + 1, slips - 1) || is_within(a + 1, b, slips - 1) ||
                     is_within(a, b + 1, slips - 1));
}

bool is_near_miss(const char *text, const char *name)
{
    return is_within(text, name, NEAR);
}

void fail_for_missing_space(loader_t *loader, const ynode_t *node)
{
    int length = (int)strcspn(node->text, ":");
    if (strstr(node->text, ":\xc2\xa0"))
        loader_fail(loader, node, "a no-break space follows the colon, and YAML needs a plain one");
    loader_fail(loader, node, "a space is missing after the colon; write %.*s: %.80s",
                length < 80 ? length : 80, node->text, node->text + length + 1);
}

bool lacks_space_after(const ynode_t *node, const char *field)
{
    return node->kind == NODE_SCALAR && !node->quoted &&
           strncasecmp(node->text, field, strlen(field)) == 0 && node->text[strlen(field)] == ':';
}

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
    return is_within(text, key, 1) ||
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
