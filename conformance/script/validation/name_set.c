#include "conformance/script/validation/name_set.h"

#include <sys/param.h>

/* Names with variables are compared one by one. Past this many, any name is let through, which
 * keeps the load linear in the size of the file. */
enum { MOST_TRIED = 128 };

void name_set_add(name_set_t *set, const char *name)
{
    if (map_put(&set->index, TEXT_KEY(name), set))
        return;
    *PUSH(set->names, set->count) = name;
    if (strstr(name, "${"))
        *PUSH(set->variable_names, set->variable_count) = name;
}

/* The lengths of the text before its first variable and after its last. */
typedef struct {
    size_t head, tail, length;
} ends_t;

static ends_t ends_of(const char *name)
{
    const char *first = strstr(name, "${"), *last = strrchr(name, '}');
    size_t length = strlen(name);
    if (!first || !last)
        return (ends_t){length, length, length};
    return (ends_t){(size_t)(first - name), strlen(last + 1), length};
}

static bool may_equal(const char *a, const char *b)
{
    ends_t x = ends_of(a), y = ends_of(b);
    size_t tail = MIN(x.tail, y.tail);
    return memcmp(a, b, MIN(x.head, y.head)) == 0 &&
           memcmp(a + x.length - tail, b + y.length - tail, tail) == 0;
}

bool name_set_may_have(const name_set_t *set, const char *name)
{
    if (map_get(&set->index, TEXT_KEY(name)))
        return true;
    bool varies = strstr(name, "${") != NULL;
    const char **names = varies ? set->names : set->variable_names;
    size_t count = varies ? set->count : set->variable_count, tried = 0;
    while (count <= MOST_TRIED && tried < count && !may_equal(names[tried], name))
        tried++;
    return tried < count;
}

const char *nth_in_set(const void *set, size_t n)
{
    const name_set_t *names = set;
    return n < names->count ? names->names[n] : NULL;
}

void name_set_release(void *set)
{
    name_set_t *names = set;
    map_clear(&names->index, NULL);
    free((void *)names->names);
    free((void *)names->variable_names);
    *names = (name_set_t){0};
}
