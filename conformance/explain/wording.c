#include "conformance/explain/wording.h"

#include <pmixsim/mem.h>
#include <pmixsim/names.h>

#define KEY_EXISTS "{key!} exists, published by {publisher} with range {range}"
#define EVEN_THEN "[, but {then~}]."
#define POSTED "{key!} exists, put by {poster} with scope {scope}"

/* The first row that fits an event is its wording. */
static const wording_t wordings[] = {
    {"datastore.add", NULL, "publish", REASON_REMARK, "published",
     "The datastore holds {key!} with range {range}, {persistence~}.[ Its access list has "
     "{access}.]"},
    {"datastore.refuse", NULL, "publish", REASON_CAUSE, "duplicate",
     KEY_EXISTS ", and one range holds a key only once. Nothing of this call is stored."},
    {"datastore.consider", "seen", "lookup", REASON_CAUSE, "in_range",
     "{key!} was published by {publisher} with range {range}, which reaches {who}; and the "
     "lookup's range {requested_range} reaches {publisher}."},
    {"datastore.consider", "published_range", "lookup", REASON_CAUSE, "published_range",
     KEY_EXISTS ", and {who} {range~}; publishing with range {needs_range} would reach it[, if the "
                "lookup had range "
                "{needs_requested_range} too]" EVEN_THEN},
    {"datastore.consider", "requested_range", "lookup", REASON_CAUSE, "requested_range",
     KEY_EXISTS
     ", but the lookup's own range is {requested_range}, and {publisher} {requested_range~}; a "
     "lookup with range {needs_requested_range} would reach it" EVEN_THEN},
    {"datastore.consider", "user", "lookup", REASON_CAUSE, "user",
     KEY_EXISTS ", but it belongs to user {user}, and {who} runs as {requester_user}. Under this "
                "profile no user gets another's data."},
    {"datastore.consider", "access_list", "lookup", REASON_CAUSE, "access_list",
     KEY_EXISTS ", but its access list has {access}, and {who} has {requester_ids}."},
    {"datastore.miss", NULL, "lookup", REASON_CAUSE, "not_published",
     "Nobody has published {key!}."},
    {"datastore.take", "usual", "lookup", REASON_CAUSE, "narrowest",
     "Of the values under {key!}, the one with the narrowest range wins, and then the oldest: "
     "{value}."},
    {"datastore.take", "chosen", "lookup", REASON_CAUSE, "duplicate_chosen",
     "The documents leave open which value under {key!} wins, and this schedule takes {value}."},
    {"datastore.wait", NULL, "lookup", REASON_WAIT, "wait",
     "The lookup has PMIX_WAIT, so the datastore holds it back."},
    {"datastore.timeout", NULL, "lookup", REASON_CAUSE, "timeout",
     "Its PMIX_TIMEOUT runs out, and a lookup that times out returns no keys, not even those "
     "found."},
    {"datastore.remove", "first_read", "lookup", REASON_CAUSE, "first_read",
     "{key!} has persistence FIRST_READ, so this lookup removes it."},
    {"datastore.remove", "unpublished", "unpublish", REASON_CAUSE, "unpublished",
     "The datastore drops {key!}."},
    {"datastore.remove", "persistence", NULL, REASON_INCIDENT, "expired",
     "The datastore drops {key!}, which {publisher} published with persistence {persistence}, "
     "{persistence~}."},
    {"datastore.keep", NULL, "unpublish", REASON_CAUSE, "unpublish_range",
     "{key!} stays: it was published with range {range}, and this call is for range "
     "{requested_range}."},
    {"lookup.partial", NULL, "lookup", REASON_CAUSE, "partial",
     "Only some keys come back. Under this profile a blocking lookup still gives SUCCESS, so each "
     "value has to be checked."},

    {"put.store", NULL, "put", REASON_REMARK, "put",
     "With scope {scope}, {key!} is for {readers~}."},
    {"put.refuse", "reserved", "", REASON_CAUSE, "reserved_key",
     "{key!} begins with \"pmix\", and such keys are reserved for the host and the library."},
    {"put.refuse", "scope", "put", REASON_CAUSE, "unknown_scope",
     "The scope is none of LOCAL, REMOTE, GLOBAL and INTERNAL."},
    {"put.refuse", "given", "put", REASON_CAUSE, "reserved_key",
     "The host has given {key!} already, so the put changes nothing."},
    {"commit.send", NULL, "commit", REASON_REMARK, "committed",
     "The node's server now has {key!}, with scope {scope}."},
    {"fence.enter", "collect", "fence", REASON_REMARK, "collect",
     "Nobody leaves a fence before all have entered. With PMIX_COLLECT_DATA, each node's server "
     "also gets a copy of what has been committed."},
    {"fence.enter", "plain", "fence", REASON_REMARK, "barrier",
     "Nobody leaves a fence before all have entered. This call does not ask it to collect data."},
    {"get.consider", "seen", "get", REASON_CAUSE, "in_scope",
     "{key!} was put by {poster} with scope {scope}, and {who} {reader~}. The value comes from "
     "{source~}."},
    {"get.consider", "scope", "get", REASON_CAUSE, "scope",
     POSTED ", and {who} {reader~}; scope {needs_scope} or GLOBAL would reach it."},
    {"get.consider", "searched_scope", "get", REASON_CAUSE, "searched_scope",
     POSTED ", which the get's PMIX_DATA_SCOPE leaves out."},
    {"get.consider", "qualifiers", "get", REASON_CAUSE, "qualifiers",
     POSTED "[ and the qualifiers {qualifiers}], which the get's qualifiers do not fit."},
    {"get.copy", NULL, "get", REASON_CAUSE, "copy",
     "The node's server has a copy of {poster}'s data, from a fence or an earlier get, and does "
     "not ask another node."},
    {"get.wait", "local", "get", REASON_WAIT, "wait",
     "The node's server holds the get back, and waits for {awaited}."},
    {"get.wait", "fetch", "get", REASON_CAUSE, "direct_modex",
     "The node's server has no such value, so it asks {poster}'s node through the host: a direct "
     "modex."},
    {"get.wait", "refresh", "get", REASON_CAUSE, "refresh",
     "With PMIX_GET_REFRESH_CACHE, the server passes over its copy and asks {poster}'s node."},
    {"get.miss", "own", "get", REASON_CAUSE, "not_held",
     "The process holds no such value of its own, and there is nobody else to ask."},
    {"get.miss", "optional", "get", REASON_CAUSE, "optional",
     "With PMIX_OPTIONAL a get looks only in the caller's own cache, which has no such value."},
    {"get.miss", "wildcard", "get", REASON_CAUSE, "wildcard",
     "The wildcard rank stands for the job's own data, which has no such value. What a process "
     "puts is found under its rank."},
    {"get.miss", "immediate", "get", REASON_CAUSE, "immediate",
     "With PMIX_IMMEDIATE the node's server answers from what it has, and it has no such value."},
    {"get.miss", "refresh", "get", REASON_CAUSE, "refresh",
     "With PMIX_GET_REFRESH_CACHE the server does not wait, and it has no such value."},
    {"get.miss", "no_direct_modex", "get", REASON_CAUSE, "no_direct_modex",
     "{poster} is not on this node, and the host has no direct modex, so only a fence with "
     "PMIX_COLLECT_DATA could bring the value."},
    {"get.miss", "lost", "get", REASON_CAUSE, "lost",
     "{poster} has been lost without committing such a value."},
    {"get.miss", "host", "get", REASON_CAUSE, "not_fetched",
     "The host cannot get such a value from {poster}."},
    {"get.reserved", "given", "get", REASON_CAUSE, "reserved_key",
     "{key!} is a reserved key: its value comes with the job, and needs no fence."},
    {"get.reserved", "absent", "get", REASON_CAUSE, "reserved_key",
     "{key!} is a reserved key, and the host has given no value of it for what the get names."},

    {"query.cached", NULL, "query", REASON_CAUSE, "stale",
     "The answer to {key!} comes from the cache of {who}. The host is not asked, so it may be "
     "stale; PMIX_QUERY_REFRESH_CACHE would ask again."},
    {"query.answer", "found", "query", REASON_CAUSE, "answered",
     "The host answers {key!}, and {who} caches the answer."},
    {"query.answer", "changed", "query", REASON_CAUSE, "refreshed",
     "The host answers {key!} anew. The cached answer was stale, and is replaced."},
    {"query.answer", "absent", "query", REASON_CAUSE, "no_answer",
     "The host has no answer to {key!}."},
    {"server.timeout", NULL, "", REASON_CAUSE, "timeout",
     "Its PMIX_TIMEOUT runs out while the server waits for {awaited}."},
    {"host.timeout", NULL, "", REASON_CAUSE, "timeout",
     "The PMIX_TIMEOUT runs out, and {awaited}."},
    {"deadlock", NULL, "", REASON_CAUSE, "deadlock", "Nothing else can run, and {text}."},
    {"blocked", NULL, "", REASON_CAUSE, "blocked", "When the run ends, it still {text}."},
    {"request.denied", NULL, "", REASON_CAUSE, "denied", "The host refuses: {why}."},

    /* Not in the trace: history.c makes these from an earlier event of it. */
    {"history.not_put", NULL, "get", REASON_CAUSE, "not_put", "{poster} has not put {key!}."},
    {"history.not_committed", NULL, "get", REASON_CAUSE, "not_committed",
     "{poster} has put {key!} but not committed it, so no other process can see it yet."},
    {"history.kept_back", NULL, "get", REASON_CAUSE, "scope",
     "{poster} has put {key!} with scope {scope}, so it never leaves that process."},
    {"history.committed", NULL, "get", REASON_CAUSE, "committed",
     "{poster} has committed {key!} with scope {scope}[ and the qualifiers {qualifiers}], but this "
     "get does not come to it."},
    {"history.outdated", NULL, "get", REASON_CAUSE, "stale",
     "That value is stale: {poster} has since committed {value}. PMIX_GET_REFRESH_CACHE would "
     "fetch it."},
    {"history.put_again", NULL, "get", REASON_CAUSE, "not_committed",
     "{poster} has since put {value}, but has not committed it."},
    {"history.removed", "persistence", "lookup", REASON_CAUSE, "persistence",
     "{key!} is gone: {publisher} published it with persistence {persistence}, {persistence~}, and "
     "that has happened."},
    {"history.removed", "first_read", "lookup", REASON_CAUSE, "persistence",
     "{key!} is gone: {publisher} published it with persistence FIRST_READ, and {requester} has "
     "read it."},
    {"history.removed", "unpublished", "lookup", REASON_CAUSE, "unpublished",
     "{key!} is gone: {publisher} has unpublished it."},
    {"history.overtaken", NULL, "lookup", REASON_CAUSE, "race",
     "{publisher} has called publish for {key!} already, but the lookup reaches the datastore "
     "first, and "
     "without PMIX_WAIT it does not wait."},

    /* Nor is this: entries.c makes it from an MPI call's return. */
    {"mpi.matched", NULL, "mpi_", REASON_CAUSE, "matched",
     "MPI_ANY_SOURCE has matched the message of rank {matched}."},

    {"schedule.hold", "network", NULL, REASON_INCIDENT, "held",
     "The schedule holds back what {sender} sends to {actor}, for {duration}."},
    {"schedule.hold", "thread", NULL, REASON_INCIDENT, "held",
     "{who} is held back for {duration}."},
    {"process.spawned", NULL, NULL, REASON_INCIDENT, "spawned", "{who} starts on {node}."},
    {"process.exit", NULL, NULL, REASON_INCIDENT, "exit", "{who} ends."},
    {"process.killed", NULL, NULL, REASON_INCIDENT, "killed", "{who} is killed."},
    {"process.disconnected", NULL, NULL, REASON_INCIDENT, "disconnected",
     "{who} is cut off from its server."},
    {"process.delayed", NULL, NULL, REASON_INCIDENT, "delayed", "{who} stalls."},
    {"node.down", NULL, NULL, REASON_INCIDENT, "node_down", "{who} goes down."},
    {"node.partitioned", NULL, NULL, REASON_INCIDENT, "partitioned",
     "{who} is cut off from the controller."},
    {"event.deliver", NULL, NULL, REASON_INCIDENT, "event",
     "{who} gets the event {code} from {source}[, in its handler {handler!}]."},
    {"output", NULL, NULL, REASON_INCIDENT, "output", "{who} writes {text!} to {channel}."},
    {"misuse", NULL, NULL, REASON_INCIDENT, "misuse",
     "{who} breaks the requirement {requirement}."},
};

static const struct {
    const char *field; /* the end of its name */
    const char *value, *meaning;
} meanings[] = {
    {"range", "PROC_LOCAL", "is another process"},
    {"range", "LOCAL", "is on another node"},
    {"range", "NAMESPACE", "is in another namespace"},
    {"range", "SESSION", "is in another session"},
    {"range", "CUSTOM", "is not in its list"},
    {"range", "RM", "is not the resource manager"},
    {"then", "user", "it belongs to another user as well"},
    {"then", "access_list", "its access list stands in the way as well"},
    {"persistence", "INDEF", "until it is unpublished"},
    {"persistence", "FIRST_READ", "until it is first read"},
    {"persistence", "PROC", "until its publisher ends"},
    {"persistence", "APP", "until its publisher's application ends"},
    {"persistence", "SESSION", "until its publisher's session ends"},
    {"readers", "self", "this process alone"},
    {"readers", "same_node", "the processes on this node, once it is committed"},
    {"readers", "other_node", "the processes on other nodes, once it is committed"},
    {"readers", "all", "every process, once it is committed"},
    {"reader", "self", "reads what it holds itself at once, in any scope"},
    {"reader", "same_node", "is on the same node"},
    {"reader", "other_node", "is on another node"},
    {"source", "own", "its own store"},
    {"source", "cache",
     "its cache, which has taken in all of the poster's data at once, and the server is not asked"},
    {"source", "server", "its node's server"},
    {"status", "BAD_PARAM", "An argument or a directive is missing or malformed."},
    {"status", "NOT_SUPPORTED",
     "The library or the host does not offer this, or does not know a directive that is marked as "
     "required."},
    {"status", "INIT", "The process has not called PMIx_Init, or has finalised."},
    {"status", "UNREACH",
     "The process's server, or a node that the call needs, cannot be reached."},
    {"status", "LOST_CONNECTION", "The process has lost its server while it waited."},
    {"status", "PROC_TERM_WO_SYNC",
     "A process that takes part has ended, so the call cannot complete."},
    {"status", "WOULD_BLOCK", "The call would have to wait, and is made inside a callback."},
    {"status", "PARTIAL_SUCCESS", "Only a part of what was asked for comes back."},
    {"status", "TIMEOUT", "The time that the call allows runs out."},
    {"status", "NOT_FOUND", "What the call names does not exist."},
    {"status", "NO_PERMISSIONS", "The caller's user may not do this."},
};

bool event_has(const json_t *event, const char *name, const char *text)
{
    return strcmp(json_field(event, name), text) == 0;
}

const wording_t *wording_of(const json_t *event)
{
    const char *name = json_field(event, "event");
    for (const wording_t *row = wordings; row < wordings + COUNT_OF(wordings); row++)
        if (strcmp(row->event, name) == 0 && (!row->why || event_has(event, "why", row->why)))
            return row;
    return NULL;
}

static const char *meaning(const char *field, const char *value, size_t length)
{
    const char *last = strrchr(field, '_');
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (strcmp(meanings[i].field, last ? last + 1 : field) == 0 &&
            strlen(meanings[i].value) == length && strncmp(meanings[i].value, value, length) == 0)
            return meanings[i].meaning;
    return NULL;
}

const char *status_meaning(const char *result)
{
    return meaning("status", result, strcspn(result, ","));
}

/* Appends what stands for the text between two braces. False if the event lacks the field. */
static bool fill(bytes_t *out, const char *slot, const json_t *event, const char *who)
{
    size_t length = strcspn(slot, "!~}");
    char *name = mem_format("%.*s", (int)length, slot);
    const char *text =
        strcmp(name, "who") == 0 ? who : json_string_value(json_object_get(event, name));
    if (text && slot[length] == '~')
        text = meaning(name, text, strlen(text));
    if (text && slot[length] == '!' && !attribute_with_key(text))
        bytes_quote(out, text);
    else if (text)
        bytes_print(out, "%s", slot[length] == '!' ? attribute_display(text) : text);
    free(name);
    return text;
}

char *wording_text(const wording_t *wording, const json_t *event, const char *who)
{
    bytes_t out = {0}, part = {0}, *to = &out;
    bool whole = true;
    for (const char *at = wording->text; *at; at++) {
        if (*at == '[') {
            to = &part;
            part.size = 0;
            whole = true;
        } else if (*at == ']') {
            to = &out;
            bytes_add(to, part.data, whole ? part.size : 0);
        } else if (*at == '{') {
            whole &= fill(to, at + 1, event, who);
            at += strcspn(at, "}");
        } else {
            bytes_add(to, at, 1);
        }
    }
    free(part.data);
    return bytes_take(&out);
}
