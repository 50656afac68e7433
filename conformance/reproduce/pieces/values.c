/* Builds what calls are given, without the library's help. */
#include "conformance/reproduce/pieces/case.h"

const char *launched_nspace;

char *nspace(const char *name)
{
    if (launched_nspace && strcmp(name, processes[0].nspace) == 0)
        name = launched_nspace;
    return memcpy(calloc(1, sizeof(pmix_nspace_t) + strlen(name)), name, strlen(name) + 1);
}

pmix_proc_t *proc(const char *job, pmix_rank_t rank)
{
    pmix_proc_t *result = calloc(1, sizeof(*result));
    memcpy(result->nspace, nspace(job), PMIX_MAX_NSLEN);
    result->rank = rank;
    return result;
}

pmix_proc_t *proc_named(const char *name)
{
    for (int process = 0; process < process_count; process++)
        if (strcmp(name, processes[process].name) == 0)
            return proc(processes[process].nspace, processes[process].rank);
    char *rank = strdup(name), *job = strsep(&rank, ":");
    return proc(job,
                rank && *rank != '*' ? (pmix_rank_t)strtoul(rank, NULL, 10) : PMIX_RANK_WILDCARD);
}

pmix_rank_t neighbour(int offset)
{
    return (processes[me].rank + processes[me].job_size + (pmix_rank_t)offset) %
           processes[me].job_size;
}

pmix_value_t value_from(pmix_data_type_t type, const void *data, size_t size)
{
    pmix_value_t value = {.type = type};
    memcpy(&value.data, data, size);
    return value;
}

pmix_value_t string(const char *content)
{
    return (pmix_value_t){PMIX_STRING, {.string = content ? strdup(content) : NULL}};
}

pmix_value_t array(pmix_data_type_t type, void *items, size_t count)
{
    pmix_data_array_t header = {type, count, items};
    return (pmix_value_t){PMIX_DATA_ARRAY, {.darray = keep(&header, sizeof(header))}};
}

pmix_info_t entry(const char *key, pmix_value_t value)
{
    pmix_info_t info = {.value = value};
    snprintf(info.key, sizeof(info.key), "%s", key);
    return info;
}

pmix_info_t flagged(pmix_info_directives_t flags, pmix_info_t info)
{
    info.flags = flags;
    return info;
}

char **copy_words(const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    char **copy = calloc(count + 1, sizeof(char *));
    while (count--)
        copy[count] = strdup(words[count]);
    return copy;
}

pmix_pdata_t *wanted(char **keys, size_t count)
{
    pmix_pdata_t *data = calloc(count + 1, sizeof(*data));
    for (size_t i = 0; i < count; i++)
        memcpy(data[i].key, keys[i], strnlen(keys[i], sizeof(pmix_key_t)));
    return data;
}

pmix_status_t init_tool(pmix_proc_t *myproc, const pmix_info_t *more, size_t count)
{
    pmix_info_t *info = calloc(count + 2, sizeof(*info));
    info[0] = entry(PMIX_TOOL_NSPACE, string(processes[me].nspace));
    info[1] = entry(PMIX_TOOL_RANK, VALUE(PMIX_UINT32, uint32_t, processes[me].rank));
    for (size_t i = 0; i < count; i++)
        info[2 + i] = more[i];
    return PMIx_tool_init(myproc, info, count + 2);
}
