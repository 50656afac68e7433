/* Probes of loading and matching keys, namespaces, ranks and process ids. */
#include "conformance/cases/data/samples.h"

#define PROC(nspace, rank) (&(pmix_proc_t){nspace, (rank)})

static char *run_of(act_t *act, size_t length)
{
    return memset(probe_keep(act, length + 1), 'x', length);
}

PROBE(keys_match)
{
    NEEDS(PMIx_Check_key);
    HOLDS(act->api->PMIx_Check_key("key", "key"));
    HOLDS(!act->api->PMIx_Check_key("key", "keys") && !act->api->PMIx_Check_key("keys", "key") &&
          !act->api->PMIx_Check_key("key", "KEY"));
}

PROBE(keys_reserved)
{
    NEEDS(PMIx_Check_reserved_key);
    HOLDS(act->api->PMIx_Check_reserved_key(PMIX_JOB_SIZE) &&
          act->api->PMIx_Check_reserved_key("pmixed"));
    HOLDS(!act->api->PMIx_Check_reserved_key("my.pmix.key") &&
          !act->api->PMIx_Check_reserved_key("pmi.key"));
}

PROBE(names_loaded)
{
    NEEDS(PMIx_Load_key);
    NEEDS(PMIx_Load_nspace);
    pmix_key_t key = "a longer text";
    pmix_nspace_t nspace = "a longer text";
    act->api->PMIx_Load_key(key, "key");
    CHECK_TEXT(key, "key");
    act->api->PMIx_Load_nspace(nspace, "job");
    CHECK_TEXT(nspace, "job");
    act->api->PMIx_Load_nspace(nspace, NULL);
    HOLDS(memcmp(nspace, (pmix_nspace_t){0}, sizeof(nspace)) == 0);
}

PROBE(names_truncated)
{
    NEEDS(PMIx_Load_key);
    NEEDS(PMIx_Load_nspace);
    char *name = run_of(act, PMIX_MAX_KEYLEN + 2);
    act->api->PMIx_Load_key(name, run_of(act, PMIX_MAX_KEYLEN + 9));
    CHECK(strlen(name) == PMIX_MAX_KEYLEN, "the key has %zu characters", strlen(name));
    CHECK(name[PMIX_MAX_KEYLEN + 1] == 'x', "PMIx_Load_key wrote past the key");
    act->api->PMIx_Load_nspace(name, run_of(act, PMIX_MAX_NSLEN + 9));
    CHECK(strlen(name) == PMIX_MAX_NSLEN, "the namespace has %zu characters", strlen(name));
    CHECK(name[PMIX_MAX_NSLEN + 1] == 'x', "PMIx_Load_nspace wrote past the namespace");
}

PROBE(nspaces_match)
{
    NEEDS(PMIx_Check_nspace);
    HOLDS(act->api->PMIx_Check_nspace("job", "job") &&
          !act->api->PMIx_Check_nspace("job", "jobs") &&
          !act->api->PMIx_Check_nspace("jobs", "job"));
}

PROBE(nspaces_match_any)
{
    NEEDS(PMIx_Check_nspace);
    HOLDS(act->api->PMIx_Check_nspace("", "job") && act->api->PMIx_Check_nspace("job", NULL));
}

PROBE(nspaces_invalid)
{
    NEEDS(PMIx_Nspace_invalid);
    HOLDS(act->api->PMIx_Nspace_invalid("") && !act->api->PMIx_Nspace_invalid("job"));
}

PROBE(ranks_match)
{
    NEEDS(PMIx_Check_rank);
    HOLDS(act->api->PMIx_Check_rank(3, 3) && !act->api->PMIx_Check_rank(3, 4) &&
          !act->api->PMIx_Check_rank(3, PMIX_RANK_UNDEF));
    HOLDS(act->api->PMIx_Check_rank(3, PMIX_RANK_WILDCARD) &&
          act->api->PMIx_Check_rank(PMIX_RANK_WILDCARD, 3));
}

PROBE(ranks_valid)
{
    NEEDS(PMIx_Rank_valid);
    HOLDS(act->api->PMIx_Rank_valid(0) && act->api->PMIx_Rank_valid(PMIX_RANK_VALID - 1));
    HOLDS(!act->api->PMIx_Rank_valid(PMIX_RANK_VALID) &&
          !act->api->PMIx_Rank_valid(PMIX_RANK_WILDCARD));
}

PROBE(procs_match)
{
    NEEDS(PMIx_Check_procid);
    HOLDS(act->api->PMIx_Check_procid(PROC("a", 1), PROC("a", 1)) &&
          act->api->PMIx_Check_procid(PROC("a", 1), PROC("a", PMIX_RANK_WILDCARD)));
    HOLDS(!act->api->PMIx_Check_procid(PROC("a", 1), PROC("a", 2)) &&
          !act->api->PMIx_Check_procid(PROC("a", 1), PROC("b", 1)));
}

PROBE(procs_invalid)
{
    NEEDS(PMIx_Procid_invalid);
    HOLDS(act->api->PMIx_Procid_invalid(PROC("", 1)) &&
          act->api->PMIx_Procid_invalid(PROC("a", PMIX_RANK_INVALID)));
    HOLDS(!act->api->PMIx_Procid_invalid(PROC("a", 1)) &&
          !act->api->PMIx_Procid_invalid(PROC("a", PMIX_RANK_WILDCARD)));
}

PROBE(procs_loaded)
{
    NEEDS(PMIx_Load_procid);
    NEEDS(PMIx_Proc_load);
    NEEDS(PMIx_Xfer_procid);
    pmix_proc_t proc = {"a longer name", 9}, copy = proc;
    act->api->PMIx_Load_procid(&proc, "job", 1);
    HOLDS(item_compare(PMIX_PROC, &proc, PROC("job", 1)) == 0);
    act->api->PMIx_Proc_load(&proc, "b", 2);
    act->api->PMIx_Xfer_procid(&copy, &proc);
    HOLDS(item_compare(PMIX_PROC, &proc, PROC("b", 2)) == 0 &&
          item_compare(PMIX_PROC, &copy, &proc) == 0);
}

PROBE(multicluster_and_back)
{
    NEEDS(PMIx_Multicluster_nspace_construct);
    NEEDS(PMIx_Multicluster_nspace_parse);
    pmix_nspace_t joined = {0}, cluster = {0}, nspace = {0};
    act->api->PMIx_Multicluster_nspace_construct(joined, (pmix_nspace_t){"east"},
                                                 (pmix_nspace_t){"job.7"});
    act->api->PMIx_Multicluster_nspace_parse(joined, cluster, nspace);
    CHECK_TEXT(cluster, "east");
    CHECK_TEXT(nspace, "job.7");
}

PROBE(multicluster_form)
{
    NEEDS(PMIx_Multicluster_nspace_construct);
    pmix_nspace_t joined = "an earlier, longer text", half;
    act->api->PMIx_Multicluster_nspace_construct(joined, (pmix_nspace_t){"east"},
                                                 (pmix_nspace_t){"job.7"});
    CHECK_TEXT(joined, "east:job.7");
    PMIx_Load_nspace(half, run_of(act, PMIX_MAX_NSLEN / 2 + 1));
    act->api->PMIx_Multicluster_nspace_construct(joined, half, half);
    CHECK_TEXT(joined, "");
}
