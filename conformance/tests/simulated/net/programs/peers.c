/* Ranks that talk to each other. Rank 0 is on node1. */
#include "conformance/tests/simulated/net/programs/sockets.h"

#include <time.h>

enum { PORT = 5000 };

static long seconds(void)
{
    static time_t start;
    start = start ? start : time(NULL);
    return time(NULL) - start;
}

static void tell(const char *what, ssize_t result)
{
    printf("%u %s: %s at %ld s\n", me.rank, what, result < 0 ? strerrorname_np(errno) : "done",
           seconds());
}

/* Rank 0 gets its listener, and each other a connection to it. */
static int meet(void)
{
    int listener = me.rank ? -1 : listen_at("0.0.0.0", PORT, SOMAXCONN);
    seconds();
    fence();
    return me.rank ? connect_to(address_at("node1", PORT)) : listener;
}

static void streams(void)
{
    enum { SIZE = 10 << 20 };

    unsigned *data = malloc(SIZE), count = SIZE / sizeof(*data);
    int own = meet();
    if (me.rank) {
        for (unsigned i = 0; i < count; i++)
            data[i] = i;
        tell("write", write(own, data, SIZE) == SIZE ? 0 : -1);
        return;
    }
    sleep(7);
    CHECK(recv(accept(own, NULL, NULL), data, SIZE, MSG_WAITALL) == SIZE);
    for (unsigned i = 0; i < count; i++)
        CHECK(data[i] == i);
}

/* Rank 0 prints who has written to it, in the order of arrival. */
static void gathers(void)
{
    enum { SENDERS = 3, EACH = 4 };

    struct pollfd senders[SENDERS];
    char next[SENDERS] = {0}, message[2];
    int own = meet();
    for (int i = 0; !me.rank && i < SENDERS; i++)
        senders[i] = (struct pollfd){accept(own, NULL, NULL), POLLIN, 0};
    fence();
    for (char i = 0; me.rank && i < EACH; i++)
        CHECK(write(own, (char[]){(char)me.rank, i}, 2) == 2);
    for (int left = SENDERS * EACH, i = 0; !me.rank && left; i = (i + 1) % SENDERS) {
        CHECK(poll(senders, SENDERS, -1) > 0);
        if (senders[i].revents && read(senders[i].fd, message, 2) == 2) {
            CHECK(message[1] == next[i]++);
            printf("%d%s", message[0], --left ? "" : "\n");
        }
    }
    fence();
}

/* Rank 1 writes to rank 0, and long afterwards so does rank 2. Rank 0 counts on that order. */
static void assumes_order(void)
{
    char byte;
    int own = meet();
    struct pollfd senders[2];
    for (int i = 0; !me.rank && i < 2; i++) {
        int sender = accept(own, NULL, NULL);
        CHECK(read(sender, &byte, 1) == 1);
        senders[byte - 1] = (struct pollfd){sender, POLLIN, 0};
    }
    int relay = me.rank == 2 ? listen_at("0.0.0.0", PORT, 1) : -1;
    CHECK(!me.rank || write(own, &(char){(char)me.rank}, 1) == 1);
    fence();
    if (me.rank == 1) {
        CHECK(write(own, "a", 1) == 1);
        close(connect_to(address_at("node3", PORT)));
    } else if (me.rank == 2) {
        CHECK(accept(relay, NULL, NULL) >= 0 && write(own, "b", 1) == 1);
    } else {
        CHECK(poll(senders, 2, -1) > 0 && senders[0].revents);
    }
}

/* Rank 0 meets with a fault after 5 s. The others then each find out in their own way. */
static void outlives(void)
{
    char byte;
    int own = meet();
    struct sockaddr_in address = address_at("node1", PORT);
    if (!me.rank) {
        for (int rank = 1; rank <= 4; rank++)
            CHECK(accept(own, NULL, NULL) >= 0);
        sleep(10000);
        return;
    }
    signal(SIGPIPE, SIG_IGN);
    if (me.rank == 1) {
        set_option(own, SOL_SOCKET, SO_KEEPALIVE, 1);
        tell("idle read", read(own, &byte, 1));
    } else if (me.rank == 2) {
        fill(own);
        tell("blocked write", write(own, "a", 1));
    } else if (me.rank == 3) {
        sleep(10);
        CHECK(write(own, "a", 1) == 1);
        tell("read after a write", read(own, &byte, 1));
    } else {
        sleep(10);
        tell("connect", connect(tcp_socket(0), AT(address)));
    }
}

static void is_paused(void)
{
    char byte;
    int own = meet();
    pid_t first = getpid() - (pid_t)me.rank;
    if (!me.rank) {
        tell("read", read(accept(own, NULL, NULL), &byte, 1));
        return;
    }
    kill(first, SIGSTOP);
    tell("connect", connect_to(address_at("node1", PORT)));
    CHECK(write(own, "a", 1) == 1);
    sleep(2000);
    kill(first, SIGCONT);
}

static void overflows_backlog(void)
{
    int listener = listen_at("0.0.0.0", PORT, 0), late = tcp_socket(SOCK_NONBLOCK);
    struct sockaddr_in address = address_at("node1", PORT);
    connect_to(address);
    seconds();
    CHECK(events_of(listener) == POLLIN);
    FAILS(connect(late, AT(address)), EINPROGRESS);
    FAILS(connect(late, AT(address)), EALREADY);
    sleep(2);
    CHECK(accept(listener, NULL, NULL) >= 0);
    tell("accept", accept(listener, NULL, NULL));
}

/* The first rank of each node listens, and the second asks it who it is. */
static void meets_locally(void)
{
    struct sockaddr_un address = {AF_UNIX, ""};
    struct ucred peer;
    int own = socket(AF_UNIX, SOCK_STREAM, 0);
    snprintf(address.sun_path, sizeof(address.sun_path), "%s", words[2]);
    if (*address.sun_path == '@')
        *address.sun_path = '\0';
    CHECK(me.rank % 2 || (bind(own, AT(address)) == 0 && listen(own, 1) == 0));
    fence();
    if (me.rank % 2) {
        CHECK(connect(own, AT(address)) == 0);
        CHECK(getsockopt(own, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)}) == 0);
        CHECK(peer.pid == getpid() - 1 && peer.uid == getuid());
    }
    fence();
}

/* More than a node has ports, with a buffer's worth unread in some. */
static void reconnects(void)
{
    int listener = listen_at("0.0.0.0", PORT, 1);
    for (int i = 0; i < 30000; i++) {
        int client = connect_to(address_at("node1", PORT)), server = accept(listener, NULL, NULL);
        if (i % 100 == 0)
            fill(client);
        close(client);
        close(server);
    }
}

MAIN(BEHAVIOUR(streams), BEHAVIOUR(gathers), BEHAVIOUR(assumes_order), BEHAVIOUR(outlives),
     BEHAVIOUR(is_paused), BEHAVIOUR(overflows_backlog), BEHAVIOUR(meets_locally),
     BEHAVIOUR(reconnects))
