/* Packing values into buffers that any node can read. */
#ifndef PMIX_DATA_H
#define PMIX_DATA_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Data_pack(const pmix_proc_t *target, pmix_data_buffer_t *buffer, void *src,
                             int32_t num_vals, pmix_data_type_t type);
pmix_status_t PMIx_Data_unpack(const pmix_proc_t *source, pmix_data_buffer_t *buffer, void *dest,
                               int32_t *max_num_values, pmix_data_type_t type);
void PMIx_Data_buffer_construct(pmix_data_buffer_t *b);
void PMIx_Data_buffer_destruct(pmix_data_buffer_t *b);

#ifdef __cplusplus
}
#endif

#endif
