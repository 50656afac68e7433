/* The link between the harness and its helper program: frames of a 32-bit size, a kind and a packed
 * body, on a stream socket. A helper's first frame is its hello. A daemon makes calls as a rank
 * does. */
#ifndef CONFORMANCE_TARGETS_LINK_FRAME_H
#define CONFORMANCE_TARGETS_LINK_FRAME_H

#include "conformance/script/step_executor.h"

#include <pmixsim/wire.h>

typedef enum {
    FRAME_HELLO,         /* from a helper: a hello_t */
    FRAME_CALL,          /* to a rank: a verb, and a value for each of its parameters */
    FRAME_ISSUED,        /* from a rank: it is about to make the call */
    FRAME_RETURNED,      /* from a rank: an observation */
    FRAME_CALLBACK_STEP, /* from a rank: the number of a step taken in a callback, and an
                            observation */
    FRAME_CUT,     /* to a rank: shut your other sockets. To a daemon: this process has done so */
    FRAME_KILL,    /* to a rank */
    FRAME_DYING,   /* from a rank: a fatal signal, or 0 for an exit that was asked for */
    FRAME_CLUSTER, /* to a daemon: a file's name, and the cluster as YAML */
    FRAME_STARTED, /* from a daemon: a problem, or NULL */
    FRAME_HOST_MESSAGE, /* either way: the head of a host's message, and its payload if it has one
                         */
    /* From a daemon: a process, its exit code, its signal, whether we sent that, and its
     * client_state_t. */
    FRAME_ENDED,
    FRAME_WITNESSED, /* from a program, in place of a hello: see witness.h */
} frame_kind_t;

enum { MAX_REAL_PROCESSES = 1000, MAX_REAL_NODES = 200 };

static inline bool fits_real_target(const cluster_t *cluster)
{
    return cluster->process_count <= MAX_REAL_PROCESSES && cluster->node_count <= MAX_REAL_NODES;
}

enum { MAX_FRAME_BYTES = 256 << 20, MAX_HELLO_BYTES = 16 << 10 };

/* What has come, and is not yet a whole frame. Start from {0}, and free `bytes.data`. */
typedef struct {
    bytes_t bytes;
    size_t taken;
} inbox_t;

/* Frees the bytes of `body`, which may be NULL. False if the other end has gone. */
bool frame_send(int fd, frame_kind_t kind, writer_t *body);
/* Reads once. False at the end of the stream. */
bool inbox_fill(inbox_t *inbox, int fd);
/* 1 with a frame, whose body is valid until the next fill; 0 for none yet; -1 if it is over
 * `limit`. */
int inbox_take(inbox_t *inbox, size_t limit, frame_kind_t *kind, reader_t *body);

/* When read, its texts point into the frame. None is NULL but `problem`. */
typedef struct {
    const char *token;
    bool daemon;
    uint32_t index; /* of a daemon's node, or a rank's job */
    uint32_t rank, uid, gid;
    const char *nspace, *hostname, *version;
    const char *problem; /* why it cannot work */
} hello_t;

void hello_write(writer_t *out, const hello_t *hello);
bool hello_read(reader_t *in, hello_t *hello);

void observation_write(writer_t *out, const observation_t *observation);
/* Release the observation either way. */
bool observation_read(reader_t *in, observation_t *observation);

bool host_message_send(int fd, const blob_t *head, const blob_t *payload);
/* The caller drops both. `*payload` may be NULL. */
void host_message_read(reader_t *in, blob_t **head, blob_t **payload);

#endif
