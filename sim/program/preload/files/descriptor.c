/* The life of a rank's descriptors and of the files that they name. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/files/lock_table.h"
#include "sim/program/preload/libc/resource_limits.h"
#include "sim/program/preload/parking.h"

#include <utlist.h>

typedef struct {
    open_file_t *files; /* also those that only a waiting thread still holds */
    ino_t last_inode;
} rank_files_t;

/* While the run's ranks are being freed, a file's peer may belong to one that is gone. */
static bool releasing;

static void release_files(void *part)
{
    rank_files_t *own = part;
    releasing = true;
    while (own->files) {
        open_file_t *file = own->files;
        DL_DELETE(own->files, file);
        epoll_forget(file);
        file->kind->close(file);
    }
    releasing = false;
}

static const part_kind_t files_part = {sizeof(rank_files_t), release_files};

/* A new table has the same: the standard streams, which come first, each under its number alone. */
static bool has_only_standard_streams(const void *part)
{
    const open_file_t *file = ((const rank_files_t *)part)->files;
    for (int i = 0; i < STANDARD_STREAMS; i++, file = file->next)
        if (!file || file != descriptor_file(i) || file->kind != &standard_stream_kind ||
            file->references != 1)
            return false;
    return !file;
}

INHERITED_PART(files_part, NULL, has_only_standard_streams);

void open_file_changed(open_file_t *file)
{
    if (releasing || file->rank->ended)
        return;
    if (file->awaited && open_file_events(file, file->awaited)) {
        file->awaited = 0;
        rank_wake_threads(file->rank, file, UINT_MAX);
    }
    if (file->polled && open_file_events(file, file->polled)) {
        file->polled = 0;
        rank_wake_threads(file->rank, descriptor_table_of(file->rank), UINT_MAX);
    }
    epoll_note_change(file);
    parking_note_activity(file->rank);
}

static void close_file(open_file_t *file)
{
    rank_files_t *own = parts_get(&file->rank->parts, &files_part);
    DL_DELETE(own->files, file);
    epoll_forget(file);
    lock_table_forget(file);
    file->kind->close(file);
}

bool open_file_drop(open_file_t *file)
{
    if (--file->references)
        return true;
    close_file(file);
    return false;
}

/* The threads of a rank that has ended never give up their references. */
static void close_all(program_rank_t *rank)
{
    const rank_files_t *own = parts_get(&rank->parts, &files_part);
    descriptor_table_t *table = descriptor_table_of(rank);
    free(table->descriptors);
    *table = (descriptor_table_t){0};
    while (own->files)
        close_file(own->files);
}

static void put(program_rank_t *rank, int descriptor, descriptor_t entry)
{
    descriptor_table_t *table = descriptor_table_of(rank);
    while (table->count <= (size_t)descriptor)
        (void)PUSH(table->descriptors, table->count);
    table->descriptors[descriptor] = entry;
    entry.file->references++;
    if (!entry.file->inode) {
        rank_files_t *own = parts_get(&rank->parts, &files_part);
        entry.file->inode = ++own->last_inode;
        DL_APPEND(own->files, entry.file);
    }
}

descriptor_table_t *descriptor_own_table(void)
{
    static const rank_hooks_t hooks = {.ended = close_all};
    program_rank_t *rank = current_thread->rank;
    descriptor_table_t *table = descriptor_table_find(rank);
    if (table)
        return table;
    for (int i = 0; i < STANDARD_STREAMS; i++)
        put(rank, i, (descriptor_t){.file = standard_stream_new(rank, i), .real = -1});
    rank_add_hooks(rank, &hooks);
    return descriptor_table_of(rank);
}

descriptor_t *descriptor_entry(int descriptor)
{
    return current_thread ? descriptor_table_at(descriptor_own_table(), descriptor) : NULL;
}

open_file_t *descriptor_file(int descriptor)
{
    const descriptor_t *entry = descriptor_entry(descriptor);
    return entry ? entry->file : NULL;
}

open_file_t *descriptor_virtual_file(int descriptor)
{
    const descriptor_t *entry = descriptor_entry(descriptor);
    return entry && entry->real < 0 ? entry->file : NULL;
}

int descriptor_find_free(int lowest)
{
    descriptor_table_t *table = descriptor_own_table();
    while (descriptor_table_at(table, table->first_free))
        table->first_free++;
    int descriptor = lowest > table->first_free ? lowest : table->first_free;
    while (descriptor_table_at(table, descriptor))
        descriptor++;
    if ((rlim_t)descriptor >= rank_limit(current_thread->rank, RLIMIT_NOFILE).rlim_cur)
        return fail_with(EMFILE);
    return descriptor;
}

void descriptor_set(int descriptor, descriptor_t entry)
{
    descriptor_close(descriptor);
    put(current_thread->rank, descriptor, entry);
    streams_follow(descriptor, entry.real);
}

int descriptor_add(open_file_t *file, bool close_on_exec)
{
    int descriptor = descriptor_find_free(0);
    if (descriptor < 0) {
        file->kind->close(file);
        return fail_with(EMFILE);
    }
    descriptor_set(descriptor, (descriptor_t){file, -1, close_on_exec});
    return descriptor;
}

bool descriptor_close(int descriptor)
{
    descriptor_table_t *table = descriptor_own_table();
    descriptor_t *entry = descriptor_table_at(table, descriptor);
    if (!entry)
        return false;
    open_file_t *file = entry->file;
    lock_table_note_close(descriptor);
    streams_follow(descriptor, -1);
    entry->file = NULL;
    if (descriptor < table->first_free)
        table->first_free = descriptor;
    open_file_drop(file);
    return true;
}
