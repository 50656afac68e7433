/* The table of data types. */
#include <pmixsim/types.h>

#define RECORD_FIELD(name, type)                                                                   \
    {                                                                                              \
#name, type, offsetof(RECORD_TYPE, name), 0, NULL                                          \
    }
#define RECORD_ARRAY(name, type, count)                                                            \
    {                                                                                              \
#name, type, offsetof(RECORD_TYPE, name), offsetof(RECORD_TYPE, count), #count             \
    }
#define FIELDS(name, ...) static const field_t name[] = {__VA_ARGS__, {0}}

#define RECORD_TYPE struct timeval
FIELDS(timeval_fields, RECORD_FIELD(tv_sec, PMIX_TIME), RECORD_FIELD(tv_usec, PMIX_INT64));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_proc_t
FIELDS(proc_fields, RECORD_FIELD(nspace, PMIX_PROC_NSPACE), RECORD_FIELD(rank, PMIX_PROC_RANK));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_app_t
FIELDS(app_fields, RECORD_FIELD(cmd, PMIX_STRING), RECORD_FIELD(argv, TYPE_ARGV),
       RECORD_FIELD(env, TYPE_ARGV), RECORD_FIELD(cwd, PMIX_STRING),
       RECORD_FIELD(maxprocs, PMIX_INT), RECORD_ARRAY(info, PMIX_INFO, ninfo));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_info_t
FIELDS(info_fields, RECORD_FIELD(key, TYPE_KEY), RECORD_FIELD(flags, PMIX_INFO_DIRECTIVES),
       RECORD_FIELD(value, PMIX_VALUE));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_pdata_t
FIELDS(pdata_fields, RECORD_FIELD(proc, PMIX_PROC), RECORD_FIELD(key, TYPE_KEY),
       RECORD_FIELD(value, PMIX_VALUE));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_proc_info_t
FIELDS(proc_info_fields, RECORD_FIELD(proc, PMIX_PROC), RECORD_FIELD(hostname, PMIX_STRING),
       RECORD_FIELD(executable_name, PMIX_STRING), RECORD_FIELD(pid, PMIX_PID),
       RECORD_FIELD(exit_code, PMIX_INT), RECORD_FIELD(state, PMIX_PROC_STATE));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_query_t
FIELDS(query_fields, RECORD_FIELD(keys, TYPE_ARGV), RECORD_ARRAY(qualifiers, PMIX_INFO, nqual));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_envar_t
FIELDS(envar_fields, RECORD_FIELD(envar, PMIX_STRING), RECORD_FIELD(value, PMIX_STRING),
       RECORD_FIELD(separator, TYPE_CHAR));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_coord_t
FIELDS(coord_fields, RECORD_FIELD(view, TYPE_COORD_VIEW), RECORD_ARRAY(coord, PMIX_UINT32, dims));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_regattr_t
FIELDS(regattr_fields, RECORD_FIELD(name, PMIX_STRING), RECORD_FIELD(string, TYPE_KEY),
       RECORD_FIELD(type, PMIX_DATA_TYPE), RECORD_FIELD(description, TYPE_ARGV));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_geometry_t
FIELDS(geometry_fields, RECORD_FIELD(fabric, PMIX_SIZE), RECORD_FIELD(uuid, PMIX_STRING),
       RECORD_FIELD(osname, PMIX_STRING), RECORD_ARRAY(coordinates, PMIX_COORD, ncoords));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_device_distance_t
FIELDS(distance_fields, RECORD_FIELD(uuid, PMIX_STRING), RECORD_FIELD(osname, PMIX_STRING),
       RECORD_FIELD(type, PMIX_DEVTYPE), RECORD_FIELD(mindist, PMIX_UINT16),
       RECORD_FIELD(maxdist, PMIX_UINT16));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_device_t
FIELDS(device_fields, RECORD_FIELD(uuid, PMIX_STRING), RECORD_FIELD(osname, PMIX_STRING),
       RECORD_FIELD(type, PMIX_DEVTYPE));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_endpoint_t
FIELDS(endpoint_fields, RECORD_FIELD(uuid, PMIX_STRING), RECORD_FIELD(osname, PMIX_STRING),
       RECORD_FIELD(endpt, PMIX_BYTE_OBJECT));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_resource_unit_t
FIELDS(unit_fields, RECORD_FIELD(type, PMIX_DEVTYPE), RECORD_FIELD(count, PMIX_SIZE));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_node_pid_t
FIELDS(node_pid_fields, RECORD_FIELD(hostname, PMIX_STRING), RECORD_FIELD(nodeid, PMIX_UINT32),
       RECORD_FIELD(pid, PMIX_PID));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_proc_stats_t
FIELDS(proc_stats_fields, RECORD_FIELD(node, PMIX_STRING), RECORD_FIELD(proc, PMIX_PROC),
       RECORD_FIELD(pid, PMIX_PID), RECORD_FIELD(cmd, PMIX_STRING), RECORD_FIELD(state, TYPE_CHAR),
       RECORD_FIELD(time, PMIX_TIMEVAL), RECORD_FIELD(percent_cpu, PMIX_FLOAT),
       RECORD_FIELD(priority, PMIX_INT32), RECORD_FIELD(num_threads, PMIX_UINT16),
       RECORD_FIELD(pss, PMIX_FLOAT), RECORD_FIELD(vsize, PMIX_FLOAT),
       RECORD_FIELD(rss, PMIX_FLOAT), RECORD_FIELD(peak_vsize, PMIX_FLOAT),
       RECORD_FIELD(processor, PMIX_UINT16), RECORD_FIELD(sample_time, PMIX_TIMEVAL));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_disk_stats_t
FIELDS(disk_stats_fields, RECORD_FIELD(disk, PMIX_STRING),
       RECORD_FIELD(num_reads_completed, PMIX_UINT64), RECORD_FIELD(num_reads_merged, PMIX_UINT64),
       RECORD_FIELD(num_sectors_read, PMIX_UINT64), RECORD_FIELD(milliseconds_reading, PMIX_UINT64),
       RECORD_FIELD(num_writes_completed, PMIX_UINT64),
       RECORD_FIELD(num_writes_merged, PMIX_UINT64), RECORD_FIELD(num_sectors_written, PMIX_UINT64),
       RECORD_FIELD(milliseconds_writing, PMIX_UINT64),
       RECORD_FIELD(num_ios_in_progress, PMIX_UINT64), RECORD_FIELD(milliseconds_io, PMIX_UINT64),
       RECORD_FIELD(weighted_milliseconds_io, PMIX_UINT64));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_net_stats_t
FIELDS(net_stats_fields, RECORD_FIELD(net_interface, PMIX_STRING),
       RECORD_FIELD(num_bytes_recvd, PMIX_UINT64), RECORD_FIELD(num_packets_recvd, PMIX_UINT64),
       RECORD_FIELD(num_recv_errs, PMIX_UINT64), RECORD_FIELD(num_bytes_sent, PMIX_UINT64),
       RECORD_FIELD(num_packets_sent, PMIX_UINT64), RECORD_FIELD(num_send_errs, PMIX_UINT64));
#undef RECORD_TYPE
#define RECORD_TYPE pmix_node_stats_t
FIELDS(node_stats_fields, RECORD_FIELD(node, PMIX_STRING), RECORD_FIELD(la, PMIX_FLOAT),
       RECORD_FIELD(la5, PMIX_FLOAT), RECORD_FIELD(la15, PMIX_FLOAT),
       RECORD_FIELD(total_mem, PMIX_FLOAT), RECORD_FIELD(free_mem, PMIX_FLOAT),
       RECORD_FIELD(buffers, PMIX_FLOAT), RECORD_FIELD(cached, PMIX_FLOAT),
       RECORD_FIELD(swap_cached, PMIX_FLOAT), RECORD_FIELD(swap_total, PMIX_FLOAT),
       RECORD_FIELD(swap_free, PMIX_FLOAT), RECORD_FIELD(mapped, PMIX_FLOAT),
       RECORD_FIELD(sample_time, PMIX_TIMEVAL),
       RECORD_ARRAY(diskstats, PMIX_DISK_STATS, ndiskstats),
       RECORD_ARRAY(netstats, PMIX_NET_STATS, nnetstats));
#undef RECORD_TYPE

#define INLINE(its_form, type)                                                                     \
    {                                                                                              \
        .form = (its_form), .size = sizeof(type), .c_name = #type                                  \
    }
#define BOXED(its_form, type)                                                                      \
    {                                                                                              \
        .form = (its_form), .size = sizeof(type), .c_name = #type, .boxed = true                   \
    }
#define NAMED(type)                                                                                \
    {                                                                                              \
        .form = FORM_UNSIGNED, .size = sizeof(type), .c_name = #type, .names = &type##_names       \
    }
#define BITS(type)                                                                                 \
    {                                                                                              \
        .form = FORM_UNSIGNED, .size = sizeof(type), .c_name = #type, .names = &type##_names,      \
        .flags = true                                                                              \
    }
#define RECORD(type, list)                                                                         \
    {                                                                                              \
        .form = FORM_RECORD, .size = sizeof(type), .c_name = #type, .boxed = true,                 \
        .fields = (list)                                                                           \
    }

const type_t type_table[TYPE_LIMIT] = {
    [PMIX_BOOL] = INLINE(FORM_BOOL, bool),
    [PMIX_BYTE] = INLINE(FORM_UNSIGNED, uint8_t),
    [PMIX_STRING] = INLINE(FORM_STRING, char *),
    [PMIX_SIZE] = INLINE(FORM_UNSIGNED, size_t),
    [PMIX_PID] = INLINE(FORM_SIGNED, pid_t),
    [PMIX_INT] = INLINE(FORM_SIGNED, int),
    [PMIX_INT8] = INLINE(FORM_SIGNED, int8_t),
    [PMIX_INT16] = INLINE(FORM_SIGNED, int16_t),
    [PMIX_INT32] = INLINE(FORM_SIGNED, int32_t),
    [PMIX_INT64] = INLINE(FORM_SIGNED, int64_t),
    [PMIX_UINT] = INLINE(FORM_UNSIGNED, unsigned),
    [PMIX_UINT8] = INLINE(FORM_UNSIGNED, uint8_t),
    [PMIX_UINT16] = INLINE(FORM_UNSIGNED, uint16_t),
    [PMIX_UINT32] = INLINE(FORM_UNSIGNED, uint32_t),
    [PMIX_UINT64] = INLINE(FORM_UNSIGNED, uint64_t),
    [PMIX_FLOAT] = INLINE(FORM_REAL, float),
    [PMIX_DOUBLE] = INLINE(FORM_REAL, double),
    [PMIX_TIMEVAL] = {.form = FORM_RECORD,
                      .size = sizeof(struct timeval),
                      .c_name = "struct timeval",
                      .fields = timeval_fields},
    [PMIX_TIME] = INLINE(FORM_SIGNED, time_t),
    [PMIX_STATUS] = {.form = FORM_SIGNED,
                     .size = sizeof(pmix_status_t),
                     .c_name = "pmix_status_t",
                     .names = &pmix_status_t_names},
    [PMIX_VALUE] = BOXED(FORM_VALUE, pmix_value_t),
    [PMIX_PROC] = RECORD(pmix_proc_t, proc_fields),
    [PMIX_APP] = RECORD(pmix_app_t, app_fields),
    [PMIX_INFO] = RECORD(pmix_info_t, info_fields),
    [PMIX_PDATA] = RECORD(pmix_pdata_t, pdata_fields),
    [PMIX_BYTE_OBJECT] = INLINE(FORM_BYTES, pmix_byte_object_t),
    [PMIX_PERSIST] = NAMED(pmix_persistence_t),
    [PMIX_POINTER] = INLINE(FORM_UNSIGNED, void *),
    [PMIX_SCOPE] = NAMED(pmix_scope_t),
    [PMIX_DATA_RANGE] = NAMED(pmix_data_range_t),
    [PMIX_COMMAND] = INLINE(FORM_UNSIGNED, uint8_t),
    [PMIX_INFO_DIRECTIVES] = BITS(pmix_info_directives_t),
    [PMIX_DATA_TYPE] = NAMED(pmix_data_type_t),
    [PMIX_PROC_STATE] = NAMED(pmix_proc_state_t),
    [PMIX_PROC_INFO] = RECORD(pmix_proc_info_t, proc_info_fields),
    [PMIX_DATA_ARRAY] = BOXED(FORM_ARRAY, pmix_data_array_t),
    [PMIX_PROC_RANK] = NAMED(pmix_rank_t),
    [PMIX_QUERY] = RECORD(pmix_query_t, query_fields),
    [PMIX_COMPRESSED_STRING] = INLINE(FORM_BYTES, pmix_byte_object_t),
    [PMIX_ALLOC_DIRECTIVE] = NAMED(pmix_alloc_directive_t),
    [PMIX_IOF_CHANNEL] = BITS(pmix_iof_channel_t),
    [PMIX_ENVAR] = {.form = FORM_RECORD,
                    .size = sizeof(pmix_envar_t),
                    .c_name = "pmix_envar_t",
                    .fields = envar_fields},
    [PMIX_COORD] = RECORD(pmix_coord_t, coord_fields),
    [PMIX_REGATTR] = RECORD(pmix_regattr_t, regattr_fields),
    [PMIX_REGEX] = INLINE(FORM_BYTES, pmix_byte_object_t),
    [PMIX_JOB_STATE] = NAMED(pmix_job_state_t),
    [PMIX_LINK_STATE] = NAMED(pmix_link_state_t),
    [PMIX_PROC_CPUSET] = BOXED(FORM_CPUSET, pmix_cpuset_t),
    [PMIX_GEOMETRY] = RECORD(pmix_geometry_t, geometry_fields),
    [PMIX_DEVICE_DIST] = RECORD(pmix_device_distance_t, distance_fields),
    [PMIX_ENDPOINT] = RECORD(pmix_endpoint_t, endpoint_fields),
    [PMIX_TOPO] = BOXED(FORM_TOPOLOGY, pmix_topology_t),
    [PMIX_DEVTYPE] = BITS(pmix_device_type_t),
    [PMIX_LOCTYPE] = BITS(pmix_locality_t),
    [PMIX_COMPRESSED_BYTE_OBJECT] = INLINE(FORM_BYTES, pmix_byte_object_t),
    [PMIX_PROC_NSPACE] = BOXED(FORM_CHARS, pmix_nspace_t),
    [PMIX_PROC_STATS] = RECORD(pmix_proc_stats_t, proc_stats_fields),
    [PMIX_DISK_STATS] = RECORD(pmix_disk_stats_t, disk_stats_fields),
    [PMIX_NET_STATS] = RECORD(pmix_net_stats_t, net_stats_fields),
    [PMIX_NODE_STATS] = RECORD(pmix_node_stats_t, node_stats_fields),
    [PMIX_DATA_BUFFER] = BOXED(FORM_BUFFER, pmix_data_buffer_t),
    [PMIX_STOR_MEDIUM] = BITS(pmix_storage_medium_t),
    [PMIX_STOR_ACCESS] = BITS(pmix_storage_accessibility_t),
    [PMIX_STOR_PERSIST] = BITS(pmix_storage_persistence_t),
    [PMIX_STOR_ACCESS_TYPE] = BITS(pmix_storage_access_type_t),
    [PMIX_DEVICE] = RECORD(pmix_device_t, device_fields),
    [PMIX_RESBLOCK_DIRECTIVE] = NAMED(pmix_resource_block_directive_t),
    [PMIX_RESOURCE_UNIT] = RECORD(pmix_resource_unit_t, unit_fields),
    [PMIX_NODE_PID] = RECORD(pmix_node_pid_t, node_pid_fields),
    [PMIX_REGEX2] = BOXED(FORM_REGEX2, pmix_regex2_t),
    [PMIX_ALLOC_INHERIT] = NAMED(pmix_alloc_inheritance_t),
    [TYPE_KEY] = BOXED(FORM_CHARS, pmix_key_t),
    [TYPE_ARGV] = INLINE(FORM_ARGV, char **),
    [TYPE_CHAR] = INLINE(FORM_UNSIGNED, char),
    [TYPE_COORD_VIEW] = NAMED(pmix_coord_view_t),
};

const type_t *public_type(pmix_data_type_t id)
{
    return id < TYPE_KEY ? type_of(id) : NULL;
}
