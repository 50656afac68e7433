#include "sim/program/preload/descriptor_table.h"

#include "sim/program/preload/stand_in.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

static int empty_pipe = -1;

static void release_table(void *table)
{
    free(((descriptor_table_t *)table)->descriptors);
}

static const part_kind_t table_part = {sizeof(descriptor_table_t), release_table};
INHERITED_PART(table_part, NULL, NULL);

descriptor_table_t *descriptor_table_find(const program_rank_t *rank)
{
    return parts_find(&rank->parts, &table_part);
}

descriptor_table_t *descriptor_table_of(program_rank_t *rank)
{
    return parts_get(&rank->parts, &table_part);
}

descriptor_t *descriptor_table_at(const descriptor_table_t *table, int descriptor)
{
    bool is_open =
        descriptor >= 0 && (size_t)descriptor < table->count && table->descriptors[descriptor].file;
    return is_open ? &table->descriptors[descriptor] : NULL;
}

int real_descriptor(int descriptor)
{
    if (!current_thread || descriptor < 0)
        return descriptor;
    const descriptor_table_t *table = descriptor_table_find(current_thread->rank);
    if (!table)
        return descriptor < STANDARD_STREAMS ? empty_pipe : -1;
    const descriptor_t *entry = descriptor_table_at(table, descriptor);
    if (!entry)
        return -1;
    return entry->real >= 0 ? entry->real : empty_pipe;
}

/* A rank that goes round the C library gives the kernel its own small numbers. With placeholders at
 * those, it gets EBADF and not another's file. */
__attribute__((constructor)) static void reserve_descriptors(void)
{
    enum { PLACEHOLDERS = 64, SHARE_OF_LIMIT = 4 };

    struct rlimit limit;
    int ends[2], last = REAL(open)("/dev/null", O_PATH | O_CLOEXEC);
    REAL(getrlimit)(RLIMIT_NOFILE, &limit);
    while (last >= 0 && last < PLACEHOLDERS && (rlim_t)last < limit.rlim_cur / SHARE_OF_LIMIT)
        last = REAL(fcntl)(last, F_DUPFD_CLOEXEC, last);
    if (REAL(pipe2)(ends, O_CLOEXEC) == 0) {
        empty_pipe = ends[0];
        REAL(close)(ends[1]);
    }
}
