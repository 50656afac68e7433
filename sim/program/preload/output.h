/* Guests' standard streams. Their output comes out in whole lines. */
#ifndef SIM_PROGRAM_PRELOAD_OUTPUT_H
#define SIM_PROGRAM_PRELOAD_OUTPUT_H

#include "sim/program/preload/guest.h"

/* Puts our streams, or the real ones again, in stdin, stdout and stderr. */
void output_lend_streams(bool lent);
/* All guests have one `stdin`, but each its own end of input and character that was put back. */
void output_put_input_away(guest_t *guest);
void output_take_input_out(const guest_t *guest);
/* As in program_ops_t. */
void output_show(uint32_t process, pmix_iof_channel_t channel, const char *data, size_t size);
/* Ends its unfinished lines. */
void output_finish(guest_t *guest);
/* For the descriptors 1 and 2, and 0, of the current guest. */
ssize_t output_write(int descriptor, const char *data, size_t size);
ssize_t output_read(char *data, size_t size);

#endif
