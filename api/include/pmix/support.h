/* Building, copying and releasing the structures of the API. None needs PMIx_Init. */
#ifndef PMIX_SUPPORT_H
#define PMIX_SUPPORT_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Argv_append_nosize(char ***argv, const char *arg);
char **PMIx_Argv_copy(char **argv);
int PMIx_Argv_count(char **a);
void PMIx_Argv_free(char **argv);
char *PMIx_Argv_join(char **argv, int delimiter);
char **PMIx_Argv_split(const char *src_string, int delimiter);
pmix_status_t PMIx_Setenv(const char *name, const char *value, bool overwrite, char ***env);
bool PMIx_Check_key(const char *key, const char *str);
bool PMIx_Check_nspace(const char *key1, const char *key2);
bool PMIx_Check_procid(const pmix_proc_t *a, const pmix_proc_t *b);
bool PMIx_Check_rank(pmix_rank_t a, pmix_rank_t b);
bool PMIx_Check_reserved_key(const char *key);
void PMIx_Load_key(pmix_key_t key, const char *src);
void PMIx_Load_nspace(pmix_nspace_t nspace, const char *str);
void PMIx_Load_procid(pmix_proc_t *p, const char *ns, pmix_rank_t rk);
const char *PMIx_Error_string(pmix_status_t status);
const char *PMIx_Data_type_string(pmix_data_type_t type);
const char *PMIx_Data_range_string(pmix_data_range_t range);
const char *PMIx_Scope_string(pmix_scope_t scope);
const char *PMIx_Persistence_string(pmix_persistence_t persist);
const char *PMIx_Get_attribute_name(const char *attrstring);
const char *PMIx_Get_attribute_string(const char *attribute);
pmix_status_t PMIx_Value_load(pmix_value_t *val, const void *data, pmix_data_type_t type);
pmix_status_t PMIx_Value_xfer(pmix_value_t *dest, const pmix_value_t *src);
pmix_value_cmp_t PMIx_Value_compare(pmix_value_t *v1, pmix_value_t *v2);
pmix_boolean_t PMIx_Value_true(const pmix_value_t *v);
pmix_status_t PMIx_Info_load(pmix_info_t *info, const char *key, const void *data,
                             pmix_data_type_t type);
pmix_status_t PMIx_Info_xfer(pmix_info_t *dest, const pmix_info_t *src);
pmix_boolean_t PMIx_Info_true(const pmix_info_t *p);
void PMIx_Info_required(pmix_info_t *p);
bool PMIx_Info_is_required(const pmix_info_t *p);
void PMIx_Info_qualifier(pmix_info_t *p);
bool PMIx_Info_is_qualifier(const pmix_info_t *p);
void PMIx_Data_array_construct(pmix_data_array_t *p, size_t num, pmix_data_type_t type);
pmix_data_array_t *PMIx_Data_array_create(size_t n, pmix_data_type_t type);
void PMIx_Data_array_destruct(pmix_data_array_t *d);
void PMIx_Data_array_free(pmix_data_array_t *p);
void PMIx_Query_qualifiers_create(pmix_query_t *p, size_t n);
void PMIx_Value_construct(pmix_value_t *val);
void PMIx_Value_destruct(pmix_value_t *val);
pmix_value_t *PMIx_Value_create(size_t n);
void PMIx_Value_free(pmix_value_t *v, size_t n);
void PMIx_Info_construct(pmix_info_t *ptr);
void PMIx_Info_destruct(pmix_info_t *p);
pmix_info_t *PMIx_Info_create(size_t n);
void PMIx_Info_free(pmix_info_t *p, size_t n);
void PMIx_Pdata_construct(pmix_pdata_t *p);
void PMIx_Pdata_destruct(pmix_pdata_t *p);
pmix_pdata_t *PMIx_Pdata_create(size_t n);
void PMIx_Pdata_free(pmix_pdata_t *p, size_t n);
void PMIx_Proc_construct(pmix_proc_t *p);
void PMIx_Proc_destruct(pmix_proc_t *p);
pmix_proc_t *PMIx_Proc_create(size_t n);
void PMIx_Proc_free(pmix_proc_t *p, size_t n);
void PMIx_Query_construct(pmix_query_t *p);
void PMIx_Query_destruct(pmix_query_t *p);
pmix_query_t *PMIx_Query_create(size_t n);
void PMIx_Query_free(pmix_query_t *p, size_t n);

#ifdef __cplusplus
}
#endif

#endif
