/* A real run harms nothing outside its folder, and is judged only if the target had its chance. */
#include "conformance/tests/real/commands.h"

#include <pmixsim/mem.h>

#define CLIENT_THAT " -- " CLIENT " "
#define CLIENT_OF_OURS " -- $BUILD/tests/real/client-of-ours finalizes"
#define MINE "mkdir $T/mine; echo data >$T/mine/f; "

static const char *const targets[] = {"--library $LIBRARY", "--launcher \"" LAUNCH " {n} 1\""};

/* The command has "%s" for the target. */
static const char *on(size_t target, int status, const char *form)
{
    char *command = mem_format(form, targets[target]);
    const char *output = shell(status, command);
    free(command);
    return output;
}

TEST(a_cleanup_outside_the_runs_folder_is_refused_and_deletes_nothing)
{
#define RUN_AND_FIND_MINE PMIXSIM "run $T/s.yaml %s; s=$?; [ -f $T/mine/f ] && exit $s"
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        shell_file("s.yaml", DOCUMENT("cleanup outside"));
        assert_contains(on(i, 2, MINE FILL_IN_FOLDER RUN_AND_FIND_MINE),
                        "s.yaml:3:39: PMIX_REGISTER_CLEANUP names");
        shell_file("s.yaml", DOCUMENT("cleanup that climbs out"));
        assert_contains(on(i, 2, MINE "TMPDIR=$T " RUN_AND_FIND_MINE),
                        "the job_control of a:0 was not made");
    }
}

TEST(a_program_that_never_reaches_the_target_is_not_judged)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        on(i, 2, PMIXSIM "run -n 2 %s" CLIENT_OF_OURS);
        assert_contains(shell_errors(), "connected to the target's server");
    }
    on(0, 2, PMIXSIM "run -n 2 %s -- true");
    assert_contains(shell_errors(), "no rank of true connected");
    on(0, 2, PMIXSIM "run -n 2 %s -- ./absent");
    assert_contains(shell_errors(), "cannot start ./absent");
}

TEST(the_client_library_takes_the_place_of_the_one_that_a_program_was_linked_with)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        assert_contains(on(i, 0, PMIXSIM "run -n 2 %s --client-library $LIBRARY" CLIENT_OF_OURS),
                        "1 on OpenPMIx");
}

TEST(a_program_that_opens_another_library_by_its_path_is_not_judged)
{
    shell_file("own.c", "#include <dlfcn.h>\n"
                        "int main(int n, char **words) {\n"
                        "  void *own = dlopen(words[1], RTLD_NOW | RTLD_DEEPBIND); char me[512];\n"
                        "  return ((int (*)())dlsym(own, \"PMIx_Init\"))(me, 0L, 0L);\n"
                        "}\n");
    on(0, 2,
       "cc -D_GNU_SOURCE $T/own.c -o $T/own && cp $LIBRARY $T && " PMIXSIM
       "run %s --client-library $LIBRARY -- $T/own $T/libpmix.so.2");
    assert_contains(shell_errors(), "connected to the target's server through");
}

TEST(a_missing_finalize_is_a_warning_and_under_strict_a_failure)
{
    on(0, 0, PMIXSIM "run -n 2 %s" CLIENT_THAT "leaves");
    assert_contains(shell_errors(), "warning: app:0-1 exits without a PMIx_Finalize");
    on(0, 1, PMIXSIM "run -n 2 --strict %s" CLIENT_THAT "leaves");
    assert_contains(shell_errors(), "[caller.finalize]");
    on(0, 0, PMIXSIM "run -n 2 --strict %s" CLIENT_THAT "finalizes");
    assert_null(strstr(shell_errors(), "PMIx_Finalize"));
}

TEST(the_first_rank_has_the_input_in_every_run)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        assert_string_equal(
            on(i, 0, "echo word | " PMIXSIM "run -n 2 %s" CLIENT_THAT "reads | grep read | sort"),
            "0 read word\n1 read nothing\n");
        assert_string_equal(
            on(i, 0, "echo word | " PMIXSIM "run --repeat 2 %s" CLIENT_THAT "reads | grep read"),
            "0 read word\n0 read word\n");
    }
}

TEST(a_low_soft_limit_on_open_files_is_raised_and_a_hard_one_is_named)
{
    shell_file("s.yaml", DOCUMENT("forty ranks"));
    on(0, 0, "ulimit -Sn 32; " PMIXSIM "run $T/s.yaml %s");
    shell_file("s.yaml", DOCUMENT("forty ranks"));
    assert_contains(on(0, 2, "ulimit -n 60; " PMIXSIM "run $T/s.yaml %s"),
                    "allows a process 60 open files");
}

TEST(a_crash_with_no_room_for_files_is_not_the_targets)
{
    shell_file("s.yaml", DOCUMENT("crash"));
    shell(2, "ulimit -f 4096; PMIX_MCA_gds=hash " PMIXSIM "run $T/s.yaml --library " FAULTY " >&2");
    assert_contains(shell_errors(), "see ulimit -f");
}
