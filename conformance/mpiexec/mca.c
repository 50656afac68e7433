#include "conformance/mpiexec/mca.h"

#include <fnmatch.h>
#include <unistd.h>

static const char *last_value(char *const *variables, const char *name)
{
    static const char *const prefixes[] = {"OMPI_MCA_", "PRTE_MCA_"};
    const char *value = NULL;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        char *start = mem_format("%s%s=", prefixes[i], name);
        for (char *const *variable = variables; variable && *variable; variable++)
            if (strncmp(*variable, start, strlen(start)) == 0)
                value = *variable + strlen(start);
        free(start);
    }
    return value;
}

const char *mca_value(const mpiexec_request_t *request, const char *name)
{
    const char *value = last_value(request->parameters, name);
    if (!value)
        value = last_value(request->defaults.env, name);
    return value ? value : last_value(environ, name);
}

bool mca_is_true(const char *value)
{
    return value && fnmatch("@([1-9]*([0-9])|t|true|y|yes|enabled)", value,
                            FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

bool mca_needs_real_machine(const char *variable)
{
    /* Each parameter, but for the values that hold on virtual nodes too. */
    static const char *const patterns[] = {
        "OMPI_MCA_btl=!(self,tcp|tcp,self)",
        "OMPI_MCA_pml=!(ob1)",
        "OMPI_MCA_osc=@(ucx|portals4)",
        "OMPI_MCA_@(mtl|smsc|reachable|btl_tcp_if_include|btl_tcp_if_exclude)=*",
        "OMPI_MCA_btl_@(vader|sm)_single_copy_mechanism=!(none)",
        "OMPI_MCA_mpi_yield_when_idle=!(1|true)",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], variable, FNM_EXTMATCH) == 0)
            return true;
    return false;
}

void mca_leave_real_machine(void)
{
    char **variables = PMIx_Argv_copy(environ);
    for (char **variable = variables; variable && *variable; variable++) {
        if (!mca_needs_real_machine(*variable))
            continue;
        (*variable)[strcspn(*variable, "=")] = '\0';
        unsetenv(*variable);
    }
    PMIx_Argv_free(variables);
}
