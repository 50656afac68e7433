/* `explore --exhaustive` on programs whose ranks share more than PMIx. */
#include "conformance/tests/simulated/commands.h"

#define SEARCH "cd $T; timeout -k 5 60 pmixsim explore --exhaustive -n 2 "

TEST(a_race_for_a_file_for_memory_or_for_a_port_has_both_its_outcomes)
{
    static const char *const races[] = {"create", "look", "memory", "datagram"};
    for (size_t i = 0; i < COUNT_OF(races); i++) {
        char *command = mem_format(
            SEARCH "--jobs 2 -- " PROGRAMS "races %s | sed 's/[0-9]* runs, //'", races[i]);
        assert_contains(shell(0, command), "  every order tried: 2 distinct outcomes");
        free(command);
    }
}

TEST(a_program_that_does_not_repeat_itself_is_never_searched_completely)
{
    const char *text = shell(0, SEARCH "--runs 20 -- " PROGRAMS "races remember");
    assert_contains(text, "left out: the orders after a run that died, or did not repeat");
    assert_null(strstr(text, "  every order tried"));
}
