/* The surroundings of one run on a real target: a temporary folder, the processes started for it
 * and their output. Closing it ends every process that descends from those, and removes the folder.
 *
 * While it is open, SIGINT, SIGTERM and SIGHUP only set `interrupted`; closing raises them again.
 */
#ifndef CONFORMANCE_TARGETS_REAL_RUN_DIR_H
#define CONFORMANCE_TARGETS_REAL_RUN_DIR_H

#include "conformance/targets/link/loop.h"
#include "conformance/targets/real/reaper.h"

#include <pmixsim/mem.h>
#include <signal.h>

typedef struct {
    pid_t pid;
    bool ended;
    int status; /* as from waitpid */
} child_t;

typedef struct {
    loop_t *loop;
    char *folder;    /* with no link in its path */
    int interrupted; /* the signal, or 0 */
    int input;       /* for the children that share our streams, or -1; it is closed here */
    bool echoes;     /* what is captured also goes to our standard error, up to its very end */

    child_t *children;
    size_t child_count;
    char **environment;
    int signals, output[2];
    sigset_t old_mask;
    pids_t earlier_children;
    bytes_t captured; /* the start and the end of what the children wrote */
} run_dir_t;

/* NULL on failure, with `*problem` set, which the caller frees. With `local`, the children are on
 * this machine, and their TMPDIR is the folder. */
run_dir_t *run_dir_open(bool local, char **problem);
/* Gives the children `grace` to end by themselves, and as long again after SIGTERM. Nothing
 * that was put on its loop runs any more. */
void run_dir_close(run_dir_t *run_dir, vtime_t grace);

/* Starts a child in a process group of its own, and returns its place in `children`. With
 * `shares_streams` it has our output and `input`; otherwise its output is captured. One that cannot
 * start has ended with status 127, and has said why. */
size_t run_dir_start(run_dir_t *run_dir, const char *const *argv, bool shares_streams);
/* Children that start from now on get no input. */
void run_dir_close_input(run_dir_t *run_dir);
/* "SIGSEGV" or "signal 99". The caller frees it. */
char *signal_name(int signal);
/* "exited with status 3" or "died of SIGSEGV". The caller frees it. */
char *ending_text(int exit_code, int signal);
char *child_ending_text(const child_t *child);
/* Adds bytes to the children's captured output. */
void run_dir_capture(run_dir_t *run_dir, const char *data, size_t size);
/* The start and the end of the children's output so far, or NULL. The caller frees it. */
char *run_dir_output(run_dir_t *run_dir);
/* Takes over `message`, and returns it with the children's output appended. */
char *run_dir_quote_output(run_dir_t *run_dir, char *message);

#endif
