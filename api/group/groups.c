#include "api/group/groups.h"

#include "api/keyval/store.h"

typedef struct {
    map_t by_name;
    deck_t **decks; /* of all groups so far, oldest first */
    size_t deck_count;
} groups_t;

static void group_free(void *object)
{
    group_t *group = object;
    if (!group)
        return;
    counted_drop(group->roster);
    free(group->name);
    free(group);
}

static void release_groups(void *part)
{
    groups_t *groups = part;
    map_clear(&groups->by_name, group_free);
    while (groups->deck_count)
        counted_drop(groups->decks[--groups->deck_count]);
    free(groups->decks);
}

static const part_kind_t groups_part = {sizeof(groups_t), release_groups};

static const groups_t *groups_of(const library_t *library)
{
    static const groups_t none;
    const groups_t *groups = parts_find(&library->parts, &groups_part);
    return groups ? groups : &none;
}

bool group_name_is_valid(const char *name)
{
    return name && *name && strnlen(name, PMIX_MAX_NSLEN + 1) <= PMIX_MAX_NSLEN;
}

group_t *group_named(const library_t *library, const char *name)
{
    return name ? map_get(&groups_of(library)->by_name, name, strnlen(name, PMIX_MAX_NSLEN + 1))
                : NULL;
}

static void keep_deck(groups_t *groups, deck_t *deck)
{
    size_t kept = 0;
    for (size_t i = 0; i < groups->deck_count; i++) {
        if (deck_replaces(deck, groups->decks[i]))
            counted_drop(groups->decks[i]);
        else
            groups->decks[kept++] = groups->decks[i];
    }
    groups->deck_count = kept;
    *PUSH(groups->decks, groups->deck_count) = counted_hold(deck);
}

void group_enter(library_t *library, const char *name, roster_t *roster, bool notifies)
{
    groups_t *groups = parts_get(&library->parts, &groups_part);
    group_t group = {mem_strdup(name), counted_hold(roster), notifies};
    group_free(map_put(&groups->by_name, TEXT_KEY(name), mem_copy(&group, sizeof(group))));
    if (!roster->deck)
        return;
    keep_deck(groups, roster->deck);
    for (size_t i = 0; i < roster->count; i++)
        store_forget(library, &roster->procs[i]);
}

void group_forget(library_t *library, const char *name)
{
    groups_t *groups = parts_get(&library->parts, &groups_part);
    group_free(map_remove(&groups->by_name, TEXT_KEY(name)));
}

pmix_status_t groups_names(const library_t *library, pmix_value_t *value)
{
    char **names = NULL;
    size_t count = 0;
    const group_t *group;
    MAP_EACH (&groups_of(library)->by_name, group)
        *PUSH(names, count) = mem_strdup(group->name);
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_STRING, names, count);
    return PMIX_SUCCESS;
}

bool groups_named(const library_t *library, const pmix_proc_t *procs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (group_named(library, procs[i].nspace))
            return true;
    return false;
}

bool groups_translate(const library_t *library, pmix_proc_t *proc)
{
    const group_t *group = group_named(library, proc->nspace);
    return !group || roster_member(group->roster, proc->rank, proc);
}

pmix_proc_t *groups_expand(const library_t *library, procs_t procs, size_t *count)
{
    pmix_proc_t *all = NULL;
    *count = 0;
    for (size_t i = 0; i < procs.count; i++) {
        const group_t *group = group_named(library, procs.items[i].nspace);
        if (group && procs.items[i].rank == PMIX_RANK_WILDCARD) {
            for (size_t n = 0; n < group->roster->count; n++)
                *PUSH(all, *count) = group->roster->procs[n];
            continue;
        }
        pmix_proc_t *proc = PUSH(all, *count);
        *proc = procs.items[i];
        if (!groups_translate(library, proc)) {
            free(all);
            return NULL;
        }
    }
    return all;
}

static void write_shared_infos(writer_t *card, infos_t shared)
{
    for (size_t i = 0; i < shared.count; i++)
        if (!PMIX_CHECK_KEY(&shared.items[i], PMIX_PROCID))
            card_write(card, shared.items[i].key, PMIX_GLOBAL, (infos_t){0},
                       &shared.items[i].value);
}

blob_t *group_contribution(library_t *library, infos_t directives)
{
    card_t own = store_own(library);
    writer_t card = {0}, deck = {0};
    reader_t in = reader_on(own.bytes, own.size);
    card_entry_t entry;
    for (const char *start = in.at; card_next(&in, &entry); start = in.at)
        if (entry.scope == PMIX_REMOTE || entry.scope == PMIX_GLOBAL)
            bytes_add(&card.bytes, start, (size_t)(in.at - start));
    for (size_t i = 0; i < directives.count; i++)
        if (PMIX_CHECK_KEY(&directives.items[i], PMIX_GROUP_INFO))
            write_shared_infos(&card, infos_in(&directives.items[i].value));
    blob_t *contribution = NULL;
    if (card.bytes.size && card.status == PMIX_SUCCESS) {
        /* Scopes apply, so readers have to know whether they share its node. */
        card_write(&card, PMIX_HOSTNAME, PMIX_INTERNAL, (infos_t){0},
                   &(pmix_value_t){.type = PMIX_STRING, .data.string = library->job->hostname});
        deck_write_card(&deck, library->job->nspace,
                        (dealt_t){{NULL, card.bytes.data, card.bytes.size}, library->rank, 0});
        contribution = blob_new(deck.bytes.data, deck.bytes.size);
    }
    free(card.bytes.data);
    free(deck.bytes.data);
    return contribution;
}

static bool card_in(deck_t *deck, const pmix_proc_t *proc, card_t *card)
{
    dealt_t dealt;
    if (!deck || !deck_next(deck, proc->nspace, proc->rank, &dealt) || dealt.rank != proc->rank)
        return false;
    *card = dealt.card;
    return true;
}

static bool latest_card(const groups_t *groups, const pmix_proc_t *proc, card_t *card)
{
    for (size_t i = groups->deck_count; i > 0; i--)
        if (card_in(groups->decks[i - 1], proc, card))
            return true;
    return false;
}

static card_reader_t reader_of(const library_t *library, card_t card)
{
    card_entry_t entry;
    pmix_value_t node = {0};
    if (card_find(card, PMIX_HOSTNAME, (infos_t){0}, READER_SELF, &entry) == PMIX_SUCCESS)
        card_value(&entry, &node);
    bool same = node.type == PMIX_STRING &&
                item_compare(PMIX_STRING, &node.data.string, &library->job->hostname) == 0;
    PMIx_Value_destruct(&node);
    return same ? READER_SAME_NODE : READER_OTHER_NODE;
}

bool groups_recall(library_t *library, const pmix_proc_t *proc, bool even_neighbours)
{
    card_t card;
    if (!latest_card(groups_of(library), proc, &card))
        return false;
    card_reader_t reader = reader_of(library, card);
    if (reader == READER_SAME_NODE && !even_neighbours)
        return false;
    store_remember(library, proc, card, reader);
    return true;
}

static bool card_by_context(const groups_t *groups, int64_t context, const pmix_proc_t *proc,
                            card_t *card)
{
    const group_t *group;
    MAP_EACH (&groups->by_name, group) {
        int64_t id = -1;
        infos_integer(group->roster->facts, PMIX_GROUP_CONTEXT_ID, 0, INT64_MAX, &id);
        if (id == context)
            return card_in(group->roster->deck, proc, card);
    }
    return false;
}

bool groups_get(const library_t *library, const pmix_proc_t *proc, const char *key,
                infos_t directives, pmix_value_t *value)
{
    const groups_t *groups = groups_of(library);
    int64_t context = -1;
    card_t card;
    card_entry_t entry;
    infos_integer(directives, PMIX_GROUP_CONTEXT_ID, 0, INT64_MAX, &context);
    if (context >= 0 ? !card_by_context(groups, context, proc, &card)
                     : !PMIx_Check_reserved_key(key) || !latest_card(groups, proc, &card))
        return false;
    infos_t rest = {0};
    for (size_t i = 0; i < directives.count; i++)
        if (!PMIX_CHECK_KEY(&directives.items[i], PMIX_GROUP_CONTEXT_ID))
            infos_append(&rest, &directives.items[i]);
    bool found = card_find(card, key, rest, reader_of(library, card), &entry) == PMIX_SUCCESS &&
                 card_value(&entry, value) == PMIX_SUCCESS;
    infos_free(&rest);
    return found;
}
