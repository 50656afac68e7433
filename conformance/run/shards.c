#include "conformance/run/shards.h"

#include "conformance/run/results.h"
#include "conformance/system/json_file.h"
#include <assert.h>

enum { MOST_NAMED = 10 };

void shards_note(json_t *results, uint64_t part, uint64_t parts, size_t cases)
{
    if (parts > 1)
        json_object_set_new(results, "shard",
                            json_pack("{s:[I], s:I, s:I}", "parts", (json_int_t)part, "of",
                                      (json_int_t)parts, "cases", (json_int_t)cases));
}

void shards_note_schedules(json_t *results, uint64_t schedules)
{
    json_object_set_new(json_object_get(results, "shard"), "schedules",
                        json_integer((json_int_t)schedules));
}

static json_int_t number_in(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static json_t *shard_member(const json_t *results, const char *name)
{
    return json_object_get(json_object_get(results, "shard"), name);
}

static json_int_t shard_count(const json_t *results)
{
    return json_integer_value(shard_member(results, "of"));
}

static json_int_t part_at(const json_t *results, size_t index)
{
    return json_integer_value(json_array_get(shard_member(results, "parts"), index));
}

/* A flag for each shard, by its number from 1. The caller frees them. */
static bool *parts_present(const json_t *results)
{
    bool *present = mem_array((size_t)shard_count(results) + 1, sizeof(bool));
    for (size_t i = 0; i < json_array_size(shard_member(results, "parts")); i++) {
        /* shards_check_record has refused a file with any other. */
        assert(part_at(results, i) >= 1 && part_at(results, i) <= shard_count(results));
        present[part_at(results, i)] = true;
    }
    return present;
}

char *shards_check_record(const json_t *results)
{
    static const member_spec_t fields[] = {{"parts", JSON_ARRAY, false},
                                           {"of", JSON_INTEGER, false},
                                           {"cases", JSON_INTEGER, false},
                                           {"schedules", JSON_INTEGER, true},
                                           {0}};
    if (!json_object_get(results, "shard"))
        return NULL;
    char *problem = json_check_members(json_object_get(results, "shard"), fields);
    if (!problem && (shard_count(results) < 1 || shard_count(results) > MAX_SHARDS))
        problem = mem_format("\"of\" must be from 1 to %d", MAX_SHARDS);
    for (size_t i = 0; !problem && i < json_array_size(shard_member(results, "parts")); i++)
        if (part_at(results, i) < 1 || part_at(results, i) > shard_count(results))
            problem = mem_strdup("each of \"parts\" must be a number from 1 to \"of\"");
    return problem;
}

/* `ids` is an object with a member for each. */
static bool has_any_case(const json_t *ids, const json_t *cases)
{
    for (size_t i = 0; i < json_array_size(cases); i++)
        if (json_object_get(ids, json_field(json_array_get(cases, i), "id")))
            return true;
    return false;
}

static void note_cases(json_t *ids, const json_t *cases)
{
    for (size_t i = 0; i < json_array_size(cases); i++)
        json_object_set_new(ids, json_field(json_array_get(cases, i), "id"), json_true());
}

static bool have_same_cases(const json_t *a, const json_t *b)
{
    bool same = json_array_size(a) == json_array_size(b);
    for (size_t i = 0; same && i < json_array_size(a); i++)
        same = strcmp(json_field(json_array_get(a, i), "id"),
                      json_field(json_array_get(b, i), "id")) == 0;
    return same;
}

/* Two documents that are no shards are cut alike too. */
static bool are_cut_alike(const json_t *a, const json_t *b)
{
    for (const char *const *name = (const char *const[]){"of", "cases", "schedules", NULL}; *name;
         name++)
        if (json_integer_value(shard_member(a, *name)) !=
            json_integer_value(shard_member(b, *name)))
            return false;
    bool *present = parts_present(a), overlap = false;
    for (size_t i = 0; i < json_array_size(shard_member(b, "parts")); i++)
        overlap |= present[part_at(b, i)];
    free(present);
    return !overlap;
}

/* `ids` has those of the first's cases. */
static bool belong_together(const json_t *a, const json_t *ids, const json_t *b)
{
    for (const char *const *name = (const char *const[]){"target", "profile", "seed", NULL}; *name;
         name++)
        if (!json_equal(json_object_get(a, *name), json_object_get(b, *name)))
            return false;
    const json_t *cases = json_object_get(a, "cases"), *others = json_object_get(b, "cases");
    return are_cut_alike(a, b) && (shard_member(a, "schedules") ? have_same_cases(cases, others)
                                                                : !has_any_case(ids, others));
}

/* How many shards the document lacks. The first few are named in `names`. */
static size_t count_missing(const json_t *results, bytes_t *names)
{
    bool *present = parts_present(results);
    size_t missing = 0;
    for (json_int_t part = 1; part <= shard_count(results); part++)
        if (!present[part] && missing++ < MOST_NAMED && names)
            bytes_print(names, "%s%lld/%lld", names->size ? ", " : "", part, shard_count(results));
    free(present);
    return missing;
}

/* Keeps the commonest first, and of equals the earliest. */
static void insert_outcome(json_t *outcomes, json_t *outcome)
{
    size_t at = 0;
    for (const json_t *other; (other = json_array_get(outcomes, at)); at++)
        if (number_in(other, "count") == number_in(outcome, "count")
                ? number_in(other, "first") > number_in(outcome, "first")
                : number_in(other, "count") < number_in(outcome, "count"))
            break;
    json_array_insert(outcomes, at, outcome);
}

static void add_number(json_t *object, const char *name, json_int_t more)
{
    uint64_t sum = (uint64_t)number_in(object, name) + (uint64_t)more;
    json_object_set_new(object, name, json_integer((json_int_t)sum));
}

static void add_exploration(json_t *sum, json_t *part)
{
    json_t *counts = json_object_get(sum, "counts"), *earliest = json_object(),
           *outcomes = json_array(), *item;
    const char *key;
    size_t i;
    add_number(sum, "runs", number_in(part, "runs"));
    add_number(sum, "failed", number_in(part, "failed"));
    json_object_foreach (json_object_get(part, "counts"), key, item)
        add_number(counts, key, json_integer_value(item));
    json_object_set_new(sum, "distinct", json_integer((json_int_t)json_object_size(counts)));
    json_array_extend(json_object_get(sum, "outcomes"), json_object_get(part, "outcomes"));
    json_array_foreach (json_object_get(sum, "outcomes"), i, item) {
        const json_t *other = json_object_get(earliest, json_field(item, "key"));
        if (!other || number_in(item, "first") < number_in(other, "first"))
            json_object_set(earliest, json_field(item, "key"), item);
    }
    json_object_foreach (earliest, key, item) {
        json_object_set(item, "count", json_object_get(counts, key));
        insert_outcome(outcomes, item);
    }
    json_object_set_new(sum, "outcomes", outcomes);
    json_decref(earliest);
}

/* As in a run that is whole, an error stands, and otherwise the failure of the earliest schedule.
 */
static bool stands_before(const json_t *one, const json_t *other)
{
    const json_t *explored = json_object_get(one, "exploration"),
                 *others = json_object_get(other, "exploration");
    if (!explored || !others)
        return !explored;
    if (json_object_get(explored, "first_failure") && json_object_get(others, "first_failure"))
        return number_in(explored, "first_failure") < number_in(others, "first_failure");
    return result_verdicts(one) > result_verdicts(other);
}

static void join_explorations(json_t *cases, const json_t *others)
{
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *one = json_array_get(cases, i), *other = json_array_get(others, i);
        bool replaced = stands_before(other, one);
        add_exploration(json_object_get(replaced ? other : one, "exploration"),
                        json_object_get(replaced ? one : other, "exploration"));
        if (replaced)
            json_array_set(cases, i, other);
    }
}

static void join(json_t *run, json_t *results)
{
    if (shard_member(run, "schedules"))
        join_explorations(json_object_get(run, "cases"), json_object_get(results, "cases"));
    else
        json_array_extend(json_object_get(run, "cases"), json_object_get(results, "cases"));
    json_object_update(json_object_get(run, "requirements"),
                       json_object_get(results, "requirements"));
    json_array_extend(shard_member(run, "parts"), shard_member(results, "parts"));
    if (json_integer_value(json_object_get(results, "schema")) >
        json_integer_value(json_object_get(run, "schema")))
        json_object_set(run, "schema", json_object_get(results, "schema"));
}

static json_t *merge_once(json_t *documents)
{
    json_t *runs = json_array(), *ids = json_array(), *results;
    size_t n;
    json_array_foreach (documents, n, results) {
        size_t i = 0;
        if (!json_object_get(results, "requirements"))
            json_object_set_new(results, "requirements", json_object());
        while (i < json_array_size(runs) &&
               !belong_together(json_array_get(runs, i), json_array_get(ids, i), results))
            i++;
        if (i < json_array_size(runs)) {
            join(json_array_get(runs, i), results);
        } else {
            json_array_append(runs, results);
            json_array_append_new(ids, json_object());
        }
        note_cases(json_array_get(ids, i), json_object_get(results, "cases"));
    }
    json_array_foreach (runs, n, results) {
        if (!count_missing(results, NULL))
            json_object_del(results, "shard");
    }
    json_decref(ids);
    json_decref(documents);
    return runs;
}

json_t *shards_merge(json_t *documents)
{
    /* Selections that the first pass has made whole can be joined by the second. */
    return merge_once(merge_once(documents));
}

char *shards_missing(const json_t *documents)
{
    for (size_t i = 0; i < json_array_size(documents); i++) {
        bytes_t names = {0};
        size_t missing = count_missing(json_array_get(documents, i), &names);
        if (!missing)
            continue;
        char *error = mem_format(
            "pmixsim: the report lacks shard%s %s%s of a run under the profile %.80s; shards "
            "belong together if they have one target, profile, seed and selection",
            missing > 1 ? "s" : "", names.data, missing > MOST_NAMED ? " and more" : "",
            json_field(json_array_get(documents, i), "profile"));
        free(names.data);
        return error;
    }
    return NULL;
}
