/* Mutants of the PMIx_Data functions and of the support functions. */
#include "conformance/tests/mutants/mutant.h"

/* Replaces one function by the body that follows, which has these parameters. */
#define BROKEN(name, cases, function, result, ...)                                                 \
    static result name##_function(__VA_ARGS__);                                                    \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        api->function = name##_function;                                                           \
    }                                                                                              \
    static result name##_function(__VA_ARGS__)

#define PACK(name, cases)                                                                          \
    BROKEN(name, cases, PMIx_Data_pack, pmix_status_t, const pmix_proc_t *peer,                    \
           pmix_data_buffer_t *buffer, void *source, int32_t count, pmix_data_type_t type)
#define UNPACK(name, cases)                                                                        \
    BROKEN(name, cases, PMIx_Data_unpack, pmix_status_t, const pmix_proc_t *peer,                  \
           pmix_data_buffer_t *buffer, void *to, int32_t *count, pmix_data_type_t type)

PACK(pack_starts_afresh, "data.pack-order")
{
    PMIx_Data_buffer_destruct(buffer);
    return PMIx_Data_pack(peer, buffer, source, count, type);
}

PACK(pack_narrows_sizes, "data.pack-types")
{
    size_t narrow = type == PMIX_SIZE ? (uint32_t) * (size_t *)source : 0;
    return PMIx_Data_pack(peer, buffer, type == PMIX_SIZE ? &narrow : source, count, type);
}

/* A type that it does not know must not hide a wrong answer for another in the same case. */
PACK(pack_knows_no_bool_and_flips_bytes, "data.pack-types")
{
    if (type == PMIX_BOOL)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    return PMIx_Data_pack(peer, buffer, type == PMIX_BYTE ? &(uint8_t){0x5a} : source, count, type);
}

UNPACK(unpack_loses_flags, "data.pack-types")
{
    pmix_status_t status = PMIx_Data_unpack(peer, buffer, to, count, type);
    if (type == PMIX_INFO)
        PMIx_Info_optional(to);
    return status;
}

UNPACK(unpack_hides_lack_of_room, "data.unpack-too-many")
{
    pmix_status_t status = PMIx_Data_unpack(peer, buffer, to, count, type);
    return status == PMIX_ERR_UNPACK_INADEQUATE_SPACE ? PMIX_SUCCESS : status;
}

UNPACK(unpack_leaves_the_count, "data.unpack-count")
{
    return PMIx_Data_unpack(peer, buffer, to, &(int32_t){*count}, type);
}

UNPACK(unpack_wipes_what_it_read, "data.unpack-again")
{
    char *start = buffer->unpack_ptr;
    pmix_status_t status = PMIx_Data_unpack(peer, buffer, to, count, type);
    memset(start, 0, (size_t)(buffer->unpack_ptr - start));
    return status;
}

BROKEN(copy_is_shallow, "data.copy-types", PMIx_Data_copy, pmix_status_t, void **to, void *from,
       pmix_data_type_t type)
{
    if (type != PMIX_ENVAR)
        return PMIx_Data_copy(to, from, type);
    *to = memcpy(mutant_keep(sizeof(pmix_envar_t)), from, sizeof(pmix_envar_t));
    return PMIX_SUCCESS;
}

BROKEN(print_drops_the_prefix, "data.print-types", PMIx_Data_print, pmix_status_t, char **text,
       char *prefix, void *item, pmix_data_type_t type)
{
    return PMIx_Data_print(text, NULL, item, type);
}

BROKEN(copy_payload_rewinds, "data.copy-payload-rest", PMIx_Data_copy_payload, pmix_status_t,
       pmix_data_buffer_t *to, pmix_data_buffer_t *from)
{
    from->unpack_ptr = from->base_ptr;
    return PMIx_Data_copy_payload(to, from);
}

BROKEN(unload_rewinds, "data.unload", PMIx_Data_unload, pmix_status_t, pmix_data_buffer_t *buffer,
       pmix_byte_object_t *payload)
{
    buffer->unpack_ptr = buffer->base_ptr;
    return PMIx_Data_unload(buffer, payload);
}

BROKEN(embed_clears_the_payload, "data.embed", PMIx_Data_embed, pmix_status_t,
       pmix_data_buffer_t *buffer, const pmix_byte_object_t *payload)
{
    return PMIx_Data_load(buffer, (pmix_byte_object_t *)payload);
}

BROKEN(compress_loses_a_byte, "data.compress", PMIx_Data_compress, bool, const uint8_t *in,
       size_t size, uint8_t **out, size_t *out_size)
{
    return PMIx_Data_compress(in, size - 1, out, out_size);
}

BROKEN(value_xfer_shares_strings, "support.value-xfer", PMIx_Value_xfer, pmix_status_t,
       pmix_value_t *to, const pmix_value_t *from)
{
    *to = *from;
    return from->type == PMIX_STRING ? PMIX_SUCCESS : PMIx_Value_xfer(to, from);
}

BROKEN(compare_sees_only_types, "support.value-compare", PMIx_Value_compare, pmix_value_cmp_t,
       pmix_value_t *a, pmix_value_t *b)
{
    return a->type == b->type ? PMIX_EQUAL : PMIX_VALUE_TYPE_DIFFERENT;
}

BROKEN(list_xfer_loses_flags, "support.list-xfer", PMIx_Info_list_xfer, pmix_status_t, void *list,
       const pmix_info_t *info)
{
    return PMIx_Info_list_add_value(list, info->key, &info->value);
}

BROKEN(unique_always_overwrites, "support.list-unique", PMIx_Info_list_xfer_unique, pmix_status_t,
       void *list, const pmix_info_t *info, bool overwrite)
{
    return PMIx_Info_list_xfer_unique(list, info, true);
}

BROKEN(ranks_have_no_wildcard, "support.check-rank", PMIx_Check_rank, bool, pmix_rank_t a,
       pmix_rank_t b)
{
    return a == b;
}

BROKEN(a_new_proc_is_rank_zero, "support.construct", PMIx_Proc_construct, void, pmix_proc_t *proc)
{
    *proc = (pmix_proc_t){0};
}

MUTANT(split_keeps_empty_parts, "support.argv-split")
{
    api->PMIx_Argv_split = PMIx_Argv_split_with_empty;
}

MUTANT(prepend_appends, "support.list-prepend")
{
    api->PMIx_Info_list_prepend = PMIx_Info_list_add;
}
