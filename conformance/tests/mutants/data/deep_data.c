/* Buffers and lists that go wrong only past a size, or after an error. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t pack_a_short_count(const pmix_proc_t *target, pmix_data_buffer_t *buffer,
                                        void *source, int32_t count, pmix_data_type_t type)
{
    return real_api.PMIx_Data_pack(target, buffer, source, (uint16_t)count, type);
}

DEEP_MUTANT(pack_counts_in_sixteen_bits, "data.pack-many/65537")
{
    api->PMIx_Data_pack = pack_a_short_count;
}

static pmix_status_t unpack_failing_for_ever(const pmix_proc_t *source, pmix_data_buffer_t *buffer,
                                             void *to, int32_t *count, pmix_data_type_t type)
{
    pmix_status_t *last = MUTANT_STATE(pmix_status_t);
    if (*last == PMIX_SUCCESS)
        *last = real_api.PMIx_Data_unpack(source, buffer, to, count, type);
    return *last;
}

DEEP_MUTANT(unpack_never_recovers_from_an_error, "data.pack-rounds")
{
    api->PMIx_Data_unpack = unpack_failing_for_ever;
}

static pmix_status_t add_a_page(void *list, const char *key, const void *value,
                                pmix_data_type_t type)
{
    return ++*MUTANT_STATE(unsigned) > 4096 ? PMIX_SUCCESS
                                            : real_api.PMIx_Info_list_add(list, key, value, type);
}

DEEP_MUTANT(list_holds_4096_entries, "support.list-many/4097")
{
    api->PMIx_Info_list_add = add_a_page;
}
