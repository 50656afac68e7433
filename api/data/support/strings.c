/* The functions that name a constant or an attribute. The manual gives most of the texts. */
#include <pmixsim/types.h>

#include <strings.h>

/* Open MPI 5 imports this list of OpenPMIx's plug-in frameworks. We have none. */
char *const pmix_framework_names[] = {NULL};

static const char *name_or(const constants_t *group, int64_t value, const char *unknown)
{
    const char *name = constant_name(group, value);
    return name ? name : unknown;
}

/* Defines a function from rows of a text and its value. */
#define TEXTS(function, type, unknown, ...)                                                        \
    const char *function(type value)                                                               \
    {                                                                                              \
        static const constant_t texts[] = {__VA_ARGS__};                                           \
        return name_or(&(constants_t){.items = texts, .count = COUNT_OF(texts)}, (int64_t)value,   \
                       unknown);                                                                   \
    }

/* clang-format off */
TEXTS(PMIx_Alloc_directive_string, pmix_alloc_directive_t, "UNSPECIFIED",
      {"NEW", PMIX_ALLOC_NEW},
      {"EXTEND", PMIX_ALLOC_EXTEND},
      {"RELEASE", PMIX_ALLOC_RELEASE},
      {"REACQUIRE", PMIX_ALLOC_REAQUIRE},
      {"CANCEL", PMIX_ALLOC_REQ_CANCEL})

TEXTS(PMIx_Alloc_inheritance_string, pmix_alloc_inheritance_t, "UNSPECIFIED",
      {"NONE", PMIX_ALLOC_INHERIT_NONE},
      {"CHILD", PMIX_ALLOC_INHERIT_CHILD},
      {"DEFAULT", PMIX_ALLOC_INHERIT_DEFAULT},
      {"CHILD_DEFAULT", PMIX_ALLOC_INHERIT_CHILD_DEFAULT})

TEXTS(PMIx_Data_range_string, pmix_data_range_t, "UNKNOWN",
      {"UNDEFINED", PMIX_RANGE_UNDEF},
      {"INTENDED FOR HOST RESOURCE MANAGER ONLY", PMIX_RANGE_RM},
      {"AVAIL ON LOCAL NODE ONLY", PMIX_RANGE_LOCAL},
      {"AVAIL TO PROCESSES IN SAME JOB ONLY", PMIX_RANGE_NAMESPACE},
      {"AVAIL TO PROCESSES IN SAME ALLOCATION ONLY", PMIX_RANGE_SESSION},
      {"AVAIL TO ANYONE WITH AUTHORIZATION", PMIX_RANGE_GLOBAL},
      {"AVAIL AS SPECIFIED IN DIRECTIVES", PMIX_RANGE_CUSTOM},
      {"AVAIL ON LOCAL PROC ONLY", PMIX_RANGE_PROC_LOCAL},
      {"INVALID", PMIX_RANGE_INVALID})

TEXTS(PMIx_Device_type_string, pmix_device_type_t, "UNKNOWN",
      {"BLOCK", PMIX_DEVTYPE_BLOCK},
      {"GPU", PMIX_DEVTYPE_GPU},
      {"NETWORK", PMIX_DEVTYPE_NETWORK},
      {"OPENFABRICS", PMIX_DEVTYPE_OPENFABRICS},
      {"DMA", PMIX_DEVTYPE_DMA},
      {"COPROCESSOR", PMIX_DEVTYPE_COPROC},
      {"MEMORY", PMIX_DEVTYPE_MEMORY},
      {"CORE", PMIX_DEVTYPE_CORE},
      {"HARDWARE THREAD", PMIX_DEVTYPE_HWT},
      {"CPU", PMIX_DEVTYPE_CPU},
      {"NODE", PMIX_DEVTYPE_NODE})

TEXTS(PMIx_Group_operation_string, pmix_group_operation_t, "UNKNOWN VALUE",
      {"CONSTRUCT", PMIX_GROUP_CONSTRUCT},
      {"DESTRUCT", PMIX_GROUP_DESTRUCT},
      {"NONE", PMIX_GROUP_NONE})

TEXTS(PMIx_Job_state_string, pmix_job_state_t, "UNKNOWN",
      {"UNDEFINED", PMIX_JOB_STATE_UNDEF},
      {"AWAITING ALLOCATION", PMIX_JOB_STATE_AWAITING_ALLOC},
      {"LAUNCH UNDERWAY", PMIX_JOB_STATE_LAUNCH_UNDERWAY},
      {"RUNNING", PMIX_JOB_STATE_RUNNING},
      {"SUSPENDED", PMIX_JOB_STATE_SUSPENDED},
      {"CONNECTED", PMIX_JOB_STATE_CONNECTED},
      {"UNTERMINATED", PMIX_JOB_STATE_UNTERMINATED},
      {"TERMINATED", PMIX_JOB_STATE_TERMINATED},
      {"TERMINATED WITH ERROR", PMIX_JOB_STATE_TERMINATED_WITH_ERROR})

TEXTS(PMIx_Link_state_string, pmix_link_state_t, "UNKNOWN",
      {"INACTIVE", PMIX_LINK_DOWN},
      {"ACTIVE", PMIX_LINK_UP})

TEXTS(PMIx_Persistence_string, pmix_persistence_t, "UNKNOWN PERSISTENCE",
      {"INDEFINITE", PMIX_PERSIST_INDEF},
      {"DELETE ON FIRST ACCESS", PMIX_PERSIST_FIRST_READ},
      {"RETAIN UNTIL PUBLISHING PROCESS TERMINATES", PMIX_PERSIST_PROC},
      {"RETAIN UNTIL APPLICATION OF PUBLISHING PROCESS TERMINATES", PMIX_PERSIST_APP},
      {"RETAIN UNTIL ALLOCATION OF PUBLISHING PROCESS TERMINATES", PMIX_PERSIST_SESSION},
      {"INVALID", PMIX_PERSIST_INVALID})

TEXTS(PMIx_Proc_state_string, pmix_proc_state_t, "UNKNOWN STATE",
      {"UNDEFINED", PMIX_PROC_STATE_UNDEF},
      {"PROC IS READY FOR LAUNCH", PMIX_PROC_STATE_PREPPED},
      {"PROC IS BEING LAUNCHED", PMIX_PROC_STATE_LAUNCH_UNDERWAY},
      {"PROC IS READY FOR RESTART", PMIX_PROC_STATE_RESTART},
      {"PROC IS MARKED FOR TERMINATION", PMIX_PROC_STATE_TERMINATE},
      {"PROC EXECUTING", PMIX_PROC_STATE_RUNNING},
      {"PROC HAS CONNECTED TO LOCAL PMIX SERVER", PMIX_PROC_STATE_CONNECTED},
      {"PROC HAS NOT TERMINATED", PMIX_PROC_STATE_UNTERMINATED},
      {"PROC HAS TERMINATED", PMIX_PROC_STATE_TERMINATED},
      {"PROC ERROR", PMIX_PROC_STATE_ERROR},
      {"PROC WAS KILLED BY A COMMAND", PMIX_PROC_STATE_KILLED_BY_CMD},
      {"PROC ABNORMALLY ABORTED", PMIX_PROC_STATE_ABORTED},
      {"PROC FAILED TO START", PMIX_PROC_STATE_FAILED_TO_START},
      {"PROC WAS ABORTED BY A SIGNAL", PMIX_PROC_STATE_ABORTED_BY_SIG},
      {"PROC EXITED WITHOUT PMIx_Finalize", PMIX_PROC_STATE_TERM_WO_SYNC},
      {"PROC COMMUNICATION FAILED", PMIX_PROC_STATE_COMM_FAILED},
      {"PROC EXCEEDED A SENSOR LIMIT", PMIX_PROC_STATE_SENSOR_BOUND_EXCEEDED},
      {"PROC CALLED PMIx_Abort", PMIX_PROC_STATE_CALLED_ABORT},
      {"PROC MISSED ITS HEARTBEAT", PMIX_PROC_STATE_HEARTBEAT_FAILED},
      {"PROC IS WAITING TO MIGRATE", PMIX_PROC_STATE_MIGRATING},
      {"PROC CANNOT BE RESTARTED", PMIX_PROC_STATE_CANNOT_RESTART},
      {"PROC EXITED WITH A NON-ZERO STATUS", PMIX_PROC_STATE_TERM_NON_ZERO},
      {"PROC FAILED TO LAUNCH", PMIX_PROC_STATE_FAILED_TO_LAUNCH})

TEXTS(PMIx_Resource_block_directive_string, pmix_resource_block_directive_t, "UNSPECIFIED",
      {"DEFINE", PMIX_RESOURCE_BLOCK_DEFINE},
      {"EXTEND", PMIX_RESOURCE_BLOCK_EXTEND},
      {"REMOVE", PMIX_RESOURCE_BLOCK_REMOVE},
      {"DELETE", PMIX_RESOURCE_BLOCK_DELETE})

TEXTS(PMIx_Scope_string, pmix_scope_t, "UNKNOWN SCOPE",
      {"UNDEFINED", PMIX_SCOPE_UNDEF},
      {"SHARE ON LOCAL NODE ONLY", PMIX_LOCAL},
      {"SHARE ON REMOTE NODES ONLY", PMIX_REMOTE},
      {"SHARE ACROSS ALL NODES", PMIX_GLOBAL},
      {"STORE INTERNALLY", PMIX_INTERNAL})

TEXTS(PMIx_Value_comparison_string, pmix_value_cmp_t, "UNKNOWN VALUE",
      {"EQUAL", PMIX_EQUAL},
      {"VALUE1 GREATER", PMIX_VALUE1_GREATER},
      {"VALUE2 GREATER", PMIX_VALUE2_GREATER},
      {"DIFFERENT TYPES", PMIX_VALUE_TYPE_DIFFERENT},
      {"INCOMPATIBLE OBJECTS", PMIX_VALUE_INCOMPATIBLE_OBJECTS},
      {"COMPARISON NOT AVAILABLE", PMIX_VALUE_COMPARISON_NOT_AVAIL})

/* clang-format on */

const char *PMIx_IOF_channel_string(pmix_iof_channel_t channel)
{
#define FOUR(rest) rest, "STDIN " rest, "STDOUT " rest, "STDIN STDOUT " rest
    static const char *const texts[] = {FOUR(""), FOUR("STDERR "), FOUR("STDDIAG "),
                                        FOUR("STDERR STDDIAG ")};
    const char *text = texts[channel % COUNT_OF(texts)];
    return *text ? text : "NONE";
}

const char *PMIx_Error_string(pmix_status_t status)
{
    return name_or(&pmix_status_t_names, status, "ERROR STRING NOT FOUND");
}

pmix_status_t PMIx_Error_code(const char *errname)
{
    for (size_t i = 0; errname && i < pmix_status_t_names.count; i++)
        if (strcasecmp(pmix_status_t_names.items[i].name, errname) == 0)
            return (pmix_status_t)pmix_status_t_names.items[i].value;
    return INT32_MIN;
}

const char *PMIx_Data_type_string(pmix_data_type_t type)
{
    return type < PMIX_DATA_TYPE_MAX ? name_or(&pmix_data_type_t_names, type, "UNKNOWN")
                                     : "UNKNOWN";
}

const char *PMIx_Get_attribute_name(const char *attrstring)
{
    const attribute_t *attribute = attrstring ? attribute_with_key(attrstring) : NULL;
    return attribute ? attribute->name : attrstring;
}

const char *PMIx_Get_attribute_string(const char *attribute)
{
    const attribute_t *found = attribute ? attribute_named(attribute) : NULL;
    return found && strcasecmp(found->name, attribute) == 0 ? found->key : attribute;
}
