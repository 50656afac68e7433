/* A cmocka test of a resource manager's host module, on a virtual node.
 *
 * The module below keeps one published value. It stands in for the simulator's on node1, where a
 * client then calls the library as it would on a real machine. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#include <pmixsim.h>

static pmixsim_t *sim;
static pmix_pdata_t stored;

static pmix_status_t my_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    stored.proc = *proc;
    PMIx_Load_key(stored.key, info[0].key);
    PMIx_Value_xfer(&stored.value, &info[0].value);
    return PMIX_OPERATION_SUCCEEDED;
}

typedef struct {
    pmix_lookup_cbfunc_t cbfunc;
    void *cbdata;
} held_lookup_t;

static void answer(void *argument)
{
    held_lookup_t *lookup = argument;
    lookup->cbfunc(PMIX_SUCCESS, &stored, 1, lookup->cbdata);
    free(lookup);
}

static pmix_status_t my_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    if (!PMIx_Check_key(stored.key, keys[0]))
        return PMIX_ERR_NOT_FOUND;
    held_lookup_t *lookup = malloc(sizeof(*lookup));
    if (!lookup)
        return PMIX_ERR_NOMEM;
    *lookup = (held_lookup_t){cbfunc, cbdata};
    pmixsim_after(sim, 30 * PMIXSIM_SECOND, answer, lookup);
    return PMIX_SUCCESS;
}

static int set_up(void **state)
{
    pmix_server_module_t host = pmixsim_default_host();
    host.publish = my_publish;
    host.lookup = my_lookup;
    pmixsim_options_t options = {.seed = 7, .host = &host, .host_nodes = "node1"};
    sim = pmixsim_parse("jobs: [{namespace: app, ranks: 2}]", &options, NULL);
    return sim ? 0 : -1;
}

static int tear_down(void **state)
{
    pmixsim_destroy(sim);
    PMIx_Value_destruct(&stored.value);
    return 0;
}

static void one_rank_finds_what_another_published(void **state)
{
    pmix_info_t port = {0};
    PMIx_Info_load(&port, "port", &(int){4242}, PMIX_INT);
    assert_int_equal(pmixsim_act_as(sim, "app:0"), PMIX_SUCCESS);
    assert_int_equal(PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS);
    assert_int_equal(PMIx_Publish(&port, 1), PMIX_SUCCESS);

    pmixsim_advance(sim, 3600 * PMIXSIM_SECOND);

    pmix_pdata_t found = {.key = "port"};
    assert_int_equal(pmixsim_act_as(sim, "app:1"), PMIX_SUCCESS);
    assert_int_equal(PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS);
    assert_int_equal(PMIx_Lookup(&found, 1, NULL, 0), PMIX_SUCCESS);
    assert_int_equal(found.value.data.integer, 4242);
    assert_int_equal(found.proc.rank, 0);
    assert_int_equal(pmixsim_now(sim) / PMIXSIM_SECOND, 3630);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(one_rank_finds_what_another_published, set_up, tear_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
