/* The output that the manual quotes, and the scripts that check it. `make test-guide` runs the
 * guide's chapters, since they need real targets. */
#include "conformance/tests/support/shell.h"

#include <stdio.h>

/* Checks a chapter, which is written as for printf(1), and returns the complaints about it. */
static const char *check_chapter(int status, const char *text)
{
    char command[512];
    snprintf(command, sizeof(command),
             "R=$PWD && cd $T && printf '%s' > doc && $R/.ci/quotes --chapter doc", text);
    shell(status, command);
    return shell_errors();
}

#define BLOCK(language, lines) "```" language "\\n" lines "```\\n\\n"
#define GOOD_BLOCK BLOCK("console", "$ echo a\\na\\n")

TEST(the_docs_quote_what_is_really_printed)
{
    assert_contains(shell(0,
                          "R=$PWD && ln -s $BUILD $T/build && cd $T && pmixsim lesson all > log && "
                          "find $R/README.md $R/api $R/sim $R/scenarios $R/conformance $R/reports "
                          "-path $R/scenarios/guide -prune -o -name '*.md' -print0 | "
                          "xargs -0 $R/.ci/quotes $R/scenarios/lessons/*.yaml"),
                    " quoted, 0 wrong");
}

TEST(a_quote_that_is_wrong_or_incomplete_is_caught)
{
    assert_contains(shell(1, "printf '$ seq 3\\n1\\n...\\n\\n$ seq 3\\n1\\n3\\n\\n  $ seq 2\\n  "
                             "1\\n' > $T/doc && .ci/quotes $T/doc"),
                    "3 quoted, 2 wrong");
    assert_contains(shell_errors(), "doc:5: `seq 3` does not print what is quoted");
}

TEST(dots_within_a_line_stand_for_text_of_that_line_alone)
{
    check_chapter(0, BLOCK("console", "$ echo abc\\na...c\\n"));
    assert_contains(check_chapter(1, BLOCK("console", "$ seq 3\\n1...3\\n")), "does not print");
}

TEST(a_chapter_keeps_its_files_and_variables)
{
    check_chapter(0, BLOCK("sh", "# a.sh\\necho $A\\n")
                         BLOCK("console", "$ export A=b\\n$ sh \\\\\\n  a.sh\\nb\\n"));
}

TEST(a_chapter_must_say_when_a_command_fails)
{
    check_chapter(0, BLOCK("console", "$ false\\n$ echo $?\\n1\\n"));
    assert_contains(check_chapter(1, BLOCK("console", "$ false\\n")),
                    "doc:2: `false` exits with 1");
    assert_contains(check_chapter(1, BLOCK("console", "$ false | cat\\n")), "exits with 1");
    assert_contains(check_chapter(1, BLOCK("console", "$ true\\n$ echo $?\\n1\\n")),
                    "doc:3: `echo $?` does not print");
}

TEST(whatever_a_chapter_leaves_unchecked_is_an_error)
{
    const char *not_run = "doc:6: this block is not run";
    assert_contains(check_chapter(1, GOOD_BLOCK BLOCK("sh", "true\\n")), not_run);
    assert_contains(check_chapter(1, GOOD_BLOCK BLOCK("console", "$ true\\n\\nmore\\n")), not_run);
    assert_contains(check_chapter(1, GOOD_BLOCK "    true\\n"), not_run);
    assert_contains(check_chapter(1, GOOD_BLOCK "```sh\\ntrue\\n"), not_run);
    assert_contains(check_chapter(1, BLOCK("yaml", "# a.yaml\\n") GOOD_BLOCK),
                    "no later command uses a.yaml");
    assert_contains(check_chapter(1, BLOCK("console", "$ true\\n...\\n")),
                    "would match any output");
    assert_contains(check_chapter(1, BLOCK("console", "$ exit 0\\n") GOOD_BLOCK),
                    "`echo a` did not run to its end");
    assert_contains(check_chapter(1, "Only words.\\n"), "has no commands");
}

TEST(a_link_that_leads_nowhere_is_caught)
{
    assert_contains(shell(1, "printf '# The `--x` option\\n[a](#the---x-option) [b](a.md#gone)\\n"
                             "[c](gone.md) `[d](code)` [e](https://example.org)\\n' > $T/a.md && "
                             ".ci/links $T"),
                    "3 links, 2 broken");
    assert_contains(shell_errors(), "a.md:2: a.md#gone: there is no such heading");
    assert_contains(shell_errors(), "a.md:3: gone.md: there is no such file");
}
