/* Runs as stories, for a terminal. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/memory.h"
#include "reports/story/race.h"
#include "reports/story/story.h"

#include <stdlib.h>
#include <string.h>

/* A note keeps the lines that its author gave it. */
static void write_note(const char *lead, const char *note, FILE *out)
{
    for (size_t length; *note; note += length + (note[length] == '\n')) {
        char *line = need_memory(strndup(note, length = strcspn(note, "\n")));
        escape_wrapped(length ? lead : "", lead, line, out);
        free(line);
    }
}

static void write_entry(const json_t *entry, size_t number, FILE *out)
{
    const json_t *reasons = json_object_get(entry, "reasons");
    char lead[32];
    write_note("     # ", json_field(entry, "note"), out);
    snprintf(lead, sizeof(lead), "%3zu. ", number);
    escape_wrapped(lead, "     ", json_field(entry, "text"), out);
    for (size_t i = 0; i < json_array_size(reasons); i++)
        escape_wrapped("     - ", "       ", json_field(json_array_get(reasons, i), "text"), out);
    if (json_object_get(entry, "expected"))
        escape_wrapped("     ! The scenario expects ", "       ", json_field(entry, "expected"),
                       out);
}

static void write_paragraphs(const json_t *list, FILE *out)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        escape_wrapped("", "  ", json_string_value(json_array_get(list, i)), out);
    if (json_array_size(list))
        fputc('\n', out);
}

void story_text_write(const json_t *document, const report_style_t *style, FILE *out)
{
    const json_t *result;
    size_t n;
    json_array_foreach (json_object_get(document, "cases"), n, result) {
        const json_t *story = json_object_get(result, "story"),
                     *entries = json_object_get(story, "beats");
        fputs(n ? "\n\n" : "", out);
        escape_line(json_field(result, *json_field(result, "title") ? "title" : "id"), out);
        fprintf(out, " (profile %s)\n\n", json_field(story ? story : document, "profile"));
        write_note("", json_field(story, "note"), out);
        fputs(json_object_get(story, "note") ? "\n" : "", out);
        write_paragraphs(json_object_get(story, "cast"), out);
        for (size_t i = 0; i < json_array_size(entries); i++)
            write_entry(json_array_get(entries, i), i + 1, out);
        fputs(json_array_size(entries) ? "\n" : "", out);
        write_paragraphs(json_object_get(story, "notices"), out);
        race_text_write(story, out);
        text_write_case(result, style, out);
    }
}
