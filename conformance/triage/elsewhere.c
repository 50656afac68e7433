#include "conformance/triage/elsewhere.h"

#include "conformance/system/paths.h"
#include "reports/format/document.h"
#include "reports/format/facts.h"

#include <pmixsim/mem.h>

static const char *target_field(const json_t *run, const char *name)
{
    return json_field(json_object_get(run, "target"), name);
}

/* Its name, which may be a mere path, and the release too unless the name has its number. */
static json_t *label_of(const json_t *run)
{
    static const char digits[] = "0123456789";
    const char *name = target_field(run, "name"), *version = target_field(run, "version"),
               *number = version + strcspn(version, digits), *remark = strstr(version, " (");
    if (memmem(name, strlen(name), number, strspn(number, ".0123456789")))
        return json_string(name);
    return json_sprintf("%s (%.*s)", name,
                        (int)(remark ? (size_t)(remark - version) : strlen(version)), version);
}

/* What a library does under our host says nothing of a launcher, nor the simulator of either. */
static bool are_comparable(const json_t *run, const json_t *other)
{
    return strcmp(target_field(run, "kind"), target_field(other, "kind")) == 0 &&
           strcmp(json_field(run, "profile"), json_field(other, "profile")) == 0;
}

/* A pass that an expectation file lists beside a failure is luck. */
static bool is_telling(const json_t *result)
{
    result_kind_t kind = result_kind(result);
    if (kind == PASSED)
        return !*json_field(result, "known") || result_standing(result) == UNEXPECTED_PASS;
    return kind != SKIPPED && kind != IN_ERROR;
}

/* A new array of the document's ranked results, unless it is the simulator's. */
static json_t *failures_of(const json_t *document)
{
    json_t *failures = json_array(), *result;
    size_t i;
    if (strcmp(target_field(document, "kind"), "simulator") == 0)
        return failures;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        if (result_is_ranked(result))
            json_array_append(failures, result);
    }
    return failures;
}

/* `found` is what the failure has so far, by label. Of the runs of one target, all must pass. */
static void add_verdict(json_t *found, const json_t *label, result_kind_t kind)
{
    if (kind != PASSED || !json_object_get(found, json_string_value(label)))
        json_object_set_new(found, json_string_value(label), json_string(result_kinds[kind].name));
}

static void add_run(json_t *found, const json_t *failures, const json_t *other, const json_t *label)
{
    json_t *results = results_by_id(other), *failure;
    size_t i;
    json_array_foreach (failures, i, failure) {
        const json_t *result = json_object_get(results, json_field(failure, "id"));
        if (result && is_telling(result) && results_are_of_one_case(failure, result))
            add_verdict(json_array_get(found, i), label, result_kind(result));
    }
    json_decref(results);
}

/* reports/published/README.md describes the file. A case has a letter for each run. */
static void add_published_run(json_t *found, const json_t *failures, const json_t *published,
                              size_t run, const json_t *label)
{
    json_t *failure;
    size_t i;
    json_array_foreach (failures, i, failure) {
        const json_t *cases = json_object_get(published, "cases");
        const char *letters = json_field(json_object_get(cases, json_field(failure, "id")),
                                         json_field(failure, "digest"));
        for (result_kind_t kind = 0; run < strlen(letters) && kind < RESULT_KINDS; kind++)
            if (letters[run] == result_kinds[kind].name[0])
                add_verdict(json_array_get(found, i), label, kind);
    }
}

/* `published` is NULL if `runs` are the report's own. */
static void add_runs(json_t *found, const json_t *document, const json_t *failures,
                     const json_t *runs, const json_t *published)
{
    json_t *own = label_of(document), *other;
    size_t run;
    json_array_foreach (runs, run, other) {
        json_t *label = label_of(other);
        bool counts = are_comparable(document, other) && !json_equal(label, own);
        if (counts && published)
            add_published_run(found, failures, published, run, label);
        else if (counts)
            add_run(found, failures, other, label);
        json_decref(label);
    }
    json_decref(own);
}

/* An installation that lacks them can only say less. */
static json_t *read_published(void)
{
    char *path = installed_path("share/pmixsim/published.json");
    json_t *published = json_load_file(path, 0, NULL);
    free(path);
    return published ? published : json_object();
}

static void note_failures(const json_t *document, const json_t *failures, const json_t *documents,
                          const json_t *published)
{
    json_t *found = json_array(), *failure;
    size_t i;
    for (i = 0; i < json_array_size(failures); i++)
        json_array_append_new(found, json_object());
    add_runs(found, document, failures, json_object_get(published, "runs"), published);
    add_runs(found, document, failures, documents, NULL);
    json_array_foreach (failures, i, failure) {
        if (json_object_size(json_array_get(found, i)))
            json_object_update(report_member(failure, "elsewhere", json_object),
                               json_array_get(found, i));
    }
    json_decref(found);
}

void elsewhere_note(json_t *results)
{
    json_t *documents = json_pack(json_is_array(results) ? "O" : "[O]", results);
    json_t *published = NULL, *document;
    size_t i;
    json_array_foreach (documents, i, document) {
        json_t *failures = failures_of(document);
        if (json_array_size(failures)) {
            if (!published)
                published = read_published();
            note_failures(document, failures, documents, published);
        }
        json_decref(failures);
    }
    json_decref(published);
    json_decref(documents);
}
