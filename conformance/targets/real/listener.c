#include "conformance/targets/real/listener.h"

#include "conformance/targets/link/address.h"

#include <sys/random.h>
#include <unistd.h>

static void hang_up(line_t *line)
{
    if (line->fd < 0)
        return;
    loop_unwatch(line->board->loop, line->fd);
    close(line->fd);
    line->fd = -1;
    free(line->inbox.bytes.data);
}

static void hear_witness(const switchboard_t *board, const reader_t *body)
{
    char *words = mem_format("%.*s", (int)(body->end - body->at), (const char *)body->at);
    if (strncmp(words, board->token, strlen(board->token)) == 0)
        board->witnessed(board->owner, (uint32_t)strtoul(words + strlen(board->token), NULL, 10));
    free(words);
}

static bool greet(line_t *line, frame_kind_t kind, reader_t *body)
{
    hello_t hello;
    if (kind == FRAME_WITNESSED && line->board->witnessed)
        hear_witness(line->board, body);
    if (kind == FRAME_HELLO && hello_read(body, &hello) &&
        strcmp(hello.token, line->board->token) == 0)
        line->board->admit(line->board->owner, line, &hello);
    return line->receive;
}

static void on_readable(void *argument)
{
    line_t *line = argument;
    frame_kind_t kind;
    reader_t body;
    bool open = inbox_fill(&line->inbox, line->fd);
    int taken = open ? 1 : -1;
    while (taken > 0 &&
           (taken = inbox_take(&line->inbox, line->receive ? MAX_FRAME_BYTES : MAX_HELLO_BYTES,
                               &kind, &body)) > 0) {
        if (line->receive)
            line->receive(line, kind, &body);
        else if (!greet(line, kind, &body))
            taken = -1;
    }
    if (taken == 0)
        return;
    hang_up(line);
    if (line->receive && open)
        line->board->overflowed = true;
    else if (line->receive)
        line->receive(line, FRAME_HELLO, NULL);
}

static void on_caller(void *argument)
{
    switchboard_t *board = argument;
    int fd = address_accept(board->listener);
    if (fd < 0)
        return;
    board->lines =
        mem_copy(&(line_t){.fd = fd, .next = board->lines, .board = board}, sizeof(line_t));
    loop_watch(board->loop, fd, on_readable, board->lines);
}

switchboard_t *switchboard_open(loop_t *loop, const char *address,
                                void (*admit)(void *owner, line_t *line, const hello_t *hello),
                                void *owner, char **problem)
{
    switchboard_t *board = NEW(switchboard_t);
    unsigned long long secret[2];
    *board = (switchboard_t){.loop = loop, .admit = admit, .owner = owner};
    if (getrandom(secret, sizeof(secret), 0) != sizeof(secret))
        abort();
    snprintf(board->token, sizeof(board->token), "%016llx%016llx", secret[0], secret[1]);
    if ((board->listener = address_listen(address, &board->address, problem)) < 0) {
        switchboard_close(board);
        return NULL;
    }
    loop_watch(loop, board->listener, on_caller, board);
    return board;
}

void switchboard_close(switchboard_t *board)
{
    if (!board)
        return;
    while (board->lines) {
        line_t *line = board->lines;
        board->lines = line->next;
        hang_up(line);
        free(line);
    }
    if (board->listener >= 0) {
        loop_unwatch(board->loop, board->listener);
        close(board->listener);
    }
    free(board->address);
    free(board);
}
