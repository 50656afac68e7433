/* Several executables in one run. */
#include "conformance/tests/simulated/image/commands.h"

#define TOGETHER(words) AMONG_IMAGES RUN "-- " words

TEST(each_executable_has_its_own_thread_locals_copy_relocations_and_name)
{
    assert_string_equal(
        shell(0, TOGETHER("./links keeps_state : -n 2 ./links-stripped keeps_state : "
                          "./links-fixed keeps_state") SORTED),
        "0 links linked\n1 links-stripped linked\n2 links-stripped linked\n3 links-fixed linked\n");
}

/* Its exit status is 0 if both ends of its array are its own. */
#define WITH_THREAD_LOCALS(size, name)                                                             \
    "echo '#include <unistd.h>\n__thread volatile int a[" size " / 4]; int main(void) {"           \
    "  int n = sizeof a / 4 - 1, was = a[0] | a[n]; a[0] = a[n] = getpid(); usleep(9);"            \
    "  return was || a[0] != getpid() || a[n] != getpid(); }' | cc -pie -fPIE -xc - -o " name "; "

TEST(large_thread_locals_fit_whichever_executable_has_them)
{
    shell(0, "cd $T; " WITH_THREAD_LOCALS("32768", "small") WITH_THREAD_LOCALS("1048576", "large")
                 WITH_THREAD_LOCALS("524288", "middle") RUN "-- ./small : ./middle : -n 2 ./large");
    shell(0, "cd $T; " WITH_THREAD_LOCALS("32768", "small") RUN "-- true : -n 2 ./small");
    shell(0, "cd $T; cc() { gcc -fsanitize=address \"$@\"; }; " WITH_THREAD_LOCALS("4", "small")
                 WITH_THREAD_LOCALS("65536", "large") RUN "-- ./small : ./large");
}

/* Each run is a child process, and its ranks write to one page more than those of the last. So one
 * has had as many page faults, when it first switches ranks, as its parent had when it last looked.
 */
TEST(large_globals_are_a_ranks_own_in_each_of_many_runs)
{
    shell(0, "cd $T; echo '#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
             "volatile char large[1 << 20]; int main(void) {"
             "  FILE *ranks = fopen(\"ranks\", \"a\"); long pages = ftell(ranks) / 2;"
             "  fputc(0, ranks); fclose(ranks); volatile char *room = malloc(4 << 20);"
             "  while (pages--) room[pages * 4096] = 1;"
             "  int was = large[500000]++; usleep(9); return was; }' | cc -xc - -o app; " RUN
             "--repeat 400 -n 2 -- ./app");
}

TEST(each_finds_the_libraries_in_its_own_folders)
{
    assert_string_equal(shell(0, TOGETHER("./links keeps_state : other/links keeps_state") SORTED),
                        "0 links linked\n1 links other/linked\n");
    shell(0, TOGETHER("./links spawns ./opens searches_from_its_caller"));
}

TEST(a_spawned_program_may_be_cxx)
{
    assert_string_equal(shell(0, TOGETHER("./links spawns ./streams") SORTED),
                        "0 ends\n0 ff 0.5 0\n1 255 0,5 1\n1 ends\nspawned\n");
}

TEST(or_know_nothing_of_pmix_and_close_its_output)
{
    assert_string_equal(shell(0, TOGETHER("./links spawns /bin/echo hello")),
                        "hello\nhello\nspawned\n");
    assert_string_equal(shell(0, TOGETHER("./links spawns true")), "spawned\n");
}

TEST(a_compiled_program_runs_beside_python_and_has_its_own_lines)
{
    shell(1, TOGETHER("/usr/bin/python3 -c 'print(1)' : ./links crashes"));
    assert_said_in("app:1 died of SIGSEGV", "programs/links.c", "crashes");
}

static void assert_spawn_is_refused(const char *making, const char *cause)
{
    char *command = mem_format("cd $T; %s; " RUN "-- " IMAGES "links spawns ./p", making);
    shell(2, command);
    assert_contains(shell_errors(), "is to be ./p, but that ");
    assert_contains(shell_errors(), cause);
    free(command);
}

TEST(one_that_cannot_be_loaded_beside_another_is_refused_with_the_cause)
{
    assert_spawn_is_refused("cp " IMAGES "links-fixed p", "is not position-independent");
    assert_spawn_is_refused("echo '#!/bin/sh' >p; chmod +x p", "is a script");
    assert_spawn_is_refused("head -c 8192 " IMAGES "opens >p; chmod +x p", "");
    assert_spawn_is_refused(
        "echo '__thread char a[1 << 20]; int main(void) { return *a; }' | cc -pie -fPIE -xc - -o p",
        "has 1048576 bytes of thread-local variables");
    assert_spawn_is_refused("echo 'int main(void) { return 0; }' | cc -pie -fPIE -xc - -o p -xnone "
                            "-Wl,--no-as-needed " IMAGES "libfirst.so",
                            "libfirst.so: cannot open shared object file");
}
