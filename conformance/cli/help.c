#include "conformance/cli/help.h"

#include "conformance/cli/options.h"
#include "reports/format/embed.h"
#include <assert.h>

EMBED(manual_prose, "conformance/cli/help_manual.roff");
EMBED(completion_code, "conformance/cli/help_completion.bash");

enum { HELP_COLUMN = 32 };

#define SUMMARY "a PMIx simulator and conformance suite"

static const char *const operand_notes[] = {
    "A SCENARIO is a file, a folder of them, or a lesson, as in lesson:1 or lesson:scopes.",
    "A PATTERN is a glob on case or requirement ids, or a file or folder of cases."};

static void end_row(int column, const char *help, FILE *out)
{
    if (column >= HELP_COLUMN) {
        fputc('\n', out);
        column = 0;
    }
    fprintf(out, "%*s%s\n", HELP_COLUMN - column, "", help);
}

void help_write(FILE *out)
{
    const usage_t *usage;
    const option_t *option;
    fputs("pmixsim: " SUMMARY "\n\n", out);
    for (size_t n = 0; (usage = usage_at(n)); n++)
        end_row(fprintf(out, "  pmixsim %s %s", usage->command, usage->operands), usage->help, out);
    fputc('\n', out);
    for (size_t n = 0; n < COUNT_OF(operand_notes); n++)
        fprintf(out, "%s\n", operand_notes[n]);
    fputc('\n', out);
    for (size_t n = 0; (option = option_at(n)); n++)
        end_row(fprintf(out, "  --%s %s", option->name, option->argument ? option->argument : ""),
                option->help, out);
    fputs("\nExit status: 0 if everything held, 1 if something failed, 2 for a wrong call or bad "
          "input.\n",
          out);
}

static void write_roff(const char *before, const char *text, const char *after, FILE *out)
{
    fputs(before, out);
    for (; *text; text++)
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", out);
        else
            fputc(*text, out);
    fputs(after, out);
}

void help_write_manual(FILE *out)
{
    const usage_t *usage;
    const option_t *option;
    fputs(".TH PMIXSIM 1 2026-12-29 \"pmixsim " PMIXSIM_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
          ".SH NAME\npmixsim \\- " SUMMARY "\n.SH SYNOPSIS\n",
          out);
    for (size_t n = 0; (usage = usage_at(n)); n++) {
        write_roff(".TP\n\\fBpmixsim ", usage->command, "\\fR ", out);
        write_roff("", usage->operands, "\n", out);
        write_roff("", usage->help, "\n", out);
    }
    for (size_t n = 0; n < COUNT_OF(operand_notes); n++)
        write_roff(".PP\n", operand_notes[n], "\n", out);
    /* The options go before this section. */
    const char *rest = strstr(manual_prose, ".SH EXIT STATUS");
    assert(rest);
    fprintf(out, "%.*s.SH OPTIONS\n", (int)(rest - manual_prose), manual_prose);
    for (size_t n = 0; (option = option_at(n)); n++) {
        write_roff(".TP\n\\fB\\-\\-", option->name, "\\fR", out);
        if (option->argument)
            write_roff(" \\fI", option->argument, "\\fR", out);
        write_roff("\n", option->help, "\n", out);
        if (option->commands)
            write_roff(".br\nfor: \\fB", option->commands, "\\fR\n", out);
    }
    fputs(rest, out);
}

static void write_argument(const option_t *option, FILE *out)
{
    const char *choice;
    fprintf(out, "    [--%s]='%s", option->name, option->nth_choice ? "" : option->argument);
    for (size_t n = 0; option->nth_choice && (choice = option->nth_choice(option->choices, n)); n++)
        fprintf(out, "%s%s", n ? "|" : "", choice);
    fputs("'\n", out);
}

void help_write_completion(FILE *out)
{
    const usage_t *usage;
    const option_t *option;
    fputs("# Completion of pmixsim for bash.\n\ndeclare -ga _pmixsim_usages=(\n", out);
    for (size_t n = 0; (usage = usage_at(n)); n++)
        fprintf(out, "    '%s %s'\n", usage->command, usage->operands);
    fputs(")\ndeclare -gA _pmixsim_commands_of=(\n", out);
    for (size_t n = 0; (option = option_at(n)); n++)
        fprintf(out, "    [--%s]='%s'\n", option->name, option->commands ? option->commands : "");
    fputs(")\ndeclare -gA _pmixsim_argument_of=(\n", out);
    for (size_t n = 0; (option = option_at(n)); n++)
        if (option->argument)
            write_argument(option, out);
    fprintf(out, ")\n\n%s", completion_code);
}
