#include "api/tool/rendezvous.h"
#include "api/core/core.h"
#include "api/core/port_io.h"
#include "api/core/server.h"

#include <fnmatch.h>

#define FILE_PREFIX "file:"

/* The servers of which a node has at most one. Their files are in the system's folder. Each has the
 * directive that makes a server one, the directive by which a tool asks for it, and a part of the
 * file's name. */
static const struct {
    const char *role, *request, *word;
} system_roles[] = {
    {PMIX_SERVER_SYSTEM_SUPPORT, PMIX_CONNECT_TO_SYSTEM, "sys"},
    {PMIX_SERVER_SCHEDULER, PMIX_CONNECT_TO_SCHEDULER, "sched"},
    {PMIX_SERVER_SYS_CONTROLLER, PMIX_CONNECT_TO_SYS_CONTROLLER, "sysctrlr"},
};

enum { SYSTEM_SERVER = 0 }; /* its row */

/* The folder that a directive names, or else the variable of the same name, or else TMPDIR. */
static const char *folder_of(infos_t directives, const char *key)
{
    const char *folder = infos_string(directives, key);
    if (!folder)
        folder = port_getenv(attribute_display(key));
    if (!folder)
        folder = port_getenv("TMPDIR");
    return folder ? folder : "/tmp";
}

static char *role_file(infos_t directives, size_t row)
{
    return mem_format("%s/pmix.%s.%s", folder_of(directives, PMIX_SYSTEM_TMPDIR),
                      system_roles[row].word, port_hostname());
}

static bool exists(const char *path)
{
    char *text = port_file_read(path);
    bool found = text != NULL;
    free(text);
    return found;
}

/* Takes over `path`. */
static void publish(const server_t *server, char *path, char ***files)
{
    char *text = mem_format("%s\n%s\n%u\n", server->address, server->self->nspace->job->nspace,
                            server->self->rank);
    port_file_remove(path);
    port_file_append(path, text, strlen(text));
    PMIx_Argv_append_nosize(files, path);
    free(text);
    free(path);
}

pmix_status_t rendezvous_publish(const server_t *server, infos_t directives, char ***files)
{
    bool taken = false;
    for (size_t i = 0; i < COUNT_OF(system_roles); i++) {
        char *path = infos_flag(directives, system_roles[i].role) ? role_file(directives, i) : NULL;
        taken |= path && exists(path);
        free(path);
    }
    if (taken)
        return PMIX_ERR_EXISTS;
    for (size_t i = 0; i < COUNT_OF(system_roles); i++)
        if (infos_flag(directives, system_roles[i].role))
            publish(server, role_file(directives, i), files);

    if (infos_flag(directives, PMIX_SERVER_TOOL_SUPPORT) ||
        infos_flag(directives, PMIX_SERVER_SESSION_SUPPORT) ||
        infos_flag(directives, PMIX_LAUNCHER)) {
        char *stem = mem_format("%s/pmix.%s.tool", folder_of(directives, PMIX_SERVER_TMPDIR),
                                port_hostname());
        publish(server, mem_format("%s.%s", stem, server->self->nspace->job->nspace), files);
        publish(server, mem_format("%s.%d", stem, port_pid()), files);
        if (!exists(stem))
            publish(server, mem_strdup(stem), files);
        free(stem);
    }
    const char *given = infos_string(directives, PMIX_LAUNCHER_RENDEZVOUS_FILE),
               *inherited = port_getenv(PMIX_LAUNCHER_RNDZ_FILE);
    if (given)
        publish(server, mem_strdup(given), files);
    if (inherited && !exists(inherited))
        publish(server, mem_strdup(inherited), files);
    return PMIX_SUCCESS;
}

void rendezvous_withdraw(char **files)
{
    for (char **path = files; path && *path; path++)
        port_file_remove(*path);
    PMIx_Argv_free(files);
}

static void add_file(candidates_t *found, const char *path)
{
    char *text = port_file_read(path);
    if (text) {
        text[strcspn(text, "\n")] = '\0';
        PMIx_Argv_append_unique_nosize(&found->addresses, text);
    }
    free(text);
}

static void add_role(candidates_t *found, infos_t directives, size_t row)
{
    char *path = role_file(directives, row);
    add_file(found, path);
    free(path);
}

/* The server of that namespace or pid; or all, for NULL. */
static void add_tool_servers(candidates_t *found, infos_t directives, const char *name)
{
    char **paths = port_files_under(folder_of(directives, PMIX_SERVER_TMPDIR));
    for (char **path = paths; path && *path; path++) {
        const char *base = strrchr(*path, '/') + 1;
        if (fnmatch("pmix.*.tool.*", base, 0) == 0 &&
            (!name || strcmp(strstr(base, ".tool.") + strlen(".tool."), name) == 0))
            add_file(found, *path);
    }
    PMIx_Argv_free(paths);
}

/* Adds the server that the directives single out, if they do, and says whether they do. */
static bool add_named(candidates_t *found, infos_t directives)
{
    const char *file = infos_string(directives, PMIX_TOOL_ATTACHMENT_FILE),
               *uri =
                   infos_string(directives, infos_find(directives, PMIX_TCP_URI) ? PMIX_TCP_URI
                                                                                 : PMIX_SERVER_URI),
               *nspace = infos_string(directives, PMIX_SERVER_NSPACE);
    const pmix_value_t *pid = infos_find(directives, PMIX_SERVER_PIDINFO);
    if (file) {
        add_file(found, file);
    } else if (uri && strncmp(uri, FILE_PREFIX, strlen(FILE_PREFIX)) == 0) {
        add_file(found, uri + strlen(FILE_PREFIX));
    } else if (uri) {
        PMIx_Argv_append_unique_nosize(&found->addresses, uri);
    } else if (pid) {
        int64_t number = 0;
        value_integer(pid, &number);
        char *name = mem_format("%lld", (long long)number);
        add_tool_servers(found, directives, name);
        free(name);
    } else if (nspace) {
        add_tool_servers(found, directives, nspace);
    }
    return file || uri || pid || nspace;
}

/* The same for the system roles. A list in PMIX_CONNECTION_ORDER falls back to a search, unless its
 * last entry asks for the system server only. */
static bool add_roles(candidates_t *found, infos_t directives)
{
    bool only = false;
    char **order = PMIx_Argv_split(infos_string(directives, PMIX_CONNECTION_ORDER), ',');
    for (char **entry = order; entry && *entry; entry++) {
        const char *key = PMIx_Get_attribute_string(*entry);
        only = strcmp(key, PMIX_CONNECT_TO_SYSTEM) == 0;
        if (strcmp(key, PMIX_CONNECT_SYSTEM_FIRST) == 0)
            key = PMIX_CONNECT_TO_SYSTEM;
        for (size_t i = 0; i < COUNT_OF(system_roles); i++)
            if (strcmp(key, system_roles[i].request) == 0)
                add_role(found, directives, i);
    }
    PMIx_Argv_free(order);
    for (size_t i = 0; i < COUNT_OF(system_roles); i++) {
        if (infos_flag(directives, system_roles[i].request)) {
            add_role(found, directives, i);
            only = true;
        }
    }
    return only;
}

static bool add_inherited(candidates_t *found)
{
    const char *file = port_getenv(PMIX_LAUNCHER_RNDZ_FILE), *address = port_getenv(ENV_SERVER);
    size_t before = (size_t)PMIx_Argv_count(found->addresses);
    if (file)
        add_file(found, file);
    if (address)
        PMIx_Argv_append_unique_nosize(&found->addresses, address);
    return (size_t)PMIx_Argv_count(found->addresses) > before;
}

candidates_t rendezvous_find(infos_t directives, bool first)
{
    candidates_t found = {0};
    bool system_first = infos_flag(directives, PMIX_CONNECT_SYSTEM_FIRST);
    if (system_first && !profile_has(port_profile(), SWITCH_NAMED_SERVER_PRECEDES_SYSTEM))
        add_role(&found, directives, SYSTEM_SERVER);
    if ((found.specific = add_named(&found, directives) || add_roles(&found, directives)))
        return found;
    if (system_first)
        add_role(&found, directives, SYSTEM_SERVER);
    if (!(found.specific = first && add_inherited(&found)))
        add_tool_servers(&found, directives, NULL);
    return found;
}
