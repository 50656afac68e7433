/* The lessons, and the command that hands them out. */
#include "conformance/tests/support/shell.h"

TEST(every_lesson_passes_under_every_profile)
{
    assert_contains(shell(0, "pmixsim run lesson:all"), "11 passed, 0 failed");
    assert_contains(shell(0, "pmixsim run lesson:all --profile standard"), "11 passed, 0 failed");
    assert_contains(shell(0, "pmixsim run lesson:all --profile openpmix"), "11 passed, 0 failed");
}

TEST(only_the_lesson_on_races_has_one)
{
    const char *report = shell(1, "pmixsim run lesson:all --runs 20");
    assert_contains(report, "FAIL 10-race");
    assert_contains(report, "10 passed, 1 failed");
}

TEST(a_lesson_is_found_by_number_or_name_from_any_folder)
{
    shell(0, "cd $T && for name in 2 02 Scopes 02-scopes 02-scopes.yaml; do "
             "pmixsim lesson $name a/$name && pmixsim run a/$name/02-scopes.yaml && "
             "pmixsim run lesson:$name || exit; done");
    assert_contains(shell(0, "cd $T && pmixsim lesson 1 && cmp 01-put-commit-fence.yaml "
                             "$BUILD/share/pmixsim/scenarios/lessons/01-*"),
                    "pmixsim explain 01-put-commit-fence.yaml");
    assert_contains(shell(0, "pmixsim lesson"), " 3  direct-modex       Direct modex\n");
    assert_string_equal(json_at(shell_json(0, "pmixsim list lessons --format json"), "9/name"),
                        "race");
}

TEST(a_students_changes_are_kept_and_their_page_tells_them)
{
    assert_contains(shell(0, "cd $T && pmixsim lesson 2 && sed -i s/memory/my-own-key/ "
                             "02-scopes.yaml && cp 02-scopes.yaml mine && "
                             "pmixsim lesson 2 && pmixsim lesson all --format html && grep -q "
                             "my-own-key 02-scopes.html && cmp mine "
                             "02-scopes.yaml"),
                    "02-scopes.yaml: kept");
    assert_contains(shell(1, "cd $T && pmixsim lesson 2 && sed -i 's/scope: local/scope: global/' "
                             "02-scopes.yaml && pmixsim lesson 2 --format html"),
                    "02-scopes.html: the lesson fails");
}

TEST(the_pages_link_to_each_other_and_to_their_scenarios)
{
    const char *links =
        shell(0, "cd $T && pmixsim lesson all --format html && test $(ls | wc -l) = 23 && "
                 "for file in [01]*; do grep -q \"href=.$file\" index.html || exit; done && grep "
                 "'^<nav' 02-scopes.html");
    assert_contains(links, "rel=prev href=\"01-put-commit-fence.html\"");
    assert_contains(links, "rel=next href=\"03-direct-modex.html\"");
    assert_contains(links, "href=\"index.html\"");
}

TEST(a_wrong_call_for_a_lesson_says_what_is_wrong_and_writes_nothing)
{
    shell(2, "cd $T && pmixsim lesson 12 new; status=$?; test ! -e new && exit $status");
    assert_contains(shell_errors(), "there is no lesson \"12\"; give a number from 1 to 11");
    shell(2, "pmixsim explain lesson:");
    assert_contains(shell_errors(), "there is no lesson \"\"");
    shell(2, "cd $T && pmixsim lesson 1 2 3");
    assert_contains(shell_errors(), "takes one lesson");
    shell(2, "cd $T && pmixsim lesson 1 --format tap");
    assert_contains(shell_errors(), "as text, or with its page as html");
    shell(2, "touch $T/file && pmixsim lesson 1 $T/file/below");
    assert_contains(shell_errors(), "cannot make the folder");
}
