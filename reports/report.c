#include "reports/report.h"

#include <string.h>

const char *const report_formats[] = {"text", "json", NULL};

static const char *field(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

/* Indents each line, and keeps a user's control characters from the terminal. */
static void write_lines(const char *text, const char *indent, FILE *out)
{
    for (; *text; text++) {
        if (*text == '\n' && indent)
            fprintf(out, "\n%s", indent);
        else if ((unsigned char)*text < ' ' || *text == 0x7f)
            fprintf(out, "\\x%02x", *text);
        else
            fputc(*text, out);
    }
}

static const struct {
    const char *name, *label, *summary, *colour;
} verdicts[] = {
    {"pass", "PASS", "passed", "32"},     {"fail", "FAIL", "failed", "31"},
    {"hang", "HANG", "hung", "31"},       {"crash", "CRASH", "crashed", "31"},
    {"error", "ERROR", "in error", "35"}, {"unsupported", "UNSUPPORTED", "unsupported", "33"},
    {"skip", "SKIP", "skipped", "33"}};

enum { VERDICTS = sizeof(verdicts) / sizeof(verdicts[0]) };

static void write_text(const json_t *results, const report_style_t *style, FILE *out)
{
    const json_t *cases = json_object_get(results, "cases");
    size_t counts[VERDICTS] = {0};
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *one = json_array_get(cases, i);
        size_t verdict = 0;
        while (verdict < VERDICTS - 1 && strcmp(verdicts[verdict].name, field(one, "verdict")) != 0)
            verdict++;
        counts[verdict]++;
        if (!verdict && !style->show_passes)
            continue;
        if (style->colour)
            fprintf(out, "\033[%sm%s\033[0m ", verdicts[verdict].colour, verdicts[verdict].label);
        else
            fprintf(out, "%s ", verdicts[verdict].label);
        write_lines(field(one, "id"), NULL, out);
        fputs(field(one, "title")[0] ? ": " : "", out);
        write_lines(field(one, "title"), NULL, out);
        if (verdict) {
            fputs("\n  ", out);
            write_lines(field(one, "message"), "  ", out);
            fputs("\n  replay: ", out);
            write_lines(field(one, "replay"), NULL, out);
        }
        fputc('\n', out);
    }
    for (size_t verdict = 0; verdict < VERDICTS; verdict++)
        if (counts[verdict] || verdict < 2)
            fprintf(out, "%s%zu %s", verdict ? ", " : "", counts[verdict],
                    verdicts[verdict].summary);
    fputc('\n', out);
}

void report_write(const json_t *results, const char *format, const report_style_t *style, FILE *out)
{
    if (strcmp(format, "json") != 0)
        write_text(results, style, out);
    else if (json_dumpf(results, out, JSON_INDENT(2)) == 0)
        fputc('\n', out);
}
