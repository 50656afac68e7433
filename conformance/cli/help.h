/* Writes the help, the manual page and the completion. Each takes its commands and options from
 * options.c and mpiexec_options.c, so none can fall behind. */
#ifndef CONFORMANCE_CLI_HELP_H
#define CONFORMANCE_CLI_HELP_H

#include <stdio.h>

void help_write(FILE *out);
void help_write_mpiexec(FILE *out);
/* In the man macros of roff. */
void help_write_manual(FILE *out);
/* A script for bash. */
void help_write_completion(FILE *out);

#endif
