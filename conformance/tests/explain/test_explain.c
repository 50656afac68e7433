/* `pmixsim explain`: each kind of reason, the tables, and the sheet of a requirement. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#include <pmixsim/mem.h>

/* The command's output, with $T/s.yaml holding the scenario. */
static const char *with_file(int status, const char *yaml, const char *command)
{
    shell_file("s.yaml", yaml);
    return shell(status, command);
}

/* A line for each beat, and then one for each reason: "rule: text". Valid until the next call. */
static const char *told_by(const char *output)
{
    static bytes_t lines;
    json_t *results = json_loads(output, 0, NULL), *beat, *reason;
    size_t i, n;
    lines.size = 0;
    json_array_foreach (
        json_object_get(
            json_object_get(json_array_get(json_object_get(results, "cases"), 0), "story"),
            "beats"),
        i, beat) {
        bytes_print(&lines, "%s\n", json_at(beat, "text"));
        json_array_foreach (json_object_get(beat, "reasons"), n, reason)
            bytes_print(&lines, "%s: %s\n", json_at(reason, "rule"), json_at(reason, "text"));
    }
    json_decref(results);
    return lines.data;
}

static const char *told(const char *yaml)
{
    return told_by(with_file(0, yaml, "pmixsim explain $T/s.yaml --format json"));
}

TEST(each_failing_lookup_of_the_ranges_example_names_its_rule)
{
    const char *story =
        told_by(shell(0, "pmixsim explain scenarios/examples/ranges.yaml --format json"));
    assert_contains(
        story, "published_range: \"for-node\" exists, published by ocean:0 with range LOCAL, "
               "and ocean:2 is on another node; publishing with range NAMESPACE would reach it.");
    assert_contains(
        story, "published_range: \"for-job\" exists, published by ocean:0 with range NAMESPACE, "
               "and viewer:0 is in another namespace; publishing with range SESSION would reach "
               "it.\npartial: ");
    assert_contains(story, "NOT_FOUND.\nrequested_range: \"for-all\" exists, published by ocean:0 "
                           "with range GLOBAL, but the lookup's own range is SESSION, and ocean:0 "
                           "is in another session; a lookup with range GLOBAL would reach it.");
    assert_contains(
        story, "NOT_FOUND.\npublished_range: \"for-session\" exists, published by ocean:0 with "
               "range SESSION, and archive:0 is in another session; publishing with range GLOBAL "
               "would reach it.");
    assert_contains(story, "NO_PERMISSIONS.\nuser: \"for-all\" exists, published by ocean:0 with "
                           "range GLOBAL, but it belongs to user alice, and guest:0 runs as bob.");
}

TEST(each_failing_call_of_the_scopes_example_names_its_rule)
{
    const char *story =
        told_by(shell(0, "pmixsim explain scenarios/examples/scopes.yaml --format json"));
    assert_contains(story, "BAD_PARAM.\nreserved_key: \"pmix.mine\"");
    assert_contains(story, "not_committed: app:0 has put \"shm\" but not committed it");
    assert_contains(
        story,
        "timeout: Its PMIX_TIMEOUT runs out while the server waits for app:0 to commit \"shm\".");
    assert_contains(story, "scope: \"nic\" exists, put by app:0 with scope REMOTE, and app:1 is on "
                           "the same node; scope LOCAL or GLOBAL");
    assert_contains(
        story,
        "Each of app:2-3 calls get {proc: \"app:0\", key: shm}, and gets EXISTS_OUTSIDE_SCOPE.");
    assert_contains(story, "scope: \"shm\" exists, put by app:0 with scope LOCAL, and the caller "
                           "is on another node; scope REMOTE or GLOBAL");
}

TEST(advice_names_all_that_stands_in_the_way)
{
    const char *story = told(DOCUMENT("two obstacles"));
    assert_contains(story, "range GLOBAL would reach it, if the lookup had range GLOBAL too, but "
                           "it belongs to another user as well.");
}

TEST(an_access_list_is_named_with_the_ids_that_it_lacks)
{
    assert_contains(told(DOCUMENT("access list")),
                    "access_list: \"k\" exists, published by a:0 with range SESSION, but its "
                    "access list has uid 7, and a:1 has uid 1000 and gid 100.");
}

TEST(data_that_is_gone_says_why)
{
    const char *story = told(DOCUMENT("data that is gone"));
    assert_contains(story, "duplicate: \"kept\" exists");
    assert_contains(story, "unpublish_range: \"kept\" stays");
    assert_contains(story, "NOT_FOUND.\npersistence: \"once\" is gone: a:0 published it with "
                           "persistence FIRST_READ, and a:1 has read it.\n"
                           "persistence: \"mine\" is gone: a:0 published it with persistence PROC, "
                           "until its publisher ends, and that has happened.\n"
                           "unpublished: \"taken\" is gone: a:0 has unpublished "
                           "it.\nnot_published: Nobody has published \"never\".");
}

TEST(a_lookup_that_waits_is_told_around_its_publish)
{
    const char *story = told(DOCUMENT("waiting lookup"));
    assert_contains(story,
                    ", and waits.\nnot_published: Nobody has published \"k\".\nwait: The lookup "
                    "has PMIX_WAIT, so the datastore holds it back.\nAt 5 s, a:0 calls publish");
    assert_contains(
        story,
        "a:1 returns from its lookup with SUCCESS, values {k: \"v\"}, after 5 s.\nin_range: ");
    assert_contains(story, "timeout: Its PMIX_TIMEOUT runs out");
}

TEST(a_stale_value_is_told_with_the_newer_one)
{
    const char *story = told(DOCUMENT("stale value"));
    assert_contains(story, "direct_modex: ");
    const char *stale = strstr(story, "and the server is not asked.\nstale: That value "
                                      "is stale: a:0 has since committed \"new\".");
    assert_contains(stale, "value \"new\".\nrefresh: ");
    assert_null(stale ? strstr(strchr(stale, '"'), "stale: ") : NULL);
}

TEST(a_cached_query_is_told_as_perhaps_stale)
{
    const char *story = told(DOCUMENT("cached query"));
    assert_contains(story, "answered: The host answers PMIX_QUERY_NAMESPACES");
    assert_contains(story,
                    "stale: The answer to PMIX_QUERY_NAMESPACES comes from the cache of a:0.");
    assert_contains(story, "refreshed: ");
}

TEST(a_get_that_finds_nothing_says_where_it_looked)
{
    const char *story = told(DOCUMENT("gets that find nothing"));
    assert_contains(story, "NOT_FOUND.\noptional: ");
    assert_contains(story, "NOT_FOUND.\nimmediate: ");
    assert_contains(
        story, "scope: a:0 has put \"i\" with scope INTERNAL, so it never leaves that process.");
    assert_contains(story, "NOT_FOUND.\nno_direct_modex: ");
    assert_contains(story, "NOT_FOUND.\nwildcard: ");
    assert_contains(story, "not_put: a:0 has not put \"typo\".");
}

TEST(a_fence_that_times_out_says_who_is_missing)
{
    assert_contains(told(DOCUMENT("fence that times out")), "node2");
}

TEST(a_failed_run_gives_the_same_reason)
{
    const char *yaml = DOCUMENT("out of range");
    static const char reason[] = "\"k\" exists, published by a:0 with range LOCAL, and a:2 is on "
                                 "another node; publishing with range NAMESPACE would reach it.";
    assert_contains(strstr(with_file(1, yaml, "pmixsim run $T/s.yaml"), "because:"), reason);
    assert_contains(told_by(with_file(1, yaml, "pmixsim explain $T/s.yaml --format json")), reason);
    assert_contains(with_file(1, yaml, "pmixsim explain $T/s.yaml"),
                    "! The scenario expects SUCCESS");
}

TEST(a_deadlock_says_what_was_not_committed)
{
    assert_contains(with_file(1, DOCUMENT("not committed"), "pmixsim run $T/s.yaml"),
                    "because:  a:0 has put \"k\" but not committed it");
}

TEST(a_replayed_race_is_told_as_one)
{
    const char *output =
        shell(0, "pmixsim explore scenarios/examples/race.yaml --save $T/r.json > /dev/null; "
                 "pmixsim run --replay $T/r.json | grep because; pmixsim explain --replay "
                 "$T/r.json | grep -c 'called publish for'");
    assert_contains(output, "because:  app:0 has called publish for \"port\" already");
    assert_null(strstr(output, "Nobody"));
    assert_contains(output, "\n2\n");
}

TEST(a_large_run_is_told_briefly)
{
    const char *story = told(DOCUMENT("300 ranks"));
    assert_contains(story,
                    "And 294 more of this kind.\nEach of a:0-299 calls commit, and gets SUCCESS.");
}

TEST(telling_a_run_changes_neither_its_trace_nor_its_verdict)
{
    assert_string_equal(
        shell(0,
              "pmixsim run scenarios/examples/scopes.yaml --trace $T/a > /dev/null && pmixsim "
              "explain scenarios/examples/scopes.yaml --trace $T/b > /dev/null && cmp $T/a $T/b"),
        "");
}

TEST(the_tables_follow_the_profile)
{
    const char *manual = shell(0, "pmixsim explain ranges | tr -s ' '");
    assert_contains(
        manual,
        " PROC_LOCAL LOCAL NAMESPACE SESSION GLOBAL\n the publisher itself yes yes yes yes yes\n");
    assert_contains(manual, " another job, on its node no yes no yes yes\n");
    assert_contains(manual, " another session, on another node no no no no yes\n");
    assert_contains(manual, " another user, on its node no denied no denied denied\n");
    assert_contains(shell(0, "pmixsim explain RANGES --profile standard | tr -s ' '"),
                    " another user, on its node no yes no yes yes\n");
    const char *scopes = shell(0, "pmixsim explain scopes | tr -s ' '");
    assert_contains(scopes, " its job, on its node waits yes outside yes\n its job, on another "
                            "node waits outside yes yes\n");
    assert_contains(shell(0, "pmixsim explain scopes --format html"), "<th scope=col>REMOTE");
}

TEST(a_requirement_comes_with_its_source_its_cases_and_the_real_verdicts)
{
    const char *sheet = shell(0, "pmixsim explain put.reserved-key");
    assert_contains(strstr(sheet, "Source"), "PMIx_Put");
    assert_contains(strstr(sheet, "Cases"), "put.reserved-key");
    assert_contains(strstr(sheet, "library-4.2.2"), "fail");
    assert_contains(sheet, "a \"must\" for the library");
    shell(2, "pmixsim explain put.reserved-kye");
    assert_contains(shell_errors(), "did you mean \"put.reserved-key\"?");
    shell(2, "pmixsim explain");
    assert_contains(shell_errors(), "explain what?");
}

TEST(control_characters_stay_out_of_the_terminal)
{
    const char *text = with_file(0, DOCUMENT("control characters"), "pmixsim explain $T/s.yaml");
    assert_null(strchr(text, '\033'));
    assert_contains(text, "a\\x1b[31m");
}
