/* A real program is not ours, so the harness cannot see whether it runs on the target. It is given
 * the client library, if there is one, and a witness, both by LD_PRELOAD. The witness calls the
 * harness with FRAME_WITNESSED when the program connects to its server through that library. */
#ifndef CONFORMANCE_TARGETS_LINK_WITNESS_H
#define CONFORMANCE_TARGETS_LINK_WITNESS_H

#include <stdint.h>

#define WITNESS_ADDRESS "PMIXSIM_WITNESS_ADDRESS"
/* The frame's body: the token, and the job's index. */
#define WITNESS_WORDS "PMIXSIM_WITNESS_WORDS"
#define WITNESS_LIBRARY "PMIXSIM_WITNESS_LIBRARY"

typedef struct {
    const char *helper; /* its path, beside which the witness lies */
    const char *address, *token;
    const char *client_library; /* or "" */
    uint32_t job;
} witness_setup_t;

/* Adds what is needed to a program's environment, which is an argv. */
void witness_preload(const witness_setup_t *witness, char ***environment);
/* A name for the file that LD_PRELOAD can hold in a process that we start. Takes over `path`, and
 * the caller frees the result. */
char *preloadable(char *path);

#endif
