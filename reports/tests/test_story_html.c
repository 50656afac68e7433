/* The markup of a story's page. test_story_page.py has what its scripts do. */
#include "conformance/tests/support/shell.h"
#include "reports/story/story.h"

/* Takes `document`. The text lasts until the next call. */
static const char *page_of(json_t *document)
{
    static char *text;
    size_t size;
    assert_non_null(document);
    free(text);
    FILE *out = open_memstream(&text, &size);
    story_write(document, "html", &(report_style_t){0}, out);
    assert_int_equal(fclose(out), 0);
    json_decref(document);
    return text;
}

static const char *page_linking_to(const char *href)
{
    return page_of(
        json_pack("{s:[{s:s, s:s, s:s}]}", "links", "label", "<On>", "rel", "next", "href", href));
}

static const char *page_with_note(const char *note)
{
    return page_of(json_pack("{s:[{s:{s:s}}]}", "cases", "story", "note", note));
}

TEST(a_page_links_only_to_its_neighbours)
{
    static const char *const elsewhere[] = {"javascript:x", "//host/x", " //host/x",
                                            "\\\\host",     "/x",       ""};
    assert_contains(page_linking_to("a\"b.html"),
                    "<a rel=next href=\"a&quot;b.html\">&lt;On&gt;</a>");
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++)
        assert_null(strstr(page_linking_to(elsewhere[i]), "<a rel"));
}

TEST(a_note_has_paragraphs_listings_and_items)
{
    assert_contains(page_with_note("\na `<b>` `c\n \n\n  `d`\n- e\n- \n- f\ng"),
                    "<p>a <code>&lt;b&gt;</code> `c</p>\n<pre>  `d`</pre>\n"
                    "<ul><li>e<li><li>f</ul>\n<p>g</p>\n");
    assert_contains(page_with_note("a\n\nExercise. b"), "<h2>Exercise</h2><p>b</p>");
}

TEST(no_text_ends_the_script_that_holds_a_story)
{
    assert_contains(page_with_note("</script>\x7f"), "{\"note\":\"\\u003c/script>\\u007f\"}");
}

TEST(a_case_without_a_story_still_has_its_verdict_and_message)
{
    const char *page = page_of(json_pack("{s:[{s:s, s:s, s:s}]}", "cases", "id", "x", "verdict",
                                         "error", "message", "no room"));
    assert_contains(page, "error</span>");
    assert_contains(page, ">no room</pre>");
}
