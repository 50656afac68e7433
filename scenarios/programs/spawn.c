/* Rank 0 starts this program again as a job of two, and hears from each child by a lookup. */
#include <pmix.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHILDREN = 2 };

static pmix_proc_t me;

static void check(pmix_status_t status, const char *call)
{
    if (status == PMIX_SUCCESS)
        return;
    fprintf(stderr, "rank %u: %s: %s\n", me.rank, call, PMIx_Error_string(status));
    exit(1);
}

static void be_a_child(const char *task)
{
    char key[32];
    pmix_info_t info[2];
    snprintf(key, sizeof(key), "child-%u", me.rank);
    PMIx_Info_load(&info[0], key, task, PMIX_STRING);
    /* The parent may look only after this job has ended. */
    PMIx_Info_load(&info[1], PMIX_PERSISTENCE, &(pmix_persistence_t){PMIX_PERSIST_SESSION},
                   PMIX_PERSIST);
    check(PMIx_Publish(info, 2), "PMIx_Publish");
    PMIX_INFO_DESTRUCT(&info[0]);
    printf("child %u was told to %s\n", me.rank, task);
}

static void be_the_parent(char *program)
{
    char *arguments[] = {program, "sweep", NULL};
    pmix_nspace_t children;
    pmix_app_t app = {.cmd = program, .argv = arguments, .maxprocs = CHILDREN};
    check(PMIx_Spawn(NULL, 0, &app, 1, children), "PMIx_Spawn");

    pmix_info_t wait;
    PMIx_Info_load(&wait, PMIX_WAIT, &(bool){true}, PMIX_BOOL);
    for (int child = 0; child < CHILDREN; child++) {
        pmix_pdata_t report;
        PMIX_PDATA_CONSTRUCT(&report);
        snprintf(report.key, sizeof(report.key), "child-%d", child);
        check(PMIx_Lookup(&report, 1, &wait, 1), "PMIx_Lookup");
        printf("%s did the %s\n", report.key, report.value.data.string);
        PMIX_PDATA_DESTRUCT(&report);
    }
}

int main(int argc, char **argv)
{
    check(PMIx_Init(&me, NULL, 0), "PMIx_Init");
    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");
    if (argc > 1)
        be_a_child(argv[1]);
    else if (me.rank == 0)
        be_the_parent(argv[0]);
    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");
    check(PMIx_Finalize(NULL, 0), "PMIx_Finalize");
    return 0;
}
