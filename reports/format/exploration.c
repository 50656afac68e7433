/* What `explore` found in one case, for a terminal. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"

#include <string.h>

#define DETAIL "\n      "

static escapes_t indented = {['\n'] = DETAIL};

static long long number(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

static void write_lines(const char *before, const json_t *lines, FILE *out)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        fputs(before, out);
        escape_line(line ? line : "", out);
    }
}

static void write_details(const json_t *outcome, const char *shown, FILE *out)
{
    const json_t *differences = json_object_get(outcome, "differences");
    const char *message = json_field(outcome, "message");
    if (*message) {
        fputs(DETAIL, out);
        escape_with(strcmp(message, shown) == 0 ? "as above" : message, indented, out);
    }
    write_lines(DETAIL, differences, out);
    if (differences && !json_array_size(differences) && !*message)
        fputs(DETAIL "with nothing that the other passes lack", out);
    if (*json_field(outcome, "replay")) {
        fputs(DETAIL "replay: ", out);
        escape_line(json_field(outcome, "replay"), out);
    }
    fputc('\n', out);
}

static void write_outcome(const json_t *outcome, long long runs, const char *shown, FILE *out)
{
    long long count = number(outcome, "count");
    double share = 100.0 * (double)count / (double)runs;
    fprintf(out, "    %s: %lld (%.*g%%), first in schedule %lld",
            result_kinds[result_kind(outcome)].name, count, share > 99.9 ? 7 : 3, share,
            number(outcome, "first"));
    write_details(outcome, shown, out);
}

/* How many runs an outcome has says nothing of how likely it is, so that is not shown. */
static void write_every_outcome(const json_t *exploration, const char *shown, FILE *out)
{
    enum { MOST_SHOWN = 32 };

    const json_t *outcomes = json_object_get(exploration, "outcomes");
    long long runs = number(exploration, "runs"), distinct = number(exploration, "distinct"),
              hidden = 0, others = 0;
    fprintf(out, "  %s %lld run%s, %lld distinct outcome%s:\n",
            json_is_true(json_object_get(exploration, "complete")) ? "every order tried:"
                                                                   : "not every order tried:",
            runs, plural(runs), distinct, plural(distinct));
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        bool passed = strcmp(json_field(outcome, "verdict"), "pass") == 0;
        others += !passed;
        if ((passed ? (long long)i + 1 - others : others) > MOST_SHOWN) {
            hidden++;
            continue;
        }
        fprintf(out, "    outcome %zu: %s", i + 1, result_kinds[result_kind(outcome)].name);
        write_details(outcome, shown, out);
    }
    if (hidden)
        fprintf(out, "    and %lld more, which --format json lists\n", hidden);
}

static void write_outcomes(const json_t *exploration, const char *shown, FILE *out)
{
    const json_t *outcomes = json_object_get(exploration, "outcomes");
    long long runs = number(exploration, "runs"), distinct = number(exploration, "distinct"),
              left = runs;
    fprintf(out, "  %lld schedule%s, %lld failed, %lld distinct outcome%s:\n", runs, plural(runs),
            number(exploration, "failed"), distinct, plural(distinct));
    for (size_t i = 0; i < json_array_size(outcomes); i++, distinct--) {
        write_outcome(json_array_get(outcomes, i), runs, shown, out);
        left -= number(json_array_get(outcomes, i), "count");
    }
    if (distinct > 0)
        fprintf(out, "    and %lld more, in %lld schedule%s\n", distinct, left, plural(left));
}

void exploration_write(const json_t *result, FILE *out)
{
    const json_t *exploration = json_object_get(result, "exploration"),
                 *departures = json_object_get(exploration, "departures");
    long long count = (long long)json_array_size(departures);
    bool exhaustive = json_is_true(json_object_get(exploration, "exhaustive"));
    char first[40] = "the first failure";
    if (!exhaustive)
        snprintf(first, sizeof(first), "schedule %lld", number(exploration, "first_failure"));
    if (number(exploration, "runs") > 0)
        (exhaustive ? write_every_outcome : write_outcomes)(exploration,
                                                            json_field(result, "message"), out);
    if (json_is_true(json_object_get(exploration, "unrepeatable"))) {
        fprintf(out,
                "  %s does not fail in the same way twice, so it depends on something "
                "that is not simulated, such as a file or freed memory\n",
                first);
    } else if (count) {
        fprintf(out, "  %s shrinks to %lld departure%s from the default schedule:", first, count,
                plural(count));
        write_lines("\n    ", departures, out);
        fputc('\n', out);
    } else if (departures) {
        fputs("  the default schedule fails, with no departures\n", out);
    }
}
