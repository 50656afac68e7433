#include "conformance/run/result_file.h"

#include "conformance/run/results.h"
#include "conformance/run/shards.h"
#include "conformance/system/json_file.h"
#include "reports/format/report.h"

static const member_spec_t document_fields[] = {{"target", JSON_OBJECT, false},
                                                {"profile", JSON_STRING, false},
                                                {"seed", JSON_INTEGER, false},
                                                {"cases", JSON_ARRAY, false},
                                                {"requirements", JSON_OBJECT, true},
                                                {"shard", JSON_OBJECT, true},
                                                {0}};
static const member_spec_t target_fields[] = {{"kind", JSON_STRING, false},
                                              {"name", JSON_STRING, false},
                                              {"version", JSON_STRING, false},
                                              {"judged", JSON_ARRAY, true},
                                              {0}};
static const member_spec_t requirement_fields[] = {{"level", JSON_STRING, false},
                                                   {"binds", JSON_STRING, false},
                                                   {"source", JSON_STRING, false},
                                                   {"statement", JSON_STRING, false},
                                                   {"family", JSON_STRING, true},
                                                   {"outside_standard", JSON_TRUE, true},
                                                   {0}};
static const member_spec_t case_fields[] = {
    {"id", JSON_STRING, false},          {"verdict", JSON_STRING, false},
    {"requirements", JSON_ARRAY, false}, {"title", JSON_STRING, true},
    {"message", JSON_STRING, true},      {"replay", JSON_STRING, true},
    {"findings", JSON_ARRAY, true},      {"flaky", JSON_OBJECT, true},
    {"seconds", JSON_REAL, true},        {"expected", JSON_TRUE, true},
    {"known", JSON_STRING, true},        {"observed", JSON_ARRAY, true},
    {"unexpected", JSON_STRING, true},   {"warnings", JSON_STRING, true},
    {"note", JSON_STRING, true},         {"profile", JSON_STRING, true},
    {"named", JSON_TRUE, true},          {"wrong_steps", JSON_INTEGER, true},
    {"exit_status", JSON_INTEGER, true}, {"digest", JSON_STRING, true},
    {"harm", JSON_STRING, true},         {"promised_by", JSON_STRING, true},
    {"elsewhere", JSON_OBJECT, true},    {"upstream", JSON_ARRAY, true},
    {"reproduce", JSON_STRING, true},    {"signal", JSON_STRING, true},
    {"backtrace", JSON_ARRAY, true},     {"output", JSON_STRING, true},
    {"upcalls", JSON_ARRAY, true},       {0}};

static char *check_verdict(const char *name)
{
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(name, verdict_names[verdict]) == 0)
            return NULL;
    return unknown_name("verdict", name, nth_string, verdict_names);
}

static char *check_case(const json_t *one)
{
    const char *name;
    json_t *count;
    char *problem;
    if ((problem = json_check_members(one, case_fields)) ||
        (problem = json_check_items(one, "requirements", JSON_STRING)) ||
        (problem = json_check_items(one, "observed", JSON_STRING)) ||
        (problem = json_check_items(one, "upstream", JSON_STRING)) ||
        (problem = json_check_items(one, "backtrace", JSON_STRING)) ||
        (problem = json_check_items(one, "upcalls", JSON_STRING)) ||
        (problem = json_check_items(one, "findings", JSON_OBJECT)))
        return problem;
    json_object_foreach (json_object_get(one, "flaky"), name, count) {
        if (json_integer_value(count) < 1)
            return mem_strdup("\"flaky\" must count verdicts");
        if ((problem = check_verdict(name)))
            return problem;
    }
    return check_verdict(json_field(one, "verdict"));
}

static char *check_document(const json_t *results)
{
    const json_t *schema = json_object_get(results, "schema"),
                 *cases = json_object_get(results, "cases"),
                 *target = json_object_get(results, "target");
    const char *id;
    json_t *requirement;
    char *problem;
    if (!json_is_integer(schema))
        return mem_strdup("it is not the result of a run: it has no \"schema\" number");
    if (json_integer_value(schema) < OLDEST_RESULT_SCHEMA ||
        json_integer_value(schema) > RESULT_SCHEMA)
        return mem_format("it has schema %lld, and this program reads schemas %d to %d",
                          json_integer_value(schema), OLDEST_RESULT_SCHEMA, RESULT_SCHEMA);
    if ((problem = json_check_members(results, document_fields)))
        return problem;
    if ((problem = json_check_members(target, target_fields)) ||
        (problem = json_check_items(target, "judged", JSON_STRING)))
        return problem_within(mem_strdup("target"), problem);
    if ((problem = shards_check_record(results)))
        return problem_within(mem_strdup("shard"), problem);
    json_object_foreach (json_object_get(results, "requirements"), id, requirement) {
        if ((problem = json_check_members(requirement, requirement_fields)))
            return problem_within(mem_format("requirement %.80s", id), problem);
    }
    for (size_t i = 0; i < json_array_size(cases); i++)
        if ((problem = check_case(json_array_get(cases, i))))
            return problem_within(mem_format("case %zu", i + 1), problem);
    return NULL;
}

static char *check_documents(const json_t *root)
{
    if (!json_array_size(root))
        return check_document(root);
    char *problem;
    for (size_t i = 0; i < json_array_size(root); i++)
        if ((problem = check_document(json_array_get(root, i))))
            return problem_within(mem_format("run %zu", i + 1), problem);
    return NULL;
}

json_t *result_file_read(const char *path, char **error)
{
    json_t *root = json_file_read(path, check_documents, error);
    return json_is_object(root) ? json_pack("[o]", root) : root;
}
