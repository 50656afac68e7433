/* bin/pmixsim enters a plain program itself, and leaves all else to the command. */
#include "conformance/tests/simulated/commands.h"

#define COMMAND "$BUILD/libexec/pmixsim-command"
/* Builds $T/app, and goes there. It prints what a rank can tell of how it was started. */
#define APP                                                                                        \
    "cat >$T/app.c <<'END'\n#include <pmix.h>\n#include <stdio.h>\n#include <stdlib.h>\n"          \
    "int main(int argc, char **argv) { PMIx_Init(NULL, NULL, 0); printf(\"%s %d %p %s %s\\n\", "   \
    "argv[0], argc, (void *)main, getenv(\"LD_PRELOAD\"), getenv(\"GLIBC_TUNABLES\")); return "    \
    "PMIx_Finalize(NULL, 0); }\nEND\n"                                                             \
    "cc -w -Iapi/include -I$BUILD/include $T/app.c -L$BUILD/lib -Wl,-rpath,$BUILD/lib -lpmix -o "  \
    "$T/app; cd $T; "

TEST(a_plain_program_runs_without_the_command_and_as_it_would_with_it)
{
    assert_contains(shell(0, APP "mkdir bin libexec; cp $BUILD/bin/pmixsim bin; "
                                 "ln -s $BUILD/libexec/*.so libexec; "
                                 "bin/pmixsim run -n 2 -- ./app x >front && " COMMAND
                                 " run -n 2 -- ./app x | cmp - front && cat front"),
                    "(null) (null)\n");
    shell(2, "mkdir $T/bin; cp $BUILD/bin/pmixsim $T/bin; $T/bin/pmixsim --version");
    assert_contains(shell_errors(), "/libexec/pmixsim-command");
}

TEST(any_other_command_line_gives_what_the_command_gives)
{
    assert_string_equal(
        shell(0,
              APP "cp app setuid; chmod u+s setuid; cp app plain; chmod -x plain; "
                  "head -c 100 app >short; chmod +x short; ln -s $BUILD/bin/pmixsim link; "
                  "for words in '-- ./setuid' '-- ./plain' '-- ./short' '-- ./absent' '-- ./' -- "
                  "'--absent -- ./app' '-- ./app : ./app' '--library=absent -- ./app'; do "
                  "./link run $words >front 2>&1; echo $? >>front; " COMMAND
                  " run $words >command 2>&1; echo $? >>command; "
                  "cmp front command && tail -n 1 front; done | xargs"),
        "2 2 2 2 2 2 2 0 2\n");
}

TEST(the_front_is_not_overwritten_by_a_report)
{
    shell(2, "mkdir $T/bin $T/libexec; cp $BUILD/bin/pmixsim $T/bin; cp " COMMAND " $T/libexec; "
             "$T/bin/pmixsim run --output $T/bin/pmixsim scenarios/examples/wireup.yaml; "
             "status=$?; cmp $BUILD/bin/pmixsim $T/bin/pmixsim && exit $status");
}

TEST(a_plain_program_starts_without_hwloc_and_zlib)
{
    shell(0, APP "echo >libhwloc.so.15; echo >libz.so.1; LD_LIBRARY_PATH=$T " RUN "-n 2 -- ./app");
}
