/* Python scripts as virtual processes. */
#include "conformance/tests/simulated/commands.h"

#define PYTHON "/usr/bin/python3 "
#define SCRIPTS "conformance/tests/simulated/scripts/"
#define EXCHANGE "scenarios/programs/exchange.py"
/* Writes app.py in $T, and goes there. The text begins on line 6. */
#define APP(text)                                                                                  \
    "cd $T; cat >app.py <<'END'\n#!/usr/bin/env python3\nimport os, sys, threading, time\nfrom "   \
    "pmix import *\nclient = PMIxClient()\nrank = client.init()[1]['rank']\n" text                 \
    "\nclient.finalize()\nEND\n"
#define RANKS(count) RUN "-n " #count " -- " PYTHON "app.py"
#define PAGE(page, before, after)                                                                  \
    RUN "-- " PYTHON SCRIPTS "pages.py " page " \"" before "\" \"" after "\""

TEST(the_python_forms_of_the_three_pages_run_as_they_are_written)
{
    assert_string_equal(shell(0, PAGE("put", "", "foo.get(None, 'mykey')[1]['value']")), "0 42\n");
    assert_string_equal(shell(0, PAGE("lookup", "", "PMIX_ERR_NOT_FOUND")), "-46 -46\n");
    assert_string_equal(
        shell(0, PAGE("lookup",
                      "foo.publish([{'key': 'mykey', 'value': 'here', 'val_type': PMIX_STRING}])",
                      "data[0]['value']['value'], data[0]['proc']")),
        "0 here {'nspace': 'app', 'rank': 0}\n");
    assert_string_equal(
        shell(0, PAGE("query", "", "results[0]['key'], results[0]['value']['array'][0]['value']")),
        "0 pmix.qry.res app\n");
}

TEST(values_cross_nodes_in_either_shape_and_malformed_ones_are_refused_by_field)
{
    assert_string_equal(shell(0, RUN "-n 2 --nodes 2 -- " PYTHON SCRIPTS "values.py"),
                        "19 values, 18 refusals\n19 values, 18 refusals\n");
}

TEST(the_methods_of_each_family_work_in_both_forms)
{
    assert_string_equal(shell(0, RUN "-n 2 -- " PYTHON SCRIPTS "methods.py" SORTED),
                        "child 0\nchild 0\ndone\ndone\n");
    shell(0, RUN "-n 2 --profile standard -- " PYTHON SCRIPTS "methods.py");
}

TEST(every_constant_of_the_table_is_in_the_module)
{
    shell(0, RUN "-- " PYTHON "-c 'import pmix\nrows = [line.split(chr(9)) for line in "
                 "open(\"api/abi/constants.tsv\")][1:]\nassert len(rows) > 1000 and "
                 "all(getattr(pmix, row[0]) == eval(row[2]) for row in rows)'");
}

TEST(each_rank_has_its_own_modules_environment_and_virtual_time)
{
    assert_string_equal(
        shell(0,
              APP("import state\nstate.seen.append(rank)\nbegan = time.monotonic()\n"
                  "time.sleep(3600 * (2 - rank))\nslept = round(time.monotonic() - "
                  "began)\nclient.fence()\n"
                  "print(state.seen, os.environ['PMIX_RANK'], os.uname().nodename, slept, "
                  "time.gmtime()[:4])") "echo 'seen = []' >state.py; " RUN
                                        "-n 2 --nodes 2 --tag-output -- " PYTHON "app.py" SORTED),
        "[app,0]<stdout>: [0] 0 node1 7200 (2020, 1, 1, 2)\n[app,1]<stdout>: [1] 1 node2 3600 "
        "(2020, 1, 1, 2)\n");
}

TEST(a_run_repeats_whether_or_not_python_has_cached_its_bytecode)
{
    shell(0, APP("import random\nprint(random.random(), list({'a', 'b', 'c'}), client.fence(), "
                 "time.time())") "unset PYTHONDONTWRITEBYTECODE; export "
                                 "PYTHONPYCACHEPREFIX=$T/cache; for run in cold warm; do " RUN
                                 "-n 2 --seed 7 --trace $run.jsonl -- " PYTHON
                                 "app.py >$run || exit; done; "
                                 "grep -q PMIx_Fence cold.jsonl && cmp cold warm && cmp cold.jsonl "
                                 "warm.jsonl");
}

TEST(a_script_is_started_by_its_first_line_from_a_copy_of_the_build)
{
    assert_string_equal(
        shell(0, "mkdir -p $T/a:b/share/pmixsim; cp -r $BUILD/bin $BUILD/lib* $T/a:b; cp -r "
                 "$BUILD/share/pmixsim/python $T/a:b/share/pmixsim; " APP(
                     "print(sys.argv)") "chmod +x app.py; timeout 60 a:b/bin/pmixsim run -- "
                                        "./app.py 'x y'"),
        "['./app.py', 'x y']\n");
}

TEST(a_script_that_is_started_directly_is_a_singleton)
{
    assert_string_equal(
        shell(0, APP("print(rank, client.fence())") "PYTHONPATH=$BUILD/share/pmixsim/python " PYTHON
                                                    "app.py"),
        "0 0\n");
}

TEST(an_exception_and_an_exit_status_name_their_rank)
{
    shell(1, APP("client.finalize()\nsys.exit(7 if rank == 2 else 1 // (rank - 1) * 0)") RANKS(3));
    assert_contains(shell_errors(), "app:1: Traceback (most recent call last):\n");
    assert_contains(shell_errors(), "app:1 exited with status 1");
    assert_contains(shell_errors(), "app:2 exited with status 7");
    assert_null(strstr(shell_errors(), "app:0"));
}

TEST(a_deadlock_and_a_misuse_name_the_line_of_the_script)
{
    assert_string_equal(
        shell(1, APP("if rank: print('stuck'); threading.Event().wait()\nclient.fence()") RANKS(2)),
        "stuck\n");
    assert_contains(shell_errors(), "deadlock: app:0 waits in PMIx_Fence at app.py:7 for app:1");
    shell(0, APP("sys.exit()") RANKS(1));
    assert_contains(shell_errors(), "for its PMIx_Init at app.py:5 [caller.finalize]");
}

TEST(a_race_in_a_script_is_found_and_replayed)
{
    shell(
        1,
        APP("if rank: time.sleep(0.0002); assert client.lookup([{'key': 'k'}])[0] == PMIX_SUCCESS\n"
            "else: client.publish([{'key': 'k', 'value': 1, 'val_type': "
            "PMIX_INT}])\nclient.fence()")
            RANKS(2) " || exit 3; timeout 120 pmixsim explore --save race.json -n 2 -- " PYTHON
                     "app.py; [ $? = 1 ] || exit 4; " RUN "--replay race.json");
    assert_contains(shell_errors(), "AssertionError");
}

TEST(python_that_cannot_be_simulated_is_refused)
{
    shell(2, APP("os.system('true')") RANKS(1));
    assert_contains(shell_errors(), "app:0 calls system, which cannot be simulated");
    shell(2, RUN "-- " PYTHON "-W error -sI " EXCHANGE);
    assert_contains(shell_errors(), "-E or -I, which hides the simulator's pmix module");
    shell(2, "cd $T; echo 'pass' >app.py; " RUN "-- ./app.py");
    assert_contains(shell_errors(), "run it as python3 ./app.py");
    assert_contains(shell(2, "cd $T; cp /bin/true python2; " RUN
                             "--output r.txt -- ./python2; status=$?; cat r.txt; exit $status"),
                    "is not CPython 3.8 or later");
    shell(1, APP("PMIxServer()") RANKS(1));
    assert_contains(shell_errors(), "has PMIxClient, and no PMIxServer");
}
