#include "api/keyval/modex_blob.h"
#include <pmixsim/fnv.h>

/* Decks below this size are simply copied by each server, which frees the host at once. */
enum { WORTH_SHARING = 1024 };

typedef struct {
    const char *nspace;
    pmix_rank_t rank;
    uint32_t commit;
    const char *card;
    size_t size;
} entry_t;

struct deck {
    counted_t counted;
    const char *bytes; /* the host's if there is `release`, else `copy` */
    pmix_release_cbfunc_t release;
    void *release_data;
    entry_t *entries; /* sorted */
    size_t count, size;
    uint64_t members; /* a hash of the processes, and the sum of their commits: see deck_replaces */
    uint64_t commits;
    char copy[];
};

void deck_write_card(writer_t *out, const char *nspace, dealt_t dealt)
{
    write_string(out, nspace);
    write_number(out, dealt.rank, sizeof(pmix_rank_t));
    write_number(out, dealt.commit, sizeof(uint32_t));
    write_bytes(out, dealt.card.bytes, dealt.card.size);
}

void deck_write(writer_t *out, const peer_t *peer)
{
    if (!peer->card)
        return;
    writer_t card = {0};
    card_export((card_t){peer->card, peer->card->data, peer->card->size}, &card);
    deck_write_card(out, peer->nspace->job->nspace,
                    (dealt_t){{NULL, card.bytes.data, card.bytes.size}, peer->rank, peer->commits});
    free(card.bytes.data);
}

static int compare(const char *nspace, pmix_rank_t rank, const entry_t *entry)
{
    int order = nspace == entry->nspace ? 0 : strcmp(nspace, entry->nspace);
    return order ? order : (rank > entry->rank) - (rank < entry->rank);
}

static int by_process(const void *a, const void *b)
{
    return compare(((const entry_t *)a)->nspace, ((const entry_t *)a)->rank, b);
}

static void destroy_deck(void *object)
{
    deck_t *deck = object;
    if (deck->release) {
        port_shared_set(deck->bytes, NULL);
        deck->release(deck->release_data);
    }
    free(deck->entries);
}

static bool index_deck(deck_t *deck)
{
    reader_t in = reader_on(deck->bytes, deck->size);
    const char *previous = "";
    while (in.at < in.end) {
        entry_t *entry = PUSH(deck->entries, deck->count);
        entry->nspace = read_string(&in);
        entry->rank = (pmix_rank_t)read_number(&in, sizeof(pmix_rank_t));
        entry->commit = (uint32_t)read_number(&in, sizeof(uint32_t));
        entry->card = read_bytes(&in, &entry->size);
        if (in.status != PMIX_SUCCESS || !entry->nspace)
            return false;
        if (strcmp(entry->nspace, previous) == 0)
            entry->nspace = previous;
        previous = entry->nspace;
        deck->commits += entry->commit;
    }
    if (!deck->count)
        return true;
    qsort(deck->entries, deck->count, sizeof(entry_t), by_process);
    for (const entry_t *entry = deck->entries; entry < deck->entries + deck->count; entry++) {
        deck->members = fnv_add_bytes(deck->members, entry->nspace, strlen(entry->nspace));
        deck->members = fnv_add(deck->members, entry->rank);
    }
    return true;
}

deck_t *deck_open(const char *data, size_t size, pmix_release_cbfunc_t release, void *release_data)
{
    bool share = release && size >= WORTH_SHARING;
    deck_t *deck = share ? port_shared_get(data) : NULL;
    if (deck && deck->size == size) {
        release(release_data);
        return counted_hold(deck);
    }
    share &= !deck;
    deck = counted_new(sizeof(*deck) + (share ? 0 : size), destroy_deck);
    deck->size = size;
    deck->bytes = share ? data : size ? memcpy(deck->copy, data, size) : deck->copy;
    if (share) {
        deck->release = release;
        deck->release_data = release_data;
        port_shared_set(data, deck);
    } else if (release) {
        release(release_data);
    }
    if (index_deck(deck))
        return deck;
    counted_drop(deck);
    return NULL;
}

bool deck_next(deck_t *deck, const char *nspace, pmix_rank_t from, dealt_t *dealt)
{
    size_t low = 0, high = deck->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare(nspace, from, &deck->entries[middle]) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == deck->count || strcmp(deck->entries[low].nspace, nspace) != 0)
        return false;
    const entry_t *entry = &deck->entries[low];
    *dealt = (dealt_t){
        {deck, entry->card ? entry->card : deck->bytes, entry->size}, entry->rank, entry->commit};
    return true;
}

/* Every server asks this of every large deck, so it must not walk them. Fences over one set of
 * processes end in order, which makes the sum of commits enough. */
bool deck_replaces(deck_t *newer, const deck_t *older)
{
    return newer->count == older->count && newer->members == older->members &&
           newer->commits >= older->commits;
}

size_t deck_single(const deck_t *deck, proc_key_t *key)
{
    return deck->count == 1 ? proc_key(key, deck->entries->nspace, deck->entries->rank) : 0;
}
