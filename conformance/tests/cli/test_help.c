/* The help, the manual page and the completion. */
#include "conformance/cli/mpiexec_options.h"
#include "conformance/tests/support/shell.h"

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
        {"\"\"", "check diff explain explore help lesson list mpiexec report reproduce run\n"},
        {"--seed 1 ex", "explain explore\n"},
        {"list \"\"", "cases lessons requirements schema\n"},
        {"explain ra", "race.yaml ranges\n"},
        {"check --output \"\"", "race.yaml\n"},
        {"list --", "--binds --exclude --format --help --output --used-by --version\n"},
        {"explore --s", "--save --seed --shard --strategy --strict\n"},
        {"check --profile \"\"", "manual openpmix standard\n"},
        {"check --format = j", "json junit\n"},
        {"check --binds =", "host library\n"},
        {"run -n 2 -- pmixs", "pmixsim pmixsim-mpiexec\n"},
        {"run -- app --s", "\n"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(offered(rows[i][0]), rows[i][1]);
}

/* Or else a new option could change what a script means. */
TEST(an_option_is_known_only_by_its_whole_name)
{
    for (size_t n = 0; option_at(n); n++) {
        const char *name = option_at(n)->name;
        for (size_t length = 1; length < strlen(name); length++) {
            char *word = mem_format("--%.*s", (int)length, name);
            options_t options;
            char *error = options_parse(&options, 4, (char *[]){"pmixsim", "run", word, "1", NULL});
            assert_non_null(error);
            assert_false(options_given(&options, name));
            options_release(&options);
            free(error);
            free(word);
        }
    }
    shell(2, "pmixsim list lessons --form=json");
    assert_string_equal(shell_errors(),
                        "pmixsim: --form: an option's name cannot be shortened; write --format\n");
    assert_string_equal(json_at(shell_json(0, "pmixsim --format=json list lessons"), "0/name"),
                        "put-commit-fence");
}

TEST(an_option_with_one_dash_is_told_to_have_two)
{
    shell(2, "pmixsim run lesson:1 -seed 3");
    assert_string_equal(shell_errors(), "pmixsim: -seed needs two dashes; write --seed\n");
}

TEST(the_options_of_mpiexec_are_in_its_help_in_the_manual_and_in_the_completion)
{
    const char *const commands[] = {"pmixsim-mpiexec --help",
                                    "sed 's/\\\\-/-/g' $BUILD/share/man/man1/pmixsim.1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *text = shell(0, commands[i]);
        for (size_t n = 0; mpiexec_option_at(n); n++)
            assert_contains(text, mpiexec_option_at(n)->help);
    }
    assert_string_equal(offered("mpiexec -n 2 --ma"), "--machinefile --map-by\n");
    assert_string_equal(offered("mpiexec --cluster ra"), "race.yaml\n");
    assert_string_equal(offered("mpiexec --strategy p"), "pct\n");
}
