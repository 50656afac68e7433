/* Untidy input loads, and characters that cannot be seen are named. Those characters are added
 * here, since an editor would not keep them in a file. The rest of the bad input is in refused/. */
#include "conformance/script/validation/vocabulary.h"
#include "conformance/tests/support/documents.h"
#include "sim/scenario/scenario.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void assert_refused_around_job(const char *before, const char *after, const char *place,
                                      const char *cause)
{
    char *text = mem_format("%s%s%s", before, DOCUMENT("plain"), after), *error = NULL;
    assert_null(scenarios_parse("t", text, &script_vocabulary, &error));
    assert_contains(error, cause);
    assert_ptr_equal(strstr(error, place), error);
    free(error);
    free(text);
}

TEST(a_character_that_cannot_be_seen_is_placed_and_named)
{
    assert_refused_around_job("", "steps:\n\t- commit: {}", "t:3:1: ", "tabs");
    assert_refused_around_job("title:" NO_BREAK_SPACE "x\n", "", "t:2:", "no-break");
    assert_refused_around_job("", "title:" NO_BREAK_SPACE "x: y", "t:2:1: ", "no-break");
    assert_refused_around_job("", "title: \xff", "t:2:8: ", "UTF-8");
}

/* Takes over the text. */
static void assert_gives_the_job(char *text)
{
    char *error = NULL;
    scenarios_t *loaded = scenarios_parse("t", text, &script_vocabulary, &error);
    assert_string_equal(error ? error : "", "");
    assert_int_equal(loaded->count, 1);
    assert_string_equal(loaded->items[0]->cluster.jobs[0].nspace, "app");
    assert_int_equal(loaded->items[0]->cluster.jobs[0].size, 2);
    scenarios_free(loaded);
    free(text);
}

static char *with_crlf(const char *text)
{
    bytes_t out = {0};
    bytes_print(&out, "\r\n");
    for (; *text; text++) {
        if (*text == '\n')
            bytes_add(&out, "\r", 1);
        bytes_add(&out, text, 1);
    }
    return bytes_take(&out);
}

TEST(every_spelling_gives_the_same_job)
{
    static const char *const names[] = {"capitals", "merge key", "alias", "row"};
    assert_gives_the_job(mem_format(BYTE_ORDER_MARK "%s", DOCUMENT("plain")));
    assert_gives_the_job(with_crlf(DOCUMENT("block style")));
    assert_gives_the_job(mem_format("---\n%s---\n", DOCUMENT("plain")));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_gives_the_job(mem_strdup(DOCUMENT(names[i])));
}
