/* The statuses that a step can expect: reading them, matching them and naming them. */
#include "sim/scenario/load_step.h"

#include <ctype.h>
#include <strings.h>

/* From STATUS_ANY on. */
static const char *const step_statuses[] = {"ANY", "ANY_ERROR", "TERMINATED", "DEADLOCK"};

_Static_assert(COUNT_OF(step_statuses) == STATUS_DEADLOCK - STATUS_ANY + 1, "each has a name");

bool statuses_have(statuses_t statuses, pmix_status_t status)
{
    for (size_t i = 0; i < statuses.count; i++) {
        pmix_status_t listed = statuses.items[i];
        if (listed == status || (listed == STATUS_ANY && status != STATUS_DEADLOCK) ||
            (listed == STATUS_ANY_ERROR && status < 0 && status != PMIX_OPERATION_SUCCEEDED))
            return true;
    }
    return false;
}

char *status_text(pmix_status_t status)
{
    const char *name = status >= STATUS_ANY && status <= STATUS_DEADLOCK
                           ? step_statuses[status - STATUS_ANY]
                           : constant_short_name(&pmix_status_t_names, status);
    return name ? mem_strdup(name) : mem_format("%d", status);
}

char *statuses_text(statuses_t statuses)
{
    bytes_t text = {0};
    for (size_t i = 0; i < statuses.count; i++) {
        char *one = status_text(statuses.items[i]);
        bytes_join(&text, " or ", one);
        free(one);
    }
    return bytes_take(&text);
}

static pmix_status_t load_status(loader_t *loader, const ynode_t *node)
{
    const char *text = yaml_text(loader, node, "");
    for (size_t i = 0; i < COUNT_OF(step_statuses); i++)
        if (strcasecmp(text, step_statuses[i]) == 0)
            return STATUS_ANY + (int)i;
    if (text[0] == '-' || isdigit((unsigned char)text[0]))
        return (pmix_status_t)yaml_integer(loader, node, INT32_MIN, STATUS_ANY - 1, 0);
    return (pmix_status_t)yaml_constant(loader, node, &pmix_status_t_names, "status", 0);
}

statuses_t load_statuses(loader_t *loader, const ynode_t *node)
{
    /* There is room for one more, so that an empty list can be made PMIX_SUCCESS by counting it. */
    statuses_t statuses = {LOADER_NEW(loader, pmix_status_t, yaml_count(node) + 1),
                           yaml_count(node)};
    for (size_t i = 0; i < statuses.count; i++)
        statuses.items[i] = load_status(loader, yaml_at(node, i));
    return statuses;
}
