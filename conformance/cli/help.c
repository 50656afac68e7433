#include "conformance/cli/help.h"

#include "conformance/cli/mpiexec_options.h"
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

static void write_option(const option_t *option, FILE *out)
{
    end_row(fprintf(out, "  --%s %s", option->name, option->argument ? option->argument : ""),
            option->help, out);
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
        write_option(option, out);
    fputs("\nExit status: 0 if everything held, 1 if something failed, 2 for a wrong call or bad "
          "input.\n",
          out);
}

static const char *const mpiexec_note =
    "Options may also come from " MPIEXEC_DEFAULTS ". With --runs or --faults, it explores.\n"
    "A rank may compute for any length of time, unless --timeout is given.";

/* "-n, -np". The caller frees it. */
static char *names_of(const mpiexec_option_t *option)
{
    bytes_t names = {0};
    for (const char *const *name = option->names; *name; name++)
        bytes_join(&names, ", ", *name);
    return bytes_take(&names);
}

void help_write_mpiexec(FILE *out)
{
    const mpiexec_option_t *own;
    const option_t *option;
    fputs("pmixsim-mpiexec: stands in for mpiexec, and runs the job on the simulator\n\n"
          "  pmixsim-mpiexec " MPIEXEC_USAGE "\n\n",
          out);
    for (size_t n = 0; (own = mpiexec_option_at(n)); n++) {
        char *names = names_of(own);
        end_row(fprintf(out, "  %s %s", names, own->arguments ? own->arguments : ""), own->help,
                out);
        free(names);
    }
    fputs("\nAs for pmixsim run and explore:\n\n", out);
    for (size_t n = 0; (option = option_at(n)); n++)
        if (mpiexec_shares(option))
            write_option(option, out);
    fprintf(
        out,
        "\n%s\nExit status: that of the first rank to fail, 1 for a deadlock, 2 for a refusal.\n",
        mpiexec_note);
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

static void write_mpiexec_section(FILE *out)
{
    const mpiexec_option_t *own;
    write_roff(".SH PMIXSIM\\-MPIEXEC\n\\fBpmixsim\\-mpiexec\\fR ", MPIEXEC_USAGE, "\n", out);
    write_roff(".PP\n",
               "It takes these of mpiexec's options, with one dash or two, beside those of run and "
               "explore.",
               "\n", out);
    write_roff("", mpiexec_note, "\n", out);
    for (size_t n = 0; (own = mpiexec_option_at(n)); n++) {
        char *names = names_of(own);
        write_roff(".TP\n\\fB", names, "\\fR", out);
        if (own->arguments)
            write_roff(" \\fI", own->arguments, "\\fR", out);
        write_roff("\n", own->help, "\n", out);
        free(names);
    }
}

void help_write_manual(FILE *out)
{
    const usage_t *usage;
    const option_t *option;
    fputs(".TH PMIXSIM 1 2026-12-29 \"pmixsim " PMIXSIM_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
          ".SH NAME\npmixsim, pmixsim\\-mpiexec \\- " SUMMARY "\n.SH SYNOPSIS\n",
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
    write_mpiexec_section(out);
    fputs(rest, out);
}

static void write_argument(const option_t *option, FILE *out)
{
    const char *choice;
    fprintf(out, "    [--%s]='%s", option->name,
            option->argument && !option->nth_choice ? option->argument : "");
    for (size_t n = 0; option->nth_choice && (choice = option->nth_choice(option->choices, n)); n++)
        fprintf(out, "%s%s", n ? "|" : "", choice);
    fputs("'\n", out);
}

static void write_mpiexec_arguments(FILE *out)
{
    const mpiexec_option_t *own;
    const option_t *option;
    for (size_t n = 0; (own = mpiexec_option_at(n)); n++)
        for (const char *const *name = own->names; *name; name++)
            fprintf(out, "    [%s]='%s'\n", *name, own->arguments ? own->arguments : "");
    for (size_t n = 0; (option = option_at(n)); n++)
        if (mpiexec_shares(option))
            write_argument(option, out);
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
    fputs(")\ndeclare -gA _pmixsim_mpiexec_argument_of=(\n", out);
    write_mpiexec_arguments(out);
    fprintf(out, ")\n\n%s", completion_code);
}
