/* The simulator's credentials: what it chooses, and bad input and hosts. */
#include "conformance/script/probe.h"
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#include <pmixsim/credential.h>

#define JOB "jobs: [{namespace: a, ranks: 1}]\n"
#define STEPS JOB "steps:\n"

TEST(any_damage_to_a_credential_is_noticed)
{
    pmix_byte_object_t credential = credential_seal((holder_t){"token", 1000, 100});
    holder_t holder;
    assert_true(credential_open(&credential, &holder));
    assert_string_equal(holder.type, "token");
    assert_int_equal(holder.uid, 1000);
    assert_int_equal(holder.gid, 100);
    for (size_t bit = 0; bit < 8 * credential.size; bit++) {
        unsigned char *byte = (unsigned char *)&credential.bytes[bit / 8];
        *byte ^= 1 << bit % 8;
        assert_false(credential_open(&credential, &holder));
        *byte ^= 1 << bit % 8;
    }
    for (size_t size = 0; size <= credential.size + 1; size++)
        assert_int_equal(credential_open(&(pmix_byte_object_t){credential.bytes, size}, &holder),
                         size == credential.size);
    free(credential.bytes);
}

TEST(a_type_that_is_not_offered_is_refused_only_if_it_is_required)
{
    assert_passes("rows: [{name: pmixsim, slots: []}, {name: native, slots: [get_credential]}]\n"
                  "host: {without: '${slots}'}\n" STEPS
                  "- get_credential_nb: {info: {cred_type: munge}}\n"
                  "  expect: {values: {cred_type: '${name}'}}\n"
                  "- get_credential: {info: {cred_type: munge}, required: [cred_type]}\n"
                  "  expect: NOT_SUPPORTED\n"
                  "- {get_credential: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}\n"
                  "- {get_credential: {info: {cred_type: {int: 1}}}, expect: BAD_PARAM}");
}

TEST(a_rejection_is_an_invalid_credential)
{
    assert_passes(STEPS "- {validate_credential: '', expect: INVALID_CRED}\n"
                        "- {get_credential: {}, save: {mine: value}}\n"
                        "- {validate_credential: '${mine}00', expect: INVALID_CRED}\n"
                        "- validate_credential: {cred: '${mine}', info: {userid: 7}}\n"
                        "  expect: INVALID_CRED\n"
                        "- validate_credential: {cred: '${mine}', info: {grpid: {string: x}}}\n"
                        "  expect: BAD_PARAM\n"
                        "- {get_credential: {info: {timeout: -1}}, expect: BAD_PARAM}");
}

TEST(claiming_other_ids_gets_a_credential_for_ones_own)
{
    assert_passes(
        "rows: [{name: host, slots: []}, {name: library, slots: [get_credential]}]\n"
        "host: {without: '${slots}'}\n" STEPS
        "- {get_credential: {info: {userid: 0, grpid: 0}}, save: {mine: value}}\n"
        "- {validate_credential: '${mine}', expect: {values: {userid: 1000, grpid: 100}}}");
}

TEST(expecting_ones_own_ids_of_anothers_credential_rejects_it)
{
    assert_passes(STEPS "- {by: node1, get_credential: {}, save: {its: value}}\n"
                        "- validate_credential: {cred: '${its}', info: {userid: '${uid}'}}\n"
                        "  expect: INVALID_CRED\n"
                        "- validate_credential: {cred: '${its}', info: {grpid: '${gid}'}}\n"
                        "  expect: INVALID_CRED");
}

TEST(a_daemons_credential_is_roots)
{
    assert_passes(STEPS
                  "- {by: node1, get_credential: {}, save: {its: value}}\n"
                  "- {validate_credential: '${its}', expect: {values: {userid: 0, grpid: 0}}}");
}

TEST(without_a_server_only_the_librarys_own_credentials_are_valid)
{
    assert_passes("jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
                  "- {by: 'a:0', get_credential: {}, save: {hosts: value}}\n"
                  "- fault: {disconnect: 'a:0'}\n"
                  "- sleep: 1s\n"
                  "- {by: 'a:0', validate_credential: '${hosts}', expect: INVALID_CRED}\n"
                  "- {by: 'a:0', get_credential: {info: {userid: 0}}, save: {own: value}}\n"
                  "- by: 'a:0'\n"
                  "  validate_credential: {cred: '${own}', info: {x.y: z}, required: [x.y]}\n"
                  "  expect: NOT_SUPPORTED\n"
                  "- by: 'a:1'\n"
                  "  validate_credential: '${own}'\n"
                  "  expect: {values: {userid: 1000, cred_type: native}}");
}

TEST(the_service_takes_its_time_unless_the_limit_is_shorter)
{
    assert_passes("credentials: {latency: 5s}\n" STEPS
                  "- {get_credential: {info: {timeout: 6}}, expect: {elapsed: 5s..5001ms}}\n"
                  "- get_credential: {info: {timeout: 2}}\n"
                  "  expect: {status: TIMEOUT, elapsed: 2s..2001ms}");
}

TEST(a_fault_ends_a_request_that_the_service_is_working_on)
{
    assert_passes("rows:\n"
                  "- {name: kill, fault: {kill: a}, want: TERMINATED}\n"
                  "- {name: down, fault: {node_down: m}, want: TERMINATED}\n"
                  "- {name: partition, fault: {partition: [n, m]}, want: UNREACH}\n"
                  "nodes: [m, n]\ncredentials: {latency: 5s}\n" STEPS
                  "- {get_credential: {}, background: true, expect: '${want}'}\n"
                  "- sleep: 1s\n"
                  "- fault: '${fault}'");
}

PROBE(credential_bad_arguments)
{
    pmix_byte_object_t credential = {NULL, 1};
    pmix_info_t *results;
    size_t count;
    CHECK_STATUS(PMIx_Get_credential(NULL, 0, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_credential_nb(NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Validate_credential(NULL, NULL, 0, &results, &count), PMIX_ERR_BAD_PARAM);
    CHECK(!results && !count, "a failed validation left its results unset");
    CHECK_STATUS(PMIx_Validate_credential(&credential, NULL, 0, &results, &count),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_credential(NULL, 1, &credential), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Validate_credential_nb(&credential, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Validate_credential(&credential, NULL, 0, NULL, NULL), PMIX_SUCCESS);
    free(credential.bytes);
}

TEST(null_arguments_are_refused_but_results_may_be_unwanted)
{
    assert_passes(STEPS "- c: credential_bad_arguments");
}

static pmix_status_t issue_nothing(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                   pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    if (infos_find(INFOS(info, ninfo), PMIX_TIMEOUT))
        return PMIX_OPERATION_SUCCEEDED;
    cbfunc(PMIX_SUCCESS, NULL, NULL, 0, cbdata);
    return PMIX_SUCCESS;
}

static pmix_status_t init_issuing_nothing(pmix_server_module_t *module, pmix_info_t *info,
                                          size_t ninfo)
{
    pmix_server_module_t altered = *module;
    altered.get_credential = issue_nothing;
    return PMIx_server_init(&altered, info, ninfo);
}

TEST(a_host_that_succeeds_without_a_credential_has_found_none)
{
    pmix_api_t api = pmix_own_api;
    char *problem = NULL;
    scenarios_t *scenarios =
        scenarios_parse("test.yaml",
                        STEPS "- {get_credential: {}, expect: NOT_FOUND}\n"
                              "- {get_credential: {info: {timeout: 1}}, expect: NOT_FOUND}",
                        &script_vocabulary, &problem);
    api.PMIx_server_init = init_issuing_nothing;
    if (scenarios)
        problem = simulate(scenarios->items[0], &(trial_t){0}, &(simulator_options_t){.api = &api});
    scenarios_free(scenarios);
    if (problem)
        fail_msg("%s", problem);
}

TEST(a_bad_credentials_section_is_refused_with_the_cause)
{
    static const char *const rows[][2] = {{"credentials: {types: []}", "no type"},
                                          {"credentials: {types: [native]}", "library's own"},
                                          {"credentials: {types: ['a,b']}", "no comma"},
                                          {"credentials: {latenci: 1s}", "latency"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *text = mem_format(JOB "%s", rows[i][0]), *problem = simulate_text(text, 0);
        assert_contains(problem, rows[i][1]);
        free(problem);
        free(text);
    }
}
