/* Probes of arrays of strings. */
#include "conformance/cases/data/samples.h"

#include <unistd.h>

/* Checks an array, written with its strings in brackets, and frees it. */
#define CHECK_ARGV(argv, wanted) check_argv(act, (argv), (wanted), #argv, __LINE__)

static void check_argv(act_t *act, char **argv, const char *wanted, const char *what, int line)
{
    bytes_t text = {0};
    for (char **entry = argv; entry && *entry; entry++)
        bytes_print(&text, "[%s]", *entry);
    check_text(act, text.data ? text.data : "", wanted, what, __FILE__, line);
    /* A text that was overwritten is still the probe's own. */
    if (!text.data || !strchr(text.data, '!'))
        PMIx_Argv_free(argv);
    free(text.data);
}

PROBE(argv_append)
{
    NEEDS(PMIx_Argv_append_nosize);
    char **argv = NULL, text[] = "a";
    CHECK_STATUS(act->api->PMIx_Argv_append_nosize(&argv, text), PMIX_SUCCESS);
    text[0] = 'b';
    CHECK_STATUS(act->api->PMIx_Argv_append_nosize(&argv, text), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Argv_append_nosize(&argv, "a"), PMIX_SUCCESS);
    text[0] = '!';
    CHECK_ARGV(argv, "[a][b][a]");
}

PROBE(argv_prepend)
{
    NEEDS(PMIx_Argv_prepend_nosize);
    char **argv = NULL, text[] = "a";
    for (; text[0] <= 'c'; text[0]++)
        CHECK_STATUS(act->api->PMIx_Argv_prepend_nosize(&argv, text), PMIX_SUCCESS);
    text[0] = '!';
    CHECK_ARGV(argv, "[c][b][a]");
}

PROBE(argv_append_unique)
{
    NEEDS(PMIx_Argv_append_unique_nosize);
    static const char *const texts[] = {"a", "ab", "a", "A", "ab"};
    char **argv = NULL;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        CHECK_STATUS(act->api->PMIx_Argv_append_unique_nosize(&argv, texts[i]), PMIX_SUCCESS);
    CHECK_ARGV(argv, "[a][ab][A]");
}

PROBE(argv_split)
{
    NEEDS(PMIx_Argv_split);
    CHECK_ARGV(act->api->PMIx_Argv_split(",a,,b c,", ','), "[a][b c]");
    CHECK_ARGV(act->api->PMIx_Argv_split("whole", ','), "[whole]");
}

PROBE(argv_split_with_empty)
{
    NEEDS(PMIx_Argv_split_with_empty);
    NEEDS(PMIx_Argv_split_inter);
    CHECK_ARGV(act->api->PMIx_Argv_split_with_empty(",a,,b", ','), "[][a][][b]");
    CHECK_ARGV(act->api->PMIx_Argv_split_inter(",a,,b", ',', true), "[][a][][b]");
    CHECK_ARGV(act->api->PMIx_Argv_split_inter(",a,,b", ',', false), "[a][b]");
}

PROBE(argv_join)
{
    NEEDS(PMIx_Argv_join);
    char *text = act->api->PMIx_Argv_join((char *[]){"a", "b c", "d", NULL}, ':');
    CHECK_TEXT(text, "a:b c:d");
    free(text);
}

PROBE(argv_count_and_copy)
{
    NEEDS(PMIx_Argv_copy);
    NEEDS(PMIx_Argv_count);
    NEEDS(PMIx_Argv_free);
    char text[] = "b", *argv[] = {"a", text, NULL}, **copy = act->api->PMIx_Argv_copy(argv);
    HOLDS(act->api->PMIx_Argv_count(argv) == 2);
    act->api->PMIx_Argv_free(act->api->PMIx_Argv_copy(argv));
    text[0] = '!';
    CHECK_ARGV(copy, "[a][b]");
}

PROBE(argv_of_nothing)
{
    NEEDS(PMIx_Argv_copy);
    NEEDS(PMIx_Argv_join);
    NEEDS(PMIx_Argv_count);
    NEEDS(PMIx_Argv_split);
    NEEDS(PMIx_Argv_free);
    char **copy = act->api->PMIx_Argv_copy((char *[]){NULL}),
         *text = act->api->PMIx_Argv_join(NULL, ',');
    HOLDS(copy && !*copy && !act->api->PMIx_Argv_copy(NULL));
    CHECK_TEXT(text, "");
    HOLDS(act->api->PMIx_Argv_count(NULL) == 0);
    HOLDS(!act->api->PMIx_Argv_split(NULL, ',') && !act->api->PMIx_Argv_split(",,", ','));
    act->api->PMIx_Argv_free(NULL);
    free(copy);
    free(text);
}

PROBE(setenv_sets)
{
    NEEDS(PMIx_Setenv);
    char **env = NULL;
    CHECK_STATUS(act->api->PMIx_Setenv("AB", "1", true, &env), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Setenv("A", "2", true, &env), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Setenv("A", "3", true, &env), PMIX_SUCCESS);
    CHECK_ARGV(env, "[AB=1][A=3]");
}

PROBE(setenv_keeps)
{
    NEEDS(PMIx_Setenv);
    char **env = NULL;
    CHECK_STATUS(act->api->PMIx_Setenv("A", "1", false, &env), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Setenv("A", "2", false, &env), PMIX_ERR_EXISTS);
    CHECK_ARGV(env, "[A=1]");
}

PROBE(setenv_null)
{
    NEEDS(PMIx_Setenv);
    char **env = NULL;
    CHECK_STATUS(act->api->PMIx_Setenv("A", "1", true, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Setenv("A", NULL, true, &env), PMIX_SUCCESS);
    CHECK_ARGV(env, "[A=]");
}

PROBE(setenv_in_environ)
{
    NEEDS(PMIx_Setenv);
    static const char name[] = "PMIXSIM_PROBE_OF_SETENV";
    CHECK_STATUS(act->api->PMIx_Setenv(name, "1", true, &environ), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Setenv(name, "2", false, &environ), PMIX_SUCCESS);
    CHECK_TEXT(getenv(name), "1");
    CHECK_STATUS(act->api->PMIx_Setenv(name, NULL, true, &environ), PMIX_SUCCESS);
    HOLDS(!getenv(name));
}
