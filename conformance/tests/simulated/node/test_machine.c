/* To a rank, the machine is its virtual node. */
#include "conformance/tests/simulated/commands.h"

#include <hwloc.h>

#define MACHINE PROGRAMS "node/machine "
#define ON_CLUSTER(ranks) RUN "$T/cluster.yaml -n " #ranks " -- " MACHINE

TEST(every_source_describes_the_scenarios_node)
{
    shell_file("cluster.yaml",
               "nodes:\n"
               "  - {name: big, topology: 'numa:2 package:1 l2:3 core:1 pu:2', memory: 8GiB}\n"
               "  - {name: small, topology: 'core:3 pu:1', memory: 2GiB}\n");
    assert_string_equal(shell(0, ON_CLUSTER(4) "describes" SORTED),
                        "0 on big: 12 PUs, 2 NUMA nodes, 8 GiB, bound to 0-1, on 0\n"
                        "1 on big: 12 PUs, 2 NUMA nodes, 8 GiB, bound to 2-3, on 2\n"
                        "2 on small: 3 PUs, 1 NUMA nodes, 2 GiB, bound to 0, on 0\n"
                        "3 on small: 3 PUs, 1 NUMA nodes, 2 GiB, bound to 1, on 1\n");
}

TEST(so_it_is_with_a_topology_from_a_file)
{
    hwloc_topology_t topology;
    char *text;
    int size;
    hwloc_topology_init(&topology);
    hwloc_topology_set_synthetic(topology, "core:5 pu:1");
    hwloc_topology_load(topology);
    assert_int_equal(hwloc_topology_export_xmlbuffer(topology, &text, &size, 0), 0);
    shell_file("node.xml", text);
    hwloc_free_xmlbuffer(topology, text);
    hwloc_topology_destroy(topology);
    shell_file("cluster.yaml", "nodes: [{name: n, topology: node.xml}]\n");
    assert_string_equal(shell(0, "cd $T; " RUN "cluster.yaml -n 1 -- " MACHINE "describes"),
                        "0 on n: 5 PUs, 1 NUMA nodes, 64 GiB, bound to 0, on 0\n");
}

TEST(a_binding_reads_back_and_is_the_threads_own)
{
    shell(0, ON(2, "node/machine", "binds"));
    shell_file("cluster.yaml", "nodes: [{name: n, topology: 'numa:2 core:2 pu:1'}]\n");
    shell(0, ON_CLUSTER(2) "binds_memory");
}

TEST(a_program_may_still_load_a_topology_of_its_own)
{
    shell(0, ON(2, "node/machine", "describes_another"));
}

TEST(proc_self_is_the_rank)
{
    shell(0, ON(2, "node/machine", "knows_itself"));
}

TEST(a_listing_shows_nothing_of_the_real_machine)
{
    shell(0, RUN "-n 4 --nodes 2 -- " MACHINE "lists");
}

TEST(devices_and_personal_settings_are_absent)
{
    assert_string_equal(
        shell(0,
              "mkdir $T/.openmpi $T/.other; HOME=$T/ " ON(
                  1, "node/machine",
                  "finds /dev/null /dev/ptmx /sys/class/net /proc/net/dev $T/.openmpi $T/.other")),
        "null\n.other\n");
}

TEST(an_enclosing_job_is_forgotten_and_the_users_settings_are_not)
{
    assert_string_equal(
        shell(0, "SLURM_JOB_ID=1 PMI_RANK=1 PMIX_SERVER_URI41=x OMPI_COMM_WORLD_SIZE=2 "
                 "OMPI_MCA_ess=pmi OMPI_MCA_btl=self PMIX_MCA_gds=hash " ON(
                     1, "node/machine",
                     "finds SLURM_JOB_ID PMI_RANK PMIX_SERVER_URI41 OMPI_COMM_WORLD_SIZE "
                     "OMPI_MCA_ess OMPI_MCA_btl PMIX_MCA_gds PMIX_RANK")),
        "OMPI_MCA_btl\nPMIX_MCA_gds\nPMIX_RANK\n");
}

/* Two ranks draw three numbers each, in two runs. */
TEST(the_random_devices_repeat_from_run_to_run_and_not_from_rank_to_rank)
{
    assert_string_equal(
        shell(0, "for run in 1 2; do " ON(2, "node/machine",
                                          "draws") "; done | sort | uniq -c | awk '{ print $1 }'"),
        "2\n2\n2\n2\n2\n2\n");
}

/* Runs at once have different inodes. */
TEST(a_key_of_ftok_is_the_same_in_every_run)
{
    assert_string_equal(
        shell(0, "for run in 1 2; do " ON(1, "node/machine",
                                          "makes_keys") " & done | uniq -c | awk '{ print $1 }'"),
        "2\n");
}
