/* Who owns the bytes of a deck. */
#include "api/keyval/modex_blob.h"
#include "api/tests/unit.h"

static void count_release(void *releases)
{
    ++*(int *)releases;
}

TEST(no_bytes_are_an_empty_deck)
{
    int releases = 0;
    dealt_t dealt;
    deck_t *deck = deck_open(NULL, 0, count_release, &releases);
    assert_non_null(deck);
    assert_false(deck_next(deck, "app", 0, &dealt));
    counted_drop(deck);
    assert_int_equal(releases, 1);
}

TEST(bytes_without_a_release_are_copied)
{
    static const char card[4096] = "a card";
    writer_t out = {0};
    dealt_t dealt;
    deck_write_card(&out, "app", (dealt_t){{NULL, card, sizeof(card)}, 7, 1});
    deck_t *deck = deck_open(out.bytes.data, out.bytes.size, NULL, NULL);
    memset(out.bytes.data, 0xff, out.bytes.size);
    assert_true(deck_next(deck, "app", 0, &dealt));
    assert_int_equal(dealt.rank, 7);
    assert_int_equal(dealt.card.size, sizeof(card));
    assert_memory_equal(dealt.card.bytes, card, sizeof(card));
    counted_drop(deck);
    free(out.bytes.data);
}
