/* Keeps our standard input for runs that must each be given all of it. What has been read is kept
 * until the process exits. */
#ifndef SIM_PROGRAM_INPUT_H
#define SIM_PROGRAM_INPUT_H

#include <sys/types.h>

/* Call it before the process forks, so that its copies share what has been read. */
void input_keep(void);
/* As pread, from where the input stood at first. It takes no more from a pipe or a terminal than a
 * run has asked for. */
ssize_t input_read(void *data, size_t size, off_t offset);

#endif
