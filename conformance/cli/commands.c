/* From a command line to the command that it names. */
#include "conformance/cli/options.h"

static const struct {
    const char *name;
    int (*run)(const options_t *options);
} commands[] = {{"run", command_run},         {"explain", command_explain},
                {"explore", command_explore}, {"check", command_check},
                {"list", command_list},       {"report", command_report}};

static const char *nth_command(const void *unused, size_t n)
{
    return n < COUNT_OF(commands) ? commands[n].name : NULL;
}

static int dispatch(const options_t *options)
{
    if (options->version)
        return printf("pmixsim %s\n", PMIXSIM_VERSION) > 0 ? EXIT_HELD : EXIT_MISUSE;
    bool asked = options->help || (options->command && strcmp(options->command, "help") == 0);
    if (asked || !options->command) {
        options_print_help(asked ? stdout : stderr);
        return asked ? EXIT_HELD : EXIT_MISUSE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, options->command) == 0)
            return commands[i].run(options);
    fputs("pmixsim: ", stderr);
    return misuse(unknown_name("command", options->command, nth_command, NULL));
}

int command_main(int argc, char **argv)
{
    options_t options;
    char *error = options_parse(&options, argc, argv);
    int status = error ? misuse(error) : dispatch(&options);
    options_release(&options);
    return status;
}
