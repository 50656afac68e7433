/* Building, copying and releasing the structures of the API. None needs PMIx_Init. */
#ifndef PMIX_SUPPORT_H
#define PMIX_SUPPORT_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Arrays of strings. */
pmix_status_t PMIx_Argv_append_nosize(char ***argv, const char *arg);
pmix_status_t PMIx_Argv_append_unique_nosize(char ***argv, const char *arg);
char **PMIx_Argv_copy(char **argv);
int PMIx_Argv_count(char **a);
void PMIx_Argv_free(char **argv);
char *PMIx_Argv_join(char **argv, int delimiter);
pmix_status_t PMIx_Argv_prepend_nosize(char ***argv, const char *arg);
char **PMIx_Argv_split(const char *src_string, int delimiter);
char **PMIx_Argv_split_inter(const char *src_string, int delimiter, bool include_empty);
char **PMIx_Argv_split_with_empty(const char *src_string, int delimiter);
pmix_status_t PMIx_Setenv(const char *name, const char *value, bool overwrite, char ***env);

/* Keys, namespaces and process ids. */
bool PMIx_Check_key(const char *key, const char *str);
bool PMIx_Check_nspace(const char *key1, const char *key2);
bool PMIx_Check_procid(const pmix_proc_t *a, const pmix_proc_t *b);
bool PMIx_Check_rank(pmix_rank_t a, pmix_rank_t b);
bool PMIx_Check_reserved_key(const char *key);
void PMIx_Load_key(pmix_key_t key, const char *src);
void PMIx_Load_nspace(pmix_nspace_t nspace, const char *str);
void PMIx_Load_procid(pmix_proc_t *p, const char *ns, pmix_rank_t rk);
void PMIx_Multicluster_nspace_construct(pmix_nspace_t target, pmix_nspace_t cluster,
                                        pmix_nspace_t nspace);
void PMIx_Multicluster_nspace_parse(pmix_nspace_t target, pmix_nspace_t cluster,
                                    pmix_nspace_t nspace);
bool PMIx_Nspace_invalid(const char *nspace);
void PMIx_Proc_load(pmix_proc_t *p, const char *nspace, pmix_rank_t rank);
bool PMIx_Procid_invalid(const pmix_proc_t *p);
bool PMIx_Rank_valid(pmix_rank_t a);
void PMIx_Xfer_procid(pmix_proc_t *dst, const pmix_proc_t *src);

/* Text. A `const char *` is static; the caller frees a `char *`. */
const char *PMIx_Alloc_directive_string(pmix_alloc_directive_t directive);
const char *PMIx_Alloc_inheritance_string(pmix_alloc_inheritance_t inheritance);
char *PMIx_App_string(const pmix_app_t *app);
const char *PMIx_Data_range_string(pmix_data_range_t range);
const char *PMIx_Data_type_string(pmix_data_type_t type);
const char *PMIx_Device_type_string(pmix_device_type_t type);
pmix_status_t PMIx_Error_code(const char *errname);
const char *PMIx_Error_string(pmix_status_t status);
const char *PMIx_Get_attribute_name(const char *attrstring);
const char *PMIx_Get_attribute_string(const char *attribute);
const char *PMIx_Group_operation_string(pmix_group_operation_t op);
const char *PMIx_IOF_channel_string(pmix_iof_channel_t channel);
char *PMIx_Info_directives_string(pmix_info_directives_t directives);
char *PMIx_Info_string(const pmix_info_t *info);
const char *PMIx_Job_state_string(pmix_job_state_t state);
const char *PMIx_Link_state_string(pmix_link_state_t state);
const char *PMIx_Persistence_string(pmix_persistence_t persist);
const char *PMIx_Proc_state_string(pmix_proc_state_t state);
char *PMIx_Proc_string(const pmix_proc_t *proc);
const char *PMIx_Resource_block_directive_string(pmix_resource_block_directive_t directive);
char *PMIx_Resource_unit_string(const pmix_resource_unit_t *unit);
const char *PMIx_Scope_string(pmix_scope_t scope);
const char *PMIx_Value_comparison_string(pmix_value_cmp_t cmp);
char *PMIx_Value_string(const pmix_value_t *value);

/* Lists of infos. */
pmix_status_t PMIx_Info_list_add(void *ptr, const char *key, const void *value,
                                 pmix_data_type_t type);
pmix_status_t PMIx_Info_list_add_unique(void *ptr, const char *key, const void *value,
                                        pmix_data_type_t type, bool overwrite);
pmix_status_t PMIx_Info_list_add_value(void *ptr, const char *key, const pmix_value_t *value);
pmix_status_t PMIx_Info_list_add_value_unique(void *ptr, const char *key, const pmix_value_t *value,
                                              bool overwrite);
pmix_status_t PMIx_Info_list_convert(void *ptr, pmix_data_array_t *par);
pmix_info_t *PMIx_Info_list_get_info(void *ptr, void *prev, void **next);
size_t PMIx_Info_list_get_size(void *ptr);
pmix_status_t PMIx_Info_list_insert(void *ptr, pmix_info_t *info);
pmix_status_t PMIx_Info_list_prepend(void *ptr, const char *key, const void *value,
                                     pmix_data_type_t type);
void PMIx_Info_list_release(void *ptr);
void *PMIx_Info_list_start(void);
pmix_status_t PMIx_Info_list_xfer(void *ptr, const pmix_info_t *info);
pmix_status_t PMIx_Info_list_xfer_unique(void *ptr, const pmix_info_t *info, bool overwrite);

/* Values. */
pmix_value_cmp_t PMIx_Value_compare(pmix_value_t *v1, pmix_value_t *v2);
void PMIx_Value_construct(pmix_value_t *p);
pmix_value_t *PMIx_Value_create(size_t n);
void PMIx_Value_destruct(pmix_value_t *p);
void PMIx_Value_free(pmix_value_t *p, size_t n);
pmix_status_t PMIx_Value_get_number(const pmix_value_t *val, void *data, pmix_data_type_t type);
pmix_status_t PMIx_Value_get_size(const pmix_value_t *val, size_t *size);
pmix_status_t PMIx_Value_load(pmix_value_t *val, const void *data, pmix_data_type_t type);
pmix_boolean_t PMIx_Value_true(const pmix_value_t *v);
pmix_status_t PMIx_Value_unload(pmix_value_t *val, void **data, size_t *sz);
pmix_status_t PMIx_Value_xfer(pmix_value_t *dest, const pmix_value_t *src);

/* Infos. */
void PMIx_Info_construct(pmix_info_t *p);
pmix_info_t *PMIx_Info_create(size_t n);
void PMIx_Info_destruct(pmix_info_t *p);
void PMIx_Info_free(pmix_info_t *p, size_t n);
pmix_status_t PMIx_Info_get_size(const pmix_info_t *val, size_t *size);
bool PMIx_Info_is_end(const pmix_info_t *p);
bool PMIx_Info_is_optional(const pmix_info_t *p);
bool PMIx_Info_is_persistent(const pmix_info_t *p);
bool PMIx_Info_is_qualifier(const pmix_info_t *p);
bool PMIx_Info_is_required(const pmix_info_t *p);
pmix_status_t PMIx_Info_load(pmix_info_t *info, const char *key, const void *data,
                             pmix_data_type_t type);
void PMIx_Info_optional(pmix_info_t *p);
void PMIx_Info_persistent(pmix_info_t *p);
void PMIx_Info_processed(pmix_info_t *p);
void PMIx_Info_qualifier(pmix_info_t *p);
void PMIx_Info_required(pmix_info_t *p);
void PMIx_Info_set_end(pmix_info_t *p);
pmix_boolean_t PMIx_Info_true(const pmix_info_t *p);
bool PMIx_Info_was_processed(const pmix_info_t *p);
pmix_status_t PMIx_Info_xfer(pmix_info_t *dest, const pmix_info_t *src);

/* Data arrays and buffers. */
void PMIx_Data_array_construct(pmix_data_array_t *p, size_t n, pmix_data_type_t type);
pmix_data_array_t *PMIx_Data_array_create(size_t n, pmix_data_type_t type);
void PMIx_Data_array_destruct(pmix_data_array_t *p);
void PMIx_Data_array_free(pmix_data_array_t *p);
void PMIx_Data_array_init(pmix_data_array_t *p, pmix_data_type_t type);
void PMIx_Data_buffer_construct(pmix_data_buffer_t *p);
pmix_data_buffer_t *PMIx_Data_buffer_create(void);
void PMIx_Data_buffer_destruct(pmix_data_buffer_t *p);
void PMIx_Data_buffer_load(pmix_data_buffer_t *b, char *bytes, size_t sz);
void PMIx_Data_buffer_release(pmix_data_buffer_t *p);
void PMIx_Data_buffer_unload(pmix_data_buffer_t *b, char **bytes, size_t *sz);

/* The other structures. */
void PMIx_App_construct(pmix_app_t *p);
pmix_app_t *PMIx_App_create(size_t n);
void PMIx_App_destruct(pmix_app_t *p);
void PMIx_App_free(pmix_app_t *p, size_t n);
void PMIx_App_info_create(pmix_app_t *p, size_t n);
void PMIx_App_release(pmix_app_t *p);
void PMIx_Byte_object_construct(pmix_byte_object_t *p);
pmix_byte_object_t *PMIx_Byte_object_create(size_t n);
void PMIx_Byte_object_destruct(pmix_byte_object_t *p);
void PMIx_Byte_object_free(pmix_byte_object_t *p, size_t n);
void PMIx_Byte_object_load(pmix_byte_object_t *b, char *d, size_t sz);
void PMIx_Coord_construct(pmix_coord_t *p);
pmix_coord_t *PMIx_Coord_create(size_t dims, size_t number);
void PMIx_Coord_destruct(pmix_coord_t *p);
void PMIx_Coord_free(pmix_coord_t *p, size_t n);
void PMIx_Cpuset_construct(pmix_cpuset_t *p);
pmix_cpuset_t *PMIx_Cpuset_create(size_t n);
void PMIx_Cpuset_destruct(pmix_cpuset_t *p);
void PMIx_Cpuset_free(pmix_cpuset_t *p, size_t n);
void PMIx_Device_construct(pmix_device_t *p);
pmix_device_t *PMIx_Device_create(size_t n);
void PMIx_Device_destruct(pmix_device_t *p);
void PMIx_Device_distance_construct(pmix_device_distance_t *p);
pmix_device_distance_t *PMIx_Device_distance_create(size_t n);
void PMIx_Device_distance_destruct(pmix_device_distance_t *p);
void PMIx_Device_distance_free(pmix_device_distance_t *p, size_t n);
void PMIx_Device_free(pmix_device_t *p, size_t n);
void PMIx_Disk_stats_construct(pmix_disk_stats_t *p);
pmix_disk_stats_t *PMIx_Disk_stats_create(size_t n);
void PMIx_Disk_stats_destruct(pmix_disk_stats_t *p);
void PMIx_Disk_stats_free(pmix_disk_stats_t *p, size_t n);
void PMIx_Endpoint_construct(pmix_endpoint_t *p);
pmix_endpoint_t *PMIx_Endpoint_create(size_t n);
void PMIx_Endpoint_destruct(pmix_endpoint_t *p);
void PMIx_Endpoint_free(pmix_endpoint_t *p, size_t n);
void PMIx_Envar_construct(pmix_envar_t *p);
pmix_envar_t *PMIx_Envar_create(size_t n);
void PMIx_Envar_destruct(pmix_envar_t *p);
void PMIx_Envar_free(pmix_envar_t *p, size_t n);
void PMIx_Envar_load(pmix_envar_t *e, char *var, char *value, char separator);
void PMIx_Fabric_construct(pmix_fabric_t *p);
void PMIx_Geometry_construct(pmix_geometry_t *p);
pmix_geometry_t *PMIx_Geometry_create(size_t n);
void PMIx_Geometry_destruct(pmix_geometry_t *p);
void PMIx_Geometry_free(pmix_geometry_t *p, size_t n);
void PMIx_Net_stats_construct(pmix_net_stats_t *p);
pmix_net_stats_t *PMIx_Net_stats_create(size_t n);
void PMIx_Net_stats_destruct(pmix_net_stats_t *p);
void PMIx_Net_stats_free(pmix_net_stats_t *p, size_t n);
void PMIx_Node_pid_construct(pmix_node_pid_t *p);
pmix_node_pid_t *PMIx_Node_pid_create(size_t n);
void PMIx_Node_pid_destruct(pmix_node_pid_t *p);
void PMIx_Node_pid_free(pmix_node_pid_t *p, size_t n);
void PMIx_Node_stats_construct(pmix_node_stats_t *p);
pmix_node_stats_t *PMIx_Node_stats_create(size_t n);
void PMIx_Node_stats_destruct(pmix_node_stats_t *p);
void PMIx_Node_stats_free(pmix_node_stats_t *p, size_t n);
void PMIx_Pdata_construct(pmix_pdata_t *p);
pmix_pdata_t *PMIx_Pdata_create(size_t n);
void PMIx_Pdata_destruct(pmix_pdata_t *p);
void PMIx_Pdata_free(pmix_pdata_t *p, size_t n);
void PMIx_Pdata_load(pmix_pdata_t *dest, const pmix_proc_t *p, const char *key, const void *data,
                     pmix_data_type_t type);
void PMIx_Pdata_xfer(pmix_pdata_t *dest, pmix_pdata_t *src);
void PMIx_Proc_construct(pmix_proc_t *p);
pmix_proc_t *PMIx_Proc_create(size_t n);
void PMIx_Proc_destruct(pmix_proc_t *p);
void PMIx_Proc_free(pmix_proc_t *p, size_t n);
void PMIx_Proc_info_construct(pmix_proc_info_t *p);
pmix_proc_info_t *PMIx_Proc_info_create(size_t n);
void PMIx_Proc_info_destruct(pmix_proc_info_t *p);
void PMIx_Proc_info_free(pmix_proc_info_t *p, size_t n);
void PMIx_Proc_stats_construct(pmix_proc_stats_t *p);
pmix_proc_stats_t *PMIx_Proc_stats_create(size_t n);
void PMIx_Proc_stats_destruct(pmix_proc_stats_t *p);
void PMIx_Proc_stats_free(pmix_proc_stats_t *p, size_t n);
void PMIx_Query_construct(pmix_query_t *p);
pmix_query_t *PMIx_Query_create(size_t n);
void PMIx_Query_destruct(pmix_query_t *p);
void PMIx_Query_free(pmix_query_t *p, size_t n);
void PMIx_Query_qualifiers_create(pmix_query_t *p, size_t n);
void PMIx_Query_release(pmix_query_t *p);
void PMIx_Regattr_construct(pmix_regattr_t *p);
pmix_regattr_t *PMIx_Regattr_create(size_t n);
void PMIx_Regattr_destruct(pmix_regattr_t *p);
void PMIx_Regattr_free(pmix_regattr_t *p, size_t n);
void PMIx_Regattr_load(pmix_regattr_t *info, const char *name, const char *key,
                       pmix_data_type_t type, const char *description);
void PMIx_Regattr_xfer(pmix_regattr_t *dest, const pmix_regattr_t *src);
void PMIx_Regex2_construct(pmix_regex2_t *p);
pmix_regex2_t *PMIx_Regex2_create(size_t n);
void PMIx_Regex2_destruct(pmix_regex2_t *p);
void PMIx_Regex2_free(pmix_regex2_t *p, size_t n);
void PMIx_Resource_unit_construct(pmix_resource_unit_t *p);
pmix_resource_unit_t *PMIx_Resource_unit_create(size_t n);
void PMIx_Resource_unit_destruct(pmix_resource_unit_t *p);
void PMIx_Resource_unit_free(pmix_resource_unit_t *p, size_t n);
void PMIx_Topology_construct(pmix_topology_t *p);
pmix_topology_t *PMIx_Topology_create(size_t n);
void PMIx_Topology_destruct(pmix_topology_t *p);
void PMIx_Topology_free(pmix_topology_t *p, size_t n);

#ifdef __cplusplus
}
#endif

#endif
