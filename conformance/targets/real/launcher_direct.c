/* The processes that are no clients of the launcher: tools, and those that play the host or are its
 * clients. The harness starts them itself, on this machine. They have a folder of their own, in
 * which a tool finds the launcher's server and no other. */
#include "conformance/targets/real/launcher.h"
#include "sim/host/tool/tool.h"

#include <glob.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

/* The Standard's names for a server's rendezvous files: the system's, and those by pid, by
 * namespace and by host alone. */
enum { RENDEZVOUS_FILES = 4 };

bool launcher_is_direct(const scenario_t *scenario, const cluster_job_t *job)
{
    return is_unregistered_tool(job) ||
           (scenario->plays_host && !job->init && !job->spawned && !job->program);
}

static const char *direct_folder(real_run_t *run)
{
    const char *folder = loader_format(&run->memory, "%s/direct", run->run_dir->folder);
    mkdir(folder, S_IRWXU);
    return folder;
}

/* A server has its files in TMPDIR, or in a folder of its own there. Those of other nodes, which
 * may share TMPDIR with it, have other names. */
static void find_rendezvous(const char *folder, glob_t *found)
{
    char host[HOST_NAME_MAX + 1] = "";
    bytes_t quoted = {0};
    gethostname(host, sizeof(host) - 1);
    host[strcspn(host, ".")] = '\0';
    for (const char *letter = folder; *letter; letter++)
        bytes_print(&quoted, "%s%c", strchr("*?[\\{}", *letter) ? "\\" : "", *letter);
    char *pattern = mem_format("%s/{,*/}pmix.{sys.%s*,%s*.tool*}", quoted.data, host, host);
    glob(pattern, GLOB_BRACE, NULL, found);
    free(pattern);
    free(quoted.data);
}

/* The file opens with the server's URI, NAMESPACE.RANK;ADDRESS. False if it does not yet. */
static bool learn_server_name(real_run_t *run, const char *path)
{
    char line[PMIX_MAX_NSLEN + sizeof(".4294967295;")] = "";
    FILE *file = fopen(path, "re");
    char *end = file && fgets(line, sizeof(line), file) ? strchr(line, ';') : NULL,
         *dot = end ? memrchr(line, '.', (size_t)(end - line)) : NULL;
    if (file)
        fclose(file);
    if (!dot)
        return false;
    *dot = '\0';
    aliases_add(&run->aliases, HOST_NSPACE, line);
    return true;
}

bool launcher_share_rendezvous(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    glob_t found = {0};
    struct stat file;
    find_rendezvous(run->run_dir->folder, &found);
    bool whole = found.gl_pathc >= RENDEZVOUS_FILES;
    for (size_t i = 0; whole && i < found.gl_pathc; i++)
        whole = stat(found.gl_pathv[i], &file) == 0 && file.st_size;
    whole = whole && learn_server_name(run, found.gl_pathv[0]);
    for (size_t i = 0; whole && i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        whole = link(path, loader_format(&run->memory, "%s%s", direct_folder(run),
                                         strrchr(path, '/'))) == 0;
    }
    globfree(&found);
    return whole;
}

static void start_process(real_run_t *run, const cluster_job_t *job, uint32_t rank)
{
    const char *folder = direct_folder(run);
    const char *const settings[][2] = {
        {job->tool ? TOOL_NSPACE_VARIABLE : "PMIX_NAMESPACE", job->nspace},
        {job->tool ? TOOL_RANK_VARIABLE : "PMIX_RANK", loader_format(&run->memory, "%u", rank)},
        {"TMPDIR", folder},
        {"PMIX_SERVER_TMPDIR", folder},
        {"PMIX_SYSTEM_TMPDIR", folder},
        /* The manual's way to keep a server from this machine's syslog and mail. */
        {"PMIX_MCA_plog", "^syslog,smtp"}};
    char **shared = run->run_dir->environment;
    run->run_dir->environment = PMIx_Argv_copy(shared);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        PMIx_Setenv(settings[i][0], settings[i][1], true, &run->run_dir->environment);
    run_dir_start(run->run_dir, real_run_rank_command(run, job), false);
    PMIx_Argv_free(run->run_dir->environment);
    run->run_dir->environment = shared;
}

void launcher_start_direct(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    const cluster_t *cluster = run->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t rank = 0; launcher_is_direct(run->scenario, job) && rank < job->size; rank++)
            start_process(run, job, rank);
}
