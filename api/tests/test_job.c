/* A job's data as a host registers it: in arrays, or as no more than its two maps. */
#include "api/jobinfo/job_data.h"
#include "api/tests/unit.h"

#define ALL PMIX_RANK_WILDCARD
#define NONE ((infos_t){0})

static pmix_status_t take(job_t *job, infos_t *info)
{
    pmix_status_t status = job_register(job, *info);
    infos_free(info);
    *info = NONE;
    return status;
}

static pmix_status_t take_maps(job_t *job, const char *nodes, const char *procs)
{
    infos_t info = {0};
    infos_add(&info, PMIX_NODE_MAP, nodes, PMIX_STRING);
    infos_add(&info, PMIX_PROC_MAP, procs, PMIX_STRING);
    return take(job, &info);
}

static void assert_text(const job_t *job, pmix_rank_t rank, const char *key, const char *expected)
{
    pmix_value_t value = {0};
    assert_true(job_get(job, rank, 0, key, NONE, &value));
    assert_string_equal(value.data.string, expected);
    PMIx_Value_destruct(&value);
}

/* -1 if there is none. */
static int64_t number(const job_t *job, pmix_rank_t rank, const char *key)
{
    pmix_value_t value = {0};
    int64_t result = -1;
    if (job_get(job, rank, 0, key, NONE, &value))
        assert_true(value_integer(&value, &result));
    return result;
}

TEST(the_placement_keys_follow_from_the_maps)
{
    job_t *job = job_new("a", "y");
    assert_int_equal(take_maps(job, "raw:x,y", "raw:0,3;4,1-2"), PMIX_SUCCESS);
    assert_int_equal(number(job, ALL, PMIX_JOB_SIZE), 5);
    assert_int_equal(number(job, ALL, PMIX_NUM_NODES), 2);
    assert_int_equal(number(job, ALL, PMIX_LOCAL_SIZE), 3);
    assert_int_equal(number(job, ALL, PMIX_LOCALLDR), 1);
    assert_int_equal(number(job, ALL, PMIX_NODEID), 1);
    assert_int_equal(number(job, 2, PMIX_LOCAL_RANK), 1);
    assert_int_equal(number(job, 4, PMIX_LOCAL_RANK), 2);
    assert_int_equal(number(job, 5, PMIX_LOCAL_RANK), -1);
    assert_int_equal(number(job, 0, PMIX_UNIV_SIZE), -1);
    assert_text(job, ALL, PMIX_LOCAL_PEERS, "1,2,4");
    assert_text(job, ALL, PMIX_NODE_LIST, "x,y");
    assert_text(job, 3, PMIX_HOSTNAME, "x");
    assert_true(job_rank_is_local(job, 4));
    assert_false(job_rank_is_local(job, 3));
    counted_drop(job);
}

TEST(maps_may_be_bytes_inside_the_job_array_and_omit_this_node)
{
    job_t *job = job_new("a", "elsewhere");
    infos_t info = {0}, inner = {0};
    infos_add(&inner, PMIX_NODE_MAP, &(pmix_byte_object_t){"raw:x", 5}, PMIX_BYTE_OBJECT);
    infos_add(&inner, PMIX_PROC_MAP_RAW, "0-1", PMIX_STRING);
    infos_nest(&info, PMIX_JOB_INFO_ARRAY, &inner);
    assert_int_equal(take(job, &info), PMIX_SUCCESS);
    assert_int_equal(number(job, ALL, PMIX_JOB_SIZE), 2);
    assert_int_equal(number(job, ALL, PMIX_LOCAL_SIZE), -1);
    counted_drop(job);
}

TEST(malformed_maps_are_refused_and_leave_the_earlier_ones)
{
    static const char *const bad[] = {"",      "0",    "0;1;2", "0;2",           "0;0",
                                      "0;2-1", "0;1-", "0;1x",  "0;99999999999", NULL};
    job_t *job = job_new("a", "x");
    assert_int_equal(take_maps(job, "x", "0-6"), PMIX_SUCCESS);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(take_maps(job, "x,y", bad[i]), PMIX_ERR_BAD_PARAM);
    assert_int_equal(number(job, ALL, PMIX_JOB_SIZE), 7);
    counted_drop(job);
}

static pmix_status_t take_array(job_t *job, const char *array, const char *key, const void *data,
                                pmix_data_type_t type)
{
    infos_t info = {0}, inner = {0};
    infos_add(&inner, key, data, type);
    infos_nest(&info, array, &inner);
    return take(job, &info);
}

TEST(an_array_must_say_whom_it_describes_unless_it_is_the_only_application)
{
    job_t *job = job_new("a", "x");
    assert_int_equal(take_array(job, PMIX_PROC_INFO_ARRAY, PMIX_HOSTNAME, "x", PMIX_STRING),
                     PMIX_ERR_BAD_PARAM);
    assert_int_equal(take_array(job, PMIX_NODE_INFO_ARRAY, PMIX_NODEID, "x", PMIX_STRING),
                     PMIX_ERR_BAD_PARAM);
    assert_int_equal(
        take_array(job, PMIX_APP_INFO_ARRAY, PMIX_APP_SIZE, &(uint32_t){3}, PMIX_UINT32),
        PMIX_SUCCESS);
    assert_int_equal(number(job, 0, PMIX_APP_SIZE), 3);
    counted_drop(job);
}
