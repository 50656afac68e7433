/* Stands for another libpmix, which has internals, and none of whose code may run. */
#include <stdlib.h>

int pmix_internal_variable;

static __attribute__((constructor)) void construct(void)
{
    abort();
}

int pmix_internal_function(void)
{
    abort();
}

int PMIx_Init(void)
{
    abort();
}

int PMIx_Initialized(void)
{
    abort();
}
