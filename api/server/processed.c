#include "api/server/processed.h"

#include "api/server/iof.h"
#include "api/tool/layout.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* What a host has a part in, such as PMIX_COLLECT_DATA or a fence's timeout, is left to it. */
static const struct {
    const char *operation;
    const char *const *keys;
} met_here[] = {
    {"get", KEYS(PMIX_OPTIONAL, PMIX_IMMEDIATE, PMIX_DATA_SCOPE, PMIX_GET_POINTER_VALUES,
                 PMIX_GET_STATIC_VALUES, PMIX_SESSION_INFO, PMIX_JOB_INFO, PMIX_APP_INFO,
                 PMIX_NODE_INFO, PMIX_PROC_INFO_KEY, PMIX_SESSION_ID, PMIX_APPNUM, PMIX_NODEID,
                 PMIX_HOSTNAME, PMIX_GROUP_CONTEXT_ID, PMIX_TIMEOUT)},
    {"fence", KEYS(PMIX_COLLECT_GENERATED_JOB_INFO)},
    {"query", KEYS(PMIX_QUERY_REFRESH_CACHE, PMIX_QUERY_LOCAL_ONLY)},
    {"notify_event", KEYS(PMIX_EVENT_NON_DEFAULT, PMIX_EVENT_DO_NOT_CACHE, PMIX_EVENT_STAYS_LOCAL)},
    {"register_event_handler",
     KEYS(PMIX_EVENT_HDLR_NAME, PMIX_EVENT_HDLR_FIRST, PMIX_EVENT_HDLR_LAST,
          PMIX_EVENT_HDLR_FIRST_IN_CATEGORY, PMIX_EVENT_HDLR_LAST_IN_CATEGORY,
          PMIX_EVENT_HDLR_BEFORE, PMIX_EVENT_HDLR_AFTER, PMIX_EVENT_HDLR_PREPEND,
          PMIX_EVENT_HDLR_APPEND, PMIX_EVENT_CUSTOM_RANGE, PMIX_RANGE, PMIX_EVENT_RETURN_OBJECT,
          PMIX_EVENT_ONESHOT, PMIX_EVENT_AFFECTED_PROC, PMIX_EVENT_AFFECTED_PROCS)},
    {"iof_pull",
     KEYS(CACHE_ATTRIBUTES, LAYOUT_ATTRIBUTES, PMIX_IOF_BUFFERING_SIZE, PMIX_IOF_BUFFERING_TIME)},
    {"iof_push", KEYS(PMIX_IOF_PUSH_STDIN)},
};

static bool is_met_here(const char *operation, const pmix_info_t *directive)
{
    for (size_t row = 0; row < COUNT_OF(met_here); row++)
        if (strcmp(met_here[row].operation, operation) == 0)
            return argv_has(met_here[row].keys, directive->key);
    return false;
}

void request_mark_processed(const request_t *request, infos_t directives)
{
    for (size_t i = 0; i < directives.count; i++) {
        pmix_info_t *directive = &directives.items[i];
        if (directive->flags & PMIX_INFO_REQD &&
            is_met_here(request->message->operation->name, directive))
            directive->flags |= PMIX_INFO_REQD_PROCESSED;
    }
}
