/* The C that reproducers copy from the project's own files. */
#include "conformance/reproduce/call.h"
#include "conformance/reproduce/source/definitions.h"
#include "conformance/reproduce/source/source.h"
#include "conformance/script/probe.h"
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

REGISTRY_DECLARE(probes);
REGISTRY_DECLARE(verbs);
REGISTRY_DECLARE(verb_writers);

#define BUILD_CASE "cc -Wall -Wextra -Werror -Iapi/include $T/case.c "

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

TEST(a_definition_comes_once_with_its_comment_and_after_the_test)
{
    char *text = completed("int main(void)\n{\n    return infos_string((infos_t){0}, \"a\") ||\n"
                           "           infos_proc((infos_t){0}, \"b\");\n}\n");
    const char *find = "NULL if there is none. */\nstatic const pmix_value_t *infos_find(";
    assert_int_equal(count_of(text, find), 1);
    assert_true(strstr(text, "} infos_t;") < strstr(text, find));
    assert_true(strstr(text, "*infos_string(") < strstr(text, "int main("));
    assert_true(strstr(text, "int main(") < strstr(text, find));
    assert_null(strstr(text, "infos_flag"));
    assert_null(strstr(text, "#include \""));
    assert_null(strstr(text, "<pmixsim/"));
    free(text);
}

TEST(locals_members_comments_and_strings_name_nothing)
{
    char *text =
        completed("static int unused;\nint main(void)\n{\n    int a, *infos_find = &a;\n"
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

static bool has_writer(const verb_t *verb)
{
    const verb_writer_t *writer;
    REGISTRY_EACH (verb_writers, writer)
        if (step_is(&(step_t){.verb = &verb->spec}, writer->verb))
            return true;
    return false;
}

/* The tests have verbs and probes of their own, which the command does not carry. */
static void add_if_carried(bytes_t *text, const char *sources, const char *macro, const char *name,
                           const char *call)
{
    char *row = mem_format(macro, name);
    if (strstr(sources, row))
        bytes_print(text, "    %s%s, NULL, NULL);\n", call, name);
    free(row);
}

/* In one file, many of their own names meet. */
TEST(every_c_case_and_every_verb_without_a_writer_compiles_on_its_own)
{
    const char *sources = shell(
        0,
        "grep -rh --include='*.c' -E '^(PROBE|VERB)' conformance/cases conformance/script/verbs");
    const probe_t *probe;
    const verb_t *verb;
    bytes_t text = {0};
    bytes_print(&text, "%s",
                "#define CASE_PROFILE PROFILE_MANUAL\n"
                "static bool console_is_tool(void)\n{\n    return false;\n}\n"
                "static const type_t type_table[TYPE_LIMIT] = {0};\n"
                "const case_process_t processes[1] = {0};\n"
                "const int process_count = 1, step_count = 1;\nconst unsigned patience = 1;\n"
                "int main(void)\n{\n    join_launched();\n    step(1, \"\", 0);\n");
    REGISTRY_EACH (probes, probe)
        add_if_carried(&text, sources, "PROBE(%s)", probe->name, "perform_probe(probe_");
    REGISTRY_EACH (verbs, verb)
        if (!has_writer(verb))
            add_if_carried(&text, sources, "VERB(%s,", verb->spec.name, "perform(verb_");
    bytes_print(&text, "}\n");
    assert_int_equal(count_of(text.data, "perform_probe("), count_of(sources, "PROBE("));
    assert_contains(text.data, "verb_iof_pull");
    char *file = completed(text.data);
    assert_null(strstr(file, "api->"));
    shell_file("case.c", file);
    shell(0, BUILD_CASE "$(pkg-config --cflags hwloc) -S -o /dev/null");
    free(file);
    free(text.data);
}

/* Returns what the reproducer of the document says on the simulator. */
static const char *reproduced(const char *document, int status)
{
    /* Such a build runs no programs. */
    if (getenv("PMIXSIM_TEST_SANITIZED"))
        skip();
    shell_file("case.yaml", document);
    return shell(status, "pmixsim reproduce $T/case.yaml --output $T/case.c && " BUILD_CASE
                         "-o $T/case -pthread -L$BUILD/lib -Wl,-rpath,$BUILD/lib -lpmix && "
                         "pmixsim run -n 1 -- $T/case 2>&1");
}

TEST(handlers_verbs_and_c_cases_pass_as_their_scenario_does)
{
    reproduced(DOCUMENT("right"), 0);
}

TEST(a_check_that_does_not_hold_in_a_c_case_fails_the_reproducer)
{
    assert_contains(reproduced(DOCUMENT("wrong"), 1), "step 3: the event does not name rank 7");
}
