/* A client that uses a libpmix's internals, as a program or as a library. */
#include <string.h>

extern int pmix_internal_variable;
int pmix_internal_function(void);
int PMIx_Initialized(void);

int use_internal(const char *which)
{
#ifndef WITHOUT_VARIABLE
    if (strcmp(which, "variable") == 0)
        return pmix_internal_variable; /* variable */
#endif
    if (strcmp(which, "function") == 0)
        return pmix_internal_function(); /* function */
    return PMIx_Initialized();
}

int main(int argc, char **argv)
{
    return use_internal(argv[1]);
}
