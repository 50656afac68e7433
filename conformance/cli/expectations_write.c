/* Writing the file of --write-expect. */
#include "conformance/cli/expectations.h"

#include <strings.h>
#include <yaml.h>

enum { LIST = 1 }; /* the document's first node */

typedef struct {
    yaml_document_t document;
    const expectations_t *old;
    const json_t *results, *cases;
    bool *covered; /* for each case: an entry has been written that covers it */
} writer_t;

static int add_text(writer_t *writer, const char *text)
{
    return yaml_document_add_scalar(&writer->document, NULL, (yaml_char_t *)text, -1,
                                    text[0] && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] &&
                                            strcmp(text, "null") != 0
                                        ? YAML_PLAIN_SCALAR_STYLE
                                        : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

static void add_field(writer_t *writer, int map, const char *name, int value)
{
    yaml_document_append_mapping_pair(&writer->document, map, add_text(writer, name), value);
}

static void add_entry(writer_t *writer, const known_t *entry)
{
    yaml_document_t *document = &writer->document;
    int map = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE),
        verdicts = yaml_document_add_sequence(document, NULL, YAML_FLOW_SEQUENCE_STYLE);
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (entry->verdicts & 1U << verdict)
            yaml_document_append_sequence_item(document, verdicts,
                                               add_text(writer, verdict_names[verdict]));
    add_field(writer, map, "case", add_text(writer, entry->glob));
    if (entry->profile)
        add_field(writer, map, "profile", add_text(writer, entry->profile));
    add_field(writer, map, "verdict", verdicts);
    add_field(writer, map, "reason", add_text(writer, entry->reason));
    yaml_document_append_sequence_item(document, LIST, map);
}

static bool rows_agree(const writer_t *writer, const json_t *one, size_t stem)
{
    const known_t *known = expectations_find(writer->old, writer->results, one);
    for (size_t i = 0; i < json_array_size(writer->cases); i++) {
        const json_t *row = json_array_get(writer->cases, i);
        const char *id = json_field(row, "id");
        if (strcspn(id, "/") != stem || strncasecmp(id, json_field(one, "id"), stem) != 0)
            continue;
        const known_t *other = expectations_find(writer->old, writer->results, row);
        if (result_verdicts(row) != result_verdicts(one) ||
            strcmp(known ? known->reason : "", other ? other->reason : "") != 0)
            return false;
    }
    return true;
}

static char *glob_for(const writer_t *writer, const json_t *one)
{
    const char *id = json_field(one, "id");
    size_t stem = strcspn(id, "/"), length = rows_agree(writer, one, stem) ? stem : strlen(id);
    bytes_t glob = {0};
    for (size_t i = 0; i < length; i++)
        bytes_print(&glob, "%s%c", strchr("*?[\\", id[i]) ? "\\" : "", id[i]);
    return bytes_take(&glob);
}

/* A finding's place is left out, since it holds a path of the machine that ran it. */
static char *describe(const json_t *one)
{
    const json_t *finding = json_array_get(json_object_get(one, "findings"), 0);
    if (!finding)
        return mem_strdup(*json_field(one, "message") ? json_field(one, "message")
                                                      : json_field(one, "verdict"));
    return mem_format("%s: expected %s, observed %s", json_field(finding, "call"),
                      json_field(finding, "expected"), json_field(finding, "observed"));
}

static void add_case(writer_t *writer, const json_t *one)
{
    const known_t *known = expectations_find(writer->old, writer->results, one);
    char *glob = glob_for(writer, one), *description = describe(one);
    known_t entry = {.glob = glob,
                     .reason = known ? known->reason : description,
                     .profile = known ? known->profile : NULL};
    /* Users' files may repeat an id, and the entry has to hold for all that it covers. */
    for (size_t i = 0; i < json_array_size(writer->cases); i++) {
        const json_t *other = json_array_get(writer->cases, i);
        if (!writer->covered[i] && known_covers(&entry, writer->results, other)) {
            entry.verdicts |= result_verdicts(other);
            writer->covered[i] = true;
        }
    }
    add_entry(writer, &entry);
    free(glob);
    free(description);
}

static bool covers_any(const writer_t *writer, const known_t *entry)
{
    for (size_t i = 0; i < json_array_size(writer->cases); i++)
        if (known_covers(entry, writer->results, json_array_get(writer->cases, i)))
            return true;
    return false;
}

void expectations_write(const expectations_t *old, const json_t *results, FILE *out)
{
    const json_t *cases = json_object_get(results, "cases");
    writer_t writer = {.old = old,
                       .results = results,
                       .cases = cases,
                       .covered = mem_array(json_array_size(cases), sizeof(bool))};
    yaml_emitter_t emitter;
    if (!yaml_document_initialize(&writer.document, NULL, NULL, NULL, 1, 1) ||
        !yaml_emitter_initialize(&emitter))
        mem_exhausted();
    yaml_document_add_sequence(&writer.document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
    for (size_t i = 0; i < old->count; i++)
        if (!covers_any(&writer, &old->entries[i]))
            add_entry(&writer, &old->entries[i]);
    for (size_t i = 0; i < json_array_size(cases); i++)
        if (!writer.covered[i] && result_verdicts(json_array_get(cases, i)) != 1U << VERDICT_PASS)
            add_case(&writer, json_array_get(cases, i));
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &writer.document);
    yaml_emitter_delete(&emitter);
    free(writer.covered);
}
