#include "sim/program/preload/image/start_record.h"

#include <pmix.h>

start_record_t *start_record;

REGISTRY_DECLARE(inherited_parts);

/* The beginnings of the names of the calls that a shared start may make. Each gives all ranks the
 * same result, or changes only memory or an inherited part, or makes a note of its own. */
static const char *const common_calls[] = {"pthread_mutex_",
                                           "pthread_cond_",
                                           "pthread_rwlock_",
                                           "pthread_key_",
                                           "pthread_once",
                                           "sem_init",
                                           "sem_wait",
                                           "sem_trywait",
                                           "sem_clockwait",
                                           "sem_timedwait",
                                           "sem_post",
                                           "sem_destroy",
                                           "a futex",
                                           "clock_gettime",
                                           "time",
                                           "getrandom",
                                           "getentropy",
                                           "syscall",
                                           "open",
                                           "fopen",
                                           "fdopen",
                                           "close",
                                           "fclose",
                                           "read",
                                           "lseek",
                                           "fcntl",
                                           "ioctl",
                                           "dup",
                                           "epoll_create",
                                           "dlopen",
                                           "sigaction",
                                           "sigaltstack",
                                           "setlocale",
                                           "getpwuid_r",
                                           "pthread_getattr_np"};

void start_note_call(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(common_calls); i++)
        if (strncmp(name, common_calls[i], strlen(common_calls[i])) == 0)
            return;
    start_note_identity();
}

void start_note_path(const char *path)
{
    PMIx_Argv_append_unique_nosize(&start_record->paths, path);
}

void start_note_variable_read(const char *name)
{
    PMIx_Argv_append_unique_nosize(&start_record->variables_read, name);
}

void start_note_variable_set(const char *entry)
{
    PMIx_Argv_append_nosize(&start_record->variables_set, entry);
}

void inherit_pointer(void *to, const void *from)
{
    *(void **)to = *(void *const *)from;
}

bool inherited_parts_cover(const parts_t *parts)
{
    size_t count = 0;
    const inherited_part_t *inherited;
    REGISTRY_EACH (inherited_parts, inherited) {
        const void *part = parts_find(parts, inherited->kind);
        if (part && (!inherited->is_idle || inherited->is_idle(part)))
            count++;
    }
    return count == parts_count(parts);
}

void inherited_parts_copy(parts_t *to, const parts_t *from)
{
    const inherited_part_t *inherited;
    REGISTRY_EACH (inherited_parts, inherited) {
        const void *part = parts_find(from, inherited->kind);
        if (part && inherited->copy)
            inherited->copy(parts_get(to, inherited->kind), part);
    }
}
