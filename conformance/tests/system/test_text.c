/* Text that is not UTF-8, in traces and in results. */
#include "conformance/tests/support/shell.h"
#include "sim/engine/json_text.h"
#include "sim/engine/trace.h"

#include <pmixsim/mem.h>

/* What is valid is as RFC 3629 has it. */
TEST(only_the_bytes_of_no_valid_character_are_replaced)
{
    static const char *const rows[][2] = {
        {"", ""},
        {"\xc3\xa9 \xe2\x82\xac \xf0\x9f\x98\x80", "\xc3\xa9 \xe2\x82\xac \xf0\x9f\x98\x80"},
        {"\xc3\xa9\xff\xe2\x82\xac", "\xc3\xa9?\xe2\x82\xac"},
        {"\xe9\xf0\x9f\x98\x80", "?\xf0\x9f\x98\x80"}, /* Latin-1, and then four bytes */
        {"\x80x", "?x"},
        {"x\xe2\x82", "x??"}, /* cut short */
        {"\xe2\x82\xc3\xa9", "??\xc3\xa9"},
        {"\xc0\xaf", "??"},                                            /* longer than need be */
        {"\xed\xa0\x80", "???"},                                       /* a surrogate */
        {"\xf4\x8f\xbf\xbf\xf4\x90\x80\x80", "\xf4\x8f\xbf\xbf????"}}; /* U+10FFFF, and one more */
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        json_t *text = json_text(rows[i][0]);
        assert_string_equal(json_string_value(text), rows[i][1]);
        json_decref(text);
    }
    assert_null(json_text(NULL));
}

static void write_event(FILE *file, const char *actor, ...)
{
    va_list fields;
    va_start(fields, actor);
    trace_write(file, 7, actor, "output", fields);
    va_end(fields);
}

TEST(the_trace_keeps_a_field_and_an_actor_that_have_a_bad_byte)
{
    char line[100] = "";
    FILE *file = fmemopen(line, sizeof(line), "w");
    write_event(file, "n\xff:0", "text", "\xc3\xa9\xff", NULL);
    fclose(file);
    assert_string_equal(
        line, "{\"time\":7,\"actor\":\"n?:0\",\"event\":\"output\",\"text\":\"\xc3\xa9?\"}\n");
}

TEST(a_result_keeps_the_valid_characters_beside_a_bad_byte)
{
    json_t *results = shell_json(0, "pmixsim run lesson:1 --format json --name '\xc3\xa9\xff'");
    assert_string_equal(json_at(results, "target/name"), "\xc3\xa9?");
}
