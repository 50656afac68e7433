/* A real rank: it makes the calls that the harness sends, on its main thread. */
#include "conformance/targets/helper/helper.h"

#include <poll.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_SOCKETS = 1024 };

/* Shutting one of these would break it for whoever else holds it, such as the launcher. */
static bool inherited[MAX_SOCKETS];

/* One system call for them all, since a suite starts thousands of ranks. */
static void note_inherited(void)
{
    struct pollfd fds[MAX_SOCKETS];
    int count = MIN(MAX_SOCKETS, getdtablesize());
    for (int fd = 0; fd < count; fd++)
        fds[fd] = (struct pollfd){.fd = fd};
    poll(fds, (nfds_t)count, 0);
    for (int fd = 0; fd < count; fd++)
        inherited[fd] = !(fds[fd].revents & POLLNVAL);
}

/* Whatever the library's transport is called, it is a socket that this process has opened since. */
static void cut_sockets(void)
{
    for (int fd = 0; fd < MAX_SOCKETS; fd++) {
        struct ucred peer = {0};
        getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)});
        /* A pair within this process only wakes the library's own thread. */
        if (!inherited[fd] && peer.pid != getpid())
            shutdown(fd, SHUT_RDWR);
    }
}

static void receive(frame_kind_t kind, reader_t *body)
{
    if (kind == FRAME_CUT) {
        cut_sockets();
    } else if (kind == FRAME_KILL) {
        raise(SIGKILL);
    } else if (kind == FRAME_CALL) {
        executor_post_call(body);
    }
}

void rank_main(helper_t *helper)
{
    signal(SIGPIPE, SIG_IGN);
    note_inherited();
    helper_listen(helper, receive);
    executor_serve(helper);
}
