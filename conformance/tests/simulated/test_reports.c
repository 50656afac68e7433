/* What a program's run has to say reaches every format of its report. */
#include "conformance/tests/simulated/commands.h"

TEST(a_warning_is_in_every_format_and_is_said_once)
{
    shell(0,
          "for f in text json junit tap html markdown; do " RUN
          "--format $f --output $T/$f -- " PROGRAMS
          "misuse leaves 2> $T/said && grep -q caller.finalize $T/$f && "
          "grep -q caller.finalize $T/said || exit 1; done; "
          "for f in text junit tap html markdown; do for runs in $T/json \"$T/json $T/json\"; do "
          "pmixsim report $runs --format $f | grep -q caller.finalize || exit 1; done; done");
    assert_string_equal(shell(0, ON(1, "misuse", "leaves") " 2>&1 | grep -c caller.finalize"),
                        "1\n");
}

/* A program that fails, after writing each of its arguments to $T/seen. */
#define ECHO                                                                                       \
    "cd $T; echo 'int main(int c, char **v) { FILE *f = fopen(\"seen\", \"w\"); "                  \
    "while (*++v) fprintf(f, \"[%s]\", *v); fclose(f); return 1; }' | cc -include stdio.h -xc - "  \
    "-o echo; "
#define ARGUMENTS                                                                                  \
    "\"$(printf 'a\\tb')\" \"$(printf '\\033%%s\\\\n\\047!')\" \"$(printf '\\55\\nx')\" "          \
    "'end\n\n' "                                                                                   \
    "'two  spaces' '' 'say \"\\' \"it's\" '<é&>' \"$(printf '\\302\\205\\357\\277\\277')\" "      \
    "'$HOME' '~'"

TEST(the_replay_line_of_every_format_gives_the_same_arguments)
{
    shell(0, ECHO "unescape() { sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/\"/g; s/&amp;/\\&/g'; }; "
                  "for f in text tap junit html json; do " RUN
                  "--format $f --output $f -- ./echo " ARGUMENTS
                  "; done; mv seen simulated; ./echo " ARGUMENTS
                  "; mv seen wanted; cmp simulated wanted || exit 1; "
                  "sed -n 's/^  replay: //p' text > 1.sh; sed -n '/^  replay: |/{n;p}' tap > 2.sh; "
                  "sed -n 's/^replay: //p' junit | unescape > 3.sh; "
                  "sed -n 's|.*Replay: <code>\\(.*\\)</code>.*|\\1|p' html | unescape > 4.sh; "
                  "for line in ?.sh; do for shell in sh bash; do "
                  "$shell $line; cmp seen wanted && rm seen || exit 1; done; done");
}
