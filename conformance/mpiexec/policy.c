#include "conformance/mpiexec/policy.h"

#include "conformance/mpiexec/mca.h"

#include <ctype.h>
#include <strings.h>

/* A scenario's word for an object that ranks can be bound to; NULL for any other. */
static const char *binding_for(const char *object)
{
    static const char *const names[][2] = {
        {"core", "core"}, {"hwthread", "pu"}, {"package", "package"}, {"socket", "package"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(object, names[i][0]) == 0)
            return names[i][1];
    return NULL;
}

static void allow_oversubscription(mapping_policy_t *policy, bool allowed)
{
    policy->oversubscribe = allowed;
    policy->no_oversubscribe = !allowed;
}

/* Reads the "N:node" of "ppr:N:node", and leaves `*rest` after it. */
static bool read_per_node(char **rest, mapping_policy_t *policy)
{
    const char *count = strsep(rest, ":"), *object = strsep(rest, ":");
    char *end;
    if (!object || !isdigit((unsigned char)*count) || strcasecmp(object, "node") != 0)
        return false;
    policy->per_node = strtoull(count, &end, 10);
    return !*end && policy->per_node >= 1 && policy->per_node <= MAX_RANKS_PER_NODE;
}

/* It changes the text. An empty policy, as in ":oversubscribe", keeps the one before it. */
static bool read_mapping(char *rest, mapping_policy_t *policy)
{
    const char *by = strsep(&rest, ":");
    if (*by) {
        policy->by_node = strcasecmp(by, "node") == 0;
        policy->per_node = 0;
        policy->binding = binding_for(by);
    }
    if (strcasecmp(by, "ppr") == 0) {
        if (!read_per_node(&rest, policy))
            return false;
    } else if (*by && !policy->by_node && !policy->binding && strcasecmp(by, "slot") != 0) {
        return false;
    }
    for (const char *modifier; (modifier = strsep(&rest, ":,"));) {
        bool allowed = strcasecmp(modifier, "oversubscribe") == 0;
        if (!allowed && strcasecmp(modifier, "nooversubscribe") != 0)
            return false;
        allow_oversubscription(policy, allowed);
    }
    return true;
}

/* Accepts NULL for the text. */
static char *take_mapping(const char *source, const char *text, mapping_policy_t *policy)
{
    char *copy = mem_strdup(text);
    bool known = !copy || read_mapping(copy, policy);
    free(copy);
    if (known)
        return NULL;
    return mem_format("pmixsim: %s %.80s: the simulator maps by slot, node, core, hwthread, "
                      "package or ppr:N:node, with :OVERSUBSCRIBE or :NOOVERSUBSCRIBE",
                      source, text);
}

/* It changes the text. The modifiers ask for nothing that the simulator does not do anyway. */
static const char *read_binding(char *rest)
{
    const char *object = strsep(&rest, ":");
    for (const char *modifier; (modifier = strsep(&rest, ":,"));)
        if (strcasecmp(modifier, "overload-allowed") != 0 &&
            strcasecmp(modifier, "if-supported") != 0)
            return NULL;
    return strcasecmp(object, "none") == 0 ? "none" : binding_for(object);
}

/* A node's ranks take in turn the objects that they are bound to, so they cannot be mapped by one
 * kind and bound to another. */
static char *take_binding(const char *source, const char *text, mapping_policy_t *policy)
{
    char *copy = mem_strdup(text);
    const char *binding = read_binding(copy), *mapped = policy->binding;
    free(copy);
    if (!binding)
        return mem_format(
            "pmixsim: %s %.80s: the simulator binds to none, core, hwthread or package", source,
            text);
    policy->binding = binding;
    if (mapped && strcmp(binding, "none") != 0 && strcmp(binding, mapped) != 0)
        return mem_format("pmixsim: %s %.80s: the simulator binds only to what it maps by, so map "
                          "by slot, by node or by the same object",
                          source, text);
    return NULL;
}

/* Open MPI 4's name for each, and then 5's. */
static const char *const mapping_parameters[] = {"rmaps_base_mapping_policy",
                                                 "rmaps_default_mapping_policy"},
                         *const binding_parameters[] = {"hwloc_base_binding_policy",
                                                        "hwloc_default_binding_policy"};

static char *choose_mapping(const mpiexec_request_t *request, mapping_policy_t *policy)
{
    char *error = NULL;
    if (mca_is_true(mca_value(request, "rmaps_base_oversubscribe")))
        allow_oversubscription(policy, true);
    if (mca_is_true(mca_value(request, "rmaps_base_no_oversubscribe")))
        allow_oversubscription(policy, false);
    for (size_t i = 0; !error && i < COUNT_OF(mapping_parameters); i++)
        error =
            take_mapping(mapping_parameters[i], mca_value(request, mapping_parameters[i]), policy);
    if (request->oversubscribe && request->no_oversubscribe && !error)
        return mem_strdup("pmixsim: --oversubscribe does not go with --nooversubscribe");
    if (request->oversubscribe || request->no_oversubscribe)
        allow_oversubscription(policy, request->oversubscribe);
    if (error || (error = take_mapping("--map-by", request->map_by, policy)) || !request->per_node)
        return error;
    if (request->map_by && policy->per_node && policy->per_node != request->per_node)
        return mem_format("pmixsim: -N does not go with --map-by %.80s", request->map_by);
    policy->per_node = request->per_node;
    return NULL;
}

char *policy_of(const mpiexec_request_t *request, mapping_policy_t *policy)
{
    *policy = (mapping_policy_t){0};
    char *error = choose_mapping(request, policy);
    if (error)
        return error;
    if (request->bind_to)
        return take_binding("--bind-to", request->bind_to, policy);
    for (size_t i = 0; i < COUNT_OF(binding_parameters); i++)
        if (mca_value(request, binding_parameters[i]))
            return take_binding(binding_parameters[i], mca_value(request, binding_parameters[i]),
                                policy);
    return NULL;
}
