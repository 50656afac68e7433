#include "conformance/run/observed.h"

#include "conformance/run/results.h"

#include <regex.h>

enum { MAX_LINES = 64 };

/* What differs from one run or machine to the next. An earlier row goes first. */
static const struct {
    const char *pattern, *replacement;
} incidentals[] = {
    {"[^ \"]*/pmixsim[-.][A-Za-z0-9]{6}\\b", "<folder>"},
    {"\\b0x[0-9a-f]{9,16}\\b", "<address>"},
    {"\\b[0-9]+(\\.[0-9]+)? ?(us|ms|s)\\b", "<time>"},
    {"127\\.0\\.0\\.1:[0-9]+", "<address>"},
    {"\\{pid: [0-9]+\\}", "<pid>"},
    {" \\([a-z_/]+\\.[ch]:[0-9]+\\)", ""}, /* the place of a check in a C case */
};

/* Takes over `text`. */
static char *without_incidentals(char *text)
{
    static regex_t compiled[COUNT_OF(incidentals)];
    static size_t compiled_count;
    for (; compiled_count < COUNT_OF(incidentals); compiled_count++)
        if (regcomp(&compiled[compiled_count], incidentals[compiled_count].pattern, REG_EXTENDED))
            mem_exhausted();
    for (size_t i = 0; i < COUNT_OF(incidentals); i++) {
        bytes_t plain = {0};
        const char *rest = text;
        for (regmatch_t match; regexec(&compiled[i], rest, 1, &match, 0) == 0; rest += match.rm_eo)
            bytes_print(&plain, "%.*s%s", (int)match.rm_so, rest, incidentals[i].replacement);
        bytes_print(&plain, "%s", rest);
        free(text);
        text = bytes_take(&plain);
    }
    return text;
}

/* Takes over `text`. */
static void add_line(json_t *lines, char *text)
{
    text = without_incidentals(text);
    json_t *line = json_text(text);
    size_t at = 0;
    int order = 1;
    while (at < json_array_size(lines) &&
           (order = strcmp(json_string_value(line), json_string_value(json_array_get(lines, at)))) >
               0)
        at++;
    if (order != 0 && json_array_size(lines) < MAX_LINES)
        json_array_insert(lines, at, line);
    json_decref(line);
    free(text);
}

/* The target's own output, which a text may end with, differs from run to run. */
static int length_before_output(const char *text)
{
    const char *output = strstr(text, OUTPUT_FOLLOWS);
    return (int)(output ? (size_t)(output - text) : strlen(text));
}

void observed_add(json_t *lines, const outcome_t *outcome)
{
    if (outcome->verdict < VERDICT_WARN)
        return;
    for (size_t i = 0; i < outcome->finding_count; i++) {
        const finding_t *finding = &outcome->findings[i];
        const char *step = finding->step ? finding->step : finding->call;
        /* Without its time, that would look the same as too late, or as in time. */
        bool early = finding->problem && strstr(finding->problem, TOO_EARLY);
        add_line(lines,
                 mem_format("%s: %.*s%s", step ? step : "", length_before_output(finding->observed),
                            finding->observed, early ? "; " TOO_EARLY : ""));
    }
    /* The reason of a warning is only why it is one. */
    if (!outcome->reason || outcome->verdict == VERDICT_WARN)
        return;
    const char *stop = outcome->reason + length_before_output(outcome->reason);
    for (const char *line = outcome->reason, *end; line < stop; line = end) {
        end = strchrnul(line, '\n');
        add_line(lines, mem_format("%.*s", (int)((stop < end ? stop : end) - line), line));
        end += *end == '\n';
    }
}

void observed_restore(json_t *result)
{
    const json_t *stored = json_object_get(result, "findings");
    if (!stored || json_object_get(result, "observed") || !result_failed(result))
        return;
    finding_t findings[MAX_FINDINGS];
    outcome_t outcome = {.verdict = VERDICT_FAIL, .findings = findings};
    for (size_t i = 0; i < json_array_size(stored) && i < MAX_FINDINGS; i++)
        findings[outcome.finding_count++] =
            (finding_t){.call = (char *)json_field(json_array_get(stored, i), "call"),
                        .observed = (char *)json_field(json_array_get(stored, i), "observed"),
                        .problem = (char *)json_field(json_array_get(stored, i), "problem")};
    /* A message is the reason, and then the findings, each of which begins with its file. */
    const char *message = json_field(result, "message"),
               *end = outcome.finding_count
                          ? strstr(message, json_field(json_array_get(stored, 0), "file"))
                          : strchr(message, '\0');
    outcome.reason = mem_format("%.*s", end ? (int)(end - message) : 0, message);
    observed_add(report_member(result, "observed", json_array), &outcome);
    free(outcome.reason);
}

bool observed_matches(const char *recorded, const char *line)
{
    const char *gap = strstr(recorded, "...");
    if (!gap)
        return strcmp(recorded, line) == 0;
    if (strncmp(recorded, line, (size_t)(gap - recorded)) != 0)
        return false;
    line += gap - recorded;
    /* Taking each piece as early as it can be leaves the most room for the rest. */
    for (recorded = gap + strspn(gap, "."); (gap = strstr(recorded, "..."));
         recorded = gap + strspn(gap, ".")) {
        line = memmem(line, strlen(line), recorded, (size_t)(gap - recorded));
        if (!line)
            return false;
        line += gap - recorded;
    }
    size_t left = strlen(line), last = strlen(recorded);
    return left >= last && strcmp(line + left - last, recorded) == 0;
}
