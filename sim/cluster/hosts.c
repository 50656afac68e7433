#include "sim/cluster/hosts.h"

#include "sim/cluster/cluster.h"
#include "sim/cluster/hostlist.h"

#include <ctype.h>
#include <errno.h>
#include <pmixsim/mem.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MAX_HOST_FILE_BYTES = 16 << 20 };

typedef struct {
    host_visit_fn *visit;
    void *context;
    listed_host_t host;
    size_t visited;
    char *problem; /* the visitor's */
} host_walk_t;

static const char *visit_name(void *context, const char *name, size_t length)
{
    host_walk_t *walk = context;
    /* A file may have a line for each rank. */
    if (walk->visited++ == MAX_RANKS)
        return "there are more names than a run can have ranks";
    walk->host.name = name;
    return walk->problem = walk->visit(walk->context, &walk->host);
}

static char *visit_names(host_walk_t *walk, const char *names)
{
    const char *problem = hostlist_walk(names, visit_name, walk);
    if (!problem || walk->problem)
        return walk->problem;
    return mem_format("bad host \"%.80s\": %s", names, problem);
}

/* Reads a count that ends at a blank, and leaves `*at` after it. */
static char *read_slots(char **at, uint32_t *slots)
{
    char *start = *at + strspn(*at, BLANKS), *end;
    size_t length = strcspn(start, BLANKS);
    unsigned long number = strtoul(start, &end, 10);
    *at = start + length;
    if (!isdigit((unsigned char)*start) || end != *at || number < 1 || number > MAX_RANKS_PER_NODE)
        return mem_format("expected a number of slots from 1 to %d, not \"%.*s\"",
                          MAX_RANKS_PER_NODE, (int)(length < 80 ? length : 80), start);
    if (*slots)
        return mem_strdup("the slots are given twice");
    *slots = (uint32_t)number;
    return NULL;
}

/* Reads "slots=4" or one of its kin, and leaves `*at` after it. */
static char *read_field(char **at, listed_host_t *host)
{
    static const struct {
        const char *name;
        bool is_limit;
    } fields[] = {{"slots", false},
                  {"cpu", false},
                  {"count", false},
                  {"max_slots", true},
                  {"max-slots", true}};

    size_t length = strcspn(*at, BLANKS "=");
    char *sign = *at + length + strspn(*at + length, BLANKS);
    for (size_t i = 0; *sign == '=' && i < COUNT_OF(fields); i++) {
        if (strlen(fields[i].name) != length || strncasecmp(*at, fields[i].name, length) != 0)
            continue;
        *at = sign + 1;
        return read_slots(at, fields[i].is_limit ? &host->max_slots : &host->slots);
    }
    return mem_format("expected slots=N or max_slots=N after the host, not \"%.80s\"", *at);
}

/* The first of those characters, or else the end of the text. */
static char *find_outside_brackets(char *text, const char *characters)
{
    for (bool inside = false; *text && (inside || !strchr(characters, *text)); text++)
        inside = *text == '[' || (inside && *text != ']');
    return text;
}

/* "n1", "n[1-2]:4" or "n1 slots=4 max_slots=8". It changes the text. */
static char *walk_entry(host_walk_t *walk, char *entry)
{
    char *names = entry + strspn(entry, BLANKS), *end = find_outside_brackets(names, BLANKS ":"),
         *problem = NULL;
    char *at = end + strspn(end, BLANKS);
    walk->host = (listed_host_t){0};
    if (*at == ':') {
        at++;
        problem = read_slots(&at, &walk->host.slots);
    }
    while (!problem && *(at += strspn(at, BLANKS)))
        problem = read_field(&at, &walk->host);
    if (!problem && walk->host.max_slots && walk->host.max_slots < walk->host.slots)
        problem = mem_strdup("max_slots is less than slots");
    *end = '\0';
    return problem ? problem : visit_names(walk, names);
}

char *hosts_walk_list(const char *list, host_visit_fn *visit, void *context)
{
    host_walk_t walk = {.visit = visit, .context = context};
    char *text = mem_strdup(list), *last = text + strlen(text), *problem = NULL;
    for (char *entry = text, *end; !problem && entry <= last; entry = end + 1) {
        end = find_outside_brackets(entry, ",");
        *end = '\0';
        if (entry[strspn(entry, BLANKS)])
            problem = walk_entry(&walk, entry);
    }
    free(text);
    return problem || walk.visited ? problem : mem_strdup("no host is named");
}

/* A line ends with LF, CRLF or CR. It changes the text. */
static char *walk_lines(host_walk_t *walk, const char *path, char *text)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (size_t number = 1; *text; number++) {
        char *line = text;
        text += strcspn(text, "\r\n");
        text += *text == '\r';
        text += *text == '\n';
        line[strcspn(line, "#\r\n")] = '\0';
        char *problem = line[strspn(line, BLANKS)] ? walk_entry(walk, line) : NULL;
        if (problem) {
            char *placed = mem_format("%s:%zu: %s", path, number, problem);
            free(problem);
            return placed;
        }
    }
    return walk->visited ? NULL : mem_format("%s: no host is named", path);
}

/* The caller frees it. On failure it is NULL, and `*why` is a constant text. */
static char *read_text(const char *path, const char **why)
{
    struct stat status;
    FILE *file = NULL;
    bool exists = stat(path, &status) == 0;
    /* Anything else might never end, or never open, and could not be read a second time. */
    if (exists && !S_ISREG(status.st_mode))
        *why = "a host file must be a regular file";
    else if (exists && status.st_size > MAX_HOST_FILE_BYTES)
        *why = "a host file may have at most 16 MiB";
    else if (!exists || !(file = fopen(path, "re")))
        *why = strerror(errno);
    if (!file)
        return NULL;
    char *text = mem_array((size_t)status.st_size + 1, 1);
    size_t size = fread(text, 1, (size_t)status.st_size, file);
    *why = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    if (!*why && strlen(text) < size)
        *why = "it has NUL bytes, as UTF-16 does; save it as UTF-8";
    if (!*why)
        return text;
    free(text);
    return NULL;
}

char *hosts_walk_file(const char *path, host_visit_fn *visit, void *context)
{
    const char *why;
    char *text = read_text(path, &why);
    if (!text)
        return mem_format("%s: %s", path, why);
    char *problem = walk_lines(&(host_walk_t){.visit = visit, .context = context}, path, text);
    free(text);
    return problem;
}
