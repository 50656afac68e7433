/* Items that are written as one piece of text. */
#include "sim/scenario/values/datum.h"
#include "sim/scenario/values/template.h"
#include "sim/scenario/yaml/spelling.h"

#include <ctype.h>
#include <errno.h>
#include <pmixsim/hardware.h>

enum { MAX_PADDED_BYTES = 16 << 20 };

#define PAD "pad "

bool datum_fail(scope_t *scope, const ynode_t *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    free(scope->error);
    scope->error = mem_vformat(format, arguments);
    scope->error_at = at;
    va_end(arguments);
    return false;
}

/* The generator of nrand48, inline because a text may have millions of letters. */
static char next_letter(uint64_t *state)
{
    *state = *state * 0x5DEECE66DU + 11;
    return (char)('a' + (uint32_t)(*state >> 17 & INT32_MAX) % 26);
}

/* Fills the text up to the size that `digits` give. The letters depend on what it has so far and do
 * not repeat, so that a value that was cut, shifted or spliced with another does not match. */
static bool pad(scope_t *scope, const ynode_t *node, const char *digits, bytes_t *text)
{
    char *end;
    size_t size = strtoul(digits, &end, 10);
    if (!isdigit((unsigned char)digits[0]) || *end || size > MAX_PADDED_BYTES)
        return datum_fail(scope, node, "pad takes a number of bytes up to %d, as in ${pad 4096}",
                          MAX_PADDED_BYTES);
    if (size < text->size)
        return datum_fail(scope, node, "the text before ${pad %zu} already has %zu bytes", size,
                          text->size);
    char *refusal = scope->loader ? loader_spend(scope->loader, size) : NULL;
    if (refusal) {
        datum_fail(scope, node, "%s", refusal);
        free(refusal);
        return false;
    }
    uint64_t state = (uint16_t)size;
    for (size_t i = 0; i < text->size; i++) {
        state ^= (unsigned char)text->data[i];
        next_letter(&state);
    }
    while (text->size < size) {
        char letters[256];
        size_t count = size - text->size < sizeof(letters) ? size - text->size : sizeof(letters);
        for (size_t i = 0; i < count; i++)
            letters[i] = next_letter(&state);
        bytes_add(text, letters, count);
    }
    return true;
}

static bool add_variable(scope_t *scope, const ynode_t *node, const text_piece_t *piece,
                         bytes_t *text)
{
    char name[MAX_VARIABLE_NAME + 1];
    *(char *)mempcpy(name, piece->name, piece->name_size) = '\0';
    if (strncmp(name, PAD, strlen(PAD)) == 0)
        return pad(scope, node, name + strlen(PAD), text);
    return (scope->variable && scope->variable(scope, name, text)) ||
           datum_fail(scope, node,
                      "unknown variable ${%s}; there are rank, next, prev, size, namespace, node, "
                      "uid and gid, i inside a repeat, and what a row gives or a step has saved",
                      name);
}

char *datum_text(scope_t *scope, const ynode_t *node)
{
    if (node->kind != NODE_SCALAR) {
        datum_fail(scope, node, "expected text here, not a %s",
                   node->kind == NODE_MAP ? "map" : "list");
        return NULL;
    }
    if (node->lone) {
        datum_fail(scope, node, LONE_KEY, node->text);
        return NULL;
    }
    bytes_t text = {0};
    const text_template_t *template = template_of(node);
    const char *rest = node->text;
    if (!node->variable)
        return mem_strdup(rest);
    for (size_t n = 0;; n++) {
        text_piece_t piece = template ? template->pieces[n] : text_piece_next(&rest);
        if (piece.size || !text.data)
            bytes_add(&text, piece.text, piece.size);
        if (!piece.name)
            return text.data;
        if (piece.variable != VARIABLE_OTHER && scope->job) {
            process_variable_add(scope->cluster, scope->job, scope->rank, piece.variable, &text);
        } else if (!add_variable(scope, node, &piece, &text)) {
            free(text.data);
            return NULL;
        }
    }
}

static bool parse_integer(const type_t *type, const char *text, void *item)
{
    char *end;
    bool negative = text[0] == '-', hex = strncasecmp(text, "0x", 2) == 0;
    errno = 0;
    uint64_t bits =
        negative ? (uint64_t)strtoll(text, &end, 10) : strtoull(text, &end, hex ? 16 : 10);
    if (errno || *end || !isdigit((unsigned char)text[negative || text[0] == '+']))
        return false;
    item_set_bits(type, item, bits);
    bool reads_negative = type->form == FORM_SIGNED && (int64_t)item_bits(type, item) < 0;
    return item_bits(type, item) == bits && reads_negative == (negative && bits);
}

/* One name, or for flags several with "|" between them. */
static bool parse_constant(scope_t *scope, const ynode_t *node, const constants_t *names,
                           const char *text, uint64_t *bits)
{
    char **words = PMIx_Argv_split(text, '|');
    bool known = words != NULL;
    for (char **word = words; known && *word; word++) {
        const constant_t *constant = constant_named(names, *word);
        known = constant != NULL;
        if (known)
            *bits |= (uint64_t)constant->value;
    }
    PMIx_Argv_free(words);
    if (known)
        return true;
    char *problem = unknown_name(names->type, text, nth_constant, names);
    datum_fail(scope, node, "%s", problem);
    free(problem);
    return false;
}

/* Text as it is, or "0x" and pairs of hexadecimal digits. */
static void parse_bytes(const char *text, pmix_byte_object_t *bytes)
{
    size_t length = strlen(text);
    bool hex = strncmp(text, "0x", 2) == 0 && length % 2 == 0 &&
               strspn(text + 2, "0123456789abcdefABCDEF") == length - 2;
    bytes->size = hex ? length / 2 - 1 : length;
    bytes->bytes = bytes->size ? mem_copy(text, bytes->size) : NULL;
    for (size_t i = 0; hex && i < bytes->size; i++)
        bytes->bytes[i] = (char)strtoul((char[]){text[2 + 2 * i], text[3 + 2 * i], 0}, NULL, 16);
}

static bool parse_proc(scope_t *scope, const ynode_t *node, const char *text, pmix_proc_t *proc)
{
    rank_run_t *runs = NULL;
    size_t count = 0;
    char *problem = selector_parse(scope->cluster, text, &runs, &count);
    bool single = !problem && count == 1 && runs[0].count == 1;
    if (single)
        PMIx_Load_procid(proc, runs[0].job->nspace, runs[0].first);
    else
        datum_fail(scope, node, "%s", problem ? problem : "expected one process here, not several");
    free(problem);
    free(runs);
    return single;
}

/* A rank of the process's own job, as in "app:${next}", needs no text in between. */
static bool fill_neighbour(const scope_t *scope, const ynode_t *node, pmix_proc_t *proc)
{
    const text_template_t *template = scope->job ? template_of(node) : NULL;
    if (!template || !template->nspace || strcmp(template->nspace, scope->job->nspace) != 0)
        return false;
    proc->rank = process_variable_number(scope->job, scope->rank, template->pieces[0].variable);
    stpcpy(proc->nspace, template->nspace);
    return proc->rank < scope->job->size;
}

static bool parse_cpuset(const char *text, pmix_cpuset_t *cpuset)
{
    const char *list =
        strncmp(text, "hwloc:", strlen("hwloc:")) == 0 ? text + strlen("hwloc:") : text;
    cpuset->source = mem_strdup("hwloc");
    cpuset->bitmap = mem_checked(hwloc_bitmap_alloc());
    return bitmap_read(cpuset->bitmap, list);
}

static bool parse_plain(pmix_data_type_t id, const type_t *type, const char *text, void *item)
{
    char *end;
    switch (type->form) {
    case FORM_BOOL:
        return parse_bool(text, item);
    case FORM_SIGNED:
    case FORM_UNSIGNED:
        if (id == TYPE_CHAR && strlen(text) <= 1)
            *(char *)item = text[0];
        return (id == TYPE_CHAR && strlen(text) <= 1) ||
               (id != PMIX_POINTER && parse_integer(type, text, item));
    case FORM_REAL:
        if (type->size == sizeof(float))
            *(float *)item = strtof(text, &end);
        else
            *(double *)item = strtod(text, &end);
        return end > text && !*end;
    case FORM_CHARS:
        return strlen(text) < type->size && item_copy(id, item, text) == PMIX_SUCCESS;
    case FORM_BYTES:
        parse_bytes(text, item);
        return true;
    case FORM_CPUSET:
        return parse_cpuset(text, item);
    default:
        return false;
    }
}

bool datum_scalar(scope_t *scope, const ynode_t *node, pmix_data_type_t id,
                  const constants_t *names, void *item)
{
    const type_t *type = type_of(id);
    if (id == PMIX_PROC && fill_neighbour(scope, node, item))
        return true;
    char *text = datum_text(scope, node);
    uint64_t bits = 0;
    bool valid = text != NULL, integer = type->form == FORM_SIGNED || type->form == FORM_UNSIGNED;
    if (valid && id == PMIX_PROC) {
        valid = parse_proc(scope, node, text, item);
    } else if (valid && type->form == FORM_STRING) {
        *(char **)item = text;
        return true;
    } else if (valid && id == PMIX_PROC_RANK && strcmp(text, "*") == 0) {
        *(pmix_rank_t *)item = PMIX_RANK_WILDCARD;
    } else if (valid && integer && names && isalpha((unsigned char)text[0])) {
        valid = parse_constant(scope, node, names, text, &bits);
        item_set_bits(type, item, bits);
    } else if (valid && !parse_plain(id, type, text, item)) {
        valid = datum_fail(scope, node, "\"%.80s\" is not a valid %s", text,
                           id == TYPE_KEY ? "key" : PMIx_Data_type_string(id));
    }
    free(text);
    return valid;
}
