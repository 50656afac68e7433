#include "reports/format/document.h"

#include <string.h>

const result_kind_info_t result_kinds[RESULT_KINDS] = {
    [PASSED] = {"pass", "PASS", "passed", "32", 1},
    [FAILED] = {"fail", "FAIL", "failed", "31", 5},
    [HUNG] = {"hang", "HANG", "hung", "31", 6},
    [CRASHED] = {"crash", "CRASH", "crashed", "31", 7},
    [IN_ERROR] = {"error", "ERROR", "in error", "35", 4},
    [WARNED] = {"warn", "WARN", "warned", "33", 3},
    [UNSUPPORTED] = {"unsupported", "UNSUPPORTED", "unsupported", "33", 2},
    [SKIPPED] = {"skip", "SKIP", "skipped", "33", 0}};

const char *json_field(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

json_t *report_member(json_t *object, const char *name, json_t *(*make)(void))
{
    if (!json_object_get(object, name))
        json_object_set_new(object, name, make());
    return json_object_get(object, name);
}

result_kind_t result_kind(const json_t *result)
{
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        if (strcmp(result_kinds[kind].name, json_field(result, "verdict")) == 0)
            return kind;
    return IN_ERROR;
}

standing_t result_standing(const json_t *result)
{
    const json_t *expected = json_object_get(result, "expected");
    switch (result_kind(result)) {
    case PASSED:
        return json_is_false(expected) ? UNEXPECTED_PASS : AS_REQUIRED;
    case UNSUPPORTED:
    case SKIPPED:
        if (!expected && json_is_true(json_object_get(result, "named")))
            return HARNESS_ERROR;
        return json_is_false(expected) ? NEW_FAILURE : NOT_JUDGED;
    case WARNED:
        return json_is_false(expected) ? NEW_FAILURE : ADVISED;
    case IN_ERROR:
        return HARNESS_ERROR;
    default:
        return json_is_true(expected) ? KNOWN_FAILURE : NEW_FAILURE;
    }
}

bool result_failed(const json_t *result)
{
    result_kind_t kind = result_kind(result);
    return kind == FAILED || kind == HUNG || kind == CRASHED;
}

bool result_is_flaky(const json_t *result)
{
    return json_object_size(json_object_get(result, "flaky")) > 0;
}

bool result_deviates(const json_t *result)
{
    standing_t standing = result_standing(result);
    return (standing != AS_REQUIRED && standing != NOT_JUDGED) || result_is_flaky(result) ||
           *json_field(result, "warnings");
}

bool results_are_of_one_case(const json_t *a, const json_t *b)
{
    if (*json_field(a, "digest") || *json_field(b, "digest"))
        return strcmp(json_field(a, "digest"), json_field(b, "digest")) == 0;
    return strcmp(json_field(a, "title"), json_field(b, "title")) == 0 &&
           json_equal(json_object_get(a, "requirements"), json_object_get(b, "requirements"));
}

bool case_was_changed(const json_t *before, const json_t *after)
{
    return *json_field(before, "digest") && *json_field(after, "digest") &&
           !results_are_of_one_case(before, after);
}

json_t *results_by_id(const json_t *document)
{
    json_t *results = json_object(), *result;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        json_object_set(results, json_field(result, "id"), result);
    }
    return results;
}

rates_t result_rates(const json_t *result)
{
    const json_t *flaky = json_object_get(result, "flaky");
    size_t counts[RESULT_KINDS], runs = 0, used = 0;
    rates_t rates = {""};
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++) {
        counts[kind] = json_integer_value(json_object_get(flaky, result_kinds[kind].name));
        runs += counts[kind];
    }
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        if (counts[kind])
            used += snprintf(rates.text + used, sizeof(rates.text) - used, "%s%s %zu/%zu",
                             used ? ", " : "", result_kinds[kind].name, counts[kind], runs);
    return rates;
}

void totals_add(totals_t *totals, const json_t *result)
{
    totals->cases++;
    totals->kinds[result_kind(result)]++;
    totals->standings[result_standing(result)]++;
    totals->flaky += result_is_flaky(result);
    totals->seconds += json_number_value(json_object_get(result, "seconds"));
}

static bool earns_nothing(const json_t *document, const json_t *result)
{
    const json_t *cited = json_object_get(result, "requirements");
    const json_t *requirements = json_object_get(document, "requirements");
    for (size_t i = 0; i < json_array_size(cited); i++) {
        const char *id = json_string_value(json_array_get(cited, i));
        if (!id || document_judges(document, json_object_get(requirements, id)))
            return false;
    }
    return json_array_size(cited) > 0;
}

totals_t document_totals(const json_t *document)
{
    const json_t *cases = json_object_get(document, "cases");
    totals_t totals = {0};
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *result = json_array_get(cases, i);
        totals_add(&totals, result);
        totals.hosts_passes += result_kind(result) == PASSED && earns_nothing(document, result);
    }
    return totals;
}

bool document_judges(const json_t *document, const json_t *requirement)
{
    const json_t *judged = json_object_get(json_object_get(document, "target"), "judged");
    const json_t *binds = json_object_get(requirement, "binds");
    for (size_t i = 0; i < json_array_size(judged); i++)
        if (json_equal(json_array_get(judged, i), binds))
            return true;
    return !judged || !binds;
}

static json_t *label_of(const json_t *document)
{
    const char *name = json_field(json_object_get(document, "target"), "name");
    const char *profile = json_field(document, "profile");
    return json_sprintf(*profile ? "%s (%s)" : "%s%s", *name ? name : "target", profile);
}

json_t *document_labels(const json_t *documents)
{
    json_t *labels = json_array(), *namesakes = json_object(), *group, *label;
    const char *name;
    size_t i;
    for (i = 0; i < json_array_size(documents); i++) {
        label = label_of(json_array_get(documents, i));
        json_array_append(report_member(namesakes, json_string_value(label), json_array), label);
        json_array_append_new(labels, label);
    }
    json_object_foreach (namesakes, name, group) {
        for (i = 0; json_array_size(group) > 1 && i < json_array_size(group); i++) {
            label = json_sprintf("%s, run %zu", name, i + 1);
            json_string_set(json_array_get(group, i), json_string_value(label));
            json_decref(label);
        }
    }
    json_decref(namesakes);
    return labels;
}
