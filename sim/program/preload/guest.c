/* A guest's life, from its launch to its end, and its taking of turns. */
#include "sim/program/preload/guest.h"

#include "sim/cluster/growth.h"
#include "sim/program/executable.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/misuse.h"
#include "sim/program/preload/output.h"
#include "sim/program/preload/watchdog.h"
#include "sim/program/python.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <unistd.h>
#include <utlist.h>

house_t house;
strand_t *volatile strand_current;

/* The simulator's own, while a guest has its turn. */
static char **own_environment;
static int own_folder = -1;

guest_t *guest_at(uint32_t process)
{
    return process < house.guest_count ? house.guests[process] : NULL;
}

static bool sets_same(const char *entry, const char *other)
{
    return strncmp(entry, other, strcspn(other, "=") + 1) == 0;
}

/* Ours, with what the host has added. The virtual working folder is nothing to a real program. */
static char **environment_of(const guest_t *guest)
{
    char **added = world_resident(the_world, guest->process)->environment;
    size_t count = 0, own_count = (size_t)PMIx_Argv_count(environ);
    char **all = mem_array(own_count + (size_t)PMIx_Argv_count(added) + 1, sizeof(char *));
    for (char **entry = added; entry && *entry; entry++)
        if (guest->folder || !sets_same(*entry, "PWD="))
            all[count++] = *entry;
    for (size_t i = 0, first = count; i < own_count; i++) {
        size_t same = 0;
        while (same < first && (all[same][0] != environ[i][0] || !sets_same(all[same], environ[i])))
            same++;
        if (same == first)
            all[count++] = environ[i];
    }
    return all;
}

static void run_main(void *strand)
{
    guest_t *guest = ((strand_t *)strand)->guest;
    guest_exit(image_run(PMIx_Argv_count(guest->argv), guest->argv, environ));
}

static void start(void *argument)
{
    guest_t *guest = argument;
    if (!guest->ended)
        world_run_as(the_world, guest->process, run_main, &guest->main);
}

static void refuse(uint32_t process, char *how)
{
    house.options->failure(house.options->observer, process, FAILURE_REFUSED, how);
    free(how);
}

static int check_launch(uint32_t process, const pmix_app_t *app)
{
    char *path = app ? executable_find(app->cmd) : NULL;
    int error = app && !path ? -ENOENT : path && access(path, X_OK) != 0 ? -EACCES : 0;
    if (path && !error && !executable_runs(app->cmd, "/proc/self/exe")) {
        refuse(process,
               mem_format(
                   "is to be %s, but the simulator runs one program in a scenario; " LIBRARY_ADVICE,
                   app->cmd));
        error = -ENOEXEC;
    }
    free(path);
    return error;
}

static int check_room(const cluster_job_t *job)
{
    enum { INTERPRETER_HEAP = 4 << 20 };

    static size_t memory;
    size_t each = image_size(IMAGE_GLOBALS) + (interpreting ? INTERPRETER_HEAP : 0);
    memory = memory ? memory : (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    if (each <= memory / job->size)
        return 0;
    refuse(job->first_process,
           mem_format("has %zu MiB of globals, and %u copies of them do not fit this machine",
                      each >> 20, job->size));
    return -ENOMEM;
}

/* A spawn's argv need not begin with its command. */
static char **words_of(const pmix_app_t *app, const char *const *argv)
{
    char **words = PMIx_Argv_copy((char **)argv);
    if (!interpreting)
        return words;
    if (app) {
        free(words[0]);
        words[0] = mem_strdup(app->cmd);
    }
    char **command = python_command((const char *const *)words);
    PMIx_Argv_free(command ? words : NULL);
    return command ? command : words;
}

static int launch(const cluster_job_t *job, uint32_t rank, const char *const *argv)
{
    uint32_t process = job->first_process + rank;
    const pmix_app_t *app = job->origin ? &job->origin->apps[job_app_of(job, rank)] : NULL;
    int error = check_launch(process, app);
    if (error || (error = check_room(job)))
        return error;
    while (house.guest_count <= process)
        *PUSH(house.guests, house.guest_count) = NULL;
    guest_t *guest = house.guests[process] = NEW(guest_t);
    *guest = (guest_t){.process = process,
                       .argv = words_of(app, argv),
                       .folder = app && app->cwd ? realpath(app->cwd, NULL) : NULL,
                       .options = {.optind = 1, .opterr = 1, .optopt = '?'},
                       .main = {.next = &guest->progress, .guest = guest, .number = 1},
                       .progress = {.guest = guest},
                       .strand_count = 1};
    if (app && app->cwd && !guest->folder && errno == ENOMEM)
        mem_exhausted();
    house.living++;
    /* By then the controller has heard of the launch. */
    engine_after(the_world->engine, world_driver(the_world),
                 the_world->cluster->remote_latency.most + 1, start, NULL, guest);
    return 0;
}

static void move_in(guest_t *guest)
{
    guest_t *old = house.resident;
    if (old) {
        image_save(IMAGE_GLOBALS, &old->globals);
        old->options = (__typeof__(old->options)){optarg, optind, opterr, optopt};
    }
    if (!guest->environment)
        guest->environment = environment_of(guest);
    image_load(IMAGE_GLOBALS, &guest->globals);
    optarg = guest->options.optarg;
    optind = guest->options.optind;
    opterr = guest->options.opterr;
    optopt = guest->options.optopt;
    house.resident = guest;
}

/* What an ended guest no longer needs. */
static void move_out(guest_t *guest)
{
    if (house.resident == guest)
        house.resident = NULL;
    free(guest->globals.data);
    guest->globals = (image_copy_t){0};
}

static void arrive(strand_t *strand)
{
    guest_t *guest = strand->guest;
    if (house.resident != guest)
        move_in(guest);
    image_load(IMAGE_THREAD_LOCALS, &strand->thread_locals);
    if (guest->folder && chdir(guest->folder) != 0)
        refuse(guest->process, mem_format("has lost its working folder, %s", guest->folder));
    own_environment = environ;
    environ = guest->environment;
    output_lend_streams(true);
    output_take_input_out(guest);
    house.turns++;
    errno = strand->error_number;
    strand_current = strand;
}

static void depart(strand_t *strand)
{
    guest_t *guest = strand->guest;
    strand_current = NULL;
    strand->error_number = errno;
    output_put_input_away(guest);
    output_lend_streams(false);
    guest->environment = environ;
    environ = own_environment;
    if (guest->folder && fchdir(own_folder) != 0)
        refuse(guest->process,
               mem_strdup("has changed its working folder, and there is no way back"));
    image_save(IMAGE_THREAD_LOCALS, &strand->thread_locals);
    if (guest->ended)
        move_out(guest);
}

static void attend(actor_t *actor, void *owner, bool arriving)
{
    (arriving ? arrive : depart)(owner ? owner : &guest_at(actor->id)->progress);
}

static void report_end(guest_t *guest, int status, int signal)
{
    char *how = signal ? mem_format("%s SIG%s%s", guest->cause ? "died of" : "was killed by",
                                    sigabbrev_np(signal) ? sigabbrev_np(signal) : "RT",
                                    guest->cause ? guest->cause : "")
                       : mem_format("exited with status %d", status);
    if (signal || status)
        house.options->failure(house.options->observer, guest->process,
                               guest->cause ? FAILURE_CRASH
                               : signal     ? FAILURE_KILLED
                                            : FAILURE_EXIT,
                               how);
    if (guest->cause || status)
        misuse_explain_failure(guest);
    free(how);
}

static void ending(uint32_t process, int status, int signal)
{
    guest_t *guest = guest_at(process);
    guest->ended = true;
    guest->killed = signal;
    output_finish(guest);
    report_end(guest, status, signal);
    watchdog_note_progress();
    if (!strand_current || strand_current->guest != guest)
        move_out(guest);
    if (!--house.living)
        house.options->all_ended(house.options->observer);
}

void guest_vanish(int status, int signal)
{
    guest_t *guest = strand_current->guest;
    if (!signal && !(status & 0xff))
        misuse_check_exit(guest);
    world_end_process(the_world, guest->process, status & 0xff, signal);
    engine_quit(the_world->engine);
}

void guest_exit(int status)
{
    guest_t *guest = strand_current->guest;
    strand_run_destructors(strand_current);
    exit_handlers_run(guest);
    if (!guest->exiting) {
        guest->exiting = true;
        image_run_destructors();
    }
    fflush(NULL);
    guest_vanish(status, 0);
}

void guest_give_up(program_failure_t failure, char *how)
{
    house.options->failure(house.options->observer, strand_current->guest->process, failure, how);
    free(how);
    engine_quit(the_world->engine);
}

void guest_refuse(const char *what)
{
    const void *site = strand_current->in.site;
    guest_give_up(FAILURE_REFUSED,
                  mem_format("%s%s, which cannot be simulated; " LIBRARY_ADVICE, what,
                             image_site(image_has(site) ? site : image_caller())));
}

static void open_house(const runtime_options_t *options)
{
    house = (house_t){.options = options};
    own_folder = open(".", O_PATH | O_CLOEXEC);
    exit_watch();
    watchdog_start();
}

static void guest_free(guest_t *guest)
{
    LL_CONCAT(guest->progress.next, guest->departed);
    for (strand_t *strand = &guest->main, *next; strand; strand = next) {
        next = strand->next;
        free(strand->thread_locals.data);
        parts_release(&strand->parts);
        if (strand->number > 1)
            free(strand);
    }
    /* Its argv and environment stay: the program may have given their parts to a library. */
    parts_release(&guest->parts);
    free(guest->folder);
    free(guest->globals.data);
    free(guest);
}

static void finish(void)
{
    watchdog_stop();
    for (size_t i = 0; i < house.guest_count; i++) {
        if (!house.guests[i])
            continue;
        output_finish(house.guests[i]);
        misuse_check_puts(house.guests[i]);
    }
}

static void close_house(void)
{
    for (size_t i = 0; i < house.guest_count; i++)
        if (house.guests[i])
            guest_free(house.guests[i]);
    free((void *)house.guests);
    parts_release(&house.parts);
    close(own_folder);
    house = (house_t){0};
}

static uint32_t living(void)
{
    return house.living;
}

static const runtime_t runtime = {
    .program_ops = {launch, attend, signals_catch, output_show, ending, misuse_note_ambiguity},
    .open = open_house,
    .finish = finish,
    .close = close_house,
    .living = living,
    .each_wait = watchdog_each_wait};
REGISTRY_ADD(runtimes, runtime);
