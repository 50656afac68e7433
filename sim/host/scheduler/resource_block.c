/* PMIx_Resource_block. A block belongs to the session that defines it. */
#include "sim/host/management_request.h"
#include "sim/host/scheduler/scheduler.h"

static const char *const attributes[] = {PMIX_RESOURCE_BLOCK_NAME, PMIX_REQUESTOR, PMIX_USERID,
                                         PMIX_GRPID, NULL};

/* Adds or removes one unit. False if the count would leave its range. */
static bool change_unit(resource_block_t *block, pmix_resource_unit_t unit, bool add)
{
    size_t i = 0;
    while (i < block->unit_count && block->units[i].type != unit.type)
        i++;
    if (i == block->unit_count)
        PUSH(block->units, block->unit_count)->type = unit.type;
    size_t *count = &block->units[i].count;
    return !(add ? __builtin_add_overflow(*count, unit.count, count)
                 : __builtin_sub_overflow(*count, unit.count, count));
}

/* Changes all or nothing. */
static pmix_status_t change_units(management_request_t *request, resource_block_t *block, bool add)
{
    size_t count;
    const pmix_resource_unit_t *units =
        value_array(infos_find(request->info, ARG_RES), PMIX_RESOURCE_UNIT, &count);
    resource_block_t draft = {0};
    bool valid = count != 0;
    for (size_t i = 0; i < block->unit_count; i++)
        change_unit(&draft, block->units[i], true);
    for (size_t i = 0; valid && i < count; i++)
        valid = units[i].type != PMIX_DEVTYPE_UNKNOWN && change_unit(&draft, units[i], add);
    if (valid) {
        free(block->units);
        block->units = NULL;
        block->unit_count = 0;
    }
    for (size_t i = 0; valid && i < draft.unit_count; i++)
        if (draft.units[i].count)
            *PUSH(block->units, block->unit_count) = draft.units[i];
    free(draft.units);
    if (valid)
        return PMIX_SUCCESS;
    return management_refuse(request, PMIX_ERR_BAD_PARAM,
                             add ? "the resources are missing or malformed"
                                 : "the block does not have those resources");
}

static pmix_status_t define(management_request_t *request, scheduler_t *scheduler, const char *name)
{
    resource_block_t block = {.session = management_session(request)};
    pmix_status_t status = change_units(request, &block, true);
    if (status == PMIX_SUCCESS) {
        block.name = mem_strdup(name);
        *PUSH(scheduler->blocks, scheduler->block_count) = block;
    }
    return status;
}

static pmix_status_t change_block(management_request_t *request)
{
    scheduler_t *scheduler = controller_scheduler(request->controller);
    uint64_t directive = management_number(request, ARG_DIRECTIVE);
    const char *name = infos_string(request->info, ARG_BLOCK);
    if (directive < PMIX_RESOURCE_BLOCK_DEFINE || directive > PMIX_RESOURCE_BLOCK_DELETE)
        return management_refuse(request, PMIX_ERR_NOT_SUPPORTED, "directive %u is not known",
                                 (unsigned)directive);
    if ((!name && !(name = infos_string(request->info, PMIX_RESOURCE_BLOCK_NAME))) || !*name)
        return management_refuse(request, PMIX_ERR_BAD_PARAM, "the block has no name");
    resource_block_t *block = scheduler_block(scheduler, management_session(request), name);
    if (directive == PMIX_RESOURCE_BLOCK_DEFINE)
        return block ? management_refuse(request, PMIX_ERR_EXISTS,
                                         "there is already a block \"%s\"", name)
                     : define(request, scheduler, name);
    if (!block)
        return management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no resource block \"%s\"",
                                 name);
    if (block->session == NOWHERE && !request->privileged)
        return management_refuse(request, PMIX_ERR_NO_PERMISSIONS, "block \"%s\" is the cluster's",
                                 name);
    if (directive != PMIX_RESOURCE_BLOCK_DELETE)
        return change_units(request, block, directive == PMIX_RESOURCE_BLOCK_EXTEND);
    free(block->name);
    free(block->units);
    memmove(block, block + 1,
            (--scheduler->block_count - (size_t)(block - scheduler->blocks)) * sizeof(*block));
    return PMIX_SUCCESS;
}

static void serve_resource_block(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, change_block);
}

static pmix_status_t on_resource_block(const pmix_proc_t *requestor,
                                       pmix_resource_block_directive_t directive, const char *block,
                                       const pmix_resource_unit_t *units, size_t nunits,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t arguments = {0};
    infos_add(&arguments, ARG_DIRECTIVE, &directive, PMIX_RESBLOCK_DIRECTIVE);
    infos_add(&arguments, ARG_BLOCK, block, PMIX_STRING);
    management_add_array(&arguments, ARG_RES, PMIX_RESOURCE_UNIT, units, nunits);
    upcall_request_t *request = management_upcall_new(
        "resource_block", requestor, INFOS(info, ninfo), &arguments, upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    return upcall_request_send(request);
}

UPCALL(resource_block, on_resource_block, attributes);
SERVICE("resource_block", serve_resource_block, attributes);
