/* `--wrap`: a shell command, such as a debugger, under which ranks and daemons are started. */
#ifndef CONFORMANCE_TARGETS_LINK_WRAP_H
#define CONFORMANCE_TARGETS_LINK_WRAP_H

/* A new argv that starts `argv` under the wrapper; a plain copy if that is NULL or empty. */
char **wrap_command(const char *wrapper, const char *const *argv);

#endif
