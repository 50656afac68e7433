#include "conformance/reproduce/series.h"

#include "conformance/reproduce/source/tokens.h"

#include <ctype.h>

const char *c_joined(reproducer_t *reproducer, const char *const *items, size_t count)
{
    bytes_t text = {0};
    for (size_t i = 0; i < count; i++)
        bytes_join(&text, ", ", items[i]);
    return reproducer_keep(reproducer, bytes_take(&text));
}

#define DIGITS "0123456789"
/* In a pattern, where the counter goes. No expression has this byte. */
#define COUNTER "\1"

/* What two neighbours have in common, with COUNTER wherever the first has `*start` and the second
 * one more. NULL if they differ in any other way, or not at all. */
static const char *pattern_of(reproducer_t *reproducer, const char *first, const char *second,
                              unsigned long *start)
{
    bytes_t pattern = {0};
    bool counts = false;
    while (*first) {
        size_t length = strspn(first, DIGITS), other = strspn(second, DIGITS);
        unsigned long number = strtoul(first, NULL, 10);
        if (length && other && strtoul(second, NULL, 10) == number + 1 && number < INT32_MAX &&
            (!counts || number == *start)) {
            bytes_print(&pattern, COUNTER);
            *start = number;
            counts = true;
        } else if (length == other && strncmp(first, second, length ? length : 1) == 0) {
            length = other = length ? length : 1;
            bytes_add(&pattern, first, length);
        } else {
            break;
        }
        first += length;
        second += other;
    }
    const char *text = reproducer_keep(reproducer, bytes_take(&pattern));
    return counts && !*first && !*second ? text : NULL;
}

static bool fits_pattern(const char *pattern, const char *item, unsigned long number)
{
    char digits[sizeof("18446744073709551615")];
    size_t length = (size_t)snprintf(digits, sizeof(digits), "%lu", number);
    for (; *pattern; pattern++) {
        bool counter = *pattern == *COUNTER;
        if (counter ? strncmp(item, digits, length) != 0 : *item != *pattern)
            return false;
        item += counter ? length : 1;
    }
    return !*item;
}

/* A string that has the counter becomes a call of `text`. False if it is a format already, or the
 * counter is in an escape. */
static bool add_counted_string(bytes_t *out, const char *start, const char *end)
{
    bytes_t arguments = {0};
    bytes_print(out, "text(");
    for (const char *at = start; at < end; at++) {
        bytes_add(out, *at == *COUNTER ? "%d" : at, *at == *COUNTER ? 2 : 1);
        if (*at == *COUNTER)
            bytes_print(&arguments, ", n");
    }
    bytes_print(out, "%s)", arguments.data);
    free(arguments.data);
    return !memchr(start, '%', (size_t)(end - start)) &&
           !memchr(start, '\\', (size_t)(end - start));
}

/* The pattern as an expression in `n`; NULL if the counter is where no variable can be. */
static const char *counted_expression(reproducer_t *reproducer, const char *pattern)
{
    bytes_t out = {0};
    bool valid = true;
    for (const char *at = pattern; *at && valid;) {
        const char *end = *at == '"' ? c_token_at(at).end : at + 1;
        if (*at == '"' && memchr(at, *COUNTER, (size_t)(end - at))) {
            valid = add_counted_string(&out, at, end);
        } else if (*at == *COUNTER) {
            valid = (at == pattern || strchr(" (", at[-1])) && strchr(",)}", at[1]);
            bytes_print(&out, "n");
        } else {
            bytes_add(&out, at, (size_t)(end - at));
        }
        at = end;
    }
    const char *text = reproducer_keep(reproducer, bytes_take(&out));
    return valid ? text : NULL;
}

/* Writes the statement that fills in the items from `first` on, and returns how many it covers. */
static size_t write_run(reproducer_t *reproducer, bytes_t *out, const char *const *items,
                        size_t first, size_t count)
{
    unsigned long start = 0;
    size_t length = 0;
    const char *pattern =
        first + 1 < count ? pattern_of(reproducer, items[first], items[first + 1], &start) : NULL;
    while (pattern && first + length < count &&
           fits_pattern(pattern, items[first + length], start + length))
        length++;
    const char *expression = length > 2 ? counted_expression(reproducer, pattern) : NULL;
    if (!expression) {
        bytes_print(out, "*next++ = %s;\n", items[first]);
        return 1;
    }
    bytes_print(out, "for (int n = %lu; n <= %lu; n++) {\n*next++ = %s;\n}\n", start,
                start + length - 1, expression);
    return length;
}

const char *c_list(reproducer_t *reproducer, const char *c_type, const char *const *items,
                   size_t count)
{
    const char *space = c_type[strlen(c_type) - 1] == '*' ? "" : " ";
    if (count < LONG_LIST)
        return reproducer_format(reproducer, "LIST(%s, %s)", c_type,
                                 c_joined(reproducer, items, count));
    bytes_t *out = &reproducer->definitions;
    unsigned number = ++reproducer->lists;
    bytes_print(out, "static %s%s*list_%u(%s)\n{\n", c_type, space, number,
                reproducer->repeats ? "unsigned i" : "void");
    bytes_print(out, "%s%s*list = calloc(%zu, sizeof(%s));\n%s%s*next = list;\n", c_type, space,
                count, c_type, c_type, space);
    for (size_t i = 0; i < count;)
        i += write_run(reproducer, out, items, i, count);
    bytes_print(out, "return list;\n}\n\n");
    return reproducer_format(reproducer, "list_%u(%s)", number, reproducer->repeats ? "i" : "");
}
