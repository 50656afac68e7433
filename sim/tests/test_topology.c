/* Topologies, and what a binding on them looks like. */
#include "api/tests/unit.h"
#include "sim/cluster/topology.h"

#include <unistd.h>

static void assert_text(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    free(text);
}

static void assert_refused(const char *description, const char *reason)
{
    const char *why = NULL;
    assert_null(topology_load(description, &why));
    assert_contains(why, reason);
}

TEST(ranks_are_bound_in_turn_and_wrap_around)
{
    topology_t *topology = topology_load("package:2 core:2 pu:2", NULL);
    assert_int_equal(topology_cores(topology), 4);
    assert_text(topology_cpuset(topology, BIND_CORE, 1), "hwloc:2-3");
    assert_text(topology_cpuset(topology, BIND_CORE, 4), "hwloc:0-1");
    assert_text(topology_cpuset(topology, BIND_PU, 5), "hwloc:5");
    assert_text(topology_cpuset(topology, BIND_PACKAGE, 1), "hwloc:4-7");
    assert_text(topology_cpuset(topology, BIND_NONE, 1), "hwloc:0-7");
    assert_text(topology_locality(topology, BIND_CORE, 2), "hwloc:SK1:CR2:HT4-5:NM0");
    assert_int_equal(topology_package(topology, BIND_CORE, 2), 1);
    assert_int_equal(topology_package(topology, BIND_NONE, 0), -1);
}

TEST(an_xml_topology_keeps_its_numbering_and_needs_no_cores)
{
    topology_t *topology = topology_load("sim/tests/two-packages.xml", NULL);
    assert_non_null(topology);
    assert_int_equal(topology_cores(topology), 2);
    assert_text(topology_cpuset(topology, BIND_CORE, 1), "hwloc:2");
    assert_text(topology_locality(topology, BIND_CORE, 1), "hwloc:SK1:HT1:NM0");
}

TEST(a_bad_topology_is_refused_with_the_reason)
{
    assert_refused("package:100 core:100 pu:100", "more than 8192");
    assert_refused("nonsense", "neither");
    assert_refused("absent.XML", "no such file");
    char path[] = "/tmp/pmixsim-XXXXXX.xml";
    int file = mkstemps(path, 4);
    assert_int_equal(write(file, "not XML", 7), 7);
    assert_refused(path, "cannot");
    assert_int_equal(ftruncate(file, (16 << 20) + 1), 0);
    assert_refused(path, "larger than 16 MiB");
    close(file);
    unlink(path);
}
