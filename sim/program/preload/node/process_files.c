/* The files of /proc/PID that tell who a rank is. Its use of memory and time is shown as constant,
 * since the real process's would differ from run to run. */
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/image/program.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/affinity.h"
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/kernel_files.h"

#include <unistd.h>

enum { NAME_LENGTH = 15, KILOBYTES = 4096 };

static void print_words(bytes_t *out, char *const *words)
{
    for (; words && *words; words++)
        bytes_add(out, *words, strlen(*words) + 1);
}

static bool is_listed(const rank_thread_t *thread)
{
    return !thread->ended && thread != &thread->rank->progress;
}

static unsigned thread_count(const program_rank_t *rank)
{
    unsigned count = 0;
    for (const rank_thread_t *thread = &rank->main; thread; thread = thread->next)
        count += is_listed(thread);
    return count;
}

static void cmdline(bytes_t *out, program_rank_t *rank)
{
    print_words(out, rank->argv);
}

static void environment(bytes_t *out, program_rank_t *rank)
{
    print_words(out, rank == current_thread->rank ? environ : rank->environment);
}

static void comm(bytes_t *out, program_rank_t *rank)
{
    bytes_print(out, "%.*s\n", NAME_LENGTH, rank->argv[0] ? basename(rank->argv[0]) : "");
}

static void print_allowed(bytes_t *out, const char *what, hwloc_const_bitmap_t set,
                          hwloc_const_bitmap_t all)
{
    bytes_print(out, "%s_allowed:\t", what);
    machine_print_mask(out, set, all);
    bytes_print(out, "%s_allowed_list:\t", what);
    machine_print_list(out, set);
}

static void status(bytes_t *out, program_rank_t *rank)
{
    static const char *const sizes[] = {"Peak", "Size", "HWM", "RSS", "Data"};
    const user_t *user = user_of_process(rank->process);
    hwloc_obj_t root = hwloc_get_root_obj(machine_topology());
    pid_t pid = thread_id(&rank->main);
    bytes_print(out, "Name:\t");
    comm(out, rank);
    bytes_print(out, "State:\tR (running)\nTgid:\t%d\nPid:\t%d\nPPid:\t%d\nTracerPid:\t0\n", pid,
                pid, getppid());
    bytes_print(out, "Uid:\t%1$u\t%1$u\t%1$u\t%1$u\nGid:\t%2$u\t%2$u\t%2$u\t%2$u\n", user->uid,
                user->gid);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        bytes_print(out, "Vm%s:\t%8d kB\n", sizes[i], KILOBYTES);
    bytes_print(out, "Threads:\t%u\n", thread_count(rank));
    print_allowed(out, "Cpus", affinity_of(&rank->main), root->cpuset);
    print_allowed(out, "Mems", root->nodeset, root->nodeset);
}

static int pages(void)
{
    return (KILOBYTES << 10) / getpagesize();
}

/* The fields are numbered as in proc(5). */
static void statistics(bytes_t *out, program_rank_t *rank)
{
    enum { PPID = 4, PGRP, SESSION, THREADS = 20, VSIZE = 23, RSS, PROCESSOR = 39, LAST = 52 };

    pid_t pid = thread_id(&rank->main);
    const int fields[LAST + 1] = {[PPID] = getppid(),
                                  [PGRP] = pid,
                                  [SESSION] = pid,
                                  [THREADS] = (int)thread_count(rank),
                                  [VSIZE] = KILOBYTES << 10,
                                  [RSS] = pages(),
                                  [PROCESSOR] = hwloc_bitmap_first(affinity_of(&rank->main))};
    bytes_print(out, "%d (", pid);
    comm(out, rank);
    out->data[out->size - 1] = ')';
    bytes_print(out, " R");
    for (int i = PPID; i <= LAST; i++)
        bytes_print(out, " %d%s", fields[i], i == LAST ? "\n" : "");
}

static void statm(bytes_t *out, program_rank_t *rank)
{
    bytes_print(out, "%1$d %1$d 0 0 0 %1$d 0\n", pages());
}

static const struct {
    const char *name;
    void (*print)(bytes_t *out, program_rank_t *rank);
} files[] = {{"/cmdline", cmdline}, {"/environ", environment}, {"/comm", comm},
             {"/status", status},   {"/stat", statistics},     {"/statm", statm}};

/* A thread that has ended leaves the list, and its folder is always empty. */
static void list_threads(const program_rank_t *rank, const char *folder, char *room)
{
    const rank_thread_t *const lists[] = {rank->ended_threads, &rank->main};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const rank_thread_t *thread = lists[i]; thread; thread = thread->next) {
            char *name = mem_format("%s/%d", folder, thread_id(thread));
            if (is_listed(thread))
                folders_make(ROOT_OF_NODE, name);
            else if (thread->ended && folders_path(ROOT_OF_NODE, name, room))
                rmdir(room);
            free(name);
        }
    }
}

/* The links serve only to be listed. */
static void list_descriptors(const program_rank_t *rank, const char *folder, char *room)
{
    const descriptor_table_t *table = descriptor_table_find(rank);
    folders_make(ROOT_OF_NODE, folder);
    for (size_t i = 0; i < (table ? table->count : STANDARD_STREAMS); i++) {
        char *name = mem_format("%s/%zu", folder, i);
        if (!table || descriptor_table_at(table, (int)i))
            folders_link(ROOT_OF_NODE, name, "/dev/null");
        else if (folders_path(ROOT_OF_NODE, name, room))
            unlink(room);
        free(name);
    }
}

static void make_process_folder(uint32_t process)
{
    char *name = mem_format("/proc/%d", sim_process_pid(world_process(the_world, process)));
    if (folders_is_first(ROOT_OF_NODE, name))
        folders_make(ROOT_OF_NODE, name);
    free(name);
}

const char *process_list(char *room)
{
    const cluster_t *cluster = the_world->cluster;
    uint32_t node = machine_index();
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            make_process_folder(job->first_process + job_rank_on(job, node, i));
    return folders_path(ROOT_OF_NODE, "/proc", room);
}

static void link_executable(const program_rank_t *rank, const char *name)
{
    make_process_folder(rank->process);
    folders_link(ROOT_OF_NODE, name, rank->image.program->object->path);
}

const char *process_file(program_rank_t *rank, const char *rest, char *room)
{
    char *name = mem_format("/proc/%d%s", thread_id(&rank->main), rest);
    bool known = true;
    if (!*rest)
        make_process_folder(rank->process);
    else if (strcmp(rest, "/fd") == 0)
        list_descriptors(rank, name, room);
    else if (strcmp(rest, "/task") == 0)
        list_threads(rank, name, room);
    else if (strcmp(rest, "/exe") == 0 && rank->image.program != program_first())
        link_executable(rank, name);
    else
        known = false;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (strcmp(rest, files[i].name) != 0)
            continue;
        bytes_t text = {0};
        files[i].print(&text, rank);
        folders_write(ROOT_OF_NODE, name, &text);
        known = true;
    }
    const char *path = known ? folders_path(ROOT_OF_NODE, name, room) : NULL;
    free(name);
    return path;
}
