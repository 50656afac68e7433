#include "sim/cluster/hostlist.h"

#include <ctype.h>
#include <pmixsim/mem.h>
#include <stdio.h>

typedef struct {
    char name[HOSTLIST_MAX_NAME + 1];
    size_t limit;
    char ***names;
    size_t *count;
} expansion_t;

static const char *expand(expansion_t *expansion, size_t length, const char *at, const char *end);

static bool parse_number(const char **at, unsigned long *number, int *width)
{
    *width = (int)strspn(*at, "0123456789");
    *number = strtoul(*at, NULL, 10);
    *at += *width;
    return *width > 0 && *width < 10;
}

/* `at` is just inside a bracket. */
static const char *expand_bracket(expansion_t *expansion, size_t length, const char *at,
                                  const char *end)
{
    const char *close = memchr(at, ']', (size_t)(end - at)), *problem = NULL;
    if (!close)
        return "a [ is not closed";
    for (; at <= close && !problem; at++) {
        unsigned long first, last;
        int width, ignored;
        at += strspn(at, " ");
        bool valid = parse_number(&at, &first, &width);
        last = first;
        if (valid && *at == '-') {
            at++;
            valid = parse_number(&at, &last, &ignored);
        }
        if (!valid || (*at != ',' && at != close))
            return "brackets take numbers and ranges, as in [1-4,7]";
        if (last < first)
            return "a range runs backwards";
        for (unsigned long number = first; number <= last && !problem; number++) {
            size_t room = sizeof(expansion->name) - length;
            size_t added = (size_t)snprintf(expansion->name + length, room, "%0*lu", width, number);
            problem = added < room ? expand(expansion, length + added, close + 1, end)
                                   : "a name is longer than 255 characters";
        }
    }
    return problem;
}

static const char *expand(expansion_t *expansion, size_t length, const char *at, const char *end)
{
    for (; at < end; at++) {
        if (*at == '[')
            return expand_bracket(expansion, length, at + 1, end);
        if (!isalnum((unsigned char)*at) && !strchr("-_.", *at))
            return "a name may hold only letters, digits and - _ .";
        if (length == HOSTLIST_MAX_NAME)
            return "a name is longer than 255 characters";
        expansion->name[length++] = *at;
    }
    if (!length)
        return "a name is empty";
    if (*expansion->count >= expansion->limit)
        return "it names more nodes than the limit";
    *PUSH(*expansion->names, *expansion->count) = mem_format("%.*s", (int)length, expansion->name);
    return NULL;
}

const char *hostlist_expand(const char *list, size_t limit, char ***names, size_t *count)
{
    expansion_t expansion = {.limit = limit, .names = names, .count = count};
    for (const char *at = list;; at++) {
        const char *start = at += strspn(at, " ");
        for (bool inside = false; *at && (inside || *at != ','); at++)
            inside = *at == '[' || (inside && *at != ']');
        const char *problem = expand(&expansion, 0, start, at);
        if (problem || !*at)
            return problem;
    }
}
