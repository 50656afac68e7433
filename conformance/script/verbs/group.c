/* Verbs of groups and process sets. */
#include "conformance/script/verb.h"

enum { NAME, PROCS, INFO };

enum { LEADER = 1, OPT, JOIN_INFO };

static pmix_status_t form(act_t *act, __typeof__(PMIx_Group_construct) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, PROCS, &count);
    infos_t info = act_infos(act, INFO), results = {0};
    return act_take_results(act,
                            function(act_string(act, NAME), procs, count, info.items, info.count,
                                     &results.items, &results.count),
                            &results);
}

static pmix_status_t form_nb(act_t *act, __typeof__(PMIx_Group_construct_nb) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, PROCS, &count);
    infos_t info = act_infos(act, INFO);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         function(act_string(act, NAME), procs, count, info.items, info.count,
                                  pending_info, pending));
}

static pmix_status_t construct(act_t *act)
{
    return form(act, act->api->PMIx_Group_construct);
}

static pmix_status_t construct_nb(act_t *act)
{
    return form_nb(act, act->api->PMIx_Group_construct_nb);
}

static pmix_status_t invite(act_t *act)
{
    return form(act, act->api->PMIx_Group_invite);
}

static pmix_status_t invite_nb(act_t *act)
{
    return form_nb(act, act->api->PMIx_Group_invite_nb);
}

static const char *nth_answer(const void *unused, size_t n)
{
    static const char *const answers[] = {"accept", "decline"};
    return n < COUNT_OF(answers) ? answers[n] : NULL;
}

static pmix_group_opt_t answer_of(const act_t *act)
{
    const char *opt = act_string(act, OPT);
    return opt && strcasecmp(opt, "decline") == 0 ? PMIX_GROUP_DECLINE : PMIX_GROUP_ACCEPT;
}

static pmix_status_t join(act_t *act)
{
    infos_t info = act_infos(act, JOIN_INFO), results = {0};
    return act_take_results(act,
                            act->api->PMIx_Group_join(act_string(act, NAME), act_item(act, LEADER),
                                                      answer_of(act), info.items, info.count,
                                                      &results.items, &results.count),
                            &results);
}

static pmix_status_t join_nb(act_t *act)
{
    infos_t info = act_infos(act, JOIN_INFO);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Group_join_nb(act_string(act, NAME), act_item(act, LEADER),
                                                      answer_of(act), info.items, info.count,
                                                      pending_info, pending));
}

static pmix_status_t end(act_t *act, __typeof__(PMIx_Group_destruct) *function)
{
    infos_t info = act_infos(act, 1);
    return function(act_string(act, NAME), info.items, info.count);
}

static pmix_status_t end_nb(act_t *act, __typeof__(PMIx_Group_destruct_nb) *function)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending, function(act_string(act, NAME), info.items, info.count, pending_op, pending));
}

static pmix_status_t destruct(act_t *act)
{
    return end(act, act->api->PMIx_Group_destruct);
}

static pmix_status_t destruct_nb(act_t *act)
{
    return end_nb(act, act->api->PMIx_Group_destruct_nb);
}

static pmix_status_t leave(act_t *act)
{
    return end(act, act->api->PMIx_Group_leave);
}

static pmix_status_t leave_nb(act_t *act)
{
    return end_nb(act, act->api->PMIx_Group_leave_nb);
}

static pmix_status_t define_set(act_t *act)
{
    size_t count;
    const pmix_proc_t *members = act_array(act, PROCS, &count);
    return act->api->PMIx_server_define_process_set(members, count, act_string(act, NAME));
}

static pmix_status_t delete_set(act_t *act)
{
    return act->api->PMIx_server_delete_process_set(act_string(act, NAME));
}

#define GROUP PARAM("grp", PARAM_VALUE, PMIX_STRING)
#define FORM_PARAMS GROUP, PARAM("procs", PARAM_ARRAY, PMIX_PROC), INFO_PARAM
#define JOIN_PARAMS                                                                                \
    GROUP, PARAM("leader", PARAM_VALUE, PMIX_PROC),                                                \
        {.name = "opt", .kind = PARAM_NAME, .type = PMIX_STRING, .names = nth_answer}, INFO_PARAM
#define SET NEEDED("pset_name", PARAM_VALUE, PMIX_STRING)

VERB(group_construct, PMIx_Group_construct, construct, VERB_OPTIONAL, "group",
     YIELDS(YIELD_RESULTS), FORM_PARAMS);
VERB(group_construct_nb, PMIx_Group_construct_nb, construct_nb, VERB_OPTIONAL, "group",
     YIELDS(YIELD_RESULTS), FORM_PARAMS);
VERB(group_destruct, PMIx_Group_destruct, destruct, VERB_OPTIONAL, "group", STATUS_ONLY, GROUP,
     INFO_PARAM);
VERB(group_destruct_nb, PMIx_Group_destruct_nb, destruct_nb, VERB_OPTIONAL, "group", STATUS_ONLY,
     GROUP, INFO_PARAM);
VERB(group_invite, PMIx_Group_invite, invite, VERB_OPTIONAL, NULL, YIELDS(YIELD_RESULTS),
     FORM_PARAMS);
VERB(group_invite_nb, PMIx_Group_invite_nb, invite_nb, VERB_OPTIONAL, NULL, YIELDS(YIELD_RESULTS),
     FORM_PARAMS);
VERB(group_join, PMIx_Group_join, join, VERB_OPTIONAL, NULL, YIELDS(YIELD_RESULTS), JOIN_PARAMS);
VERB(group_join_nb, PMIx_Group_join_nb, join_nb, VERB_OPTIONAL, NULL, YIELDS(YIELD_RESULTS),
     JOIN_PARAMS);
VERB(group_leave, PMIx_Group_leave, leave, VERB_OPTIONAL, NULL, STATUS_ONLY, GROUP, INFO_PARAM);
VERB(group_leave_nb, PMIx_Group_leave_nb, leave_nb, VERB_OPTIONAL, NULL, STATUS_ONLY, GROUP,
     INFO_PARAM);
VERB(server_define_process_set, PMIx_server_define_process_set, define_set, 0, NULL, STATUS_ONLY,
     SET, NEEDED("members", PARAM_ARRAY, PMIX_PROC));
VERB(server_delete_process_set, PMIx_server_delete_process_set, delete_set, 0, NULL, STATUS_ONLY,
     SET);
