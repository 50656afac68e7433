#include "conformance/run/default_profile.h"

#include "sim/program/executable.h"
#include "sim/program/python.h"

#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* Among a scenario's programs, the later of these prevails. */
typedef enum { LINKS_NO_LIBRARY, LINKS_OUR_LIBRARY, LINKS_OTHER_LIBRARY } linkage_t;

static linkage_t linkage_with(const char *library)
{
    return executable_mentions(library, "pmixsim_advance") ? LINKS_OUR_LIBRARY
                                                           : LINKS_OTHER_LIBRARY;
}

static int find_loader(struct dl_phdr_info *program, size_t size, void *loader)
{
    for (size_t i = 0; i < program->dlpi_phnum; i++)
        if (program->dlpi_phdr[i].p_type == PT_INTERP)
            *(ElfW(Addr) *)loader = program->dlpi_addr + program->dlpi_phdr[i].p_vaddr;
    return true;
}

/* Reads the loader's lines, which are "\tNAME => PATH (ADDRESS)" or "\tPATH (ADDRESS)". */
static linkage_t linkage_in(FILE *listing)
{
    linkage_t linkage = LINKS_NO_LIBRARY;
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, listing) > 0;) {
        char *arrow = strstr(line, " => "), *path = arrow ? arrow + strlen(" => ") : line + 1,
             *address = strrchr(path, '(');
        if (linkage != LINKS_NO_LIBRARY || !address || address == path)
            continue;
        address[-1] = '\0';
        if (strncmp(basename(path), "libpmix.so", strlen("libpmix.so")) == 0)
            linkage = linkage_with(path);
    }
    free(line);
    return linkage;
}

/* Only the loader knows the whole search, with its cache. It runs none of the program's code. */
static linkage_t ask_loader(char *path)
{
    ElfW(Addr) loader = 0;
    int ends[2];
    dl_iterate_phdr(find_loader, &loader);
    if (!loader || pipe2(ends, O_CLOEXEC) != 0)
        return LINKS_NO_LIBRARY;
    char *argv[] = {(char *)loader, "--list", path, NULL};
    pid_t child;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    bool started = posix_spawn(&child, argv[0], &actions, NULL, argv, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *listing = mem_checked(fdopen(ends[0], "r"));
    linkage_t linkage = linkage_in(listing);
    fclose(listing);
    if (started)
        waitpid(child, NULL, 0);
    return linkage;
}

static linkage_t find_linkage(const char *command, const char *client_library)
{
    if (client_library)
        return linkage_with(client_library);
    /* $ORIGIN is the folder of the file itself, not of a link to it. */
    char *found = executable_find(command), *path = found ? realpath(found, NULL) : NULL;
    linkage_t linkage = path ? ask_loader(path) : LINKS_NO_LIBRARY;
    free(path);
    free(found);
    return linkage;
}

/* Asking is slow, so the answers are kept for good. */
static linkage_t linkage_of(const char *const *argv, const char *client_library)
{
    static map_t known;
    linkage_t *linkage = map_get(&known, TEXT_KEY(argv[0]));
    if (linkage)
        return *linkage;
    char **python = python_command(argv);
    linkage = NEW(linkage_t);
    *linkage = python ? LINKS_OUR_LIBRARY : find_linkage(argv[0], client_library);
    map_put(&known, TEXT_KEY(argv[0]), linkage);
    PMIx_Argv_free(python);
    return *linkage;
}

profile_t default_profile(const scenario_t *scenario, const char *client_library)
{
    const cluster_t *cluster = &scenario->cluster;
    if (!cluster_has_programs(cluster))
        return PROFILE_MANUAL;
    /* Steps were written for our library, and a command such as `true` beside them changes nothing.
     */
    linkage_t prevailing = scenario->steps.count ? LINKS_OUR_LIBRARY : LINKS_NO_LIBRARY;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (job->program && linkage_of(job->program, client_library) > prevailing)
            prevailing = linkage_of(job->program, client_library);
    return prevailing == LINKS_OUR_LIBRARY ? PROFILE_MANUAL : PROFILE_OPENPMIX;
}
