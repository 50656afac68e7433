/* Puts a mutant's fault into a library's functions and its host's module. */
#include "conformance/tests/mutants/mutant.h"

pmix_api_t real_api;
pmix_server_module_t real_host;

static pmix_server_module_t mutated_slots;
static module_layout_t module_layout;
static pmix_status_t (*mutated_server_init)(pmix_server_module_t *, pmix_info_t *, size_t);

infos_t mutant_without(const pmix_info_t *info, size_t ninfo, const char *key)
{
    infos_t rest = {mutant_keep((ninfo + 1) * sizeof(*info)), 0};
    for (size_t i = 0; info && i < ninfo; i++)
        if (!PMIX_CHECK_KEY(&info[i], key))
            rest.items[rest.count++] = info[i];
    return rest;
}

pmix_info_t *mutant_cut_strings(const pmix_info_t *info, size_t count, size_t most)
{
    pmix_info_t *copy = mutant_keep((count + 1) * sizeof(*copy));
    for (size_t i = 0; i < count; i++) {
        copy[i] = info[i];
        const char *text = info[i].value.type == PMIX_STRING ? info[i].value.data.string : NULL;
        if (text && strlen(text) > most)
            copy[i].value.data.string = memcpy(mutant_keep(most + 1), text, most);
    }
    return copy;
}

/* Replaces the slots that the mutant has set, unless the scenario has emptied them. */
static pmix_status_t init_mutated_server(pmix_server_module_t *module, pmix_info_t *info,
                                         size_t ninfo)
{
    void (*slots[sizeof(*module) / sizeof(void (*)(void))])(void),
        (*mutated[COUNT_OF(slots)])(void);
    pmix_server_module_t result;
    if (!module)
        return mutated_server_init(NULL, info, ninfo);
    real_host = module_import(module_layout, module);
    memcpy(slots, &real_host, sizeof(slots));
    memcpy(mutated, &mutated_slots, sizeof(mutated));
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (slots[i] && mutated[i])
            slots[i] = mutated[i];
    memcpy(&result, slots, sizeof(result));
    padded_module_t *theirs = mutant_keep(sizeof(*theirs));
    *theirs = module_export(module_layout, &result);
    return mutated_server_init(theirs->slots, info, ninfo);
}

pmix_api_t mutant_apply(const mutant_t *mutant, const pmix_api_t *library, module_layout_t layout)
{
    pmix_api_t api = real_api = *library;
    module_layout = layout;
    mutated_slots = (pmix_server_module_t){0};
    mutant->mutate(&api, &mutated_slots);
    mutated_server_init = api.PMIx_server_init;
    api.PMIx_server_init = init_mutated_server;
    return api;
}
