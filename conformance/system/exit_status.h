/* How the command ends. A forked child of it ends with the same statuses. */
#ifndef CONFORMANCE_SYSTEM_EXIT_STATUS_H
#define CONFORMANCE_SYSTEM_EXIT_STATUS_H

enum {
    EXIT_PASSED = 0,
    EXIT_FAILED = 1,  /* a case has failed */
    EXIT_REFUSED = 2, /* we could not do what was asked; mem_exhausted exits with it too */
    /* Under --bisect, since `git bisect run` takes any other status for a bad commit. */
    EXIT_BISECT_SKIP = 125,
    EXIT_BISECT_ABORT = 128
};

/* Prints the message, unless it is empty, frees it, and returns EXIT_REFUSED. */
int refuse_command(char *message);

#endif
