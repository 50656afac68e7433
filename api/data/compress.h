/* Compression. The compressed form is one zlib stream (RFC 1950), which claims no length. */
#ifndef API_DATA_COMPRESS_H
#define API_DATA_COMPRESS_H

#include <pmix_common.h>

/* Both give new memory, or none. This gives none unless the result is smaller. */
pmix_byte_object_t compress_bytes(const void *data, size_t size);
/* None unless the bytes are exactly one intact stream. */
pmix_byte_object_t expand_bytes(const void *data, size_t size);

#endif
