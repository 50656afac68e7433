#include <pmixsim/debugger.h>

#include <pmixsim/types.h>

bool stop_selects(const pmix_value_t *value, pmix_rank_t rank)
{
    size_t rank_count, proc_count;
    int64_t one;
    if (!value)
        return false;
    if (value->type == PMIX_UNDEF || value->type == PMIX_BOOL)
        return value->type == PMIX_UNDEF || value->data.flag;
    bool selected = value_integer(value, &one) && PMIx_Check_rank((pmix_rank_t)one, rank);
    const pmix_rank_t *ranks = value_array(value, PMIX_PROC_RANK, &rank_count);
    const pmix_proc_t *procs = value_array(value, PMIX_PROC, &proc_count);
    for (size_t i = 0; i < rank_count + proc_count && !selected; i++)
        selected = PMIx_Check_rank(ranks ? ranks[i] : procs[i].rank, rank);
    return selected;
}
