/* What the trace says of a program's PMIx calls: each call with its attributes, and the functions
 * that have no wrapper. `check --used-by` reads both. */
#include "sim/program/preload/calls.h"

#include <ctype.h>

void call_trace(const char *event, const char *name, const char *text, const char *attributes)
{
    char *verb = mem_strdup(name + strlen("PMIx_"));
    for (char *at = verb; *at; at++)
        *at = (char)tolower(*at);
    world_trace(the_world, current_thread->rank->process, event, "verb", verb, "text", text,
                "attributes", attributes, NULL);
    free(verb);
}

void call_note_key(bytes_t *attributes, const char *key)
{
    pmix_key_t whole;
    PMIx_Load_key(whole, key);
    const attribute_t *attribute = attribute_with_key(whole);
    if (attribute)
        bytes_print(attributes, "%s%s", attributes->size ? " " : "", attribute->name);
}

static void note_infos(bytes_t *attributes, const pmix_info_t *infos, size_t count)
{
    for (size_t i = 0; infos && i < count; i++)
        call_note_key(attributes, infos[i].key);
}

void call_note_items(bytes_t *attributes, const void *items, size_t count, pmix_data_type_t type)
{
    const pmix_query_t *queries = items;
    const pmix_app_t *apps = items;
    if (type == PMIX_INFO)
        note_infos(attributes, items, count);
    for (size_t i = 0; type == PMIX_APP && apps && i < count; i++)
        note_infos(attributes, apps[i].info, apps[i].ninfo);
    for (size_t i = 0; type == PMIX_QUERY && queries && i < count; i++) {
        for (char **key = queries[i].keys; key && *key; key++)
            call_note_key(attributes, *key);
        note_infos(attributes, queries[i].qualifiers, queries[i].nqual);
    }
}

void call_trace_begun(const char *name, bytes_t *attributes)
{
    call_trace("call", name, name, attributes->size ? attributes->data : "");
    free(attributes->data);
}

/* The first rank of a job stands for the others. */
static void trace_imports(const object_t *object)
{
    uint32_t process = current_thread->rank->process;
    if (!world_tracing(the_world) ||
        cluster_job_of(world_cluster(the_world), process)->first_process != process)
        return;
    bytes_t names = {0};
    for (size_t i = 0; i < object->elf.relocation_count; i++) {
        const Elf64_Sym *symbol = elf_symbol_of(&object->elf, elf_relocation(&object->elf, i));
        const char *name = object->elf.strings + symbol->st_name;
        if (symbol->st_shndx == SHN_UNDEF && strncmp(name, "PMIx_", strlen("PMIx_")) == 0 &&
            !argv_has(wrapped_functions, name))
            bytes_print(&names, "%s%s", names.size ? " " : "", name);
    }
    if (names.size)
        world_trace(the_world, process, "imports", "functions", names.data, NULL);
    free(names.data);
}

LIBRARY_PREPARER(trace_imports);
