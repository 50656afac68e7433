/* The plan of a job, as it goes from the controller to the daemons. */
#include "sim/cluster/growth.h"

void plan_write(writer_t *out, const job_plan_t *plan)
{
    write_item(out, PMIX_PROC_NSPACE, plan->nspace);
    write_number(out, plan->session, 4);
    write_number(out, plan->user, 4);
    write_number(out, plan->binding, 1);
    write_number(out, plan->aborts, 1);
    write_item(out, PMIX_PROC, &plan->origin.parent);
    write_infos(out, plan->origin.directives);
    write_items(out, PMIX_APP, plan->origin.apps, plan->origin.app_count);
    write_items(out, PMIX_UINT32, plan->nodes, plan->size);
}

void plan_read(reader_t *in, job_plan_t *plan)
{
    read_item(in, PMIX_PROC_NSPACE, plan->nspace);
    plan->session = (uint32_t)read_number(in, 4);
    plan->user = (uint32_t)read_number(in, 4);
    plan->binding = (binding_t)read_number(in, 1);
    plan->aborts = read_number(in, 1);
    read_item(in, PMIX_PROC, &plan->origin.parent);
    plan->origin.directives = read_infos(in);
    plan->origin.apps = read_items(in, PMIX_APP, &plan->origin.app_count);
    plan->nodes = read_items(in, PMIX_UINT32, &plan->size);
}

void plan_release(job_plan_t *plan)
{
    infos_free(&plan->origin.directives);
    items_free(PMIX_APP, plan->origin.apps, plan->origin.app_count);
    free(plan->nodes);
}

infos_t origin_directives(const job_origin_t *origin, size_t app, const char *key)
{
    infos_t own = INFOS(origin->apps[app].info, origin->apps[app].ninfo);
    return infos_find(own, key) ? own : origin->directives;
}
