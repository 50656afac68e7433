#include "api/jobinfo/regex.h"

#include <ctype.h>
#include <inttypes.h>

#define RAW "raw"
#define RANGE "range"
#define DIGITS "0123456789"

enum { MAX_DIGITS = 18 };

/* A value, around its last number. */
typedef struct {
    const char *start, *digits, *suffix, *end;
    uint64_t number;
} item_t;

static item_t item_at(const char *start)
{
    item_t item = {.start = start, .end = start + strcspn(start, ",;")};
    item.suffix = item.end;
    while (item.suffix > start && !isdigit((unsigned char)item.suffix[-1]))
        item.suffix--;
    item.digits = item.suffix;
    while (item.digits > start && isdigit((unsigned char)item.digits[-1]) &&
           item.suffix - item.digits < MAX_DIGITS)
        item.digits--;
    if (item.digits < item.suffix)
        item.number = strtoull(item.digits, NULL, 10);
    return item;
}

static void print_item(bytes_t *out, const item_t *pattern, int width, uint64_t number)
{
    bytes_add(out, pattern->start, (size_t)(pattern->digits - pattern->start));
    bytes_print(out, "%0*" PRIu64, width, number);
    bytes_add(out, pattern->suffix, (size_t)(pattern->end - pattern->suffix));
}

/* Adds one to the digits. False, with all of them 0, if that needs a further one. */
static bool count_up(char *digits, size_t width)
{
    while (width && digits[width - 1] == '9')
        digits[--width] = '0';
    return width && ++digits[width - 1];
}

/* Where the run that starts with `first` ends, and its last number. */
static const char *run_end(const item_t *first, uint64_t *last)
{
    const char *end = first->end;
    size_t before = (size_t)(first->digits - first->start),
           width = (size_t)(first->suffix - first->digits);
    bytes_t next = {0};
    bytes_add(&next, first->start, (size_t)(end - first->start));
    for (*last = first->number; width && *end == ','; ++*last) {
        if (!count_up(next.data + before, width)) {
            next.size = 0;
            print_item(&next, first, (int)++width, *last + 1);
        }
        if (width > MAX_DIGITS || strncmp(end + 1, next.data, next.size) != 0 ||
            (end[1 + next.size] && end[1 + next.size] != ',' && end[1 + next.size] != ';'))
            break;
        end += 1 + next.size;
    }
    free(next.data);
    return end;
}

static char *write_ranges(const char *at)
{
    bytes_t out = {0};
    for (;; at++) {
        item_t item = item_at(at);
        uint64_t last;
        at = run_end(&item, &last);
        if (last == item.number) {
            bytes_add(&out, item.start, (size_t)(at - item.start));
        } else {
            int width = (int)(item.suffix - item.digits);
            bytes_print(&out, "%.*s[%.*s-%0*" PRIu64 "]%.*s", (int)(item.digits - item.start),
                        item.start, width, item.digits, width, last, (int)(item.end - item.suffix),
                        item.suffix);
        }
        if (!*at)
            return bytes_take(&out);
        bytes_add(&out, at, 1);
    }
}

char *regex_shorten(const char *list, const char **method)
{
    size_t length = strlen(list);
    char *ranges = length > REGEX_MAX_BYTES || strpbrk(list, "[]") ? NULL : write_ranges(list);
    *method = ranges && strlen(RANGE) + strlen(ranges) < strlen(RAW) + length ? RANGE : RAW;
    if (strcmp(*method, RANGE) == 0)
        return ranges;
    free(ranges);
    return mem_strdup(list);
}

/* Reads a number and the character that must follow it, and yields its digits; 0 if malformed. */
static int read_bound(const char **at, char closer, uint64_t *number)
{
    size_t digits = strspn(*at, DIGITS);
    if (!digits || digits > MAX_DIGITS || (*at)[digits] != closer)
        return 0;
    *number = strtoull(*at, NULL, 10);
    *at += digits + 1;
    return (int)digits;
}

static bool expand_run(const char *start, const char *bracket, const char *end, bytes_t *out)
{
    item_t pattern = {start, bracket, bracket + 1, end, 0};
    uint64_t last = 0;
    int width = read_bound(&pattern.suffix, '-', &pattern.number);
    if (!width || !read_bound(&pattern.suffix, ']', &last) || last < pattern.number)
        return false;
    size_t least = (size_t)((bracket - start) + width + (end - pattern.suffix));
    if (last - pattern.number > REGEX_MAX_BYTES / (least + 1))
        return false;
    for (uint64_t number = pattern.number; number <= last && out->size <= REGEX_MAX_BYTES;
         number++) {
        if (number > pattern.number)
            bytes_add(out, ",", 1);
        print_item(out, &pattern, width, number);
    }
    return out->size <= REGEX_MAX_BYTES;
}

static bool expand_ranges(const char *at, bytes_t *out)
{
    for (;; at++) {
        size_t length = strcspn(at, ",;");
        const char *bracket = memchr(at, '[', length);
        if (!bracket)
            bytes_add(out, at, length);
        else if (!expand_run(at, bracket, at + length, out))
            return false;
        at += length;
        if (!*at)
            return true;
        bytes_add(out, at, 1);
    }
}

static bool is_method(const char *method, const char *name)
{
    return strcspn(method, ":") == strlen(name) && strncmp(method, name, strlen(name)) == 0;
}

static char *text_of(const char *bytes, size_t size)
{
    bytes_t text = {0};
    if (bytes)
        bytes_add(&text, bytes, strnlen(bytes, size));
    return bytes_take(&text);
}

pmix_status_t regex_expand(const char *method, const char *bytes, size_t size, char **list)
{
    *list = NULL;
    if (!method || (size && !bytes))
        return PMIX_ERR_BAD_PARAM;
    if (is_method(method, RAW)) {
        *list = text_of(bytes, size);
        return PMIX_SUCCESS;
    }
    if (!is_method(method, RANGE))
        return PMIX_ERR_NOT_SUPPORTED;
    char *ranges = text_of(bytes, size);
    bytes_t out = {0};
    if (expand_ranges(ranges, &out))
        *list = bytes_take(&out);
    free(out.data);
    free(ranges);
    return *list ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
}

char *regex_expand_value(const pmix_value_t *value)
{
    char *list = NULL;
    pmix_byte_object_t form = {0};
    const pmix_regex2_t *regex = value->type == PMIX_REGEX2 ? value_item(value) : NULL;
    if (regex)
        regex_expand(regex->type, (const char *)regex->bytes, regex->len, &list);
    else if (value->type == PMIX_STRING && value->data.string)
        form = (pmix_byte_object_t){value->data.string, strlen(value->data.string)};
    else if (value->type == PMIX_REGEX || value->type == PMIX_BYTE_OBJECT)
        form = value->data.bo;
    if (!form.bytes)
        return list;
    char *head = text_of(form.bytes, form.size);
    size_t skip = strcspn(head, ":") + 1;
    if (!head[skip - 1] || !(is_method(head, RAW) || is_method(head, RANGE)))
        return head;
    skip += skip < form.size && !form.bytes[skip];
    regex_expand(head, form.bytes + skip, form.size - skip, &list);
    free(head);
    return list;
}
