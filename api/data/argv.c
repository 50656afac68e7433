/* NULL-terminated arrays of strings. */
#include <pmixsim/types.h>

#include <errno.h>
#include <unistd.h>

int PMIx_Argv_count(char **a)
{
    int count = 0;
    while (a && a[count])
        count++;
    return count;
}

void PMIx_Argv_free(char **argv)
{
    items_free(PMIX_STRING, argv, (size_t)PMIx_Argv_count(argv));
}

static void adopt(char ***argv, char *text)
{
    size_t count = (size_t)PMIx_Argv_count(*argv);
    *argv = mem_resize(*argv, (count + 2) * sizeof(char *));
    (*argv)[count] = text;
    (*argv)[count + 1] = NULL;
}

pmix_status_t PMIx_Argv_append_nosize(char ***argv, const char *arg)
{
    if (!argv || !arg)
        return PMIX_ERR_BAD_PARAM;
    adopt(argv, mem_strdup(arg));
    return PMIX_SUCCESS;
}

bool argv_has(const char *const *argv, const char *text)
{
    while (argv && *argv && strcmp(*argv, text) != 0)
        argv++;
    return argv && *argv;
}

pmix_status_t PMIx_Argv_append_unique_nosize(char ***argv, const char *arg)
{
    if (argv && arg && ARGV_HAS(*argv, arg))
        return PMIX_SUCCESS;
    return PMIx_Argv_append_nosize(argv, arg);
}

pmix_status_t PMIx_Argv_prepend_nosize(char ***argv, const char *arg)
{
    if (!argv || !arg)
        return PMIX_ERR_BAD_PARAM;
    size_t count = (size_t)PMIx_Argv_count(*argv);
    char *copy = mem_strdup(arg);
    adopt(argv, copy);
    memmove(*argv + 1, *argv, count * sizeof(char *));
    **argv = copy;
    return PMIX_SUCCESS;
}

char **PMIx_Argv_copy(char **argv)
{
    if (!argv)
        return NULL;
    size_t count = (size_t)PMIx_Argv_count(argv);
    char **copy = mem_array(count + 1, sizeof(char *));
    for (size_t i = 0; i < count; i++)
        copy[i] = mem_strdup(argv[i]);
    return copy;
}

char *PMIx_Argv_join(char **argv, int delimiter)
{
    bytes_t text = {0};
    char separator = (char)delimiter;
    for (size_t i = 0; argv && argv[i]; i++) {
        bytes_add(&text, &separator, i > 0);
        bytes_add(&text, argv[i], strlen(argv[i]));
    }
    return bytes_take(&text);
}

char **PMIx_Argv_split_inter(const char *src_string, int delimiter, bool include_empty)
{
    char **argv = NULL;
    size_t count = 0;
    for (const char *at = src_string; at && *at; at += *at != '\0') {
        size_t length = (size_t)(strchrnul(at, delimiter) - at);
        if (length || include_empty)
            *PUSH(argv, count) = mem_format("%.*s", (int)length, at);
        at += length;
    }
    return count ? mem_grow(argv, count, sizeof(char *)) : NULL;
}

char **PMIx_Argv_split(const char *src_string, int delimiter)
{
    return PMIx_Argv_split_inter(src_string, delimiter, false);
}

char **PMIx_Argv_split_with_empty(const char *src_string, int delimiter)
{
    return PMIx_Argv_split_inter(src_string, delimiter, true);
}

static pmix_status_t set_in_environ(const char *name, const char *value, bool overwrite)
{
    if ((value ? setenv(name, value, overwrite) : unsetenv(name)) == 0)
        return PMIX_SUCCESS;
    return errno == ENOMEM ? PMIX_ERR_OUT_OF_RESOURCE : PMIX_ERR_BAD_PARAM;
}

pmix_status_t PMIx_Setenv(const char *name, const char *value, bool overwrite, char ***env)
{
    if (!name || !env)
        return PMIX_ERR_BAD_PARAM;
    if (env == &environ || (*env && *env == environ))
        return set_in_environ(name, value, overwrite);
    size_t length = strlen(name);
    char **entry = *env;
    while (entry && *entry && (strncmp(*entry, name, length) != 0 || (*entry)[length] != '='))
        entry++;
    bool exists = entry && *entry;
    if (exists && !overwrite)
        return PMIX_ERR_EXISTS;
    value = value ? value : "";
    char *text = mem_block(length + strlen(value) + sizeof("="));
    stpcpy(stpcpy(stpcpy(text, name), "="), value);
    if (exists) {
        free(*entry);
        *entry = text;
    } else {
        adopt(env, text);
    }
    return PMIX_SUCCESS;
}
