/* The standard streams of the ranks. Their output comes out in whole lines, so that those of two
 * ranks never mix. A rank owns its unfinished lines. */
#ifndef SIM_PROGRAM_PRELOAD_OUTPUT_H
#define SIM_PROGRAM_PRELOAD_OUTPUT_H

#include "sim/program/preload/rank.h"

/* Puts our streams, or the real ones again, in stdin, stdout and stderr. */
void output_lend_streams(bool lent);
/* A stream that reads and writes a descriptor of whichever rank is running. */
FILE *output_stream_on(int descriptor, const char *mode);
/* Whether a rank is running, and the stream is one of those three of ours. */
bool output_is_lent(const FILE *stream);
/* All ranks have one `stdin`, but each its own end of input, character that was put back,
 * error flags of the three streams, and values of their variables. */
void output_save_input(program_rank_t *rank);
void output_restore_input(const program_rank_t *rank);
/* From now on, a line of standard error with this text comes after its rank's name. */
void output_name_reports(const char *mark);
/* As in program_ops_t. */
void output_show(uint32_t process, pmix_iof_channel_t channel, const char *data, size_t size);
/* Ends its unfinished lines. */
void output_finish(program_rank_t *rank);
/* For the descriptors 1 and 2, and 0, of the current rank. */
ssize_t output_write(int descriptor, const char *data, size_t size);
ssize_t output_read(char *data, size_t size);

#endif
