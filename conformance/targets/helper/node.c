/* A virtual node as a real process: our daemon, with real time, sockets and processes around it.
 * The daemon runs only on the main thread's loop. The link is read on a second thread, and the
 * steps that the daemon takes are made on a third, since they block. */
#include "conformance/targets/helper/helper.h"
#include "conformance/targets/helper/pipes.h"
#include "conformance/targets/link/loop.h"
#include "conformance/targets/link/witness.h"
#include "conformance/targets/link/wrap.h"
#include "sim/cluster/fabric.h"
#include "sim/cluster/growth.h"
#include "sim/cluster/host_slots.h"
#include "sim/host/daemon.h"
#include "sim/host/launch/environment.h"
#include "sim/host/launch/launch.h"
#include "sim/host/tool/tool.h"
#include "sim/scenario/scenario.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static helper_t *helper;
static loop_t *loop;
static host_env_t env;
static daemon_t *the_daemon;
static pid_t *pids;     /* by process; 0 unless it is a living child */
static bool *signalled; /* by process: the host has sent it a signal */
static char *failure;   /* to start a process */

daemon_t *daemon_current(void)
{
    return the_daemon;
}

static vtime_t now(host_env_t *self)
{
    return loop_now(loop);
}

static void *after(host_env_t *self, vtime_t delay, work_fn *work, void *argument)
{
    return loop_after(loop, delay, work, argument);
}

static void cancel(host_env_t *self, void *timer)
{
    loop_cancel(loop, timer);
}

static void post(host_env_t *self, work_fn *work, work_fn *drop, void *argument)
{
    loop_post(loop, work, argument);
}

static void send_message(host_env_t *self, uint32_t node, blob_t *head, blob_t *payload)
{
    host_message_send(helper->link, head, payload);
}

/* A made-up user cannot connect. The host knows each process's user from the scenario. */
static void identify(host_env_t *self, const user_t *user, uid_t *uid, gid_t *gid)
{
    *uid = geteuid();
    *gid = getegid();
}

static char **inherited_environment(void)
{
    /* Open MPI would take nodes that share a kernel for one, and Debian's would ignore its host. */
    static const char *const defaults[][2] = {{"OMPI_MCA_pml", "ob1"},
                                              {"OMPI_MCA_btl", "self,tcp"},
                                              {"OMPI_MCA_btl_tcp_if_include", "lo"},
                                              {"OMPI_MCA_schizo", "ompi"}};
    char **all = PMIx_Argv_copy(environ);
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        PMIx_Setenv(defaults[i][0], defaults[i][1], false, &all);
    return all;
}

static void make_folder(char *path)
{
    mkdir(path, S_IRWXU);
    free(path);
}

/* As under a launcher, the first rank of the first program has our input, and the others none. */
static bool has_input(const cluster_job_t *job, uint32_t rank)
{
    const cluster_job_t *first = env.cluster->jobs;
    while (first < job && (!first->program || first->spawned))
        first++;
    return first == job && job->program && !job->spawned && rank == 0;
}

static char **environment_of(const cluster_job_t *job, uint32_t rank, bool is_program, char **added)
{
    char **environment = environment_for(&env, job, rank, inherited_environment(), added);
    if (is_program)
        environment_add_place(&env, job, rank, &environment);
    if (is_program && *helper->client_library)
        witness_preload(&(witness_setup_t){helper->path, helper->address, helper->token,
                                           helper->client_library, job->index},
                        &environment);
    return environment;
}

/* A new argv. `*file` is what to execute, and may come as NULL for the first of the words. */
static char **command_of(const char *const *words, const char **file)
{
    char **argv = wrap_command(helper->wrapper, words);
    if (*file && !*helper->wrapper)
        return argv;
    if (*file) {
        char **first = &argv[PMIx_Argv_count(argv) - PMIx_Argv_count((char **)words)];
        free(*first);
        *first = mem_strdup(*file);
    }
    *file = argv[0];
    return argv;
}

static pid_t launch(host_env_t *self, const cluster_job_t *job, uint32_t rank, char **environment)
{
    char index[sizeof("4294967295")];
    snprintf(index, sizeof(index), "%u", job->index);
    const char *const as_rank[] = {helper->path,
                                   "rank",
                                   helper->address,
                                   helper->token,
                                   index,
                                   profile_name(helper->profile),
                                   *helper->client_library ? helper->client_library
                                                           : helper->library,
                                   NULL};
    uint32_t number = job_app_of(job, rank);
    const pmix_app_t *app = job->origin ? &job->origin->apps[number] : NULL;
    const char *const *program = job->apps[number].program;
    const char *file = app ? app->cmd : NULL;
    char **argv = command_of(program ? program : as_rank, &file);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (self->feed)
        pipes_open(loop, job->first_process + rank, &actions);
    else if (!has_input(job, rank))
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (app || job->apps[number].wdir)
        posix_spawn_file_actions_addchdir_np(&actions, working_folder_of(self, job, number));
    make_folder(job_folder(env.folder, job, NOWHERE));
    make_folder(job_folder(env.folder, job, rank));
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t *pid = &pids[job->first_process + rank];
    environment = environment_of(job, rank, program, environment);
    int error = posix_spawnp(pid, file, &actions, &attributes, argv, environment);
    if (error && !failure)
        failure = mem_format("cannot start %s: %s", argv[0], strerror(error));
    pipes_hand_over(job->first_process + rank);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    PMIx_Argv_free(environment);
    PMIx_Argv_free(argv);
    return error ? -error : *pid;
}

static void send_signal(host_env_t *self, uint32_t process, int signal)
{
    if (pids[process] && kill(pids[process], signal) == 0)
        signalled[process] = true;
}

/* Of a host that lacks these slots, the library can tell nothing, so all is taken to be well. */
static client_state_t client_state_of(uint32_t process)
{
    uint64_t slots =
        1ULL << host_slot_index("client_connected2") | 1ULL << host_slot_index("client_finalized");
    return env.cluster->empty_slots & slots ? CLIENT_FINALIZED
                                            : daemon_client_state(the_daemon, process);
}

static void reap(void *signals)
{
    struct signalfd_siginfo ignored;
    int status;
    while (read(*(int *)signals, &ignored, sizeof(ignored)) > 0)
        continue;
    for (uint32_t process = 0; pids && process < env.cluster->process_count; process++) {
        if (!pids[process] || waitpid(pids[process], &status, WNOHANG) <= 0)
            continue;
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
            signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        writer_t news = {0};
        pids[process] = 0;
        pipes_close(process);
        write_number(&news, process, 4);
        write_number(&news, (uint32_t)code, 1);
        write_number(&news, (uint32_t)signal, 1);
        write_number(&news, signal && signalled[process], 1);
        write_number(&news, client_state_of(process), 1);
        frame_send(helper->link, FRAME_ENDED, &news);
        daemon_process_ended(the_daemon, process, code, signal);
    }
}

static char *start(const char *name, const char *text)
{
    char *problem;
    const scenarios_t *scenarios = scenarios_parse(name, text, NULL, &problem);
    if (!scenarios)
        return problem;
    cluster_t *cluster = cluster_copy(&scenarios->items[0]->cluster, MAX_REAL_PROCESSES);
    char *folder = mem_format("%s/%u", helper->folder, helper->index);
    env = (host_env_t){.api = &helper->api,
                       .cluster = cluster,
                       .profile = helper->profile,
                       .quirks = helper->quirks,
                       .folder = folder,
                       .working_folder = get_current_dir_name(),
                       .now = now,
                       .after = after,
                       .cancel = cancel,
                       .post = post,
                       .send = send_message,
                       .identify = identify,
                       .launch = launch,
                       .feed = cluster_has_tools(cluster) ? pipes_feed : NULL,
                       .signal = send_signal};
    pids = mem_array(MAX_REAL_PROCESSES, sizeof(pid_t));
    signalled = mem_array(MAX_REAL_PROCESSES, sizeof(bool));
    mkdir(folder, S_IRWXU);
    setenv("TMPDIR", folder, 1);
    topology_impose(cluster->nodes[helper->index].kind->topology);
    if (env.quirks.small_job_segment && cluster_fabrics(cluster)->count)
        setenv("PMIX_MCA_gds_shmem2_segment_size_multiplier", "16", 0);
    /* The manual's way to keep a library from this machine's syslog and mail. Ranks inherit it. */
    setenv("PMIX_MCA_plog", "^syslog,smtp", 1);
    infos_t directives = {0};
    infos_add(&directives, PMIX_SERVER_TMPDIR, folder, PMIX_STRING);
    infos_add(&directives, PMIX_SYSTEM_TMPDIR, folder, PMIX_STRING);
    the_daemon = daemon_new(&env, helper->index);
    pmix_status_t status = daemon_start(the_daemon, directives);
    return status == PMIX_SUCCESS || failure
               ? failure
               : mem_format("the library's server did not start: %s", PMIx_Error_string(status));
}

/* A frame as a blob: its kind, and then its body. */
static void handle_frame(void *argument)
{
    blob_t *frame = argument, *head, *payload;
    reader_t in = reader_on(frame->data + 1, frame->size - 1);
    if (frame->data[0] == FRAME_CLUSTER) {
        const char *name = read_string(&in);
        writer_t out = {0};
        write_string(&out, start(name, read_string(&in)));
        frame_send(helper->link, FRAME_STARTED, &out);
    } else if (frame->data[0] == FRAME_CUT) {
        daemon_process_cut_off(the_daemon, (uint32_t)read_number(&in, 4));
    } else if (frame->data[0] == FRAME_KILL) {
        send_signal(&env, (uint32_t)read_number(&in, 4), SIGKILL);
    } else if (frame->data[0] == FRAME_CALL) {
        executor_post_call(&in);
    } else if (frame->data[0] == FRAME_HOST_MESSAGE) {
        host_message_read(&in, &head, &payload);
        daemon_receive(the_daemon, head, payload);
        counted_drop(head);
        counted_drop(payload);
    }
    counted_drop(frame);
}

static void receive(frame_kind_t kind, reader_t *body)
{
    size_t size = (size_t)(body->end - body->at);
    blob_t *frame = blob_new(NULL, size + 1);
    frame->data[0] = (char)kind;
    memcpy(frame->data + 1, body->at, size);
    loop_post(loop, handle_frame, frame);
}

void node_main(helper_t *self)
{
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    /* Before any thread starts, so that all inherit it and the signal comes only to the descriptor.
     */
    sigprocmask(SIG_BLOCK, &children, NULL);
    int signals = signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK);
    helper = self;
    loop = loop_new();
    loop_watch(loop, signals, reap, &signals);
    helper_listen(helper, receive);
    if (pthread_create(&(pthread_t){0}, NULL, executor_serve, helper) != 0)
        mem_exhausted();
    for (;;)
        loop_turn(loop, INT32_MAX);
}
