/* Python ranks that begin from an interpreter which another has started. There are two
 * templates, one for each secret of the hashes. */
#include "conformance/tests/simulated/commands.h"

#define PYTHON "/usr/bin/python3 "
#define FILE_(name, text)                                                                          \
    "cd $T; mkdir -p $(dirname " name "); cat >" name " <<'END'\n" text "\nEND\n"
#define APP(text) FILE_("app.py", text)
#define SITE(text) FILE_("site/sitecustomize.py", text) "export PYTHONPATH=$T/site; "
#define RANKS RUN "-n 12 --nodes 3 -- " PYTHON "app.py"
/* How many different values each of the words of a line has. */
#define DISTINCT                                                                                   \
    " | awk '{ for (i = 1; i <= NF; i++) n[i] += !seen[i, $i]++ } END { for (i = 1; i in n; i++) " \
    "printf \"%d \", n[i] }'"

TEST(later_ranks_have_the_imported_modules_of_an_earlier_one)
{
    assert_string_equal(shell(0, APP("import json, random\nfrom pmix import (\n  PMIxClient)\n"
                                     "print(id(json), id(random), id(PMIxClient))") RANKS DISTINCT),
                        "2 2 2 ");
}

TEST(what_a_rank_changes_in_them_is_its_own)
{
    assert_string_equal(
        shell(0,
              APP("import json, os, signal, sys, threading, time, pmix\n"
                  "client = pmix.PMIxClient()\nrank = client.init()[1]['rank']\n"
                  "assert not hasattr(json, 'mine') and 'MINE' not in os.environ\n"
                  "assert signal.getsignal(signal.SIGPIPE) == signal.SIG_IGN\n"
                  "json.mine = rank; sys.argv.append(rank); os.environ['MINE'] = str(rank)\n"
                  "os.mkdir(str(rank)); os.chdir(str(rank))\n"
                  "other = threading.Thread(target=client.fence); other.start(); other.join()\n"
                  "assert threading.current_thread() is threading.main_thread()\n"
                  "assert threading.main_thread().native_id == os.getpid()\n"
                  "assert os.environ['PMIX_RANK'] == os.environ['MINE'] == str(json.mine)\n"
                  "assert sys.argv[1:] == [rank] and os.getcwd().endswith(f'/{rank}')\n"
                  "try: signal.pthread_kill(threading.get_ident(), signal.SIGINT); time.sleep(1)\n"
                  "except KeyboardInterrupt: print(rank)\n"
                  "client.finalize()") RANKS DISTINCT),
        "12 ");
}

TEST(random_numbers_differ_between_all_ranks_and_hashes_between_neighbours)
{
#define DRAWS APP("import os, random\nprint(random.random(), os.urandom(8).hex(), hash('a'))")
    assert_string_equal(shell(0, DRAWS RANKS DISTINCT), "12 12 2 ");
    assert_string_equal(shell(0, DRAWS RUN "-n 7 -- " PYTHON "app.py" DISTINCT), "7 7 7 ");
    assert_string_equal(shell(0, DRAWS "PYTHONHASHSEED=random " RANKS DISTINCT), "12 12 12 ");
    assert_string_equal(shell(0, DRAWS "PYTHONHASHSEED=1 " RANKS DISTINCT), "12 12 1 ");
}

TEST(a_rank_is_the_same_whether_it_has_started_its_interpreter_or_not)
{
    /* With `random`, no rank has a template. */
    assert_string_equal(
        shell(0, APP("import logging, random, time\n"
                     "print(random.random(), time.time(), logging._startTime, file=open('all', "
                     "'a'))") "for secret in '' random; do PYTHONHASHSEED=$secret " RUN
                              "--repeat 2 -n 8 -- " PYTHON "app.py || exit; done; "
                              "cut -d' ' -f1 all | sort | uniq -c | awk '{ print $1 }' | uniq -c | "
                              "xargs"),
        "8 4\n");
}

TEST(site_code_that_tells_ranks_apart_runs_in_each)
{
#define KEEPS(value)                                                                               \
    SITE("import os, random, socket\nkept = " value)                                               \
    APP("import sitecustomize\nprint(sitecustomize.kept)") RANKS DISTINCT
    assert_string_equal(shell(0, KEEPS("os.environ['PMIX_RANK']")), "12 ");
    assert_string_equal(shell(0, KEEPS("dict(os.environ)['PMIX_RANK']")), "12 ");
    assert_string_equal(shell(0, KEEPS("os.getpid()")), "12 ");
    assert_string_equal(shell(0, KEEPS("random.random()")), "12 ");
    assert_string_equal(shell(0, KEEPS("os.urandom(8).hex()")), "12 ");
    assert_string_equal(shell(0, KEEPS("open('/proc/self/stat').read().split()[0]")), "12 ");
    assert_string_equal(shell(0, KEEPS("socket.gethostname()")), "3 ");
}

TEST(what_a_start_prints_or_writes_comes_from_each_rank)
{
    assert_string_equal(shell(0, SITE("print('site')") APP("pass") RANKS " | grep -c site"),
                        "12\n");
    assert_string_equal(
        shell(0, SITE("with open('log', 'a') as log: log.write('x')") RANKS "; cat log"),
        "xxxxxxxxxxxx");
    assert_string_equal(shell(0, FILE_("json.py", "print('mine')") APP("import json, this") RANKS
                              " | grep -c '^mine\\|^The Zen'"),
                        "24\n");
}

TEST(a_start_that_changes_the_process_does_so_for_each_rank)
{
    assert_string_equal(shell(0, SITE("import os\nos.chdir('site')")
                                     APP("import os; print(os.getcwd())") RUN
                              "-n 12 -- " PYTHON "$T/app.py | grep -c /site"),
                        "12\n");
    assert_string_equal(
        shell(0, SITE("import os, signal\nos.environ['SET'] = 'set'\n"
                      "signal.signal(signal.SIGUSR1, lambda *_: print(os.environ['SET'], id(os)))")
                     APP("import os, signal; os.kill(os.getpid(), signal.SIGUSR1)") RANKS
              " | sort | uniq -c | grep -c '6 set'"),
        "2\n");
}

TEST(one_rank_alone_succeeds_in_a_change_of_files_that_site_makes)
{
    assert_string_equal(
        shell(0, SITE("import os\n"
                      "try: os.mkdir('lock'); os.first = True\n"
                      "except FileExistsError: os.first = False")
                     APP("import os; print(os.first)") "PYTHONDONTWRITEBYTECODE=1 " RANKS
                                                       " | grep -c True"),
        "1\n");
}

TEST(a_module_that_shadows_one_of_pythons_runs_once_in_each_rank)
{
    assert_string_equal(shell(0, FILE_("token.py", "print('mine'); raise SystemExit")
                                     APP("import tokenize") RANKS " | grep -c mine"),
                        "12\n");
}

TEST(no_import_is_run_ahead_of_code_that_follows_a_docstring_or_from_inside_one)
{
    assert_string_equal(shell(0, FILE_("own/json.py", "print('mine')") APP(
                                     "'''A'''; import sys; sys.path.insert(0, 'own')\nimport json")
                                     RANKS " | grep -c mine"),
                        "12\n");
    assert_string_equal(shell(0, APP("'''A\\'''\nimport this\n'''") RANKS " | grep -c Zen; true"),
                        "0\n");
}

TEST(imports_draw_random_bytes_in_the_order_of_the_script)
{
    assert_string_equal(shell(0, APP("import multiprocessing, random\nprint(random.random())") RANKS
                              " | sort >shared; PYTHONHASHSEED=random " RANKS
                              " | sort | cmp - shared && "
                              "grep -c '^0' shared"),
                        "12\n");
}

TEST(a_later_job_sees_the_files_that_an_earlier_one_has_written)
{
    assert_string_equal(
        shell(0, APP("import os, sys\nfrom pmix import *\nclient = PMIxClient()\n"
                     "me = client.init()[1]\nif os.path.exists('made/done'):\n import late\n"
                     "client.fence()\nif me['rank'] == 0 and not os.path.exists('made'):\n"
                     " os.mkdir('made'); open('made/done', 'w').close()\n"
                     " with open('made/late.py', 'w') as file: file.write('print(\"late\")')\n"
                     " client.spawn([], [{'cmd': sys.executable, 'argv': [sys.executable, "
                     "'app.py'], 'maxprocs': 4}])\n"
                     "client.finalize()") "PYTHONPATH=$T/made " RANKS " | grep -c '^late'"),
        "4\n");
}

TEST(site_code_reads_the_clock_when_its_own_rank_starts)
{
    assert_string_equal(shell(0, SITE("import time\ntime.at_start = time.monotonic()") APP(
                                     "import sys, time\nfrom pmix import "
                                     "*\nprint(round(time.at_start - "
                                     "time.monotonic()), type(time.monotonic) is type(len))\n"
                                     "client = PMIxClient()\n"
                                     "if client.init()[1]['rank'] == 0 and time.monotonic() < 50:\n"
                                     " time.sleep(50); client.spawn([], [{'cmd': sys.executable, "
                                     "'argv': "
                                     "[sys.executable, 'app.py'], 'maxprocs': "
                                     "2}])\nclient.finalize()") "PYTHONDONTWRITEBYTECODE=1 " RANKS
                                                                " | grep -c '^0 True'"),
                        "14\n");
}

TEST(objects_are_finalized_at_exit)
{
    assert_string_equal(
        shell(0, APP("import json\ndef cycle(): pass\njson.unclosed = open('data', 'a')\n"
                     "json.unclosed.write('x')") RANKS "; cat data"),
        "xxxxxxxxxxxx");
    assert_string_equal(shell(0, APP("import gc\nclass Last:\n def __del__(self): print('gone')\n"
                                     "last = Last(); gc.collect()") RANKS " | grep -c gone"),
                        "12\n");
}

TEST(threads_spawns_and_searches_work_in_ranks_that_are_copies)
{
#define PARENT                                                                                     \
    APP("import concurrent.futures, sys\nfrom pmix import *\nclient = PMIxClient()\n"              \
        "me = client.init()[1]\nif me['rank'] == 5 and not sys.argv[1:]:\n"                        \
        " client.spawn([], [{'cmd': sys.executable, 'argv': ['python3', 'app.py', 'x'], "          \
        "'maxprocs': 4}])\n"                                                                       \
        "with concurrent.futures.ThreadPoolExecutor() as pool: "                                   \
        "print(pool.submit(client.fence).result())\n"                                              \
        "client.finalize()")
    assert_string_equal(shell(0, PARENT RANKS " | grep -c '^0'"), "16\n");
    shell(0, PARENT "timeout 60 pmixsim explore --runs 2 -n 8 -- " PYTHON "app.py");
}

TEST(python_may_use_any_of_its_allocators)
{
    assert_string_equal(
        shell(0, APP("import json\nprint(id(json))") "ulimit -v 1000000; for allocator in malloc "
                                                     "debug malloc_debug; do "
                                                     "PYTHONMALLOC=$allocator " RANKS DISTINCT
                                                     "; done"),
        "2 2 2 ");
}
