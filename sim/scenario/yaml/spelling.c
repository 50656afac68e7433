#include "sim/scenario/yaml/spelling.h"

#include <ctype.h>
#include <strings.h>

enum { NEAR_MISS_SLIPS = 2 };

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
bool is_within_slips(const char *a, const char *b, unsigned slips)
{
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    if (!*a || !*b)
        return strnlen(*a ? a : b, slips + 1) <= slips;
    return slips && (is_within_slips(a + 1, b + 1, slips - 1) ||
                     is_within_slips(a + 1, b, slips - 1) || is_within_slips(a, b + 1, slips - 1));
}

bool is_near_miss(const char *text, const char *name)
{
    return is_within_slips(text, name, NEAR_MISS_SLIPS);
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
