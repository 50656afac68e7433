/* Verbs that start and end a process's use of the library, or the process itself. */
#include "conformance/script/console.h"
#include "conformance/script/verbs/tool.h"

/* In a tool, this and `finalize` stand for the tool's own functions. */
static pmix_status_t init(act_t *act)
{
    infos_t info = act_infos(act, 0);
    if (console_is_tool())
        return tool_init_as_declared(act, info);
    pmix_value_t *self = &act->observation->value;
    pmix_status_t status = act->api->PMIx_Init(value_make(self, PMIX_PROC), info.items, info.count);
    if (status != PMIX_SUCCESS)
        PMIx_Value_destruct(self);
    return status;
}

static pmix_status_t finalize(act_t *act)
{
    infos_t info = act_infos(act, 0);
    return console_is_tool() ? tool_finalize(act) : act->api->PMIx_Finalize(info.items, info.count);
}

static pmix_status_t initialized(act_t *act)
{
    return value_set(&act->observation->value, PMIX_BOOL,
                     &(bool){act->api->PMIx_Initialized() != 0});
}

static pmix_status_t get_version(act_t *act)
{
    return PMIx_Value_load(&act->observation->value, act->api->PMIx_Get_version(), PMIX_STRING);
}

static pmix_status_t stop_progress(act_t *act)
{
    infos_t info = act_infos(act, 0);
    act->api->PMIx_Progress_thread_stop(info.items, info.count);
    return PMIX_SUCCESS;
}

static pmix_status_t leave(act_t *act)
{
    act->executor->ops->exit(act->executor, (int)act_integer(act, 0, 0));
    return PMIX_SUCCESS;
}

VERB(init, PMIx_Init, init, VERB_INITIALISES, NULL, YIELDS(YIELD_VALUE), INFO_PARAM);
VERB(finalize, PMIx_Finalize, finalize, VERB_FINALISES, NULL, STATUS_ONLY, INFO_PARAM);
VERB(initialized, PMIx_Initialized, initialized, 0, NULL, YIELDS(YIELD_VALUE), {0});
VERB(get_version, PMIx_Get_version, get_version, 0, NULL, YIELDS(YIELD_VALUE), {0});
VERB(progress_thread_stop, PMIx_Progress_thread_stop, stop_progress, VERB_STOPS_PROGRESS, NULL,
     STATUS_ONLY, INFO_PARAM);
VERB(exit, PMIx_Init, leave, VERB_EXITS, NULL, STATUS_ONLY, PARAM("code", PARAM_VALUE, PMIX_UINT8));
