#include "conformance/reproduce/opening.h"

#include "conformance/reproduce/c_text.h"
#include "conformance/reproduce/layout.h"
#include "conformance/system/shell_word.h"
#include "reports/format/facts.h"

#include <ctype.h>

static void add_paragraph(reproducer_t *reproducer, bytes_t *out, const char *first,
                          const char *words)
{
    layout_words(out, first, " * ", c_comment_text(reproducer, words));
}

static void add_note(reproducer_t *reproducer, bytes_t *out, const ynode_t *note)
{
    if (!note || !*note->text)
        return;
    bytes_print(out, " *\n");
    if (upstream_length(note->text) != strlen(note->text))
        add_paragraph(reproducer, out, " * ", note->text);
    for (const char *at = note->text; *at; at++) {
        size_t length =
            at == note->text || !isalnum((unsigned char)at[-1]) ? upstream_length(at) : 0;
        char *url =
            length ? upstream_url(reproducer_format(reproducer, "%.*s", (int)length, at)) : NULL;
        if (url)
            add_paragraph(reproducer, out, " * See ", url);
        at += length ? length - 1 : 0;
        free(url);
    }
}

static const char *as_word(reproducer_t *reproducer, const char *prefix, const char *name)
{
    bytes_t word = {0};
    command_add(&word, reproducer_format(reproducer, "%s%s", prefix, name));
    return c_comment_text(reproducer, reproducer_keep(reproducer, bytes_take(&word)));
}

/* The simulator takes its topology from a cluster file. Returns that argument, or "". */
static const char *add_cluster(reproducer_t *reproducer, bytes_t *out, const char *name)
{
    bytes_t node = {0};
    if (!reproducer->topology || strcmp(reproducer->topology, DEFAULT_TOPOLOGY) == 0)
        return "";
    const char *file = as_word(reproducer, "./", reproducer_format(reproducer, "%s.nodes", name));
    bytes_print(&node,
                "nodes: [{name: n, slots: %u, topology: ", reproducer_process_count(reproducer));
    bytes_quote(&node, reproducer->topology);
    bytes_print(out, " *     echo %s > %s\n",
                as_word(reproducer, reproducer_keep(reproducer, bytes_take(&node)), "}]"), file);
    return reproducer_format(reproducer, "%s ", file);
}

static void add_commands(reproducer_t *reproducer, bytes_t *out, const char *path, const char *code)
{
    const char *file = basename(path), *dot = strrchr(file, '.');
    bool is_c = dot && dot > file && strcmp(dot, ".c") == 0;
    const char *name =
        is_c ? reproducer_format(reproducer, "%.*s", (int)(dot - file), file) : "case";
    const char *source = as_word(reproducer, *name == '-' ? "./" : "", is_c ? file : "case.c"),
               *program = as_word(reproducer, "./", name);
    const char *hwloc = strstr(code, "\n#include <hwloc.h>\n") ? " hwloc" : "";
    uint32_t count = reproducer_process_count(reproducer);
    bytes_print(out, " *\n * On a library%s:\n",
                reproducer->hosted ? ", for which it is its own host"
                                   : ", with prterun or any other launcher that is built on it");
    bytes_print(out, " *     cc %s -o %s -pthread $(pkg-config --cflags --libs pmix%s)\n", source,
                program, hwloc);
    if (reproducer->hosted)
        bytes_print(out, " *     %s\n", program);
    else
        bytes_print(out, " *     prterun -n %u --map-by :oversubscribe %s\n", count, program);
    bytes_print(out, " * On the simulator pmixsim:\n");
    bytes_print(out, " *     cc %s -o %s -pthread $(pkg-config --cflags --libs pmixsim%s)\n",
                source, program, hwloc);
    const char *cluster = add_cluster(reproducer, out, name);
    bytes_print(out, " *     pmixsim run %s--profile %s -n %u -- %s\n", cluster,
                profile_name(reproducer->profile), count, program);
}

const char *c_opening(reproducer_t *reproducer, const char *path, const char *code)
{
    const case_t *subject = reproducer->subject;
    const scenario_t *scenario = reproducer->scenario;
    bytes_t out = {0};
    add_paragraph(reproducer, &out, "/* ",
                  reproducer_format(reproducer, "%s%s%s", scenario->id,
                                    *scenario->title ? ": " : "", scenario->title));
    for (size_t i = 0; i < subject->requirement_count; i++) {
        const requirement_t *requirement = subject->requirements[i];
        bytes_print(&out, " *\n");
        add_paragraph(reproducer, &out, " * ", requirement->statement);
        add_paragraph(reproducer, &out, " * ",
                      reproducer_format(reproducer, "Source: %s (%s, a \"%s\")",
                                        requirement->source, requirement->id,
                                        level_names[requirement->level]));
    }
    add_note(reproducer, &out, yaml_get(scenario->source, "note"));
    add_commands(reproducer, &out, path, code);
    bytes_print(&out, " *\n");
    add_paragraph(
        reproducer, &out, " * ",
        reproducer_format(reproducer,
                          "It exits with 0 if the behaviour is right, 1 if it is wrong, "
                          "and 77 if it could not be judged. "
                          "The test is the function steps(), and its helpers follow. pmixsim %s "
                          "wrote it from %s, for the profile %s.",
                          PMIXSIM_VERSION, basename(scenario->source->file),
                          profile_name(reproducer->profile)));
    bytes_print(&out, " */\n");
    return reproducer_keep(reproducer, bytes_take(&out));
}
