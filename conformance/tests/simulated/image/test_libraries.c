/* Each rank has its libraries to itself, linked or opened. */
#include "conformance/tests/simulated/image/commands.h"

TEST(a_linked_library_has_globals_for_each_rank_and_thread_locals_for_each_thread)
{
    assert_string_equal(shell(0, ON(3, "image/links", "keeps_state") SORTED),
                        "0 links linked\n1 links linked\n2 links linked\n");
    shell(0, ON(3, "image/links-fixed", "keeps_state"));
}

TEST(so_has_an_opened_one_and_they_are_fresh_when_it_is_opened_again)
{
    shell(0, OPENS(3, "keeps_state libfirst.so"));
    shell(0, OPENS(3, "keeps_state ./libstatic.so"));
}

TEST(so_has_one_that_python_opens)
{
    shell_file("app.py", "import ctypes, os, sys\n"
                         "library = ctypes.CDLL(sys.argv[1])\n"
                         "value = ctypes.c_int.in_dll(library, 'library_value')\n"
                         "value.value += int(os.environ['PMIX_RANK'])\n"
                         "import time; time.sleep(1)\n"
                         "print(value.value)\n");
    assert_string_equal(
        shell(0, RUN "-n 2 -- /usr/bin/python3 $T/app.py " IMAGES "libneeder.so" SORTED), "7\n8\n");
}

/* Each of the two ranks must say what the program says as a real process. */
static void assert_speaks_as_a_process(const char *words, const char *expected)
{
    char *alone = mem_format(AMONG_IMAGES "SPEAK=1 %s", words),
         *ranks = mem_format(
             AMONG_IMAGES
             "SPEAK=1 " RUN "-n 2 --tag-output -- %s >$T/out && "
             "sed -n 's/^.app,0.<stdout>: //p' $T/out && sed -n 's/^.app,1.<stdout>: //p' $T/out",
             words),
         *twice = mem_format("%s%s", expected, expected);
    assert_string_equal(shell(0, alone), expected);
    assert_string_equal(shell(0, ranks), twice);
    free(alone);
    free(ranks);
    free(twice);
}

TEST(constructors_destructors_and_exit_handlers_run_in_each_rank_in_the_loaders_order)
{
    assert_speaks_as_a_process("./links ends",
                               "construct linked\natexit program\ndestruct program\n"
                               "destruct linked\natexit linked\n");
    assert_speaks_as_a_process(
        "./opens closes",
        "construct second\nconstruct needer\ndestruct needer\natexit needer\n"
        "destruct second\natexit second\nclosed\nconstruct first\nconstruct opener\nkept\n"
        "atexit opener\natexit first\ndestruct opener\ndestruct first\n");
}

TEST(a_rank_finds_no_symbol_of_a_library_that_only_another_has_opened)
{
    shell(0, OPENS(3, "sees_only_its_own"));
}

TEST(a_function_may_come_from_a_library_that_is_made_global_later)
{
    shell(0, AMONG_IMAGES "./opens binds_late");
    shell(0, OPENS(2, "binds_late"));
    shell(2, OPENS(2, "binds_late too-early"));
    assert_said_in("uses library_name", "libraries/late.c", "late_name");
}

TEST(dlopen_searches_its_callers_folders_and_each_rank_has_its_own_error)
{
    shell(0, AMONG_IMAGES "./opens searches_from_its_caller");
    shell(0, OPENS(3, "searches_from_its_caller"));
}

TEST(any_libpmix_is_the_simulator)
{
    shell(0, OPENS(2, "finds_stand_ins libpmix.so"));
    shell(0, OPENS(2, "finds_stand_ins pmix/libpmix.so.2"));
    shell(0, "ln -s " IMAGES "libpmix.so.0 $T/renamed; " OPENS(2, "finds_stand_ins $T/renamed"));
    assert_string_equal(shell(0, OPENS(1, "uses_internals libinternals-old.so none")), "1\n");
}

TEST(a_symbol_of_libpmix_that_we_lack_is_refused_by_name)
{
    static const char *const programs[] = {"internals-linked",
                                           "opens uses_internals libinternals.so",
                                           "opens uses_internals libinternals-old.so", "internals"},
                             *const kinds[] = {"function", "variable"};
    for (size_t i = 0; i < COUNT_OF(programs) * COUNT_OF(kinds); i++) {
        char *command = mem_format(AMONG_IMAGES RUN "--format junit --output $T/report -- ./%s %s; "
                                                    "status=$?; cat $T/report; exit $status",
                                   programs[i / 2], kinds[i % 2]);
        const char *report = shell(2, command);
        assert_contains(report, "uses pmix_internal_");
        assert_contains(report, "libpmix does not have");
        free(command);
    }
    shell(2, ON(2, "image/internals-now", "function"));
    assert_said_in("uses pmix_internal_function", "libraries/internals.c", "function");
    shell(2, ON(2, "image/internals-linked", "variable"));
    assert_said_in("uses pmix_internal_variable", "libraries/internals.c", "variable");
}

TEST(one_that_is_never_used_does_no_harm)
{
    shell(0, ON(2, "image/internals-now", "none"));
    shell(0, ON(2, "image/internals-linked", "none"));
    assert_string_equal(shell(0, OPENS(1, "uses_internals libinternals-now.so none")), "1\n");
}

TEST(what_would_change_all_ranks_at_once_is_refused)
{
    shell(0, OPENS(2, "rewrites_code"));
    shell(2, OPENS(2, "makes_namespace"));
    assert_contains(shell_errors(), "calls dlmopen at opens.c:");
    shell(2, OPENS(2, "sets_allocator"));
    assert_contains(shell_errors(), "calls json_set_alloc_funcs at opens.c:");
}

TEST(so_is_a_change_to_the_pages_of_the_globals)
{
    shell(2, OPENS(2, "gives_up_globals madvise"));
    assert_contains(shell_errors(), "with madvise at opens.c:");
    shell(2, OPENS(2, "gives_up_globals munmap"));
    assert_contains(shell_errors(), "with munmap at opens.c:");
    shell(2, OPENS(2, "gives_up_globals mmap"));
    assert_contains(shell_errors(), "with mmap at opens.c:");
}

TEST(a_library_with_the_abi_of_mpich_is_refused_by_name)
{
    shell_file("mpi.c", "void MPIR_Dup_fn(void) {}\n");
    shell(2, "cc -shared -fPIC $T/mpi.c -o $T/libmpi.so; " OPENS(2, "keeps_state $T/libmpi.so"));
    assert_contains(shell_errors(), "uses MPICH");
}

TEST(a_report_has_a_librarys_line_if_it_has_lines_and_otherwise_its_callers)
{
    shell(1, "cp " IMAGES
             "libfirst.so \"$T/a'\\\"; \\$b.so\"; " OPENS(2, "waits_in_library \"$T\"/a*.so"));
    assert_said_in("waits in PMIx_Fence", "libraries/library.c", "library_fence");
    shell(1, OPENS(2, "waits_in_library libstripped.so"));
    assert_said_in("waits in PMIx_Fence", "programs/opens.c", "waits_in_library");
}

TEST(each_rank_reads_back_what_it_wrote_however_much_the_ranks_have_in_common)
{
    assert_string_equal(
        shell(0, AMONG_IMAGES RUN "-n 9 -- ./links writes_at_random ./links writes_at_random"),
        "spawned\n");
}

/* A hundred whole copies would take 6 GiB. */
TEST(globals_that_a_rank_leaves_alone_take_no_memory)
{
    shell(0, "ulimit -d 1500000; " ON(100, "image/links", "has_large_globals"));
}

TEST(each_rank_has_its_own_cxx_library)
{
    assert_string_equal(shell(0, ON(3, "image/streams", "") SORTED),
                        "0 ends\n0 ff 0.5 0\n1 255 0,5 1\n1 ends\n2 255 0.5 1\n2 ends\n");
}
