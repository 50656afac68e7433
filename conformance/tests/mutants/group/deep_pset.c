/* Libraries whose process sets go wrong only when redefined, or past a size. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t define_255_members(const pmix_proc_t *members, size_t count, const char *name)
{
    return real_api.PMIx_server_define_process_set(members, count > UINT8_MAX ? UINT8_MAX : count,
                                                   name);
}

DEEP_MUTANT(process_set_has_255_members_at_most, "pset.many-members/257")
{
    api->PMIx_server_define_process_set = define_255_members;
}

typedef struct {
    pmix_proc_t members[2];
    size_t count;
} first_set_t;

/* A deleted set stays on its list, and is found before the new one. */
static pmix_status_t define_as_at_first(const pmix_proc_t *members, size_t count, const char *name)
{
    first_set_t *first = MUTANT_STATE(first_set_t);
    for (bool empty = !first->count;
         empty && first->count < count && first->count < COUNT_OF(first->members); first->count++)
        first->members[first->count] = members[first->count];
    return real_api.PMIx_server_define_process_set(first->members, first->count, name);
}

DEEP_MUTANT(redefined_process_set_keeps_its_first_members, "pset.rounds")
{
    api->PMIx_server_define_process_set = define_as_at_first;
}
