#include "sim/program/source_lines.h"

#include <limits.h>
#include <pmixsim/mem.h>
#include <stdio.h>

#define OBJECT_VARIABLE "PMIXSIM_OBJECT"

static source_line_t read_answer(FILE *answers)
{
    char function[PATH_MAX], line[PATH_MAX];
    /* Without a file, the function is only the nearest that the object exports. */
    if (!answers || !fgets(function, sizeof(function), answers) ||
        !fgets(line, sizeof(line), answers) || strstr(line, "??"))
        return (source_line_t){0};
    const char *rest = strstr(line, " (discriminator");
    int length = (int)(rest ? (size_t)(rest - line) : strcspn(line, "\n"));
    return (source_line_t){mem_format("%.*s", (int)strcspn(function, "\n"), function),
                           strstr(line, ":?") ? NULL : mem_format("%.*s", length, line)};
}

void source_lines_find(const char *object, const unsigned long *offsets, size_t count,
                       source_line_t *found)
{
    bytes_t command = {0};
    /* The shell gets the path as a variable, so that it stays text. */
    setenv(OBJECT_VARIABLE, object, true);
    bytes_print(&command, "addr2line 2>/dev/null -s -f -e \"$" OBJECT_VARIABLE "\"");
    for (size_t i = 0; i < count; i++)
        bytes_print(&command, " %#lx", offsets[i]);
    FILE *answers = popen(command.data, "r");
    unsetenv(OBJECT_VARIABLE);
    free(command.data);
    for (size_t i = 0; i < count; i++)
        found[i] = read_answer(answers);
    if (answers)
        pclose(answers);
}
