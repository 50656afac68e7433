/* From a command line to the command that it names. */
#include "conformance/cli/commands.h"
#include "conformance/cli/help.h"
#include "conformance/cli/option_rules.h"
#include "conformance/run/results.h"
#include "conformance/system/output.h"
#include "conformance/teach/lessons.h"

#include <strings.h>
#include <unistd.h>

static int command_help(const options_t *options)
{
    const char *topic = options->operand_count ? options->operands[0] : "";
    if (strcmp(topic, "manual") == 0)
        help_write_manual(stdout);
    else if (strcmp(topic, "completion") == 0)
        help_write_completion(stdout);
    else
        help_write(stdout);
    return EXIT_PASSED;
}

static const struct {
    const char *name;
    int (*run)(const options_t *options);
    bool takes_scenarios;
} commands[] = {{"run", command_run, true},         {"explain", command_explain, true},
                {"explore", command_explore, true}, {"check", command_check, false},
                {"list", command_list, false},      {"report", command_report, false},
                {"diff", command_diff, false},      {"reproduce", command_reproduce, true},
                {"lesson", command_lesson, false},  {"help", command_help, false}};

static const char *nth_command(const void *unused, size_t n)
{
    if (n == COUNT_OF(commands))
        return "mpiexec";
    return n < COUNT_OF(commands) ? commands[n].name : NULL;
}

/* Runs a command with each operand "lesson:NAME" replaced by that lesson's file. */
static int run_with_lessons(int (*run)(const options_t *options), const options_t *given)
{
    static const char prefix[] = "lesson:";
    options_t options = *given;
    char **paths = NULL, *error = NULL;
    for (char **word = given->operands; *word && !error; word++) {
        json_t *lessons = json_array();
        if (strncasecmp(*word, prefix, strlen(prefix)) == 0 && access(*word, F_OK) != 0)
            error = lessons_select(*word + strlen(prefix), lessons);
        else
            PMIx_Argv_append_nosize(&paths, *word);
        for (size_t i = 0; i < json_array_size(lessons); i++)
            PMIx_Argv_append_nosize(&paths, json_field(json_array_get(lessons, i), "file"));
        json_decref(lessons);
    }
    options.operands = paths ? paths : given->operands;
    options.operand_count = (size_t)PMIx_Argv_count(paths);
    int status = error ? refuse_command(error) : run(&options);
    PMIx_Argv_free(paths);
    return status;
}

static int dispatch(options_t *options)
{
    if (options->version)
        return printf("pmixsim %s\n", PMIXSIM_VERSION) > 0 ? EXIT_PASSED : EXIT_REFUSED;
    if (options->help || !options->command) {
        help_write(options->help ? stdout : stderr);
        return options->help ? EXIT_PASSED : EXIT_REFUSED;
    }
    if (options_are_for(options, "mpiexec"))
        return strcmp(options->words[1], "mpiexec") == 0
                   ? command_mpiexec(options)
                   : refuse_command(mem_strdup("pmixsim: the options of mpiexec come after it"));
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, options->command) != 0)
            continue;
        char *error = option_rules_check(options);
        if (error)
            return refuse_command(error);
        return commands[i].takes_scenarios ? run_with_lessons(commands[i].run, options)
                                           : commands[i].run(options);
    }
    fputs("pmixsim: ", stderr);
    return refuse_command(unknown_name("command", options->command, nth_command, NULL));
}

int command_main(int argc, char **argv)
{
    options_t options;
    output_begin();
    char *error = options_parse(&options, argc, argv);
    int status = error ? refuse_command(error) : dispatch(&options);
    if (status != EXIT_REFUSED && (error = output_end()))
        status = refuse_command(error);
    /* The command line may have been given up on before that word. */
    if (status == EXIT_REFUSED && options.command && options_are_for(&options, "check") &&
        ARGV_HAS(argv, "--bisect"))
        status = EXIT_BISECT_ABORT;
    options_release(&options);
    return status;
}
