/* Writing the file of --write-expect. A new entry names one case or row, and an old one goes only
 * when the run has had everything that it covers. So no entry ever comes to allow more than it did,
 * or than was seen. */
#include "conformance/run/expectations.h"

#include "conformance/run/observed.h"

#include <strings.h>
#include <yaml.h>

/* A bit for each verdict from `warn` on. */
#define FAILURES (~0U << VERDICT_WARN)

/* What the run has of one old entry. */
typedef struct {
    size_t covered;                 /* cases */
    const char *id;                 /* of the last of those */
    size_t *decided, decided_count; /* the cases for which it is the first */
} entry_use_t;

typedef struct {
    const suite_t *suite;
    const json_t *results, *cases;
    bool one_profile;
    const known_verdict_t **before; /* for each case, its old entry or NULL */
    expectations_t fresh;           /* its loader owns the new texts */
    json_t *lists;                  /* owns the new lists of `observed` */
} expectations_writer_t;

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool say_the_same(const known_verdict_t *a, const known_verdict_t *b)
{
    return a->verdicts == b->verdicts && same_text(a->reason, b->reason) &&
           same_text(a->profile, b->profile) && a->wrong_steps == b->wrong_steps &&
           (a->observed == b->observed || json_equal(a->observed, b->observed));
}

static bool conforms(const known_verdict_t *entry, const json_t *one)
{
    char *mismatch = known_mismatch(entry, one);
    bool none = !mismatch;
    free(mismatch);
    return none;
}

static const char *literal_glob(expectations_writer_t *writer, const char *id, size_t length)
{
    char *glob = LOADER_NEW(&writer->fresh.loader, char, 2 * length + 1), *at = glob;
    for (size_t i = 0; i < length; i++) {
        if (strchr("*?[\\", id[i]))
            *at++ = '\\';
        *at++ = id[i];
    }
    return glob;
}

/* A finding's place is left out, since it holds a path of the machine that ran it. */
static const char *describe(expectations_writer_t *writer, const json_t *one)
{
    const json_t *finding = json_array_get(json_object_get(one, "findings"), 0);
    if (!finding)
        return json_field(one, *json_field(one, "message") ? "message" : "verdict");
    return loader_format(&writer->fresh.loader, "%s: expected %s, observed %s",
                         json_field(finding, "call"), json_field(finding, "expected"),
                         json_field(finding, "observed"));
}

/* Those of the recorded lines that the run has shown again. */
static json_t *still_seen(expectations_writer_t *writer, json_t *recorded, const json_t *lines)
{
    json_t *kept = json_array(), *line;
    size_t i;
    json_array_append_new(writer->lists, kept);
    json_array_foreach (recorded, i, line) {
        bool seen = false;
        for (size_t n = 0; !seen && n < json_array_size(lines); n++)
            seen = observed_matches(json_string_value(line),
                                    json_string_value(json_array_get(lines, n)));
        if (seen)
            json_array_append(kept, line);
    }
    return json_array_size(kept) && !json_equal(kept, recorded) ? kept : recorded;
}

/* The entry for just this case. */
static known_verdict_t entry_for(expectations_writer_t *writer, size_t index)
{
    const json_t *one = json_array_get(writer->cases, index);
    const known_verdict_t *before = writer->before[index];
    const char *id = json_field(one, "id");
    json_t *lines = json_object_get(one, "observed");
    known_verdict_t entry = {.verdicts = result_verdicts(one),
                             .observed = json_array_size(lines) ? lines : NULL,
                             .wrong_steps =
                                 json_integer_value(json_object_get(one, "wrong_steps"))};
    if (before && conforms(before, one)) {
        /* One run does not show that a flaky case has only one way to go. */
        known_verdict_t seen = entry;
        entry = *before;
        if (!entry.observed && __builtin_popcount(entry.verdicts & FAILURES) == 1) {
            entry.observed = seen.observed;
            entry.wrong_steps = seen.wrong_steps;
        } else if (entry.observed && __builtin_popcount(entry.verdicts) == 1) {
            /* What has been mended of a failure must not break again unseen. */
            entry.observed = still_seen(writer, entry.observed, seen.observed);
            entry.wrong_steps = seen.wrong_steps;
        }
    } else if (before && (before->verdicts & entry.verdicts ||
                          (before->verdicts & FAILURES && entry.verdicts & FAILURES))) {
        entry.reason = before->reason;
    } else {
        entry.reason = describe(writer, one);
    }
    entry.glob = literal_glob(writer, id, strlen(id));
    entry.profile = before ? before->profile : NULL;
    if (writer->one_profile)
        entry.profile = json_field(writer->results, "profile");
    return entry;
}

/* How many rows the case of this id has, or 1. */
static size_t row_count(const suite_t *suite, const char *id)
{
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++)
        if (strcmp(one->scenario->id, id) == 0 && yaml_get(one->scenario->source, "rows"))
            return yaml_count(yaml_get(one->scenario->source, "rows"));
    return 1;
}

/* Whether the run has had every case that the entry covers: it names one, or all of its rows ran.
 */
static bool is_superseded(expectations_writer_t *writer, const known_verdict_t *entry,
                          const entry_use_t *use)
{
    const char *id = use->id;
    if (writer->one_profile && !entry->profile)
        return false;
    if (!id)
        return false;
    if (strcasecmp(entry->glob, literal_glob(writer, id, strlen(id))) == 0)
        return true;
    return strcasecmp(entry->glob, literal_glob(writer, id, strcspn(id, "/"))) == 0 &&
           use->covered == row_count(writer->suite, id);
}

/* Adds what takes the place of an old entry; or with NULL, entries for the cases that had none. */
static void replace_entry(expectations_writer_t *writer, const known_verdict_t *old,
                          const entry_use_t *use)
{
    expectations_t *fresh = &writer->fresh;
    bool stays = old && !is_superseded(writer, old, use), alike = old && !stays;
    size_t first = fresh->count;
    for (size_t i = 0; i < use->decided_count; i++) {
        known_verdict_t entry = entry_for(writer, use->decided[i]);
        bool unchanged = stays && entry.verdicts == old->verdicts &&
                         entry.observed == old->observed && entry.wrong_steps == old->wrong_steps;
        if (unchanged || entry.verdicts == 1U << VERDICT_PASS) {
            alike = false;
            continue;
        }
        *PUSH(fresh->entries, fresh->count) = entry;
        alike &= say_the_same(&entry, &fresh->entries[first]);
    }
    if (alike && fresh->count > first) {
        fresh->entries[first].glob = old->glob;
        fresh->count = first + 1;
    }
    if (stays)
        *PUSH(fresh->entries, fresh->count) = *old;
}

/* A case that another's entry covers, such as one that now passes, gets its own ahead of that. */
static void add_exceptions(expectations_writer_t *writer)
{
    expectations_t *fresh = &writer->fresh;
    expectations_index(fresh);
    for (size_t i = 0; i < json_array_size(writer->cases); i++) {
        const json_t *one = json_array_get(writer->cases, i);
        const known_verdict_t *found = expectations_find(fresh, writer->results, one);
        if (!found)
            continue;
        known_verdict_t own = entry_for(writer, i);
        if (conforms(found, one) && found->verdicts == own.verdicts)
            continue;
        size_t at = (size_t)(found - fresh->entries);
        *PUSH(fresh->entries, fresh->count) = own;
        memmove(&fresh->entries[at + 1], &fresh->entries[at],
                (fresh->count - 1 - at) * sizeof(own));
        fresh->entries[at] = own;
        expectations_index(fresh);
    }
}

static int add_text(yaml_document_t *document, const char *text)
{
    bool plain =
        text[0] && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_")] && strcmp(text, "null") != 0;
    return yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1,
                                    plain ? YAML_PLAIN_SCALAR_STYLE
                                          : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

static int add_number(yaml_document_t *document, json_int_t number)
{
    char *text = mem_format("%lld", number);
    int node =
        yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1, YAML_PLAIN_SCALAR_STYLE);
    free(text);
    return node;
}

static void add_field(yaml_document_t *document, int map, const char *name, int value)
{
    yaml_document_append_mapping_pair(document, map, add_text(document, name), value);
}

/* One text stands alone, and several make a list. */
static int add_texts(yaml_document_t *document, const json_t *texts, yaml_sequence_style_t style)
{
    if (json_array_size(texts) == 1)
        return add_text(document, json_string_value(json_array_get(texts, 0)));
    int list = yaml_document_add_sequence(document, NULL, style);
    for (size_t i = 0; i < json_array_size(texts); i++)
        yaml_document_append_sequence_item(
            document, list, add_text(document, json_string_value(json_array_get(texts, i))));
    return list;
}

static int add_entry(yaml_document_t *document, const known_verdict_t *entry, const json_t *globs)
{
    int map = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE),
        verdicts = yaml_document_add_sequence(document, NULL, YAML_FLOW_SEQUENCE_STYLE);
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (entry->verdicts & 1U << verdict)
            yaml_document_append_sequence_item(document, verdicts,
                                               add_text(document, verdict_names[verdict]));
    add_field(document, map, "case", add_texts(document, globs, YAML_FLOW_SEQUENCE_STYLE));
    if (entry->profile)
        add_field(document, map, "profile", add_text(document, entry->profile));
    add_field(document, map, "verdict", verdicts);
    add_field(document, map, "reason", add_text(document, entry->reason));
    if (entry->observed)
        add_field(document, map, "observed",
                  add_texts(document, entry->observed, YAML_BLOCK_SEQUENCE_STYLE));
    if (entry->observed && entry->wrong_steps)
        add_field(document, map, "wrong_steps", add_number(document, entry->wrong_steps));
    return map;
}

/* Neighbours that say the same share an entry. */
static void emit(const expectations_t *expectations, FILE *out)
{
    yaml_document_t document;
    yaml_emitter_t emitter;
    if (!yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1) ||
        !yaml_emitter_initialize(&emitter))
        mem_exhausted();
    int list = yaml_document_add_sequence(&document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
    for (size_t i = 0; i < expectations->count;) {
        const known_verdict_t *entry = &expectations->entries[i];
        json_t *globs = json_array();
        while (i < expectations->count && say_the_same(entry, &expectations->entries[i]))
            json_array_append_new(globs, json_text(expectations->entries[i++].glob));
        yaml_document_append_sequence_item(&document, list, add_entry(&document, entry, globs));
        json_decref(globs);
    }
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_delete(&emitter);
}

/* For each old entry, and then for the cases that have none. The caller frees them. */
static entry_use_t *find_uses(expectations_writer_t *writer, const expectations_t *old)
{
    entry_use_t *uses = mem_array(old->count + 1, sizeof(*uses));
    for (size_t i = 0; i < json_array_size(writer->cases); i++) {
        const json_t *one = json_array_get(writer->cases, i);
        size_t count, first = old->count;
        size_t *places = expectations_covering(old, writer->results, one, &count);
        for (size_t n = 0; n < count; n++) {
            uses[places[n]].covered++;
            uses[places[n]].id = json_field(one, "id");
            first = places[n] < first ? places[n] : first;
        }
        writer->before[i] = count ? &old->entries[first] : NULL;
        *PUSH(uses[first].decided, uses[first].decided_count) = i;
        free(places);
    }
    return uses;
}

void expectations_write(const expectations_t *old, const suite_t *suite, const json_t *results,
                        bool one_profile, FILE *out)
{
    const json_t *cases = json_object_get(results, "cases");
    expectations_writer_t writer = {.suite = suite,
                                    .results = results,
                                    .cases = cases,
                                    .one_profile = one_profile,
                                    .lists = json_array(),
                                    .before = mem_array(json_array_size(cases), sizeof(void *))};
    entry_use_t *uses = find_uses(&writer, old);
    for (size_t i = 0; i <= old->count; i++) {
        replace_entry(&writer, i < old->count ? &old->entries[i] : NULL, &uses[i]);
        free(uses[i].decided);
    }
    free(uses);
    add_exceptions(&writer);
    emit(&writer.fresh, out);
    expectations_release(&writer.fresh);
    json_decref(writer.lists);
    free((void *)writer.before);
}
