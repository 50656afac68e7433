#include "sim/program/preload/node/node.h"

#include "sim/program/preload/node/filter.h"
#include "sim/program/preload/node/path.h"
#include "sim/program/preload/node/private_folder.h"

#include <fnmatch.h>
#include <pmixsim/mem.h>
#include <unistd.h>

/* What a real resource manager or launcher tells its processes about their job. */
static const char *const job_variables[] = {"SLURM_*",
                                            "SLURMD_*",
                                            "PBS_*",
                                            "LSB_*",
                                            "FLUX_JOB_*",
                                            "FLUX_TASK_*",
                                            "FLUX_PMI_*",
                                            "FLUX_URI",
                                            "ALPS_APP_*",
                                            "PALS_*",
                                            "JSM_*",
                                            "PE_HOSTFILE",
                                            "PMI_*",
                                            "PMIX_*",
                                            "PRTE_*",
                                            "OMPI_COMM_WORLD_*",
                                            "OMPI_UNIVERSE_SIZE",
                                            "OMPI_APP_CTX_NUM_PROCS",
                                            "OMPI_NUM_APP_CTX",
                                            "OMPI_FIRST_RANKS",
                                            "OMPI_COMMAND",
                                            "OMPI_ARGV",
                                            "OMPI_FILE_LOCATION",
                                            "MPI_LOCALNRANKS",
                                            "MPI_LOCALRANKID"};
/* mpirun passes these in the form of a user's settings. */
static const char *const mpirun_variables[] = {"OMPI_MCA_orte_*",
                                               "OMPI_MCA_ess*",
                                               "OMPI_MCA_pmix",
                                               "OMPI_MCA_initial_wdir",
                                               "OMPI_MCA_mpi_oversubscribe",
                                               "OMPI_MCA_mpi_yield_when_idle",
                                               "OMPI_MCA_num_procs",
                                               "OMPI_MCA_cpu_type",
                                               "OMPI_MCA_shmem_RUNTIME_QUERY_hint"};

static bool matches(const char *name, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (patterns[i][0] == name[0] && fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

/* People run the simulator inside an allocation, which is nothing to the virtual cluster. */
static void forget_enclosing_job(void)
{
    bool under_mpirun = getenv("OMPI_COMM_WORLD_SIZE");
    for (size_t i = 0; environ[i];) {
        char *name = mem_checked(strndup(environ[i], strcspn(environ[i], "=")));
        bool forgotten =
            (matches(name, job_variables, COUNT_OF(job_variables)) && !strstr(name, "_MCA_")) ||
            (under_mpirun && matches(name, mpirun_variables, COUNT_OF(mpirun_variables)));
        if (forgotten && getenv(name))
            unsetenv(name);
        else
            i++;
        free(name);
    }
}

void node_prepare(void)
{
    forget_enclosing_job();
    private_folder_prepare();
    node_paths_prepare();
    filter_install();
}
