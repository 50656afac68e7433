/* The ranked failures, and their counts, in Markdown. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/markdown_text.h"
#include "reports/format/ranking.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void write_counts(const json_t *documents, const json_t *labels, FILE *out)
{
    static const char *const promisers[PROMISERS] = {
        [BY_STANDARD] = "the Standard", [BY_MANUAL] = "only the manual"};
    fputs("\n| Target | Failures against |", out);
    for (harm_t harm = 0; harm < HARMS; harm++)
        fprintf(out, " %s |", harms[harm].name);
    fputs(" all |\n|---|---|", out);
    for (size_t column = 0; column <= HARMS; column++)
        fputs("--:|", out);
    for (size_t i = 0; i < json_array_size(documents); i++) {
        failure_counts_t counts = failure_counts(json_array_get(documents, i));
        for (promiser_t promiser = 0; promiser < PROMISERS; promiser++) {
            markdown_between("\n| ", json_string_value(json_array_get(labels, i)), " | ", out);
            fprintf(out, "%s |", promisers[promiser]);
            for (harm_t harm = 0; harm < HARMS; harm++)
                fprintf(out, " %zu |", counts.by_harm[harm][promiser]);
            fprintf(out, " %zu |", counts.by_promiser[promiser]);
        }
    }
    fputc('\n', out);
}

static void write_statement(const json_t *requirement, FILE *out)
{
    markdown_between(" (", json_field(requirement, "level"), "):", out);
    markdown_between(" ", json_field(requirement, "statement"), "", out);
    markdown_between(" Source: ", json_field(requirement, "source"), ".", out);
    fputc('\n', out);
}

static void write_links(const json_t *result, FILE *out)
{
    const char *before = "[";
    json_t *reference;
    size_t i;
    json_array_foreach (json_object_get(result, "upstream"), i, reference) {
        char *url = upstream_url(json_string_value(reference));
        if (url) {
            markdown_between(before, json_string_value(reference), "]", out);
            fprintf(out, "(%s)", url);
            before = ", [";
        }
        free(url);
    }
}

/* The facts that fit on a line. The entry begins with its harm, and a brief one lists its runs. */
static void write_items(const json_t *result, const facts_t *facts, bool brief, FILE *out)
{
    for (const fact_t *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fact->form == FACT_LINES || fact->form == FACT_COMMAND ||
            strcmp(fact->label, "harm") == 0 ||
            (brief && strcmp(fact->label, "does not pass on") == 0))
            continue;
        fprintf(out, "- %c%s: ", toupper((unsigned char)*fact->label), fact->label + 1);
        if (fact->form == FACT_LINKS)
            write_links(result, out);
        else
            markdown_between("", fact->text, "", out);
        fputc('\n', out);
    }
}

static void write_blocks(const json_t *result, const facts_t *facts, FILE *out)
{
    char *message = abridged(json_field(result, "message"));
    markdown_block(message, out);
    free(message);
    for (const fact_t *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fact->form == FACT_LINES) {
            fprintf(out, "\n<details><summary>%s</summary>\n", fact->label);
            markdown_block(fact->text, out);
            fputs("\n</details>\n", out);
        } else if (fact->form == FACT_COMMAND) {
            markdown_block(fact->text, out);
        }
    }
}

/* `names` are the members of an object. */
static void write_names(const char *before, json_t *names, FILE *out)
{
    const char *name;
    json_t *unused;
    json_object_foreach (names, name, unused) {
        markdown_between(before, name, "", out);
        before = "; ";
    }
    fputs(json_object_size(names) ? "\n" : "", out);
}

/* An entry is a failure, with the "runs" and the other "cases" that it stands for. */
static void write_entry(const ranked_failure_t *failure, json_t *entry, FILE *out)
{
    const json_t *result = failure->result;
    bool brief = json_is_true(json_object_get(entry, "brief"));
    facts_t facts = facts_of(failure->document, result);
    fprintf(out, "\n**%s%s** in", harms[failure->harm].name, failure->warned ? " (warning)" : "");
    markdown_between(" ", json_field(result, "id"), ":", out);
    markdown_between(" ", json_field(result, brief ? "known" : "title"), "", out);
    fputs("\n\n", out);
    markdown_between("- Known: ", brief ? "" : json_field(result, "known"), "\n", out);
    markdown_between("- Unexpected: ", json_field(result, "unexpected"), "\n", out);
    markdown_between("- Flaky: ", result_rates(result).text, "\n", out);
    write_items(result, &facts, brief, out);
    write_names("- Likewise: ", json_object_get(entry, "cases"), out);
    write_names("- Seen on: ", json_object_get(entry, "runs"), out);
    for (size_t n = 1; !brief && *cited_id(result, n); n++) {
        markdown_between("- Also tests ", cited_id(result, n), "", out);
        write_statement(cited_requirement(failure->document, result, n), out);
    }
    if (!brief)
        write_blocks(result, &facts, out);
    facts_release(&facts);
}

/* Over several runs, the known failures that have one reason are one brief entry. */
static void add_to_entry(json_t *entries, const ranked_group_t *group, size_t index,
                         const json_t *labels)
{
    const ranked_failure_t *failure = &group->failures[index];
    const char *id = json_field(failure->result, "id"),
               *known = json_field(failure->result, "known");
    bool several = json_array_size(labels) > 1;
    bool brief = several && *known && json_is_true(json_object_get(failure->result, "expected"));
    json_t *key = json_sprintf(brief ? "reason %s" : "case %s", brief ? known : id);
    if (!json_object_get(entries, json_string_value(key)))
        json_object_set_new(entries, json_string_value(key),
                            json_pack("{s:I, s:s, s:b, s:{}, s:{}}", "first", (json_int_t)index,
                                      "id", id, "brief", brief, "runs", "cases"));
    json_t *entry = json_object_get(entries, json_string_value(key));
    const char *label = json_string_value(json_array_get(labels, failure->run));
    json_t *run = result_is_flaky(failure->result)
                      ? json_sprintf("%s, where %s is flaky (%s)", label, id,
                                     result_rates(failure->result).text)
                      : json_string(label);
    if (several)
        json_object_set_new(json_object_get(entry, "runs"), json_string_value(run), json_null());
    json_decref(run);
    if (strcmp(id, json_field(entry, "id")) != 0)
        json_object_set_new(json_object_get(entry, "cases"), id, json_null());
    json_decref(key);
}

static void write_group(const ranked_group_t *group, const json_t *labels, FILE *out)
{
    json_t *entries = json_object(), *entry;
    const char *key;
    markdown_between("\n### ", group->id, "\n\nRequirement", out);
    write_statement(group->requirement, out);
    for (size_t i = 0; i < group->count; i++)
        add_to_entry(entries, group, i, labels);
    json_object_foreach (entries, key, entry) {
        write_entry(&group->failures[json_integer_value(json_object_get(entry, "first"))], entry,
                    out);
    }
    json_decref(entries);
}

void markdown_write_ranking(const json_t *documents, const json_t *labels, FILE *out)
{
    ranking_t ranking = ranking_new(documents, NULL);
    if (ranking.count)
        write_counts(documents, labels, out);
    if (ranking.count && json_array_size(documents) > 1)
        fputs("\n`pmixsim reproduce CASE --profile PROFILE --output FILE.c` writes a case as a C "
              "program.\n",
              out);
    for (size_t i = 0; i < ranking.count; i++) {
        const ranked_group_t *group = &ranking.groups[i];
        if (!i || group_heading(group) != group_heading(group - 1))
            fprintf(out, "\n## %s\n", group_heading(group));
        write_group(group, labels, out);
    }
    ranking_release(&ranking);
}
