/* No output replaces a file that the command reads, or one that it was not told to replace. */
#include "conformance/tests/support/shell.h"

#include <pmixsim/mem.h>

#define RACE "$BUILD/share/pmixsim/scenarios/examples/race.yaml"
/* Fills $T with one input of each kind, and goes there. */
#define FILES                                                                                      \
    "cp -R conformance/tests/cli/inputs/. $T; cp sim/tests/two-packages.xml $T/node.xml; "         \
    "cd $T; cp " RACE " race.yaml; ln -s s.yaml soft; ln s.yaml hard; "                            \
    "echo data >data; echo library >lib.so; cp /bin/true app; "                                    \
    "pmixsim run s.yaml --format json --output result.json --write-expect known.yaml; "            \
    "pmixsim explore race.yaml >/dev/null; "

TEST(an_output_is_refused_that_names_an_input_by_any_name)
{
    static const char *const commands[] = {
        "run s.yaml --trace s.yaml",
        "run s.yaml --output ./cases/../s.yaml",
        "run s.yaml --write-expect s.yaml",
        "run s.yaml --output soft",
        "run soft --output s.yaml",
        "run s.yaml --output hard",
        "explain s.yaml --output s.yaml",
        "explore race.yaml --save race.yaml",
        "run cases --output cases/one.yaml",
        "run top.yaml --output middle.yaml",
        "run top.yaml --output base.yaml",
        "run top.yaml --trace node.xml",
        "run spawn.yaml --output hosts",
        "run s.yaml --expect known.yaml --output known.yaml",
        "run s.yaml --output data <data",
        "run --replay race.replay.json --trace race.replay.json",
        "run --replay race.replay.json --trace race.yaml",
        "report result.json --output result.json",
        "report result.json --expect known.yaml --output known.yaml",
        "run s.yaml --library ./lib.so --output lib.so",
        "run s.yaml --library none --client-library ./lib.so --output lib.so",
        "run s.yaml --launcher './app -n {n}' --output app",
        "run --library none --output app -- ./app",
        "run --library none --output data -- ./app --in=data",
        "explore --save app -- ./app",
        "explore --save data -- ./app data",
    };
    bytes_t script = {0};
    bytes_print(&script, FILES "all() { find . -type f | sort | xargs cksum; }; before=$(all)\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        bytes_print(&script,
                    "said=$(pmixsim %s 2>&1); case $?$said in 2*'which this command reads'*) ;; "
                    "*) echo \"%s: $said\";; esac\n",
                    commands[i], commands[i]);
    bytes_print(&script, "[ \"$before\" = \"$(all)\" ]");
    assert_string_equal(shell(0, script.data), "");
    free(script.data);
}

TEST(an_expectation_file_can_still_be_updated_and_an_older_report_replaced)
{
    shell(0,
          FILES "ls -i known.yaml >old; pmixsim run s.yaml --expect known.yaml --write-expect "
                "known.yaml --output data && ! ls -i known.yaml | cmp -s old && grep -q PASS data");
}

TEST(the_default_replay_file_replaces_nothing_and_is_not_saved_twice)
{
    const char *output =
        shell(0, "cd $T; echo mine >race.replay.json; ln -s absent race.2.replay.json; "
                 "pmixsim explore " RACE " >/dev/null; pmixsim explore " RACE "; "
                 "cat race.replay.json; LC_ALL=C ls");
    assert_contains(output, "run --replay race.3.replay.json");
    assert_contains(output, "mine\nrace.2.replay.json\nrace.3.replay.json\nrace.replay.json\n");
}

TEST(a_lessons_page_replaces_only_an_earlier_page)
{
    static const char *const names[] = {"index.html", "02-scopes.html"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *command = mem_format("cd $T; echo mine >%s; pmixsim lesson all --format html "
                                   ">/dev/null; echo $?; cat %s",
                                   names[i], names[i]);
        assert_string_equal(shell(0, command), "2\nmine\n");
        assert_contains(shell_errors(), "is not a lesson's page");
        free(command);
    }
    shell(0, "cd $T; pmixsim lesson all --format html && pmixsim lesson all --format html");
}

TEST(a_file_with_the_name_of_an_unfinished_output_is_kept)
{
    assert_string_equal(shell(0, "cd $T; sh -c 'echo mine >r.$$.part; exec pmixsim list lessons "
                                 "--output r' && cat r.*.part && grep -c put-commit-fence r"),
                        "mine\n1\n");
}
