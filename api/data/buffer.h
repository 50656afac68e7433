/* The bytes of a data buffer. The functions of the API that need PMIx_Init are built on these. */
#ifndef API_DATA_BUFFER_H
#define API_DATA_BUFFER_H

#include <pmixsim/wire.h>

/* What has not been unpacked yet. It points into the buffer. */
pmix_byte_object_t buffer_unread(const pmix_data_buffer_t *buffer);
/* `bytes` may lie in the buffer itself. */
void buffer_append(pmix_data_buffer_t *buffer, pmix_byte_object_t bytes);

/* Adds a run: the 16-bit type and then an array. A failure leaves the buffer as it was. */
pmix_status_t buffer_pack(pmix_data_buffer_t *buffer, const void *items, size_t count,
                          pmix_data_type_t id);
/* Takes the next run into room for `*count` items, and sets that to how many it gave. It drops
 * those that do not fit, with PMIX_ERR_UNPACK_INADEQUATE_SPACE. Any other failure gives none and
 * leaves the buffer as it was. */
pmix_status_t buffer_unpack(pmix_data_buffer_t *buffer, void *items, size_t *count,
                            pmix_data_type_t id);

#endif
