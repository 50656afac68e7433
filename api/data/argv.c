/* NULL-terminated arrays of strings. */
#include <pmixsim/types.h>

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

char **PMIx_Argv_split(const char *src_string, int delimiter)
{
    char **argv = NULL;
    size_t count = 0;
    for (const char *at = src_string; at && *at; at += *at != '\0') {
        size_t length = (size_t)(strchrnul(at, delimiter) - at);
        if (length)
            *PUSH(argv, count) = mem_format("%.*s", (int)length, at);
        at += length;
    }
    return count ? mem_grow(argv, count, sizeof(char *)) : NULL;
}

pmix_status_t PMIx_Setenv(const char *name, const char *value, bool overwrite, char ***env)
{
    if (!name || !env)
        return PMIX_ERR_BAD_PARAM;
    size_t length = strlen(name);
    char **entry = *env;
    while (entry && *entry && (strncmp(*entry, name, length) != 0 || (*entry)[length] != '='))
        entry++;
    bool exists = entry && *entry;
    if (exists && !overwrite)
        return PMIX_ERR_EXISTS;
    bytes_t text = {0};
    bytes_add(&text, name, length);
    bytes_add(&text, "=", 1);
    bytes_add(&text, value, value ? strlen(value) : 0);
    if (exists) {
        free(*entry);
        *entry = text.data;
    } else {
        adopt(env, text.data);
    }
    return PMIX_SUCCESS;
}
