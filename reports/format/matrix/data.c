#include "reports/format/matrix/data.h"

#include "reports/format/document.h"
#include "reports/format/memory.h"
#include "reports/format/ranking.h"

#include <string.h>

static const char *const form_names[] = {[FACT_WORDS] = "words",
                                         [FACT_LINKS] = "links",
                                         [FACT_LINES] = "lines",
                                         [FACT_COMMAND] = "command"};

/* One result, while its facts are gathered. */
typedef struct {
    const json_t *result;
    json_t *facts, *forms; /* both by label; all results share `forms` */
} fact_list_t;

/* The pieces of the text between the separators. Many texts differ in only one piece, and the page
 * keeps each piece once. */
static json_t *pieces_of(const char *text, const char *separator)
{
    json_t *pieces = json_array();
    for (const char *end; *separator && (end = strstr(text, separator));
         text = end + strlen(separator))
        json_array_append_new(pieces, json_stringn(text, (size_t)(end - text)));
    json_array_append_new(pieces, json_string(text));
    return pieces;
}

static json_t *upstream_links(const json_t *result)
{
    json_t *links = json_array(), *reference;
    size_t i;
    json_array_foreach (json_object_get(result, "upstream"), i, reference) {
        char *url = upstream_url(json_string_value(reference));
        if (url)
            json_array_append_new(links, json_pack("{s:O, s:s}", "name", reference, "url", url));
        free(url);
    }
    return links;
}

static void add_fact(fact_list_t *list, const char *label, fact_form_t form, const char *text)
{
    if (!*text)
        return;
    json_t *value;
    if (form == FACT_WORDS)
        value = json_string(text);
    else if (form == FACT_LINKS)
        value = upstream_links(list->result);
    else
        value = pieces_of(text, form == FACT_LINES ? "\n" : json_field(list->result, "id"));
    json_object_set_new(list->facts, label, value);
    if (!json_object_get(list->forms, label))
        json_object_set_new(list->forms, label, json_string(form_names[form]));
}

static json_t *facts_json(const json_t *document, const json_t *result, json_t *forms)
{
    fact_list_t list = {result, json_object(), forms};
    facts_t facts = facts_of(document, result);
    rates_t rates = result_rates(result);
    /* The message has each finding's place, and its expected and observed values. */
    add_fact(&list, "result", FACT_LINES, json_field(result, "message"));
    add_fact(&list, "unexpected", FACT_WORDS, json_field(result, "unexpected"));
    add_fact(&list, "known", FACT_WORDS, json_field(result, "known"));
    add_fact(&list, "flaky", FACT_WORDS, rates.text);
    add_fact(&list, "warnings", FACT_LINES, json_field(result, "warnings"));
    add_fact(&list, "note", FACT_WORDS, json_field(result, "note"));
    for (const fact_t *fact = facts.items; fact < facts.items + facts.count; fact++)
        add_fact(&list, fact->label, fact->form, fact->text);
    if (result_kind(result) != SKIPPED)
        add_fact(&list, "replay", FACT_COMMAND, json_field(result, "replay"));
    facts_release(&facts);
    return list.facts;
}

static json_t *marks_of(const json_t *result)
{
    return json_pack("[s*, s*, s*, s*]",
                     json_is_false(json_object_get(result, "expected")) ? "unexpected" : NULL,
                     result_standing(result) == KNOWN_FAILURE ? "known" : NULL,
                     result_is_flaky(result) ? "flaky" : NULL,
                     *json_field(result, "warnings") ? "warnings" : NULL);
}

/* Errors, unexpected passes and the like are not ranked, but the page lists them after the rest. */
static const char *section_of(const json_t *result)
{
    if (!result_is_ranked(result))
        return result_deviates(result) ? "Other deviations" : NULL;
    ranked_failure_t alone = {.harm = result_harm(result), .warned = result_kind(result) == WARNED};
    return group_heading(&(ranked_group_t){.failures = &alone});
}

static json_t *outcome_json(const json_t *document, const json_t *result, json_t *forms)
{
    const char *source =
        result_is_ranked(result) ? promiser_names[result_promiser(document, result)] : NULL;
    return json_pack("{s:s, s:o, s:o, s:s*, s:s*}", "verdict",
                     result_kinds[result_kind(result)].name, "marks", marks_of(result), "facts",
                     facts_json(document, result, forms), "section", section_of(result), "source",
                     source);
}

static json_t *case_json(const json_t *result)
{
    json_t *one = json_pack("[s, s]", json_field(result, "id"), json_field(result, "title"));
    for (size_t n = 0; *cited_id(result, n); n++)
        json_array_append_new(one, json_string(cited_id(result, n)));
    return one;
}

static json_t *requirement_row(const char *id, const json_t *requirement)
{
    json_t *row = json_pack("[s, s, s, s, s]", id, json_field(requirement, "family"),
                            json_field(requirement, "level"), json_field(requirement, "binds"),
                            json_field(requirement, "statement")),
           *citations = pieces_of(json_field(requirement, "source"), "; ");
    json_array_extend(row, citations);
    json_decref(citations);
    return row;
}

static void add_requirements(json_t *run, const json_t *document)
{
    json_t *requirements = report_member(run, "requirements", json_array),
           *unjudged = report_member(run, "unjudged", json_object), *requirement;
    const char *id;
    json_object_foreach (json_object_get(document, "requirements"), id, requirement) {
        json_array_append_new(requirements, requirement_row(id, requirement));
        if (!document_judges(document, requirement))
            json_object_set_new(unjudged, json_field(requirement, "binds"), json_true());
    }
}

static json_t *run_json(const json_t *document, json_t *label, json_t *forms)
{
    const json_t *target = json_object_get(document, "target");
    json_t *cases = json_array(), *outcomes = json_array(), *result;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        json_array_append_new(cases, case_json(result));
        json_array_append_new(outcomes, outcome_json(document, result, forms));
    }
    json_t *run =
        json_pack("{s:O, s:s, s:s, s:s, s:o, s:o}", "label", label, "target",
                  json_field(target, "name"), "version", json_field(target, "version"), "profile",
                  json_field(document, "profile"), "cases", cases, "outcomes", outcomes);
    add_requirements(run, document);
    return run;
}

/* By weight alone, and not yet in groups: a group's place is that of its worst failure, and a
 * filter may hide that one. */
static json_t *ranked_json(const json_t *documents)
{
    ranking_t ranking = ranking_new(documents, NULL);
    json_t *ranked = json_array();
    for (size_t i = 0; i < ranking.count; i++) {
        const ranked_group_t *group = &ranking.groups[i];
        for (const ranked_failure_t *one = group->failures; one < group->failures + group->count;
             one++) {
            while (json_array_size(ranked) <= one->order)
                json_array_append_new(ranked, json_null());
            json_array_set_new(
                ranked, one->order,
                json_pack("[I, s]", (json_int_t)one->run, json_field(one->result, "id")));
        }
    }
    ranking_release(&ranking);
    return ranked;
}

static json_t *verdicts_from_the_worst(void)
{
    json_t *names = json_array();
    for (int severity = RESULT_KINDS - 1; severity >= 0; severity--)
        for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
            if (result_kinds[kind].severity == severity)
                json_array_append_new(names, json_string(result_kinds[kind].name));
    return names;
}

json_t *matrix_data(const json_t *documents, const json_t *labels)
{
    json_t *runs = json_array(), *forms = json_object(), *document;
    size_t i;
    json_array_foreach (documents, i, document) {
        json_array_append_new(runs, run_json(document, json_array_get(labels, i), forms));
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "verdicts", verdicts_from_the_worst(), "forms", forms,
                     "runs", runs, "ranked", ranked_json(documents));
}
