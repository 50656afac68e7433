/* Sockets, interfaces and host names in simulated programs. */
#include "conformance/tests/simulated/commands.h"

#include <arpa/inet.h>
#include <errno.h>
#include <pmixsim/mem.h>
#include <sys/un.h>
#include <unistd.h>

#define AS_ON_LINUX(behaviour) shell(0, "cd $T; " ON(1, "net/semantics", behaviour))
#define SPREAD(ranks) "-n " #ranks " --nodes " #ranks
#define PEERS " -- " PROGRAMS "net/peers "
#define SURROUNDINGS " -- " PROGRAMS "net/surroundings "

TEST(tcp_binds_and_connects_as_on_linux)
{
    AS_ON_LINUX("binds");
    AS_ON_LINUX("connects");
    assert_string_equal(shell(0, RUN "-n 1" PEERS "overflows_backlog"), "0 accept: done at 3 s\n");
}

TEST(tcp_transfers_and_ends_as_on_linux)
{
    AS_ON_LINUX("transfers");
    AS_ON_LINUX("has_options");
    AS_ON_LINUX("ends");
}

TEST(udp_and_unix_sockets_behave_as_on_linux)
{
    AS_ON_LINUX("sends_datagrams");
    AS_ON_LINUX("pairs");
    assert_string_equal(AS_ON_LINUX("names_a_path && ls"), "");
}

TEST(each_node_has_its_own_unix_names)
{
    shell(0, RUN "-n 4 --nodes 2" PEERS "meets_locally @name");
    shell(0, RUN "-n 4 --nodes 2" PEERS "meets_locally $T/path");
    shell(0, RUN "-n 4 --nodes 2" PEERS "meets_locally /dev/shm/path");
}

TEST(a_large_write_waits_for_its_reader_and_takes_few_segments)
{
    assert_string_equal(
        shell(0, RUN SPREAD(2) " --trace $T/trace" PEERS
                               "streams && grep socket.send $T/trace | grep -o '\"bytes.*'"),
        "1 write: done at 7 s\n\"bytes\":\"4194304\"}\n\"bytes\":\"4194304\"}\n"
        "\"bytes\":\"2097152\"}\n");
}

TEST(closed_connections_give_back_their_ports_and_memory)
{
    shell(0, "ulimit -d 300000; " RUN "-n 1" PEERS "reconnects");
}

TEST(the_seed_fixes_the_order_of_connections)
{
    assert_string_equal(shell(0, "for seed in 1 1 2 3; do " RUN SPREAD(
                                     4) " --seed $seed --trace $T/trace" PEERS
                                        "gathers >$T/out || exit; cat $T/out $T/trace | cksum; "
                                        "done | uniq -c | cut -c7"),
                        "2\n1\n1\n");
}

/* With one latency, the message that is sent later arrives first only if the other is held. */
TEST(explore_holds_one_connection_back_and_replays_that)
{
    shell_file("s.yaml", DOCUMENT("one latency"));
    shell(1, "cd $T; " COPY_PROGRAMS RUN "s.yaml || exit 3; "
             "timeout 60 pmixsim explore s.yaml >report 2>&1 && exit 4; "
             "grep 'the network from app:1 to app:0 is held back' report || exit 5; " RUN
             "--replay *.replay.json");
    assert_contains(shell_errors(), "senders[0].revents");
}

static const char *after_fault(const char *fault)
{
    char *scenario = mem_format("%s  - fault: %s\n", DOCUMENT("faults"), fault);
    shell_file("s.yaml", scenario);
    free(scenario);
    return shell(0,
                 RUN_SCENARIO " >$T/out; status=$?; grep ' at .* s$' $T/out | sort; exit $status");
}

TEST(a_killed_rank_closes_its_connections_and_resets_those_with_unread_data)
{
    assert_string_equal(after_fault("{kill: 'app:0'}"),
                        "1 idle read: done at 5 s\n2 blocked write: ECONNRESET at 5 s\n"
                        "3 read after a write: done at 10 s\n4 connect: ECONNREFUSED at 10 s\n");
}

/* The times are those of tcp(7): 7200 s and 9 probes 75 s apart, 924.6 s, and 127 s. */
TEST(a_node_that_is_down_or_cut_off_is_silent)
{
    static const char timeouts[] =
        "1 idle read: ETIMEDOUT at 7880 s\n2 blocked write: ETIMEDOUT at 929 s\n"
        "3 read after a write: ETIMEDOUT at 934 s\n4 connect: ETIMEDOUT at 137 s\n";
    assert_string_equal(after_fault("{node_down: node1}"), timeouts);
    assert_string_equal(after_fault("{partition: [node1, 'node[2-5]']}"), timeouts);
    assert_contains(after_fault("{partition: ['node[2-4]', 'node[1,5]']}"),
                    "4 connect: done at 10 s\n");
}

TEST(a_paused_rank_still_takes_connections_and_data)
{
    assert_string_equal(shell(0, RUN SPREAD(2) PEERS "is_paused"),
                        "1 connect: done at 0 s\n0 read: done at 2000 s\n");
}

TEST(each_node_has_a_loopback_and_one_other_interface)
{
    assert_string_equal(shell(0, RUN SPREAD(2) SURROUNDINGS "lists_interfaces" SORTED),
                        "lo 127.0.0.1/255.0.0.0, eth0 10.0.0.1/255.0.0.0\n"
                        "lo 127.0.0.1/255.0.0.0, eth0 10.0.0.2/255.0.0.0\n");
}

TEST(only_the_nodes_and_localhost_have_names)
{
    assert_string_equal(shell(0, RUN "-n 1 --nodes 300" SURROUNDINGS
                                     "resolves NODE300 localhost 10.0.0.2 192.0.2.1 node301"),
                        "node300 10.0.1.44 node300:5000 node300\n"
                        "localhost 127.0.0.1 localhost:5000 localhost\n"
                        "10.0.0.2 10.0.0.2 node2:5000 node2\n"
                        "192.0.2.1 192.0.2.1 192.0.2.1:5000 -\nunknown\n");
}

static int listener_at(void *address, socklen_t size)
{
    int listener = socket(((struct sockaddr *)address)->sa_family, SOCK_STREAM | SOCK_NONBLOCK, 0);
    assert_int_equal(bind(listener, address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, address, &size), 0);
    return listener;
}

TEST(a_rank_reaches_no_real_socket)
{
    char folder[] = "/tmp/pmixsim-test-XXXXXX", byte;
    struct sockaddr_in inet = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un path = {.sun_family = AF_UNIX};
    snprintf(path.sun_path, sizeof(path.sun_path), "%s/socket", mkdtemp(folder));
    int by_port = listener_at(&inet, sizeof(inet)), by_path = listener_at(&path, sizeof(path)),
        pair[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair), 0);
    char *command = mem_format(RUN "-n 1" SURROUNDINGS "stays_inside %u %s %d",
                               ntohs(inet.sin_port), path.sun_path, pair[0]);
    shell(0, command);
    assert_true(accept(by_port, NULL, NULL) == -1 && errno == EAGAIN);
    assert_true(accept(by_path, NULL, NULL) == -1 && errno == EAGAIN);
    assert_true(read(pair[1], &byte, 1) == -1 && errno == EAGAIN);
    assert_int_equal(unlink(path.sun_path), 0);
    rmdir(folder);
    close(by_port);
    close(by_path);
    close(pair[0]);
    close(pair[1]);
    free(command);
}

TEST(the_system_log_shows_only_on_standard_error)
{
    assert_string_equal(shell(0, RUN "-n 1" SURROUNDINGS "logs 2>&1 | grep -E 'app: |seen|mask'"),
                        "app: rank 0\n");
}

TEST(what_sockets_cannot_do_is_refused_by_name)
{
    shell(2, RUN "-n 1" SURROUNDINGS "sends_urgently");
    assert_contains(shell_errors(), "app:0 sends urgent data at surroundings.c:");
}
