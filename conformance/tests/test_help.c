/* The help, the manual page and the completion. */
#include "conformance/cli/options.h"
#include "conformance/tests/shell.h"

/* What is offered for the last of the words, sorted. */
static const char *offered(const char *words)
{
    char *command = mem_format(
        "cd $T; touch race.yaml; bash -c '. $BUILD/share/bash-completion/completions/pmixsim; "
        "COMP_WORDS=(pmixsim %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pmixsim; "
        "printf \"%%s\\n\" \"${COMPREPLY[@]}\"' | LC_ALL=C sort -u | xargs",
        words);
    const char *said = shell(0, command);
    free(command);
    return said;
}

TEST(the_help_and_the_manual_have_every_command_and_option)
{
    const char *const commands[] = {"pmixsim --help",
                                    "sed 's/\\\\-/-/g' $BUILD/share/man/man1/pmixsim.1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *text = shell(0, commands[i]);
        for (size_t n = 0; usage_at(n); n++)
            assert_contains(text, usage_at(n)->operands);
        for (size_t n = 0; option_at(n); n++)
            assert_contains(text, option_at(n)->help);
    }
}

TEST(completion_offers_what_fits_the_place)
{
    const char *const rows[][2] = {
        {"\"\"", "check explain explore help lesson list report run\n"},
        {"--seed 1 ex", "explain explore\n"},
        {"list \"\"", "cases lessons requirements schema\n"},
        {"explain ra", "race.yaml ranges\n"},
        {"check --output \"\"", "race.yaml\n"},
        {"list --", "--binds --exclude --format --help --output --version\n"},
        {"explore --s", "--save --seed --strategy --strict\n"},
        {"check --profile \"\"", "manual openpmix standard\n"},
        {"check --format = j", "json junit\n"},
        {"check --binds =", "host library\n"},
        {"run -n 2 -- pmixs", "pmixsim\n"},
        {"run -- app --s", "\n"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(offered(rows[i][0]), rows[i][1]);
}

/* A new option must not make one of these ambiguous. */
TEST(every_abbreviation_of_a_release_keeps_its_meaning)
{
    const char *const shortest[][2] = {
        {"lib", "library"}, {"la", "launcher"}, {"cl", "client-library"}, {"d", "dvm"},
        {"lis", "listen"},  {"ti", "timeout"},  {"ra", "ranks"},          {"no", "nodes"},
        {"se", "seed"},     {"p", "profile"},   {"f", "format"},          {"o", "output"},
        {"tr", "trace"},    {"ca", "case"},     {"exc", "exclude"},       {"b", "binds"},
        {"j", "jobs"},      {"sh", "shard"},    {"re", "repeat"},         {"st", "strict"},
        {"na", "name"},     {"exp", "expect"},  {"w", "write-expect"}};
    for (size_t i = 0; i < COUNT_OF(shortest); i++) {
        const char *name = shortest[i][1];
        for (size_t length = strlen(shortest[i][0]); length <= strlen(name); length++) {
            /* The refusal of the value, or else of the command, has the option's whole name. */
            char *word = mem_format("--%.*s", (int)length, name),
                 *named = mem_format("pmixsim: --%s", name);
            options_t options;
            char *error =
                options_parse(&options, 4, (char *[]){"pmixsim", "help", word, "1", NULL});
            assert_non_null(error);
            assert_contains(error, named);
            options_release(&options);
            free(error);
            free(named);
            free(word);
        }
    }
}
