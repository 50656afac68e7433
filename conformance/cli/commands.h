/* The commands. Each prints its own errors, and returns its exit status. */
#ifndef CONFORMANCE_CLI_COMMANDS_H
#define CONFORMANCE_CLI_COMMANDS_H

#include "conformance/cli/options.h"
#include "conformance/system/exit_status.h"

/* Parses the command line, and calls one of the others. */
int command_main(int argc, char **argv);

int command_run(const options_t *options);
int command_replay(const options_t *options);
int command_explore(const options_t *options);
int command_explain(const options_t *options);
int command_check(const options_t *options);
int command_lesson(const options_t *options);
int command_list(const options_t *options);
int command_report(const options_t *options);
int command_reproduce(const options_t *options);
int command_diff(const options_t *options);
/* It completes the options, which have only their words. */
int command_mpiexec(options_t *options);

#endif
