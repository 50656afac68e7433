#include "sim/cluster/hostlist.h"

#include <ctype.h>
#include <pmixsim/mem.h>

typedef struct {
    char name[HOSTLIST_MAX_NAME + 1];
    hostlist_visit_fn *visit;
    void *context;
} expansion_t;

static const char *expand(expansion_t *expansion, size_t length, const char *at, const char *end);

static bool parse_number(const char **at, unsigned long *number, int *width)
{
    *width = (int)strspn(*at, "0123456789");
    *number = strtoul(*at, NULL, 10);
    *at += *width;
    return *width > 0 && *width < 10;
}

/* As "%0*lu" does, which would take most of the time of a long list. */
static size_t write_number(char *out, size_t room, unsigned long number, size_t width)
{
    size_t digits = 1;
    for (unsigned long rest = number; rest >= 10; rest /= 10)
        digits++;
    width = digits > width ? digits : width;
    for (size_t i = width; width < room && i--; number /= 10)
        out[i] = (char)('0' + number % 10);
    return width;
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
            size_t added = write_number(expansion->name + length, room, number, (size_t)width);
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
    expansion->name[length] = '\0';
    return expansion->visit(expansion->context, expansion->name, length);
}

/* A later bracket is read again for each number of an earlier one, so its blanks must be few. */
static char *without_repeated_blanks(const char *list)
{
    char *copy = mem_strdup(list), *out = copy;
    for (; *list; list++)
        if (list[0] != ' ' || list[1] != ' ')
            *out++ = *list;
    *out = '\0';
    return copy;
}

const char *hostlist_walk(const char *list, hostlist_visit_fn *visit, void *context)
{
    expansion_t expansion = {.visit = visit, .context = context};
    char *text = without_repeated_blanks(list);
    const char *at = text, *problem;
    do {
        const char *start = at += *at == ' ';
        for (bool inside = false; *at && (inside || *at != ','); at++)
            inside = *at == '[' || (inside && *at != ']');
        problem = expand(&expansion, 0, start, at);
    } while (!problem && *at++);
    free(text);
    return problem;
}

typedef struct {
    size_t limit;
    char ***names;
    size_t *count;
} name_collector_t;

static const char *collect(void *context, const char *name, size_t length)
{
    const name_collector_t *collector = context;
    if (*collector->count >= collector->limit)
        return "it names more nodes than the limit";
    *PUSH(*collector->names, *collector->count) = mem_copy(name, length + 1);
    return NULL;
}

const char *hostlist_expand(const char *list, size_t limit, char ***names, size_t *count)
{
    return hostlist_walk(list, collect, &(name_collector_t){limit, names, count});
}
