#include "sim/program/preload/python/template.h"

#include "sim/program/preload/python/start_heap.h"

#include <sys/stat.h>
#include <unistd.h>

/* Each takes about as much memory as two interpreters. */
enum { MOST_TEMPLATES = 64 };

struct template
{
    template_t *next;
    char **variables_read, **variables_set; /* as in start_record_t */
    char **values;                          /* of the first; NULL for one that was not set */
    char **paths;                           /* as in start_record_t */
    bytes_t files;                          /* what was at those */
    uint32_t checked_for;                   /* the last job to find the same there */

    start_heap_t *heap;
    image_t image;
    thread_locals_t thread_locals;
    parts_t rank_parts, thread_parts;
    const rank_hooks_t **hooks;
    size_t hook_count;
    uint32_t interpreter_calls;
};

static size_t template_count;

/* As getenv. */
static const char *value_in(char **environment, const char *name)
{
    size_t length = strlen(name);
    for (char **entry = environment; *entry; entry++)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    return NULL;
}

bool template_is_possible(void)
{
    return template_count < MOST_TEMPLATES && inherited_parts_cover(&current_thread->parts) &&
           inherited_parts_cover(&current_thread->rank->parts);
}

static void keep_variables(template_t *template, start_record_t *record, char **environment)
{
    size_t count = (size_t)PMIx_Argv_count(record->variables_read);
    template->variables_read = record->variables_read;
    template->variables_set = record->variables_set;
    record->variables_read = record->variables_set = NULL;
    template->values = mem_array(count, sizeof(char *));
    for (size_t i = 0; i < count; i++)
        template->values[i] = mem_strdup(value_in(environment, template->variables_read[i]));
}

/* A folder counts only as being there: Python itself notices when one has changed. */
static bytes_t describe_files(char **paths)
{
    bytes_t text = {0};
    for (char **path = paths; path && *path; path++) {
        struct stat status = {0};
        stat(*path, &status);
        bytes_add(&text, &status.st_mode, sizeof(status.st_mode));
        if (S_ISREG(status.st_mode)) {
            bytes_add(&text, &status.st_size, sizeof(status.st_size));
            bytes_add(&text, &status.st_ctim, sizeof(status.st_ctim));
        }
    }
    return text;
}

/* As its first process. */
static uint32_t own_job(void)
{
    return cluster_job_of(the_world->cluster, current_thread->rank->process)->first_process;
}

/* The ranks of a job start together, but a later job may rely on what an earlier one has written.
 */
static bool has_current_files(template_t *template)
{
    if (template->checked_for == own_job())
        return true;
    bytes_t now = describe_files(template->paths);
    bool same = now.size == template->files.size &&
                (!now.size || memcmp(now.data, template->files.data, now.size) == 0);
    free(now.data);
    if (same)
        template->checked_for = own_job();
    return same;
}

bool template_make(template_t **list, start_record_t *record, char **environment)
{
    rank_thread_t *self = current_thread;
    program_rank_t *rank = self->rank;
    start_heap_t *heap = start_heap_keep();
    if (!heap)
        return false;
    template_t *template = NEW(template_t);
    *template = (template_t){
        .next = *list,
        .paths = PMIx_Argv_copy(record->paths),
        .files = describe_files(record->paths),
        .checked_for = own_job(),
        .heap = heap,
        .hooks = mem_copy((const void *)rank->hooks, rank->hook_count * sizeof(void *)),
        .hook_count = rank->hook_count,
        .interpreter_calls = self->interpreter_calls};
    keep_variables(template, record, environment);
    for (size_t i = 0; i < rank->image.scope->own.count; i++)
        globals_settle(&rank->image.scope->own.items[i]->globals);
    image_copy(&template->image, &rank->image);
    thread_locals_save(&rank->image, &template->thread_locals);
    inherited_parts_copy(&template->rank_parts, &rank->parts);
    inherited_parts_copy(&template->thread_parts, &self->parts);
    *list = template;
    template_count++;
    return true;
}

static bool suits(template_t *template)
{
    for (size_t i = 0; template->variables_read && template->variables_read[i]; i++) {
        const char *own = value_in(environ, template->variables_read[i]),
                   *known = template->values[i];
        if (own && known ? strcmp(own, known) != 0 : own != known)
            return false;
    }
    return has_current_files(template);
}

bool template_inherit(template_t *list)
{
    template_t *template = list;
    while (template && !suits(template))
        template = template->next;
    if (!template)
        return false;
    rank_thread_t *self = current_thread;
    program_rank_t *rank = self->rank;
    image_copy(&rank->image, &template->image);
    image_put_in_place(&rank->image);
    thread_locals_load(&rank->image, &template->thread_locals);
    start_heap_inherit(template->heap);
    inherited_parts_copy(&rank->parts, &template->rank_parts);
    inherited_parts_copy(&self->parts, &template->thread_parts);
    self->interpreter_calls = template->interpreter_calls;
    for (size_t i = 0; i < template->hook_count; i++) {
        rank_add_hooks(rank, template->hooks[i]);
        if (template->hooks[i]->begin_turn)
            template->hooks[i]->begin_turn(self);
    }
    for (char **entry = template->variables_set; entry && *entry; entry++)
        putenv(mem_strdup(*entry));
    return true;
}
