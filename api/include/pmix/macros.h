/* The macro forms of the support functions. */
#ifndef PMIX_MACROS_H
#define PMIX_MACROS_H

#include <pmix/support.h>

#define PMIX_ARGV_APPEND(a, b, c) ((a) = PMIx_Argv_append_nosize(&(b), (c)))
#define PMIX_ARGV_COPY(a, b) ((a) = PMIx_Argv_copy((b)))
#define PMIX_ARGV_COUNT(a, b) ((a) = PMIx_Argv_count((b)))
#define PMIX_ARGV_FREE(a)                                                                          \
    do {                                                                                           \
        PMIx_Argv_free((a));                                                                       \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_ARGV_JOIN(a, b, c) ((a) = PMIx_Argv_join((b), (c)))
#define PMIX_ARGV_SPLIT(a, b, c) ((a) = PMIx_Argv_split((b), (c)))
#define PMIX_CHECK_BOOL(a) PMIx_Value_true((a))
#define PMIX_CHECK_KEY(a, b) PMIx_Check_key((a)->key, (b))
#define PMIX_CHECK_NSPACE(a, b) PMIx_Check_nspace((a), (b))
#define PMIX_CHECK_PROCID(a, b) PMIx_Check_procid((a), (b))
#define PMIX_CHECK_RANK(a, b) PMIx_Check_rank((a), (b))
#define PMIX_CHECK_RESERVED_KEY(a) PMIx_Check_reserved_key((a))
#define PMIX_CHECK_TRUE(a) (PMIx_Value_true((a)) == PMIX_BOOL_TRUE)
#define PMIX_DATA_ARRAY_CONSTRUCT(a, b, c) PMIx_Data_array_construct((a), (b), (c))
#define PMIX_DATA_ARRAY_CREATE(a, b, c) ((a) = PMIx_Data_array_create((b), (c)))
#define PMIX_DATA_ARRAY_DESTRUCT(a) PMIx_Data_array_destruct((a))
#define PMIX_DATA_ARRAY_FREE(a)                                                                    \
    do {                                                                                           \
        PMIx_Data_array_free((a));                                                                 \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_DATA_BUFFER_CONSTRUCT(a) PMIx_Data_buffer_construct((a))
#define PMIX_DATA_BUFFER_DESTRUCT(a) PMIx_Data_buffer_destruct((a))
#define PMIX_INFO_CONSTRUCT(a) PMIx_Info_construct((a))
#define PMIX_INFO_CREATE(a, b) ((a) = PMIx_Info_create((b)))
#define PMIX_INFO_DESTRUCT(a) PMIx_Info_destruct((a))
#define PMIX_INFO_FREE(a, b)                                                                       \
    do {                                                                                           \
        PMIx_Info_free((a), (b));                                                                  \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_INFO_IS_QUALIFIER(a) PMIx_Info_is_qualifier((a))
#define PMIX_INFO_IS_REQUIRED(a) PMIx_Info_is_required((a))
#define PMIX_INFO_LOAD(a, b, c, d) PMIx_Info_load((a), (b), (c), (d))
#define PMIX_INFO_REQUIRED(a) PMIx_Info_required((a))
#define PMIX_INFO_SET_QUALIFIER(a) PMIx_Info_qualifier((a))
#define PMIX_INFO_TRUE(a) (PMIx_Info_true((a)) == PMIX_BOOL_TRUE)
#define PMIX_INFO_XFER(a, b) PMIx_Info_xfer((a), (b))
#define PMIX_LOAD_KEY(a, b) PMIx_Load_key((a), (b))
#define PMIX_LOAD_NSPACE(a, b) PMIx_Load_nspace((a), (b))
#define PMIX_LOAD_PROCID(a, b, c) PMIx_Load_procid((a), (b), (c))
#define PMIX_PDATA_CONSTRUCT(a) PMIx_Pdata_construct((a))
#define PMIX_PDATA_CREATE(a, b) ((a) = PMIx_Pdata_create((b)))
#define PMIX_PDATA_DESTRUCT(a) PMIx_Pdata_destruct((a))
#define PMIX_PDATA_FREE(a, b)                                                                      \
    do {                                                                                           \
        PMIx_Pdata_free((a), (b));                                                                 \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_PDATA_RELEASE(a)                                                                      \
    do {                                                                                           \
        PMIx_Pdata_free((a), 1);                                                                   \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_PROC_CONSTRUCT(a) PMIx_Proc_construct((a))
#define PMIX_PROC_CREATE(a, b) ((a) = PMIx_Proc_create((b)))
#define PMIX_PROC_DESTRUCT(a) PMIx_Proc_destruct((a))
#define PMIX_PROC_FREE(a, b)                                                                       \
    do {                                                                                           \
        PMIx_Proc_free((a), (b));                                                                  \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_PROC_RELEASE(a)                                                                       \
    do {                                                                                           \
        PMIx_Proc_free((a), 1);                                                                    \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_QUERY_CONSTRUCT(a) PMIx_Query_construct((a))
#define PMIX_QUERY_CREATE(a, b) ((a) = PMIx_Query_create((b)))
#define PMIX_QUERY_DESTRUCT(a) PMIx_Query_destruct((a))
#define PMIX_QUERY_FREE(a, b)                                                                      \
    do {                                                                                           \
        PMIx_Query_free((a), (b));                                                                 \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_QUERY_QUALIFIERS_CREATE(a, b) PMIx_Query_qualifiers_create((a), (b))
#define PMIX_SETENV(a, b, c, d) ((a) = PMIx_Setenv((b), (c), true, (d)))
#define PMIX_VALUE_CONSTRUCT(a) PMIx_Value_construct((a))
#define PMIX_VALUE_CREATE(a, b) ((a) = PMIx_Value_create((b)))
#define PMIX_VALUE_DESTRUCT(a) PMIx_Value_destruct((a))
#define PMIX_VALUE_FREE(a, b)                                                                      \
    do {                                                                                           \
        PMIx_Value_free((a), (b));                                                                 \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_VALUE_LOAD(a, b, c) PMIx_Value_load((a), (b), (c))
#define PMIX_VALUE_RELEASE(a)                                                                      \
    do {                                                                                           \
        PMIx_Value_free((a), 1);                                                                   \
        (a) = NULL;                                                                                \
    } while (0)
#define PMIX_VALUE_XFER_DIRECT(a, b, c) ((a) = PMIx_Value_xfer((b), (c)))

#endif
