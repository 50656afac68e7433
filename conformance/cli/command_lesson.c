/* `pmixsim lesson`: copies lessons out, and never over a file that is there. */
#include "conformance/cli/commands.h"
#include "conformance/run/results.h"
#include "conformance/system/output.h"
#include "conformance/teach/lessons.h"

#include "conformance/system/paths.h"
#include <errno.h>
#include <sys/stat.h>

/* NULL if it cannot be read. The caller frees it. */
static char *text_of(const char *path)
{
    char *text = NULL;
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    if (getdelim(&text, &(size_t){0}, '\0', file) < 0) {
        free(text);
        text = NULL;
    }
    fclose(file);
    return text;
}

static char *copy_out(const char *source, const char *path, bool quiet)
{
    struct stat there;
    output_file_t output;
    char *text = text_of(source), *error = NULL;
    if (!text)
        return mem_format("%s: cannot read it: %s", source, strerror(errno));
    if (lstat(path, &there) == 0) {
        char *theirs = S_ISREG(there.st_mode) ? text_of(path) : NULL;
        if (!theirs || strcmp(theirs, text) != 0)
            printf("%s: kept, with your changes; move it away for a fresh copy\n", path);
        else if (!quiet)
            printf("%s: already there\n", path);
        free(theirs);
    } else if (!(error = output_open(&output, path))) {
        fputs(text, output.file);
        if (!(error = output_close(&output)) && !quiet)
            printf("%s: copied\n", path);
    }
    free(text);
    return error;
}

static void suggest_command(const options_t *options, const json_t *lesson, const char *folder)
{
    bytes_t command = {0};
    char *path = lesson_path(lesson, folder, ".yaml");
    command_add(&command, options->program);
    command_add(&command, "explain");
    command_add(&command, path);
    printf("Read and run it with: %s\n", command.data);
    free(command.data);
    free(path);
}

int command_lesson(const options_t *options)
{
    if (!options->operand_count) {
        options_t listing = *options;
        listing.operands = (char *[]){"lessons", NULL};
        return command_list(&listing);
    }
    const char *folder = options->operands[1];
    bool pages = strcmp(options->format, "html") == 0, failed = false;
    if (options->operand_count > 2 || (folder && !*folder))
        return refuse_command(
            mem_strdup("pmixsim: lesson takes one lesson or \"all\", and then a folder"));
    if (!pages && strcmp(options->format, "text") != 0)
        return refuse_command(
            mem_strdup("pmixsim: a lesson comes as text, or with its page as html"));
    json_t *lessons = json_array();
    char *error = lessons_select(options->operands[0], lessons);
    if (!error && folder)
        error = make_folders(folder, ACCESSPERMS);
    for (size_t n = 0; !error && n < json_array_size(lessons); n++) {
        char *path = lesson_path(json_array_get(lessons, n), folder, ".yaml");
        error = copy_out(json_field(json_array_get(lessons, n), "file"), path, pages);
        free(path);
    }
    if (!error && pages)
        error = lesson_pages_write(options, lessons, folder, &failed);
    else if (!error && json_array_size(lessons) == 1)
        suggest_command(options, json_array_get(lessons, 0), folder);
    json_decref(lessons);
    if (error)
        return refuse_command(error);
    return failed ? EXIT_FAILED : EXIT_PASSED;
}
