/* Probes of the functions that name constants and attributes, and that render structures. */
#include "conformance/cases/data/samples.h"

#include <ctype.h>

/* Two constants get two texts, and the first outlives the second call. */
#define TELLS_APART(function, one, other)                                                          \
    do {                                                                                           \
        NEEDS(function);                                                                           \
        const char *first = act->api->function(one), *second = act->api->function(other);          \
        CHECK(first &&second &&*first &&strcmp(first, second) != 0,                                \
              #function " does not tell " #one " from " #other);                                   \
    } while (0)

PROBE(texts_differ)
{
    TELLS_APART(PMIx_Error_string, PMIX_SUCCESS, PMIX_ERR_NOT_FOUND);
    TELLS_APART(PMIx_Proc_state_string, PMIX_PROC_STATE_RUNNING, PMIX_PROC_STATE_ABORTED);
    TELLS_APART(PMIx_Scope_string, PMIX_LOCAL, PMIX_REMOTE);
    TELLS_APART(PMIx_Persistence_string, PMIX_PERSIST_APP, PMIX_PERSIST_PROC);
    TELLS_APART(PMIx_Data_range_string, PMIX_RANGE_LOCAL, PMIX_RANGE_GLOBAL);
    TELLS_APART(PMIx_Data_type_string, PMIX_INT32, PMIX_STRING);
    TELLS_APART(PMIx_Alloc_directive_string, PMIX_ALLOC_NEW, PMIX_ALLOC_RELEASE);
    TELLS_APART(PMIx_Job_state_string, PMIX_JOB_STATE_RUNNING, PMIX_JOB_STATE_TERMINATED);
    TELLS_APART(PMIx_Link_state_string, PMIX_LINK_UP, PMIX_LINK_DOWN);
    TELLS_APART(PMIx_Device_type_string, PMIX_DEVTYPE_GPU, PMIX_DEVTYPE_NETWORK);
}

PROBE(texts_of_sharing)
{
    NEEDS(PMIx_Scope_string);
    NEEDS(PMIx_Data_range_string);
    NEEDS(PMIx_Persistence_string);
    CHECK_TEXT(act->api->PMIx_Scope_string(PMIX_SCOPE_UNDEF), "UNDEFINED");
    CHECK_TEXT(act->api->PMIx_Scope_string(PMIX_LOCAL), "SHARE ON LOCAL NODE ONLY");
    CHECK_TEXT(act->api->PMIx_Scope_string(PMIX_REMOTE), "SHARE ON REMOTE NODES ONLY");
    CHECK_TEXT(act->api->PMIx_Scope_string(PMIX_GLOBAL), "SHARE ACROSS ALL NODES");
    CHECK_TEXT(act->api->PMIx_Scope_string(PMIX_INTERNAL), "STORE INTERNALLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_UNDEF), "UNDEFINED");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_RM),
               "INTENDED FOR HOST RESOURCE MANAGER ONLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_LOCAL), "AVAIL ON LOCAL NODE ONLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_NAMESPACE),
               "AVAIL TO PROCESSES IN SAME JOB ONLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_SESSION),
               "AVAIL TO PROCESSES IN SAME ALLOCATION ONLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_GLOBAL),
               "AVAIL TO ANYONE WITH AUTHORIZATION");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_CUSTOM),
               "AVAIL AS SPECIFIED IN DIRECTIVES");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_PROC_LOCAL), "AVAIL ON LOCAL PROC ONLY");
    CHECK_TEXT(act->api->PMIx_Data_range_string(PMIX_RANGE_INVALID), "INVALID");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_INDEF), "INDEFINITE");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_FIRST_READ),
               "DELETE ON FIRST ACCESS");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_PROC),
               "RETAIN UNTIL PUBLISHING PROCESS TERMINATES");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_APP),
               "RETAIN UNTIL APPLICATION OF PUBLISHING PROCESS TERMINATES");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_SESSION),
               "RETAIN UNTIL ALLOCATION OF PUBLISHING PROCESS TERMINATES");
    CHECK_TEXT(act->api->PMIx_Persistence_string(PMIX_PERSIST_INVALID), "INVALID");
}

PROBE(texts_of_states)
{
    NEEDS(PMIx_Proc_state_string);
    NEEDS(PMIx_Job_state_string);
    NEEDS(PMIx_Link_state_string);
    NEEDS(PMIx_Device_type_string);
    NEEDS(PMIx_Alloc_directive_string);
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_UNDEF), "UNDEFINED");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_RUNNING), "PROC EXECUTING");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_CONNECTED),
               "PROC HAS CONNECTED TO LOCAL PMIX SERVER");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_TERMINATED), "PROC HAS TERMINATED");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_ABORTED),
               "PROC ABNORMALLY ABORTED");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(PMIX_PROC_STATE_CALLED_ABORT),
               "PROC CALLED PMIx_Abort");
    CHECK_TEXT(act->api->PMIx_Job_state_string(PMIX_JOB_STATE_RUNNING), "RUNNING");
    CHECK_TEXT(act->api->PMIx_Job_state_string(PMIX_JOB_STATE_TERMINATED_WITH_ERROR),
               "TERMINATED WITH ERROR");
    CHECK_TEXT(act->api->PMIx_Link_state_string(PMIX_LINK_DOWN), "INACTIVE");
    CHECK_TEXT(act->api->PMIx_Link_state_string(PMIX_LINK_UP), "ACTIVE");
    CHECK_TEXT(act->api->PMIx_Link_state_string(PMIX_LINK_STATE_UNKNOWN), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Device_type_string(PMIX_DEVTYPE_GPU), "GPU");
    CHECK_TEXT(act->api->PMIx_Device_type_string(PMIX_DEVTYPE_NETWORK), "NETWORK");
    CHECK_TEXT(act->api->PMIx_Device_type_string(PMIX_DEVTYPE_COPROC), "COPROCESSOR");
    CHECK_TEXT(act->api->PMIx_Alloc_directive_string(PMIX_ALLOC_NEW), "NEW");
    CHECK_TEXT(act->api->PMIx_Alloc_directive_string(PMIX_ALLOC_EXTEND), "EXTEND");
    CHECK_TEXT(act->api->PMIx_Alloc_directive_string(PMIX_ALLOC_RELEASE), "RELEASE");
    CHECK_TEXT(act->api->PMIx_Alloc_directive_string(PMIX_ALLOC_REAQUIRE), "REACQUIRE");
}

PROBE(texts_of_comparisons)
{
    NEEDS(PMIx_Value_comparison_string);
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_EQUAL), "EQUAL");
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_VALUE1_GREATER), "VALUE1 GREATER");
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_VALUE2_GREATER), "VALUE2 GREATER");
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_VALUE_TYPE_DIFFERENT),
               "DIFFERENT TYPES");
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_VALUE_COMPARISON_NOT_AVAIL),
               "COMPARISON NOT AVAILABLE");
    CHECK_TEXT(act->api->PMIx_Value_comparison_string(PMIX_VALUE_INCOMPATIBLE_OBJECTS),
               "INCOMPATIBLE OBJECTS");
}

PROBE(texts_of_operations)
{
    NEEDS(PMIx_Group_operation_string);
    NEEDS(PMIx_Resource_block_directive_string);
    CHECK_TEXT(act->api->PMIx_Group_operation_string(PMIX_GROUP_CONSTRUCT), "CONSTRUCT");
    CHECK_TEXT(act->api->PMIx_Group_operation_string(PMIX_GROUP_DESTRUCT), "DESTRUCT");
    CHECK_TEXT(act->api->PMIx_Group_operation_string(PMIX_GROUP_NONE), "NONE");
    CHECK_TEXT(act->api->PMIx_Resource_block_directive_string(PMIX_RESOURCE_BLOCK_DEFINE),
               "DEFINE");
    CHECK_TEXT(act->api->PMIx_Resource_block_directive_string(PMIX_RESOURCE_BLOCK_EXTEND),
               "EXTEND");
    CHECK_TEXT(act->api->PMIx_Resource_block_directive_string(PMIX_RESOURCE_BLOCK_REMOVE),
               "REMOVE");
    CHECK_TEXT(act->api->PMIx_Resource_block_directive_string(PMIX_RESOURCE_BLOCK_DELETE),
               "DELETE");
}

PROBE(texts_of_inheritance)
{
    NEEDS(PMIx_Alloc_inheritance_string);
    CHECK_TEXT(act->api->PMIx_Alloc_inheritance_string(PMIX_ALLOC_INHERIT_NONE), "NONE");
    CHECK_TEXT(act->api->PMIx_Alloc_inheritance_string(PMIX_ALLOC_INHERIT_CHILD), "CHILD");
    CHECK_TEXT(act->api->PMIx_Alloc_inheritance_string(PMIX_ALLOC_INHERIT_DEFAULT), "DEFAULT");
    CHECK_TEXT(act->api->PMIx_Alloc_inheritance_string(PMIX_ALLOC_INHERIT_CHILD_DEFAULT),
               "CHILD_DEFAULT");
}

PROBE(texts_of_unknown_values)
{
    NEEDS(PMIx_Error_string);
    NEEDS(PMIx_Data_type_string);
    NEEDS(PMIx_Scope_string);
    NEEDS(PMIx_Data_range_string);
    NEEDS(PMIx_Persistence_string);
    NEEDS(PMIx_Proc_state_string);
    NEEDS(PMIx_Job_state_string);
    NEEDS(PMIx_Link_state_string);
    NEEDS(PMIx_Device_type_string);
    NEEDS(PMIx_Alloc_directive_string);

    enum { UNUSED = 111 };

    CHECK_TEXT(act->api->PMIx_Error_string(PMIX_EXTERNAL_ERR_BASE - UNUSED),
               "ERROR STRING NOT FOUND");
    CHECK_TEXT(act->api->PMIx_Data_type_string(NO_SUCH_TYPE), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Scope_string(UNUSED), "UNKNOWN SCOPE");
    CHECK_TEXT(act->api->PMIx_Data_range_string(UNUSED), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Persistence_string(UNUSED), "UNKNOWN PERSISTENCE");
    CHECK_TEXT(act->api->PMIx_Proc_state_string(UNUSED), "UNKNOWN STATE");
    CHECK_TEXT(act->api->PMIx_Job_state_string(UNUSED), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Link_state_string(UNUSED), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Device_type_string(UINT64_C(1) << 60), "UNKNOWN");
    CHECK_TEXT(act->api->PMIx_Alloc_directive_string(UNUSED), "UNSPECIFIED");
}

PROBE(text_of_channels)
{
    NEEDS(PMIx_IOF_channel_string);
    CHECK_TEXT(act->api->PMIx_IOF_channel_string(PMIX_FWD_STDOUT_CHANNEL | PMIX_FWD_STDERR_CHANNEL),
               "STDOUT STDERR ");
    CHECK_TEXT(act->api->PMIx_IOF_channel_string(PMIX_FWD_NO_CHANNELS), "NONE");
}

/* Checks that a text has each of the parts, which end with NULL, and frees it. */
#define CHECK_PARTS(text, ...) check_parts(act, (text), #text, (const char *[]){__VA_ARGS__, NULL})

static void check_parts(act_t *act, char *text, const char *call, const char *const *parts)
{
    for (; *parts; parts++)
        CHECK(text && strstr(text, *parts), "%s lacks \"%s\": %s", strstr(call, "PMIx_"), *parts,
              text ? text : "(NULL)");
    free(text);
}

PROBE(text_of_directives)
{
    NEEDS(PMIx_Info_directives_string);
    CHECK_PARTS(act->api->PMIx_Info_directives_string(PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED),
                "REQUIRED", ":", "PROCESSED");
    CHECK_PARTS(act->api->PMIx_Info_directives_string(PMIX_INFO_ARRAY_END), "OPTIONAL", ":", "END");
    CHECK_PARTS(act->api->PMIx_Info_directives_string(PMIX_INFO_QUALIFIER), "QUALIFIER");
    /* With no bit set, the page has both words. */
    char *text = act->api->PMIx_Info_directives_string(0);
    HOLDS(text && (strcmp(text, "UNSPECIFIED") == 0 || strcmp(text, "OPTIONAL") == 0));
    free(text);
}

PROBE(text_of_values)
{
    NEEDS(PMIx_Value_string);
    NEEDS(PMIx_Info_string);
    CHECK_PARTS(act->api->PMIx_Value_string(sample_of(PMIX_VALUE)->item), "held");
    CHECK_PARTS(act->api->PMIx_Info_string(sample_of(PMIX_INFO)->item), "first", "one", "\n");
}

PROBE(text_of_bad_values)
{
    NEEDS(PMIx_Value_string);
    NEEDS(PMIx_Info_string);
    HOLDS(!act->api->PMIx_Value_string(&(pmix_value_t){.type = NO_SUCH_TYPE}));
    HOLDS(!act->api->PMIx_Value_string(NULL) && !act->api->PMIx_Info_string(NULL));
}

PROBE(text_of_processes)
{
    NEEDS(PMIx_Proc_string);
    NEEDS(PMIx_App_string);
    CHECK_PARTS(act->api->PMIx_Proc_string(sample_of(PMIX_PROC)->item), "some.job", "7");
    CHECK_PARTS(act->api->PMIx_App_string(sample_of(PMIX_APP)->item), "./app", "--fast", "A=1",
                "/work", "4", "second");
}

PROBE(text_of_resource_unit)
{
    NEEDS(PMIx_Resource_unit_string);
    CHECK_PARTS(act->api->PMIx_Resource_unit_string(sample_of(PMIX_RESOURCE_UNIT)->item), "TYPE",
                "GPU", "COUNT", "8");
}

PROBE(error_codes)
{
    NEEDS(PMIx_Error_string);
    NEEDS(PMIx_Error_code);
    static const pmix_status_t codes[] = {PMIX_SUCCESS, PMIX_ERROR, PMIX_ERR_NOT_FOUND,
                                          PMIX_ERR_TIMEOUT, PMIX_EVENT_JOB_END};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        char *name = mem_strdup(act->api->PMIx_Error_string(codes[i]));
        for (char *at = name; at && *at; at++)
            *at = (char)tolower((unsigned char)*at);
        CHECK(name && act->api->PMIx_Error_code(name) == codes[i], "\"%s\" is not %d",
              name ? name : "(NULL)", codes[i]);
        free(name);
    }
    HOLDS(act->api->PMIx_Error_code("no such status") == INT32_MIN);
}

PROBE(attributes_named)
{
    NEEDS(PMIx_Get_attribute_string);
    NEEDS(PMIx_Get_attribute_name);
    CHECK_TEXT(act->api->PMIx_Get_attribute_string("PMIX_UNIV_SIZE"), PMIX_UNIV_SIZE);
    CHECK_TEXT(act->api->PMIx_Get_attribute_name(PMIX_UNIV_SIZE), "PMIX_UNIV_SIZE");
    CHECK_TEXT(act->api->PMIx_Get_attribute_string("PMIX_TIMEOUT"), PMIX_TIMEOUT);
    CHECK_TEXT(act->api->PMIx_Get_attribute_name(PMIX_TIMEOUT), "PMIX_TIMEOUT");
}

PROBE(attributes_in_other_case)
{
    NEEDS(PMIx_Get_attribute_string);
    NEEDS(PMIx_Get_attribute_name);
    CHECK_TEXT(act->api->PMIx_Get_attribute_string("pmix_univ_size"), PMIX_UNIV_SIZE);
    CHECK_TEXT(act->api->PMIx_Get_attribute_name("PMIX.UNIV.SIZE"), "PMIX_UNIV_SIZE");
}

PROBE(attributes_unknown)
{
    NEEDS(PMIx_Get_attribute_string);
    NEEDS(PMIx_Get_attribute_name);
    const char *unknown = "no.such.attribute";
    HOLDS(act->api->PMIx_Get_attribute_string(unknown) == unknown &&
          act->api->PMIx_Get_attribute_name(unknown) == unknown);
}
