/* `check --bisect`. */
#include "conformance/tests/real/commands.h"

#define WRAPPER_SOURCE "conformance/tests/real/programs/wrapper_library.c"

/* Of nine commits, the fifth does not build, and it is the first that git tries. */
TEST(git_finds_the_commit_with_the_fault_past_one_that_does_not_build)
{
    shell_file("history",
               "commit() { git -c user.name=t -c user.email=t@localhost commit -qam \"$1\"; }\n"
               "edit() { echo \"/* $1 */\" >>wrapper.c; commit \"$1\"; }\n"
               "git init -q . && git add wrapper.c && commit first\n"
               "edit second; edit third; edit fourth\n"
               "echo '#error' >>wrapper.c; commit broken\n"
               "sed -i /#error/d wrapper.c; edit mended\n"
               "sed -i 's/return commit()/return PMIX_SUCCESS/' wrapper.c; commit fault\n"
               "edit eighth; edit ninth\n");
    shell_file("judge",
               "rm -f wrapper.so\n"
               "cc -D_GNU_SOURCE -shared -fPIC $(pkg-config --cflags pmix) wrapper.c "
               "-Wl,--no-as-needed $LIBRARY -o wrapper.so\n"
               "pmixsim check --case put.global-other-node/collected --library ./wrapper.so "
               "--timeout 1 --bisect\n"
               "status=$?; echo $(git log -1 --format=%s) $status >>statuses; exit $status\n");
    const char *found =
        shell(0, "cp " WRAPPER_SOURCE " $T/wrapper.c && cd $T && sh history && "
                 "git bisect start HEAD HEAD~8 >&2 && timeout 60 git bisect run sh judge >&2 && "
                 "git log -1 --format='found %s' refs/bisect/bad && cat statuses");
    assert_contains(found, "found fault\nbroken 125\n");
    assert_contains(found, "mended 0\n");
    assert_contains(found, "fault 1\n");
}

TEST(a_selection_that_the_target_declines_is_skipped)
{
    shell_file("declined.yaml", DOCUMENT("declined"));
    shell(125, PMIXSIM "check $T/declined.yaml --library $LIBRARY --bisect");
    assert_contains(shell_errors(), "skip this commit");
}

TEST(only_a_failure_that_is_not_known_is_bad)
{
    shell(1, PMIXSIM "check publish.group-id --library $LIBRARY --bisect");
    shell(0, PMIXSIM "check publish.group-id --library $LIBRARY --bisect "
                     "--expect conformance/expectations/library-4.2.2.yaml");
    shell(0, PMIXSIM "check publish.group-id --bisect "
                     "--expect conformance/expectations/library-4.2.2.yaml");
}

TEST(a_warning_is_bad_only_where_the_expectation_file_asks_for_a_pass)
{
    shell_file("warned.yaml", DOCUMENT("warned"));
    assert_contains(shell(0, PMIXSIM "check $T/warned.yaml --bisect"), "1 warned");

    shell_file("warned.yaml", DOCUMENT("warned"));
    shell_file("none.yaml", "");
    shell(1, PMIXSIM "check $T/warned.yaml --bisect --expect $T/none.yaml");

    shell_file("warned.yaml", DOCUMENT("warned"));
    shell_file("fails.yaml", "- {case: mine.warned, verdict: fail, reason: It was worse.}\n");
    shell(0, PMIXSIM "check $T/warned.yaml --bisect --expect $T/fails.yaml");
}

TEST(a_mistake_of_the_user_ends_the_search)
{
    shell(128, PMIXSIM "check no-such-case --library $LIBRARY --bisect");
    shell(128, PMIXSIM "check put --libary $LIBRARY --bisect");
    shell(128, PMIXSIM "check put --library $LIBRARY --expect $T/absent.yaml --bisect");
    shell(128, PMIXSIM "check put --launcher no-preset --bisect");
    shell(128, PMIXSIM "check put --launcher mpirun --hosts a,a --bisect");
}
