/* Linked to a real libpmix, which supplies every other function. A test plants faults in copies of
 * this file. */
#include <dlfcn.h>
#include <pmix.h>

pmix_status_t PMIx_Commit(void)
{
    pmix_status_t (*commit)(void) = (pmix_status_t(*)(void))dlsym(RTLD_NEXT, "PMIx_Commit");
    return commit();
}
