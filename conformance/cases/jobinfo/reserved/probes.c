/* Probes of how reserved keys relate, for values that a launcher is free to choose. */
#include "conformance/script/probe.h"

enum { MOST_RANKS = 32 };

static const pmix_info_t session = {.key = PMIX_SESSION_INFO,
                                    .value = {.type = PMIX_BOOL, .data.flag = true}};

/* A copy that the caller destructs; PMIX_UNDEF if the key is not there. */
static pmix_value_t fetch(act_t *act, pmix_rank_t rank, const char *key, const pmix_info_t *realm)
{
    pmix_proc_t proc = probe_self(act);
    pmix_value_t *found = NULL, value = {0};
    proc.rank = rank;
    if (act->api->PMIx_Get(&proc, key, realm, realm != NULL, &found) == PMIX_SUCCESS && found) {
        PMIx_Value_xfer(&value, found);
        PMIx_Value_free(found, 1);
    }
    return value;
}

/* -1 if the key is not there, or is no integer. */
static int64_t number(act_t *act, pmix_rank_t rank, const char *key)
{
    pmix_value_t value = fetch(act, rank, key, NULL);
    int64_t result;
    bool found = value_integer(&value, &result);
    PMIx_Value_destruct(&value);
    return found ? result : -1;
}

/* The caller frees it. Empty, and a failure, if the key is not there or is no string. */
static char *text(act_t *act, pmix_rank_t rank, const char *key)
{
    pmix_value_t value = fetch(act, rank, key, NULL);
    bool found = CHECK(value.type == PMIX_STRING && value.data.string, "%s gave no string", key);
    char *result = mem_strdup(found ? value.data.string : "");
    PMIx_Value_destruct(&value);
    return result;
}

static pmix_rank_t job_size(act_t *act)
{
    int64_t size = number(act, PMIX_RANK_WILDCARD, PMIX_JOB_SIZE);
    return CHECK(size > 0 && size <= MOST_RANKS, "the job's size is %lld", (long long)size)
               ? (pmix_rank_t)size
               : 0;
}

PROBE(reserved_session_slots)
{
    pmix_value_t slots = fetch(act, PMIX_RANK_WILDCARD, PMIX_UNIV_SIZE, NULL);
    if (slots.type == PMIX_UNDEF)
        slots = fetch(act, PMIX_RANK_WILDCARD, PMIX_MAX_PROCS, &session);
    CHECK(slots.type == PMIX_UINT32 && slots.data.uint32 > 0,
          "neither key gave a count as a uint32");
    PMIx_Value_destruct(&slots);
}

PROBE(reserved_differs_from_peers)
{
    const char *key = act_string(act, PROBE_WITH);
    pmix_rank_t self = probe_self(act).rank, size = job_size(act);
    int64_t own = number(act, self, key);
    for (pmix_rank_t rank = 0; rank < size; rank++)
        CHECK(own >= 0 && (rank == self || number(act, rank, key) != own),
              "%s is missing, or the same as that of rank %u", key, rank);
}

/* No document says what an unbound process gets, so a string without text cannot be judged. */
PROBE(reserved_names_its_library)
{
    const char *key = act_string(act, PROBE_WITH);
    pmix_value_t value = fetch(act, probe_self(act).rank, key, NULL);
    const char *binding = value.type == PMIX_STRING && value.data.string ? value.data.string : "";
    bool unbound = value.type == PMIX_STRING && !binding[0];
    if (!unbound)
        CHECK(binding[0] != ':' && strchr(binding, ':'),
              "%s is not a string that starts with a name and a colon: \"%s\"", key, binding);
    PMIx_Value_destruct(&value);
    if (unbound)
        SKIP("the process is not bound");
}

/* The Standard has hosts register it for the session, and lists it among the keys of a process. */
PROBE(reserved_session_id)
{
    pmix_value_t id = fetch(act, probe_self(act).rank, PMIX_SESSION_ID, NULL);
    if (id.type == PMIX_UNDEF)
        id = fetch(act, PMIX_RANK_WILDCARD, PMIX_SESSION_ID, NULL);
    if (id.type == PMIX_UNDEF)
        id = fetch(act, PMIX_RANK_WILDCARD, PMIX_SESSION_ID, &session);
    if (id.type == PMIX_UNDEF)
        act->probe_status = PMIX_ERR_NOT_FOUND;
    else
        CHECK(id.type == PMIX_UINT32, "the id is a %s", PMIx_Data_type_string(id.type));
    PMIx_Value_destruct(&id);
}

/* Its value is the ranks from 1 to `with`, one by one, since not every library reads a range. */
PROBE(list_ranks)
{
    bytes_t ranks = {0};
    for (int64_t rank = 1; rank <= act_integer(act, PROBE_WITH, 0); rank++)
        bytes_print(&ranks, "%s%d", rank > 1 ? "," : "", (int)rank);
    *(char **)value_make(&act->observation->value, PMIX_STRING) = bytes_take(&ranks);
}

PROBE(reserved_offset)
{
    int64_t offset = number(act, PMIX_RANK_WILDCARD, PMIX_NPROC_OFFSET);
    CHECK(offset >= 0 && offset == number(act, 0, PMIX_GLOBAL_RANK), "the offset is %lld",
          (long long)offset);
}

/* The ranks of LOCAL_PEERS, as bits. */
static uint64_t listed_peers(act_t *act)
{
    char *list = text(act, PMIX_RANK_WILDCARD, PMIX_LOCAL_PEERS),
         **ranks = PMIx_Argv_split(list, ',');
    uint64_t peers = 0;
    for (char **rank = ranks; rank && *rank; rank++) {
        unsigned long bit = strtoul(*rank, NULL, 10);
        peers |= 1ULL << (bit < MOST_RANKS ? bit : MOST_RANKS);
    }
    PMIx_Argv_free(ranks);
    free(list);
    return peers;
}

PROBE(reserved_placement_agrees)
{
    pmix_rank_t self = probe_self(act).rank, size = job_size(act);
    char *here = text(act, self, PMIX_HOSTNAME);
    int64_t node = number(act, self, PMIX_NODEID), count = 0;
    uint64_t peers = 0;
    for (pmix_rank_t rank = 0; rank < size; rank++) {
        char *there = text(act, rank, PMIX_HOSTNAME);
        bool local = strcmp(here, there) == 0;
        free(there);
        CHECK(node >= 0 && local == (number(act, rank, PMIX_NODEID) == node),
              "NODEID and HOSTNAME disagree about rank %u", rank);
        if (!local)
            continue;
        if (!count)
            CHECK(number(act, PMIX_RANK_WILDCARD, PMIX_LOCALLDR) == rank, "LOCALLDR is not %u",
                  rank);
        CHECK(number(act, rank, PMIX_LOCAL_RANK) == count, "the LOCAL_RANK of rank %u is not %lld",
              rank, (long long)count);
        peers |= 1ULL << rank;
        count++;
    }
    CHECK(number(act, PMIX_RANK_WILDCARD, PMIX_LOCAL_SIZE) == count, "LOCAL_SIZE is not %lld",
          (long long)count);
    CHECK(listed_peers(act) == peers, "LOCAL_PEERS is not the ranks on %s", here);
    free(here);
}
