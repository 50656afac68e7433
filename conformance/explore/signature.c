#include "conformance/explore/signature.h"

#include "sim/scenario/sections/section.h"

#include <ctype.h>
#include <pmixsim/fnv.h>
#include <strings.h>

#define DIGITS "0123456789"

static uint64_t add_byte(uint64_t hash, int byte)
{
    return fnv_add(hash, (unsigned char)byte);
}

/* How much of the text, at the start of a word, is a duration or an address. */
static size_t incidental_length(const char *text)
{
    static const char *const units[] = {"us", "ms", "s"};
    if (strncmp(text, "0x", 2) == 0)
        return 2 + strspn(text + 2, DIGITS "abcdef");
    size_t number = isdigit((unsigned char)*text) ? strspn(text, DIGITS ".") : 0;
    for (size_t i = 0; number && i < COUNT_OF(units); i++) {
        size_t unit = strlen(units[i]);
        if (strncmp(text + number, units[i], unit) == 0 &&
            !isalnum((unsigned char)text[number + unit]))
            return number + unit;
    }
    return 0;
}

/* Up to `stop`. After a word with a dot, a colon leads a file's line, and otherwise ranks. */
static uint64_t add_without_incidentals(uint64_t hash, const char *text, char stop)
{
    bool in_word = false, dotted = false;
    for (const char *at = text; at && *at && *at != stop;) {
        size_t skipped = in_word ? 0 : incidental_length(at);
        if (in_word && !dotted && at[0] == ':' && isdigit((unsigned char)at[1]))
            skipped = 1 + strspn(at + 1, DIGITS ",-");
        hash = add_byte(hash, skipped ? 0 : *at);
        in_word = isalnum((unsigned char)*at);
        dotted = *at == '.' || (dotted && in_word);
        at += skipped ? skipped : 1;
    }
    return hash;
}

static int by_number(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

uint64_t outcome_signature(const outcome_t *outcome)
{
    if (outcome->verdict == VERDICT_PASS)
        return outcome->digest;
    uint64_t *hashes = NULL, sum = 0;
    size_t count = 0;
    *PUSH(hashes, count) = add_byte(FNV_EMPTY, (int)outcome->verdict);
    for (const char *line = outcome->reason; line && *line; line += *line == '\n') {
        *PUSH(hashes, count) = add_without_incidentals(FNV_EMPTY, line, '\n');
        line = strchrnul(line, '\n');
    }
    for (size_t i = 0; i < outcome->finding_count; i++) {
        const finding_t *finding = &outcome->findings[i];
        uint64_t place = FNV_EMPTY ^ (uint64_t)finding->line << 32 ^ finding->column << 8;
        *PUSH(hashes, count) = add_without_incidentals(
            add_without_incidentals(place, finding->process, 0), finding->observed, 0);
    }
    qsort(hashes, count, sizeof(*hashes), by_number);
    for (size_t i = 0; i < count; i++)
        sum += i && hashes[i] == hashes[i - 1] ? 0 : hashes[i];
    free(hashes);
    return sum;
}

static char opening_of(const ynode_t *node)
{
    if (node->kind == NODE_MAP)
        return '{';
    return node->kind == NODE_LIST ? '[' : 0;
}

/* Replay files store what comes of this, so every step of it must stay as it is. */
static uint64_t add_node(uint64_t hash, const ynode_t *node, bool is_field)
{
    for (const char *at = node->text; *at; at++)
        hash = add_byte(hash, is_field && *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    hash = add_byte(hash, opening_of(node));
    for (size_t i = 0; i < node->count; i++)
        hash = add_node(node->kind == NODE_MAP ? add_node(hash, node->keys[i], true) : hash,
                        node->items[i], false);
    return add_byte(hash, 0);
}

/* The order of its sections does not count. */
static uint64_t document_hash(const ynode_t *root)
{
    static const char *const left_out[] = {"id",           "title", "note",
                                           "requirements", "rows",  "cluster"};
    uint64_t sum = 0;
    for (size_t i = 0; i < root->count; i++) {
        bool wanted = true;
        for (size_t n = 0; n < COUNT_OF(left_out); n++)
            wanted &= strcasecmp(root->keys[i]->text, left_out[n]) != 0;
        if (wanted)
            sum += add_node(add_node(FNV_EMPTY, root->keys[i], true), root->items[i], false);
    }
    return sum;
}

typedef struct {
    const ynode_t *root;
    uint64_t hash;
} cluster_files_hash_t;

static void follow_chain(loader_t *loader, void *argument)
{
    cluster_files_hash_t *chain = argument;
    const ynode_t *named = yaml_get(chain->root, "cluster");
    for (int i = 0; named && i < MAX_CLUSTER_FILES; i++) {
        const ynode_t *documents = yaml_read_file(loader, yaml_path(loader, named), named);
        if (!documents->count)
            return;
        chain->hash = add_byte(chain->hash + document_hash(documents->items[0]), 0);
        named = yaml_get(documents->items[0], "cluster");
    }
}

uint64_t cluster_fingerprint(const scenario_t *scenario)
{
    loader_t loader = {0};
    cluster_files_hash_t chain = {scenario->source, 0};
    /* The files have just been loaded; one that has gone since then changes the hash. */
    free(loader_try(&loader, follow_chain, &chain));
    loader_release(&loader);
    return chain.hash;
}

uint64_t scenario_fingerprint(const scenario_t *scenario)
{
    return document_hash(scenario->source) + cluster_fingerprint(scenario);
}
