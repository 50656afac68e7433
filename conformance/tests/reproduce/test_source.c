/* The C that reproducers copy from the project's own files. */
#include "conformance/reproduce/source/definitions.h"
#include "conformance/reproduce/source/source.h"
#include "conformance/tests/support/shell.h"

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static char *completed(const char *generated)
{
    char *why, *text = source_complete(generated, &why);
    if (!text)
        fail_msg("%s", why);
    return text;
}

TEST(each_kind_of_definition_gives_its_names)
{
    static const struct {
        const char *text, *names;
        c_definition_kind_t kind;
    } rows[] = {
        {"#define TWICE(x) \\\n    (2 * (x))\n", "TWICE", C_MACRO},
        {"enum { A = F(1, 2), B };", "A B", C_TYPE},
        {"typedef struct node {\n    int x;\n} node_t;", "struct node node_t", C_TYPE},
        {"typedef void (*call_t)(int x);", "call_t", C_TYPE},
        {"static char *a[] = {\"};\", \"/*\"}, b = ';';", "a b", C_OBJECT},
        {"int f(int x)\n{\n    return x; /* } */\n}", "f", C_OBJECT},
        {"int f(const char *x, ...) PRINTF_LIKE(1, 2);", "f", C_DECLARATION},
        {"#ifndef A\n#define A 1\n#if B\nint c;\n#endif\n#endif", "A c", C_OBJECT},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        c_file_t *file = c_file_read("one.c", rows[i].text);
        bytes_t names = {0};
        assert_int_equal(file->count, 1);
        assert_int_equal(file->definitions->kind, rows[i].kind);
        for (size_t n = 0; n < file->definitions->name_count; n++)
            bytes_print(&names, "%s%.*s", n ? " " : "", C_TOKEN_TEXT(file->definitions->names[n]));
        assert_string_equal(names.data, rows[i].names);
        free(names.data);
        c_file_free(file);
    }
}

TEST(a_definition_comes_once_with_its_comment_and_before_its_use)
{
    char *text = completed("int main(void)\n{\n    return infos_string((infos_t){0}, \"a\") ||\n"
                           "           infos_proc((infos_t){0}, \"b\");\n}\n");
    const char *find = "NULL if there is none. */\nstatic const pmix_value_t *infos_find(";
    assert_int_equal(count_of(text, find), 1);
    assert_true(strstr(text, "} infos_t;") < strstr(text, find));
    assert_true(strstr(text, find) < strstr(text, "*infos_string("));
    assert_null(strstr(text, "infos_flag"));
    assert_null(strstr(text, "#include \""));
    assert_null(strstr(text, "<pmixsim/"));
    free(text);
}

TEST(locals_members_comments_and_strings_name_nothing)
{
    char *text = completed("static int unused;\nint main(void)\n{\n    int a, *infos_find = &a;\n"
                           "    b.infos_in = \"infos_in\"; /* infos_in */\n    return *infos_find;\n}");
    assert_null(strstr(text, "static"));
    free(text);
}

TEST(what_is_not_carried_is_named_as_the_reason)
{
    char *why;
    assert_null(source_complete("int main(void)\n{\n    return !attribute_named(\"a\");\n}", &why));
    assert_string_equal(why, "it needs attribute_named, which works only inside pmixsim");
    free(why);
}

TEST(functions_that_call_each_other_are_declared_first)
{
    char *text = completed("static int odd(int n)\n{\n    return n && even(n - 1);\n}\n"
                           "static int even(int n)\n{\n    return !n || odd(n - 1);\n}\n"
                           "int main(void)\n{\n    return even(3) + 2 * odd(3);\n}\n");
    shell_file("case.c", text);
    shell(2, "cc -Wall -Werror $T/case.c -o $T/case && $T/case");
    free(text);
}
