/* What a launcher has given its ranks, and the ways in which they end. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <signal.h>

static pmix_value_t *get(const char *key, pmix_rank_t rank)
{
    pmix_proc_t proc = me;
    pmix_value_t *value;
    proc.rank = rank;
    if (PMIx_Get(&proc, key, NULL, 0, &value) != PMIX_SUCCESS)
        exit(91);
    return value;
}

/* Rank 0 prints the node of each rank. */
static void nodes(void)
{
    uint32_t size = get(PMIX_JOB_SIZE, PMIX_RANK_WILDCARD)->data.uint32;
    for (uint32_t rank = 0; me.rank == 0 && rank < size; rank++)
        printf("%s%c", get(PMIX_HOSTNAME, rank)->data.string, rank + 1 < size ? ' ' : '\n');
}

static void cpus(void)
{
    printf("%u %s\n", me.rank, get(PMIX_CPUSET, me.rank)->data.string);
}

static void apps(void)
{
    printf("%u of %u: app %u of %u ranks, led by %u;", me.rank,
           get(PMIX_JOB_SIZE, PMIX_RANK_WILDCARD)->data.uint32,
           get(PMIX_APPNUM, me.rank)->data.uint32,
           get(PMIX_APP_SIZE, PMIX_RANK_WILDCARD)->data.uint32,
           get(PMIX_APPLDR, PMIX_RANK_WILDCARD)->data.rank);
    for (int i = 2; i < word_count; i++)
        printf(" %s", words[i]);
    printf("\n");
}

/* Less than `apps`, since real launchers differ in where they keep an application's size. */
static void numbers(void)
{
    printf("%u of %u: app %u %s\n", me.rank, get(PMIX_JOB_SIZE, PMIX_RANK_WILDCARD)->data.uint32,
           get(PMIX_APPNUM, me.rank)->data.uint32, words[2]);
}

static void variables(void)
{
    printf("%u", me.rank);
    for (int i = 2; i < word_count; i++)
        printf(" %s", getenv(words[i]) ? getenv(words[i]) : "-");
    printf("\n");
}

static void folder(void)
{
    printf("%u %s\n", me.rank, basename(getcwd(NULL, 0)));
}

/* The child shows its variables. */
static void spawns(void)
{
    pmix_app_t app = {
        .cmd = words[0], .argv = (char *[]){words[0], "variables", words[2], NULL}, .maxprocs = 1};
    pmix_nspace_t child;
    if (PMIx_Spawn(NULL, 0, &app, 1, child) != PMIX_SUCCESS)
        exit(92);
}

/* Rank 1 ends as the next two words say, and the others wait for what it never does. */
static void ends(void)
{
    int number = (int)strtol(words[3], NULL, 10);
    if (me.rank != 1) {
        printf("%u waits\n", me.rank);
        pause();
    } else if (strcmp(words[2], "signal") == 0) {
        raise(number);
    } else if (strcmp(words[2], "abort") == 0) {
        PMIx_Abort(number, "on purpose", NULL, 0);
    } else if (strcmp(words[2], "exit") == 0) {
        exit(number);
    }
}

/* The last rank fails first. */
static void fails_in_turn(void)
{
    usleep(1000 * (3 - me.rank));
    exit(10 + (int)me.rank);
}

/* Rank 1 fails if it looks before rank 0 has published, which the default schedule never does. */
static void races(void)
{
    pmix_info_t info;
    pmix_pdata_t found = {.key = "port"};
    if (me.rank == 0) {
        PMIx_Info_load(&info, "port", "7", PMIX_STRING);
        PMIx_Publish(&info, 1);
    } else {
        usleep(200);
        pmix_status_t status = PMIx_Lookup(&found, 1, NULL, 0);
        printf("%s\n", status == PMIX_SUCCESS ? "found" : "missed");
        if (status != PMIX_SUCCESS)
            exit(5);
    }
    fence();
}

static void computes(void)
{
    for (volatile bool done = false; !done;)
        continue;
}

MAIN(BEHAVIOUR(nodes), BEHAVIOUR(cpus), BEHAVIOUR(apps), BEHAVIOUR(numbers), BEHAVIOUR(variables),
     BEHAVIOUR(folder), BEHAVIOUR(spawns), BEHAVIOUR(ends), BEHAVIOUR(fails_in_turn),
     BEHAVIOUR(races), BEHAVIOUR(computes))
