/* The Python methods that need peers, a fabric or devices, or that end the job. */
#include "conformance/tests/simulated/commands.h"

#define EQUIPPED "conformance/tests/simulated/scripts/equipped"
#define ABORT(peers)                                                                               \
    RUN "-n 2 -- /usr/bin/python3 -c 'import time\nfrom pmix import *\nclient = PMIxClient()\n"    \
        "me = client.init()[1]\nif me[\"rank\"] == 0: client.abort(7, \"no input\", " peers ")\n"  \
        "time.sleep(1)\nprint(me[\"rank\"], \"lives\")\nclient.finalize()'"

TEST(python_invites_and_uses_the_fabric_and_devices_of_a_cluster)
{
    assert_string_equal(shell(0, RUN EQUIPPED ".yaml -n 4 -- /usr/bin/python3 " EQUIPPED ".py"),
                        "done\ndone\ndone\ndone\n");
}

TEST(a_python_abort_ends_the_job_or_the_processes_that_it_names)
{
    assert_string_equal(shell(1, ABORT("None")), "");
    assert_contains(shell_errors(), "no input");
    assert_string_equal(shell(1, ABORT("[{**me, \"rank\": 1}]")), "0 lives\n");
}
