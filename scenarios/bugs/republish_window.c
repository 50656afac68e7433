/* Rank 0 moves its service by withdrawing the key and publishing it again. Two monitors look once
 * each, one early and one late, and the service is declared dead only if both miss it. That takes
 * the unpublish, then both lookups, and only then the publish. Corrected, a monitor waits for the
 * key.
 *
 *     pmixsim explore --runs 10000 -n 3 --nodes 3 -- ./republish_window [fixed]
 */
#include <pmix.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void check(pmix_status_t status)
{
    if (status != PMIX_SUCCESS)
        exit(1);
}

static void publish(const char *name, uint32_t number)
{
    pmix_info_t info;
    PMIx_Info_load(&info, name, &number, PMIX_UINT32);
    check(PMIx_Publish(&info, 1));
}

static bool is_published(const char *name, bool wait)
{
    pmix_info_t patience[2];
    PMIx_Info_load(&patience[0], PMIX_WAIT, &(int){0}, PMIX_INT);
    PMIx_Info_load(&patience[1], PMIX_TIMEOUT, &(int){60}, PMIX_INT);
    PMIX_INFO_REQUIRED(&patience[0]);
    pmix_pdata_t found;
    PMIX_PDATA_CONSTRUCT(&found);
    PMIX_LOAD_KEY(found.key, name);
    pmix_status_t status = PMIx_Lookup(&found, 1, wait ? patience : NULL, wait ? 2 : 0);
    PMIX_PDATA_DESTRUCT(&found);
    return status == PMIX_SUCCESS;
}

static void move_service(void)
{
    publish("queue", 1);
    publish("log", 2);
    publish("spool", 3);
    check(PMIx_Unpublish((char *[]){"service", NULL}, NULL, 0));
    publish("service", 5001);
}

static void monitor(const char *alarm, useconds_t delay, bool fixed)
{
    usleep(delay);
    if (!is_published("service", fixed))
        publish(alarm, 1);
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    check(PMIx_Init(&me, NULL, 0));
    if (me.rank == 0)
        publish("service", 5000);
    check(PMIx_Fence(NULL, 0, NULL, 0));

    if (me.rank == 0)
        move_service();
    else if (me.rank == 1)
        monitor("early-alarm", 50, fixed);
    else if (me.rank == 2)
        monitor("late-alarm", 400, fixed);
    check(PMIx_Fence(NULL, 0, NULL, 0));

    if (me.rank == 0 && is_published("early-alarm", false) && is_published("late-alarm", false)) {
        fprintf(stderr, "the service was declared dead while it moved\n");
        return 1;
    }
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
