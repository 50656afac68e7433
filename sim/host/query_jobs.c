/* Query keys about namespaces and their processes. */
#include "sim/host/query.h"

static pmix_status_t namespaces(const question_t *question, pmix_value_t *value)
{
    bytes_t list = {0};
    for (uint32_t job = 0; job < question->cluster->job_count; job++)
        if (question->controller->jobs[job].living)
            bytes_join(&list, ",", question->cluster->jobs[job].nspace);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return PMIX_SUCCESS;
}

QUERY_KEY(PMIX_QUERY_NAMESPACES, namespaces, NULL);
