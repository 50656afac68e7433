/* A file that nothing makes is never found, so a step that looks for it would pass for ever. */
#include "conformance/script/validation/validation.h"
#include "conformance/script/verbs/control_files.h"
#include "sim/scenario/yaml/spelling.h"

/* Up to `length`, and without a slash at its end. */
static const char *plain_name(loader_t *loader, const ynode_t *name, size_t length)
{
    yaml_charge(loader, name, 0, length);
    length -= length && name->text[length - 1] == '/';
    return loader_format(loader, "%.*s", (int)length, name->text);
}

void note_files(validation_t *validation, const step_t *step)
{
    validation->makes_files |= step_is(step, "c") || step_is(step, "spawn");
    const ynode_t *name = step_is(step, "write_file") ? step_given(step, "name") : NULL;
    for (size_t length = 1; name && length <= name->size; length++)
        if (length == name->size || name->text[length - 1] == '/')
            name_set_add(&validation->files, plain_name(validation->loader, name, length));
}

void note_file_key(validation_t *validation, const char *key)
{
    /* Parts of the names of directives that say where to write. One given by its key may be any. */
    static const char *const parts[] = {"output_to", "tmpdir", "rendezvous", "report_uri", "pmix."};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        validation->makes_files |= strcasestr(key, parts[i]) != NULL;
}

void validate_files(validation_t *validation, const step_t *step)
{
    loader_t *loader = validation->loader;
    const ynode_t *name = step_is(step, "find_file") ? step_given(step, "name") : NULL;
    if (!name || validation->makes_files || !file_name_is_inside(name->text) ||
        is_intended(loader, name->text) ||
        name_set_may_have(&validation->files, plain_name(loader, name, name->size)))
        return;
    char *problem = unknown_name("file", name->text, nth_in_set, &validation->files);
    loader_fail(loader, name, "no write_file makes it: %s" IF_INTENDED,
                (char *)loader_own(loader, free, problem));
}
