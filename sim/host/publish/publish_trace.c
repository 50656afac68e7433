#include "sim/host/publish/publish_trace.h"

enum { MOST_IN_AUDIENCE = 256 }; /* the processes for which an audience is worked out */

static const char *const visibility_names[] = {[SEEN] = "seen",
                                               [OUTSIDE_PUBLISHED_RANGE] = "published_range",
                                               [OUTSIDE_REQUESTED_RANGE] = "requested_range",
                                               [OTHER_USER] = "user",
                                               [NOT_LISTED] = "access_list"};

static char *party_name(const publish_party_t *party)
{
    return party ? mem_format("%s:%u", party->job->nspace, party->rank) : NULL;
}

static const char *range_name(pmix_data_range_t range)
{
    return range == PMIX_RANGE_UNDEF ? NULL : constant_short_name(&pmix_data_range_t_names, range);
}

static char *access_text(const publish_terms_t *terms)
{
    bytes_t text = {0};
    for (size_t i = 0; i < terms->uid_count + terms->gid_count; i++)
        bytes_print(&text, "%s%s %u", i ? ", " : "", i < terms->uid_count ? "uid" : "gid",
                    i < terms->uid_count ? terms->uids[i] : terms->gids[i - terms->uid_count]);
    return terms->restricted && !text.size ? mem_strdup("nobody") : text.data;
}

static void trace_record(host_env_t *env, const char *event, const datastore_record_t *record,
                         const publish_party_t *requester, const char *why, range_remedy_t remedy)
{
    const publish_terms_t *terms = record->terms;
    const user_t *user = requester ? requester->job->user : NULL;
    char *publisher = party_name(&terms->publisher), *requester_name = party_name(requester),
         *value = value_text(&record->value), *access = access_text(terms),
         *ids = user && access ? mem_format("uid %u and gid %u", user->uid, user->gid) : NULL;
    env->trace(env, event, "key", record->key, "value", value, "publisher", publisher, "range",
               range_name(terms->publisher.range), "persistence",
               constant_short_name(&pmix_persistence_t_names, terms->persistence), "user",
               terms->publisher.job->user->name, "access", access, "requester", requester_name,
               "requested_range", requester ? range_name(requester->range) : NULL, "requester_user",
               user ? user->name : NULL, "requester_ids", ids, "why", why, "needs_range",
               range_name(remedy.published), "needs_requested_range", range_name(remedy.requested),
               "then", remedy.visibility == SEEN ? NULL : visibility_names[remedy.visibility],
               NULL);
    free(publisher);
    free(requester_name);
    free(value);
    free(access);
    free(ids);
}

void publish_trace(controller_t *controller, const char *event, const datastore_record_t *record,
                   const publish_party_t *requester, const char *why)
{
    if (controller->env->trace)
        trace_record(controller->env, event, record, requester, why, (range_remedy_t){0});
}

void publish_trace_search(controller_t *controller, const char *key,
                          const publish_party_t *requester)
{
    host_env_t *env = controller->env;
    const datastore_t *store = controller_datastore(controller);
    const datastore_record_t *record = datastore_under(store, key);
    if (env->trace && !record) {
        char *requester_name = party_name(requester);
        env->trace(env, "datastore.miss", "key", key, "requester", requester_name, NULL);
        free(requester_name);
    }
    for (; env->trace && record; record = record->next)
        trace_record(env, "datastore.consider", record, requester,
                     visibility_names[datastore_visibility(store, record, requester)],
                     datastore_remedy(store, record, requester));
}

/* `d` if the process sees the record with the default range, `w` with a wider one, `-` never. */
static char audience_letter(const datastore_t *store, const datastore_record_t *record,
                            const cluster_job_t *job, uint32_t rank)
{
    publish_party_t requester;
    if (job->waits)
        return '-';
    publish_party_read(&requester, job, rank, (infos_t){0});
    if (datastore_visibility(store, record, &requester) == SEEN)
        return 'd';
    requester.range = PMIX_RANGE_GLOBAL;
    return datastore_visibility(store, record, &requester) == SEEN ? 'w' : '-';
}

static void trace_audience(controller_t *controller, const datastore_record_t *record)
{
    const cluster_t *cluster = controller->cluster;
    const datastore_t *store = controller_datastore(controller);
    bytes_t sees = {0};
    for (uint32_t process = 0; process < cluster->process_count && process < MOST_IN_AUDIENCE;
         process++) {
        const cluster_job_t *job = cluster_job_of(cluster, process);
        char letter = audience_letter(store, record, job, process - job->first_process);
        bytes_add(&sees, &letter, 1);
    }
    char *publisher = party_name(&record->terms->publisher);
    controller->env->trace(controller->env, "datastore.audience", "key", record->key, "publisher",
                           publisher, "range", range_name(record->terms->publisher.range), "sees",
                           sees.data, NULL);
    free(publisher);
    free(sees.data);
}

void publish_trace_add(controller_t *controller, const datastore_record_t *record)
{
    if (!controller->env->trace)
        return;
    publish_trace(controller, "datastore.add", record, NULL, NULL);
    trace_audience(controller, record);
}

/* The new job has processes that the audiences in the trace lack, so each is traced again. */
void publish_trace_new_audience(controller_t *controller, const cluster_job_t *job)
{
    const datastore_record_t *first;
    if (controller->env->trace && job->first_process < MOST_IN_AUDIENCE)
        MAP_EACH (&controller_datastore(controller)->by_key, first)
            for (const datastore_record_t *record = first; record; record = record->next)
                trace_audience(controller, record);
}
