/* Tools under our host. They are not registered as clients: they are started with nothing but
 * their node's folder, and find a server there. */
#ifndef SIM_HOST_TOOL_TOOL_H
#define SIM_HOST_TOOL_TOOL_H

#include "sim/host/daemon.h"

/* The names of a tool's process in the scenario. No library reads them. */
#define TOOL_NSPACE_VARIABLE "PMIXSIM_TOOL_NSPACE"
#define TOOL_RANK_VARIABLE "PMIXSIM_TOOL_RANK"
/* In a node's folder: the rendezvous file that its server is asked to write. */
#define ATTACHMENT_FILE "attachment"

/* A tool that is spawned is registered, as any client is. */
static inline bool is_unregistered_tool(const cluster_job_t *job)
{
    return job->tool && !job->spawned;
}

bool cluster_has_tools(const cluster_t *cluster);
/* Adds the directives with which a server accepts tools, if there are any. */
void tool_add_server_directives(const host_env_t *env, infos_t *directives);
/* Adds a tool's variables to an environment. */
void tool_environment(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                      char ***environment);

#endif
