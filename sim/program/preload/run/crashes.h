/* Turns a fatal signal into the end of the rank that was running. The handlers stay for good. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_CRASHES_H
#define SIM_PROGRAM_PRELOAD_RUN_CRASHES_H

#include <signal.h>
#include <ucontext.h>

void crashes_catch(void);
/* Installs a handler that may leave by ending the current thread. */
void crashes_handle(int signal, void (*handler)(int signal, siginfo_t *info, void *context));
/* Where in the program a signal has come, or NULL. */
const void *interrupted_call_site(const ucontext_t *context);

#endif
