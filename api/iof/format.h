/* How forwarded output is marked up, and where it is written. A client and a server both use this,
 * and it keeps no state but what the caller holds. */
#ifndef API_IOF_FORMAT_H
#define API_IOF_FORMAT_H

#include <pmixsim/infos.h>

#define FORMAT_ATTRIBUTES                                                                          \
    PMIX_IOF_TAG_OUTPUT, PMIX_IOF_RANK_OUTPUT, PMIX_IOF_TIMESTAMP_OUTPUT, PMIX_IOF_XML_OUTPUT,     \
        PMIX_IOF_OUTPUT_RAW, PMIX_IOF_MERGE_STDERR_STDOUT, PMIX_IOF_OUTPUT_TO_FILE,                \
        PMIX_IOF_OUTPUT_TO_DIRECTORY, PMIX_IOF_FILE_PATTERN, PMIX_IOF_FILE_ONLY

/* One channel of one process. */
typedef struct {
    pmix_proc_t source;
    pmix_iof_channel_t channel;
    bool mid_line;
} iof_source_t;

/* Appends the bytes, marked up as the receiver's directives or the sender's `info` ask. */
void iof_format(iof_source_t *origin, infos_t directives, infos_t info, const char *data,
                size_t size, bytes_t *out);
/* Writes to the files that the directives name. Says whether the output is to go anywhere else. */
bool iof_write_files(const iof_source_t *origin, infos_t directives, const bytes_t *text);
/* Writes to this process's own output. */
void iof_write_own(const iof_source_t *origin, infos_t directives, const bytes_t *text);

#endif
