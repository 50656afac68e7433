/* The message for a name that is not known, with the nearest one that is. */
#include "sim/scenario/yaml/loader.h"

#include <ctype.h>
#include <sys/param.h>

enum {
    MAX_COMPARED = 64, /* letters of each name */
    MAX_LISTED = 12,   /* with more names than this, the message does not list them */
};

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped, ignoring letter case. */
static size_t edit_distance(const char *a, const char *b)
{
    /* Between the first i letters of `a` and the first j of `b`. */
    unsigned char apart[MAX_COMPARED + 1][MAX_COMPARED + 1];
    size_t rows = strnlen(a, MAX_COMPARED), columns = strnlen(b, MAX_COMPARED);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = MIN(apart[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                           MIN(apart[i - 1][j], apart[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, apart[i - 2][j - 2] + 1U);
            apart[i][j] = (unsigned char)best;
        }
    }
    return apart[rows][columns];
}

/* A constant is as near as the nearest way of writing it. */
static size_t distance_to_name(const char *text, const char *name)
{
    size_t best = edit_distance(text, name);
    for (int parts = 0; parts < 2 && isupper((unsigned char)*name) && (name = strchr(name, '_'));
         parts++) {
        size_t shorter = edit_distance(text, ++name);
        best = shorter < best ? shorter : best;
    }
    return best;
}

char *unknown_name(const char *what, const char *text,
                   const char *(*nth)(const void *names, size_t n), const void *names)
{
    const char *nearest = NULL, *name;
    size_t best = strlen(text) / 3 + 2, count = 0;
    bytes_t all = {0}, message = {0};
    for (; (name = nth(names, count)); count++) {
        size_t apart = distance_to_name(text, name);
        if (apart < best || (!nearest && apart == best)) {
            best = apart;
            nearest = name;
        }
        if (count < MAX_LISTED)
            bytes_join(&all, ", ", name);
    }
    bytes_print(&message, "unknown %s \"%.80s\"", what, text);
    if (isdigit((unsigned char)text[0]) && !text[strspn(text, "0123456789-")])
        bytes_print(&message, "; inside {...} or [...], put quotes around a value that has a "
                              "comma, as in \"app:0-3,7\"");
    else if (strstr(text, "\xc2\xa0"))
        bytes_print(&message, "; it has a no-break space, and YAML needs a plain one");
    else if (nearest)
        bytes_print(&message, "; did you mean \"%s\"?", nearest);
    else if (count && count <= MAX_LISTED)
        bytes_print(&message, "; it can be %s", all.data);
    free(all.data);
    return message.data;
}

void loader_unknown(loader_t *loader, const ynode_t *at, const char *what, const char *text,
                    const char *(*nth)(const void *names, size_t n), const void *names)
{
    loader_fail(loader, at, "%s",
                (char *)loader_own(loader, free, unknown_name(what, text, nth, names)));
}

const char *nth_string(const void *names, size_t n)
{
    return ((const char *const *)names)[n];
}

const char *nth_constant(const void *names, size_t n)
{
    const constants_t *group = names;
    return n < group->count ? group->items[n].name : NULL;
}
