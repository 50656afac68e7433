#include "reports/story/race.h"

#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/memory.h"
#include "reports/story/prose.h"

#include <stdlib.h>
#include <string.h>

/* In columns of a terminal. */
enum { PAGE_WIDTH = 100, WIDEST_CELL = 36, GAP = 2 };

/* The first column names the steps, and the first row the outcomes. The last row has verdicts. */
static size_t row_count(const json_t *race)
{
    return json_array_size(json_object_get(race, "steps")) + 2;
}

static size_t column_count(const json_t *race)
{
    return json_array_size(json_object_get(race, "verdicts")) + 1;
}

static const char *text_at(const json_t *list, size_t index)
{
    const char *text = json_string_value(json_array_get(list, index));
    return text ? text : "";
}

static void write_step(const json_t *step, FILE *out)
{
    if (json_object_get(step, "line"))
        fprintf(out, "line %lld, ", json_integer_value(json_object_get(step, "line")));
    escape_line(json_field(step, "process"), out);
    fputs(": ", out);
    escape_line(json_field(step, "what"), out);
}

/* The caller frees it. */
static char *cell_at(const json_t *race, size_t row, size_t column)
{
    const json_t *step = row ? json_array_get(json_object_get(race, "steps"), row - 1) : NULL;
    written_t written;
    FILE *out = memory_stream(&written);
    if (!row && column) {
        fprintf(out, "outcome %zu", column);
    } else if (row && column) {
        char *text = abridged(
            text_at(step ? json_object_get(step, "results") : json_object_get(race, "verdicts"),
                    column - 1));
        escape_line(text, out);
        free(text);
    } else if (step) {
        write_step(step, out);
    } else if (row) {
        fputs("verdict", out);
    }
    fclose(out);
    return written.text;
}

/* The caller frees it. */
static char *summary_of(const json_t *race)
{
    const json_t *steps = json_object_get(race, "steps");
    long long distinct = json_integer_value(json_object_get(race, "distinct")),
              more_steps = json_integer_value(json_object_get(race, "step_count")) -
                           (long long)json_array_size(steps);
    written_t written;
    FILE *out = memory_stream(&written);
    if (json_is_true(json_object_get(race, "complete")))
        fprintf(out, "This is a race. Its orders have %lld outcomes in all", distinct);
    else
        fprintf(out,
                "This is a race. Not every order was tried, and those that were have %lld outcomes",
                distinct);
    if (distinct >= (long long)column_count(race))
        fprintf(out, ", of which %zu are shown", column_count(race) - 1);
    if (json_array_size(steps)) {
        fputs(". They part at ", out);
        write_step(json_array_get(steps, 0), out);
    }
    if (more_steps > 0)
        fprintf(out, ". They also differ in %lld step%s below the table's last", more_steps,
                more_steps == 1 ? "" : "s");
    fputs(". `pmixsim explore --exhaustive` saves a replay of each.", out);
    fclose(out);
    return written.text;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* How many bytes of the text fit that many characters, up to a space if there is one. */
static size_t fitting(const char *text, size_t width, size_t *characters)
{
    size_t size = 0, at_space = 0, before_space = 0;
    for (*characters = 0; text[size] && *characters < width; ++*characters) {
        while (continues_character(text[++size]))
            continue;
        if (text[size] == ' ') {
            at_space = size;
            before_space = *characters + 1;
        }
    }
    if (!text[size] || !at_space)
        return size;
    *characters = before_space;
    return at_space;
}

static size_t width_of(const json_t *race, size_t column)
{
    size_t widest = 0, characters;
    for (size_t row = 0; row < row_count(race); row++) {
        char *text = cell_at(race, row, column);
        fitting(text, WIDEST_CELL, &characters);
        widest = characters > widest ? characters : widest;
        free(text);
    }
    return widest;
}

/* The first column, and then `count` from `first` on. A cell goes on in the lines below. */
static void write_text_row(const json_t *race, size_t row, size_t first, size_t count, FILE *out)
{
    size_t *done = need_memory(calloc(count + 1, sizeof(size_t)));
    for (bool more = true; more; fputc('\n', out)) {
        size_t pad = GAP, characters;
        more = false;
        for (size_t i = 0; i <= count; i++) {
            size_t column = i ? first + i - 1 : 0, width = width_of(race, column);
            char *text = cell_at(race, row, column);
            size_t size = fitting(text + done[i], width, &characters);
            if (size)
                fprintf(out, "%*s%.*s", (int)pad, "", (int)size, text + done[i]);
            pad = (size ? 0 : pad) + width - characters + GAP;
            done[i] += size + strspn(text + done[i] + size, " ");
            more |= text[done[i]] != '\0';
            free(text);
        }
    }
    free(done);
}

void race_text_write(const json_t *story, FILE *out)
{
    const json_t *race = json_object_get(story, "race");
    if (!race)
        return;
    char *summary = summary_of(race);
    escape_wrapped("", "", summary, out);
    free(summary);
    for (size_t first = 1, count; first < column_count(race); first += count) {
        size_t width = GAP + width_of(race, 0);
        for (count = 0; first + count < column_count(race); count++)
            if ((width += GAP + width_of(race, first + count)) > PAGE_WIDTH && count)
                break;
        fputc('\n', out);
        for (size_t row = 0; row < row_count(race); row++)
            write_text_row(race, row, first, count, out);
    }
    fputc('\n', out);
}

void race_html_write(const json_t *story, FILE *out)
{
    const json_t *race = json_object_get(story, "race");
    if (!race)
        return;
    char *summary = summary_of(race);
    fputs("<section class=race><h2>Other orders</h2>\n", out);
    prose_write(summary, strlen(summary), out);
    free(summary);
    fputs("<div tabindex=0 role=region aria-label=Outcomes><table>\n", out);
    for (size_t row = 0; row < row_count(race); row++) {
        fputs(row == 1 && row_count(race) > 2 ? "<tr class=parting>" : "<tr>", out);
        for (size_t column = 0; column < column_count(race); column++) {
            char *text = cell_at(race, row, column);
            fputs(!row == !column ? "<td>" : "<th", out);
            if (!row != !column)
                fputs(row ? " scope=row>" : " scope=col>", out);
            escape_markup(text, out);
            free(text);
        }
        fputc('\n', out);
    }
    fputs("</table></div></section>\n", out);
}
