#include "api/group/groups.h"

#include "api/keyval/store.h"

typedef struct {
    map_t by_name;
    map_t
        former; /* by context id: the contributions to groups that are gone, where they are kept */
    modex_blob_t **blobs; /* of all groups so far, oldest first */
    size_t blob_count;
} joined_groups_t;

static void forget_leaves(joined_group_t *group)
{
    while (group->leave_count)
        counted_drop(group->leaves[--group->leave_count]);
    free((void *)group->leaves);
    group->leaves = NULL;
}

static void group_free(void *object)
{
    joined_group_t *group = object;
    if (!group)
        return;
    forget_leaves(group);
    counted_drop(group->membership);
    free(group->name);
    free(group);
}

static void release_groups(void *part)
{
    joined_groups_t *groups = part;
    map_clear(&groups->by_name, group_free);
    map_clear(&groups->former, counted_drop);
    while (groups->blob_count)
        counted_drop(groups->blobs[--groups->blob_count]);
    free(groups->blobs);
}

static const part_kind_t groups_part = {sizeof(joined_groups_t), release_groups};

static const joined_groups_t *groups_of(const library_t *library)
{
    static const joined_groups_t none;
    const joined_groups_t *groups = parts_find(&library->parts, &groups_part);
    return groups ? groups : &none;
}

bool group_name_is_valid(const char *name)
{
    return name && *name && strnlen(name, PMIX_MAX_NSLEN + 1) <= PMIX_MAX_NSLEN;
}

static joined_group_t *find_group(const library_t *library, const char *name)
{
    return name ? map_get(&groups_of(library)->by_name, name, strnlen(name, PMIX_MAX_NSLEN + 1))
                : NULL;
}

joined_group_t *group_named(const library_t *library, const char *name)
{
    joined_group_t *group = find_group(library, name);
    if (!group || !group->leave_count)
        return group;
    pmix_proc_t *leavers = mem_array(group->leave_count, sizeof(*leavers));
    for (size_t i = 0; i < group->leave_count; i++)
        leavers[i] = group->leaves[i]->source;
    membership_t *rest =
        membership_without(group->membership, (procs_t){leavers, group->leave_count});
    free(leavers);
    forget_leaves(group);
    counted_drop(group->membership);
    group->membership = rest;
    return group;
}

bool group_note_leave(library_t *library, const char *name, const notification_t *event)
{
    joined_group_t *group = find_group(library, name);
    if (!group || !membership_has(group->membership, &event->source))
        return false;
    *PUSH(group->leaves, group->leave_count) = counted_hold((void *)event);
    return true;
}

static void keep_blob(joined_groups_t *groups, modex_blob_t *blob)
{
    size_t kept = 0;
    for (size_t i = 0; i < groups->blob_count; i++) {
        if (modex_blob_replaces(blob, groups->blobs[i]))
            counted_drop(groups->blobs[i]);
        else
            groups->blobs[kept++] = groups->blobs[i];
    }
    groups->blob_count = kept;
    *PUSH(groups->blobs, groups->blob_count) = counted_hold(blob);
}

void group_enter(library_t *library, const char *name, membership_t *membership, bool notifies)
{
    joined_groups_t *groups = parts_get(&library->parts, &groups_part);
    joined_group_t group = {
        .name = mem_strdup(name), .membership = counted_hold(membership), .notifies = notifies};
    group_free(map_put(&groups->by_name, TEXT_KEY(name), mem_copy(&group, sizeof(group))));
    if (!membership->contributions)
        return;
    keep_blob(groups, membership->contributions);
    procs_t members = membership_procs(membership);
    for (size_t i = 0; i < members.count; i++)
        store_forget(library, &members.items[i]);
}

/* Negative if it has none. */
static int64_t context_of(const joined_group_t *group)
{
    int64_t id = -1;
    infos_integer(group->membership->facts, PMIX_GROUP_CONTEXT_ID, 0, INT64_MAX, &id);
    return id;
}

void group_forget(library_t *library, const char *name)
{
    joined_groups_t *groups = parts_get(&library->parts, &groups_part);
    joined_group_t *group = map_remove(&groups->by_name, TEXT_KEY(name));
    int64_t context = group ? context_of(group) : -1;
    if (context >= 0 && group->membership->contributions &&
        profile_has(port_profile(), SWITCH_GROUP_INFO_OUTLIVES_GROUP))
        counted_drop(map_put(&groups->former, &context, sizeof(context),
                             counted_hold(group->membership->contributions)));
    group_free(group);
}

pmix_status_t groups_names(const library_t *library, pmix_value_t *value)
{
    char **names = NULL;
    size_t count = 0;
    const joined_group_t *group;
    MAP_EACH (&groups_of(library)->by_name, group)
        *PUSH(names, count) = mem_strdup(group->name);
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_STRING, names, count);
    return PMIX_SUCCESS;
}

bool groups_named(const library_t *library, const pmix_proc_t *procs, size_t count)
{
    for (size_t i = 0; groups_of(library)->by_name.entries && i < count; i++)
        if (find_group(library, procs[i].nspace))
            return true;
    return false;
}

bool groups_translate(const library_t *library, pmix_proc_t *proc)
{
    const joined_group_t *group = group_named(library, proc->nspace);
    return !group || membership_member(group->membership, proc->rank, proc);
}

proc_list_t *groups_expand(const library_t *library, procs_t procs)
{
    if (!groups_named(library, procs.items, procs.count))
        return proc_list_of(procs);
    if (procs.count == 1 && procs.items->rank == PMIX_RANK_WILDCARD)
        return counted_hold(group_named(library, procs.items->nspace)->membership->list);
    pmix_proc_t *all = NULL;
    size_t count = 0;
    bool known = true;
    for (size_t i = 0; known && i < procs.count; i++) {
        const joined_group_t *group = group_named(library, procs.items[i].nspace);
        if (group && procs.items[i].rank == PMIX_RANK_WILDCARD) {
            procs_t members = membership_procs(group->membership);
            for (size_t n = 0; n < members.count; n++)
                *PUSH(all, count) = members.items[n];
            continue;
        }
        pmix_proc_t *proc = PUSH(all, count);
        *proc = procs.items[i];
        known = groups_translate(library, proc);
    }
    proc_list_t *list = known ? proc_list_of((procs_t){all, count}) : NULL;
    free(all);
    return list;
}

static void write_shared_infos(writer_t *proc_data, infos_t shared)
{
    for (size_t i = 0; i < shared.count; i++)
        if (!PMIX_CHECK_KEY(&shared.items[i], PMIX_PROCID))
            proc_data_write(proc_data, shared.items[i].key, PMIX_GLOBAL, (infos_t){0},
                            &shared.items[i].value);
}

blob_t *group_contribution(library_t *library, infos_t directives)
{
    proc_data_cursor_t own = proc_data_from(store_own(library), 0);
    writer_t proc_data = {0}, blob = {0};
    for (proc_data_entry_t entry; proc_data_step(&own, &entry);)
        if (entry.scope == PMIX_REMOTE || entry.scope == PMIX_GLOBAL)
            bytes_add(&proc_data.bytes, entry.start, (size_t)(entry.end - entry.start));
    for (size_t i = 0; i < directives.count; i++)
        if (PMIX_CHECK_KEY(&directives.items[i], PMIX_GROUP_INFO))
            write_shared_infos(&proc_data, infos_in(&directives.items[i].value));
    blob_t *contribution = NULL;
    if (proc_data.bytes.size && proc_data.status == PMIX_SUCCESS) {
        /* Scopes apply, so readers have to know whether they share its node. */
        proc_data_write(
            &proc_data, PMIX_HOSTNAME, PMIX_INTERNAL, (infos_t){0},
            &(pmix_value_t){.type = PMIX_STRING, .data.string = library->job->hostname});
        modex_blob_write_entry(
            &blob, library->job->nspace,
            (modex_entry_t){{NULL, proc_data.bytes.data, proc_data.bytes.size}, library->rank, 0});
        contribution = blob_new(blob.bytes.data, blob.bytes.size);
    }
    free(proc_data.bytes.data);
    free(blob.bytes.data);
    return contribution;
}

static bool proc_data_in(modex_blob_t *blob, const pmix_proc_t *proc, proc_data_t *proc_data)
{
    modex_entry_t modex_entry;
    if (!blob || !modex_blob_next(blob, proc->nspace, proc->rank, &modex_entry) ||
        modex_entry.rank != proc->rank)
        return false;
    *proc_data = modex_entry.proc_data;
    return true;
}

static bool latest_proc_data(const joined_groups_t *groups, const pmix_proc_t *proc,
                             proc_data_t *proc_data)
{
    for (size_t i = groups->blob_count; i > 0; i--)
        if (proc_data_in(groups->blobs[i - 1], proc, proc_data))
            return true;
    return false;
}

static reader_location_t reader_of(const library_t *library, proc_data_t proc_data)
{
    proc_data_entry_t entry;
    pmix_value_t node = {0};
    if (proc_data_find(proc_data, PMIX_HOSTNAME, (infos_t){0}, READER_WRITER, &entry) ==
        PMIX_SUCCESS)
        proc_data_value(&entry, &node);
    bool same = node.type == PMIX_STRING &&
                item_compare(PMIX_STRING, &node.data.string, &library->job->hostname) == 0;
    PMIx_Value_destruct(&node);
    return same ? READER_SAME_NODE : READER_OTHER_NODE;
}

bool groups_recall(library_t *library, const pmix_proc_t *proc, bool even_neighbours)
{
    proc_data_t proc_data;
    if (!latest_proc_data(groups_of(library), proc, &proc_data))
        return false;
    reader_location_t reader = reader_of(library, proc_data);
    if (reader == READER_SAME_NODE && !even_neighbours)
        return false;
    store_remember(library, proc, proc_data, reader);
    return true;
}

static bool proc_data_by_context(const joined_groups_t *groups, int64_t context,
                                 const pmix_proc_t *proc, proc_data_t *proc_data)
{
    const joined_group_t *group;
    MAP_EACH (&groups->by_name, group)
        if (context_of(group) == context)
            return proc_data_in(group->membership->contributions, proc, proc_data);
    return proc_data_in(map_get(&groups->former, &context, sizeof(context)), proc, proc_data);
}

bool groups_get(const library_t *library, const pmix_proc_t *proc, const char *key,
                infos_t directives, pmix_value_t *value)
{
    const joined_groups_t *groups = groups_of(library);
    int64_t context = -1;
    proc_data_t proc_data;
    proc_data_entry_t entry;
    infos_integer(directives, PMIX_GROUP_CONTEXT_ID, 0, INT64_MAX, &context);
    if (context >= 0 ? !proc_data_by_context(groups, context, proc, &proc_data)
                     : !PMIx_Check_reserved_key(key) || !latest_proc_data(groups, proc, &proc_data))
        return false;
    infos_t rest = {0};
    for (size_t i = 0; i < directives.count; i++)
        if (!PMIX_CHECK_KEY(&directives.items[i], PMIX_GROUP_CONTEXT_ID))
            infos_append(&rest, &directives.items[i]);
    bool found = proc_data_find(proc_data, key, rest, reader_of(library, proc_data), &entry) ==
                     PMIX_SUCCESS &&
                 proc_data_value(&entry, value) == PMIX_SUCCESS;
    infos_free(&rest);
    return found;
}
