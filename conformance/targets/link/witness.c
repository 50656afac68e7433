#include "conformance/targets/link/witness.h"

#include <fcntl.h>
#include <pmix_common.h>
#include <pmixsim/mem.h>
#include <unistd.h>

/* The loader splits its list at spaces and colons, and Python its own at colons. */
char *preloadable(char *path)
{
    if (!strpbrk(path, " :"))
        return path;

    /* A simulated rank means its own descriptor by that path, if it has one of that number. */
    enum { RARE_DESCRIPTOR = 1000 };

    int file = open(path, O_RDONLY), moved = fcntl(file, F_DUPFD, RARE_DESCRIPTOR);
    if (moved >= 0)
        close(file);
    char *alias = mem_format("/proc/self/fd/%d", moved >= 0 ? moved : file);
    free(path);
    return alias;
}

/* Puts `item` first in a list with colons. */
static void prepend(const char *name, const char *item, char ***environment)
{
    const char *old = "";
    for (char **entry = *environment; entry && *entry; entry++)
        if (strncmp(*entry, name, strlen(name)) == 0 && (*entry)[strlen(name)] == '=')
            old = *entry + strlen(name) + 1;
    char *list = mem_format("%s%s%s", item, *old ? ":" : "", old);
    PMIx_Setenv(name, list, true, environment);
    free(list);
}

/* The same for all of a daemon's programs, of which some start in another folder. */
static const char *objects_for(const witness_setup_t *witness)
{
    static bytes_t objects;
    if (objects.size)
        return objects.data;
    int folder_length = (int)(basename(witness->helper) - witness->helper);
    char *own =
             preloadable(mem_format("%.*slibpmixsim-witness.so", folder_length, witness->helper)),
         *path =
             strchr(witness->client_library, '/') ? realpath(witness->client_library, NULL) : NULL,
         *library = preloadable(path ? path : mem_strdup(witness->client_library));
    bytes_print(&objects, "%s%s%s", own, *library ? ":" : "", library);
    free(library);
    free(own);
    return objects.data;
}

void witness_preload(const witness_setup_t *witness, char ***environment)
{
    char *words = mem_format("%s%u", witness->token, witness->job);
    PMIx_Setenv(WITNESS_ADDRESS, witness->address, true, environment);
    PMIx_Setenv(WITNESS_WORDS, words, true, environment);
    if (*witness->client_library)
        PMIx_Setenv(WITNESS_LIBRARY, witness->client_library, true, environment);
    prepend("LD_PRELOAD", objects_for(witness), environment);
    /* Otherwise a program that was built with ASan will not start behind them. */
    prepend("ASAN_OPTIONS", "verify_asan_link_order=0", environment);
    free(words);
}
