#include "conformance/system/dynamic_loader.h"

#include "sim/program/executable.h"

#include <fcntl.h>
#include <link.h>
#include <pmix.h>
#include <pmixsim/mem.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static int find_loader(struct dl_phdr_info *program, size_t size, void *loader)
{
    for (size_t i = 0; i < program->dlpi_phnum; i++)
        if (program->dlpi_phdr[i].p_type == PT_INTERP)
            *(ElfW(Addr) *)loader = program->dlpi_addr + program->dlpi_phdr[i].p_vaddr;
    return true;
}

/* Adds what the command prints to `text`, and yields its wait status, or 0 if it has not run. */
static int collect_output(char *const *argv, bytes_t *text)
{
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return 0;
    pid_t child;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    bool started = posix_spawn(&child, argv[0], &actions, NULL, argv, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    char chunk[BUFSIZ];
    for (ssize_t got; (got = read(ends[0], chunk, sizeof(chunk))) > 0;)
        bytes_add(text, chunk, (size_t)got);
    close(ends[0]);
    if (started)
        waitpid(child, &status, 0);
    return status;
}

/* What the loader prints, which the caller frees: lines of "\tNAME => PATH (ADDRESS)" or
 * "\tPATH (ADDRESS)", and others that say what is wrong. */
static char *ask_loader(const char *path, const char *preload, bool *refused)
{
    ElfW(Addr) loader = 0;
    bytes_t text = {0};
    dl_iterate_phdr(find_loader, &loader);
    /* $ORIGIN is the folder of the file itself, not of a link to it. */
    char *real = realpath(path, NULL);
    char *argv[] = {(char *)loader, "--preload", (char *)preload, "--list", real, NULL};
    *refused = loader && real && collect_output(argv, &text) != 0;
    free(real);
    return bytes_take(&text);
}

char *dynamic_loader_refusal(const char *path, const char *preloaded)
{
    bool refused;
    if (!executable_needs_other_libraries(path))
        return NULL;
    char *listing = ask_loader(path, preloaded, &refused),
         *refusal = refused ? mem_format("%.*s", (int)strcspn(listing, "\n"), listing) : NULL;
    free(listing);
    return refusal;
}

/* Those that come before the loader's cache, in its order. The caller frees the list. */
static char *first_folders(const char *path)
{
    char **runpath = executable_dynamic_strings(path, DT_RUNPATH),
         **rpath = runpath ? NULL : executable_dynamic_strings(path, DT_RPATH);
    const char *lists[] = {rpath ? *rpath : NULL, getenv("LD_LIBRARY_PATH"),
                           runpath ? *runpath : NULL};
    bytes_t folders = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (lists[i] && *lists[i])
            bytes_print(&folders, "%s:", lists[i]);
    PMIx_Argv_free(runpath);
    PMIx_Argv_free(rpath);
    return bytes_take(&folders);
}

/* NULL if it is in none of those, or if a folder's name is one that the loader would expand. */
static char *find_in_first_folders(const char *path, const char *library)
{
    char *folders = first_folders(path), *rest = folders, *found = NULL;
    for (const char *folder;
         !found && (folder = strsep(&rest, ":;")) && *folder && !strchr(folder, '$');) {
        char *file = mem_format("%s/%s", folder, library);
        /* The loader passes over one that is for another machine. */
        found = executable_mentions(file, "PMIx_Init") ? mem_strdup(file) : NULL;
        free(file);
    }
    free(folders);
    return found;
}

/* It changes the listing. */
static char *libpmix_in(char *listing)
{
    for (char *line; (line = strsep(&listing, "\n"));) {
        char *arrow = strstr(line, " => "),
             *path = arrow ? arrow + strlen(" => ") : line + strspn(line, "\t"),
             *address = strrchr(path, '(');
        if (!address || address == path)
            continue;
        address[-1] = '\0';
        if (is_named_libpmix(path))
            return mem_strdup(path);
    }
    return NULL;
}

char *dynamic_loader_libpmix(const char *path)
{
    char **needed = executable_dynamic_strings(path, DT_NEEDED), *found = NULL;
    const char *preloaded = getenv("LD_PRELOAD");
    bool may_be_preloaded = preloaded && strstr(preloaded, "pmix"), refused;
    for (char **library = needed; library && *library && !found && !may_be_preloaded; library++)
        if (is_named_libpmix(*library) && !strchr(*library, '/'))
            found = find_in_first_folders(path, *library);
    PMIx_Argv_free(needed);
    if (found)
        return found;
    char *listing = ask_loader(path, "", &refused);
    found = libpmix_in(listing);
    free(listing);
    return found;
}
