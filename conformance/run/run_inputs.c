#include "conformance/run/run_inputs.h"

#include "conformance/system/paths.h"
#include "sim/program/executable.h"
#include "sim/scenario/yaml/inputs.h"

#include <fnmatch.h>
#include <link.h>

/* As in "--input=FILE", a name may follow a sign. */
static void note_word(const char *word)
{
    inputs_note(word);
    if (strchr(word, '='))
        inputs_note(strchr(word, '=') + 1);
}

static void note_command(const char *const *words)
{
    char *path = words && *words ? executable_find(*words) : NULL;
    inputs_note(path);
    free(path);
    for (; words && *words; words++)
        note_word(*words);
}

static void note_shell_command(const char *command)
{
    char **words = PMIx_Argv_split(command, ' ');
    note_command((const char *const *)words);
    PMIx_Argv_free(words);
}

/* Inside a simulated program, these include the program's own libraries. */
static int note_object(struct dl_phdr_info *object, size_t size, void *unused)
{
    inputs_note(object->dlpi_name);
    return 0;
}

static void note_steps(const ynode_t *node, bool names_files)
{
    if (node && node->kind == NODE_SCALAR && names_files)
        note_word(node->text);
    for (size_t i = 0; node && node->kind != NODE_SCALAR && i < node->count; i++)
        note_steps(node->items[i],
                   node->kind == NODE_LIST
                       ? names_files
                       : fnmatch("@(cmd|argv|*hostfile|*topology_file|*attachment_file)",
                                 node->keys[i]->text, FNM_EXTMATCH | FNM_CASEFOLD) == 0);
}

static bool has_old_output(const options_t *options)
{
    const char *const outputs[] = {options->output, options->trace, options->write_expect,
                                   options->save};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        if (outputs[i] && stat(outputs[i], &(struct stat){0}) == 0)
            return true;
    return false;
}

void run_inputs_note(const options_t *options, const suite_t *suite)
{
    if (!has_old_output(options))
        return;
    inputs_note(options->real.library);
    inputs_note(options->real.client_library);
    note_shell_command(options->real.launcher);
    note_shell_command(options->real.dvm);
    note_shell_command(options->real.wrap);
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        const cluster_t *cluster = &one->scenario->cluster;
        for (uint32_t job = 0; job < cluster->job_count; job++)
            for (uint32_t app = 0; app < cluster->jobs[job].app_count; app++)
                note_command(cluster->jobs[job].apps[app].program);
        note_steps(yaml_get(one->scenario->source, "steps"), false);
    }
    /* Last, so that a message has the name that the user gave. */
    inputs_note("/proc/self/exe");
    char *front = installed_path("bin/pmixsim");
    inputs_note(front);
    free(front);
    dl_iterate_phdr(note_object, NULL);
}
