#include "conformance/targets/real/backtrace.h"

#include "conformance/targets/link/crash_file.h"
#include "sim/engine/json_text.h"
#include "sim/program/source_lines.h"

#include <gnu/lib-names.h>
#include <pmixsim/mem.h>
#include <stdio.h>

typedef struct {
    size_t count;
    unsigned long offsets[MAX_CRASH_FRAMES];
    char *symbols[MAX_CRASH_FRAMES], *objects[MAX_CRASH_FRAMES];
    source_line_t sources[MAX_CRASH_FRAMES];
} crash_stack_t;

static int read_stack(FILE *file, crash_stack_t *stack)
{
    char *line = NULL, *rest;
    size_t size = 0;
    int signal = getline(&line, &size, file) > 0 ? (int)strtol(line, NULL, 10) : 0;
    for (; stack->count < MAX_CRASH_FRAMES && getline(&line, &size, file) > 0; stack->count++) {
        stack->offsets[stack->count] = strtoul(line, &rest, 16);
        rest += *rest == ' ';
        const char *symbol = strsep(&rest, " ");
        if (!rest)
            break;
        stack->symbols[stack->count] = mem_strdup(symbol);
        stack->objects[stack->count] = mem_strdup(strsep(&rest, "\n"));
    }
    free(line);
    return signal;
}

static void add_frame(const crash_stack_t *stack, size_t n, json_t *lines)
{
    const source_line_t *source = &stack->sources[n];
    const char *function = source->function ? source->function : stack->symbols[n];
    bytes_t text = {0};
    bytes_print(&text, "#%zu ", n);
    if (strcmp(function, CRASH_FILE_UNKNOWN) != 0)
        bytes_print(&text, "%s ", function);
    if (source->line)
        bytes_print(&text, "at %s ", source->line);
    if (strcmp(stack->objects[n], CRASH_FILE_UNKNOWN) == 0)
        bytes_print(&text, "(%#lx)", stack->offsets[n]);
    else
        bytes_print(&text, "(%s+%#lx)", basename(stack->objects[n]), stack->offsets[n]);
    json_array_append_new(lines, json_text(text.data));
    free(text.data);
}

/* Whether the object is ours or the C library, and so no part of the target. */
static bool is_scaffolding(const char *object, const char *helper)
{
    return strcmp(object, helper) == 0 || strcmp(basename(object), LIBC_SO) == 0;
}

/* Takes the neighbouring frames that are in one object, and returns the place after them. */
static size_t add_frames(crash_stack_t *stack, size_t first, const char *helper, json_t *lines)
{
    const char *object = stack->objects[first];
    size_t end = first + 1;
    while (end < stack->count && strcmp(stack->objects[end], object) == 0)
        end++;
    /* Reading the debugging information of those takes longer than a whole case. */
    if (!is_scaffolding(object, helper))
        source_lines_find(object, stack->offsets + first, end - first, stack->sources + first);
    for (size_t n = first; n < (strcmp(object, helper) == 0 ? first + 1 : end); n++)
        add_frame(stack, n, lines);
    return end;
}

int backtrace_read(const char *address, const char *helper, json_t *lines)
{
    char *path = mem_format("%s" CRASH_FILE_SUFFIX, address);
    FILE *file = fopen(path, "re");
    free(path);
    if (!file)
        return 0;
    crash_stack_t stack = {0};
    int signal = read_stack(file, &stack);
    fclose(file);
    /* Of the frames that only lead up to the library's, the innermost is enough. */
    size_t shown = stack.count;
    while (shown > 1 && is_scaffolding(stack.objects[shown - 1], helper) &&
           is_scaffolding(stack.objects[shown - 2], helper))
        shown--;
    for (size_t n = 0; n < (shown > 1 ? shown : stack.count);)
        n = add_frames(&stack, n, helper, lines);
    for (size_t n = 0; n < stack.count; n++) {
        free(stack.symbols[n]);
        free(stack.objects[n]);
        free(stack.sources[n].function);
        free(stack.sources[n].line);
    }
    return signal;
}
