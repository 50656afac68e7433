/* The commands. Each prints its own errors, and returns its exit status. */
#ifndef CONFORMANCE_CLI_COMMANDS_H
#define CONFORMANCE_CLI_COMMANDS_H

#include "conformance/cli/options.h"

enum { EXIT_HELD = 0, EXIT_FAILED = 1, EXIT_MISUSE = 2 };

/* Prints the message, unless it is empty, frees it, and returns EXIT_MISUSE. */
int misuse(char *message);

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

#endif
