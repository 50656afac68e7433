/* What a scenario may ask of a real target, and the watchdog's regard for the machine. No library
 * is started. */
#include "conformance/script/validation/vocabulary.h"
#include "conformance/targets/real/confinement.h"
#include "conformance/targets/real/machine.h"
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#include <sys/stat.h>
#include <unistd.h>

/* With each @ replaced. The caller frees it. */
static scenarios_t *with_path(const char *step, const char *path)
{
    bytes_t text = {0};
    char *error = NULL;
    bytes_print(&text, "%s", DOCUMENT("start"));
    for (; *step; step++)
        bytes_add(&text, *step == '@' ? path : step, *step == '@' ? strlen(path) : 1);
    scenarios_t *scenarios = scenarios_parse("s.yaml", text.data, &script_vocabulary, &error);
    free(text.data);
    if (!scenarios)
        fail_msg("%s", error);
    return scenarios;
}

static bool is_allowed(const char *step, const char *folder, const char *tail)
{
    char *path = mem_format("%s%s", folder, tail);
    scenarios_t *scenarios = with_path(step, path);
    const step_t *call = scenarios->items[0]->steps.items;
    char *breach =
        confinement_check_call(&(confinement_t){folder, NULL}, call->verb, call->constants);
    bool allowed = !breach;
    free(breach);
    free(path);
    scenarios_free(scenarios);
    return allowed;
}

TEST(a_path_that_is_written_or_deleted_must_be_in_the_runs_folder)
{
    char folder[] = P_tmpdir "/confined.XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *inner = mem_format("%s/inner", folder), *link = mem_format("%s/link", inner);
    assert_int_equal(mkdir(inner, S_IRWXU) | symlink("/usr", link), 0);
    static const char *const outside[] = {
        "", "-other/f", "/../f", "/a/../..", "/inner/link", "/inner/link/new/f", "/inner"};
    char **writers = PMIx_Argv_split(DOCUMENT("writers"), '\n');
    for (size_t i = 0; writers[i]; i++) {
        if (!is_allowed(writers[i], folder, "/a/f..g"))
            fail_msg("refused: %s", writers[i]);
        for (size_t n = 0; n < COUNT_OF(outside); n++)
            if (is_allowed(writers[i], folder, outside[n]))
                fail_msg("allowed with \"%s\": %s", outside[n], writers[i]);
    }
    PMIx_Argv_free(writers);
    assert_true(is_allowed(DOCUMENT("two paths"), folder, "/f"));
    assert_false(is_allowed(DOCUMENT("one path"), folder, "/f,/etc/f"));
    assert_false(is_allowed(DOCUMENT("one path"), folder, "/f,f"));
    assert_int_equal(unlink(link) | rmdir(inner) | rmdir(folder), 0);
    free(link);
    free(inner);
}

static void assert_refused_beforehand(const char *step, bool refused)
{
    scenarios_t *scenarios = with_path(step, "/home/me/f");
    char *breach = confinement_check_scenario(scenarios->items[0]);
    if (refused != (breach != NULL))
        fail_msg("%s: %s", step, breach ? breach : "allowed");
    if (breach)
        assert_contains(breach, "s.yaml:3:");
    free(breach);
    scenarios_free(scenarios);
}

static void assert_each_refused_beforehand(const char *lines, bool refused)
{
    char **steps = PMIx_Argv_split(lines, '\n');
    for (char **step = steps; *step; step++)
        assert_refused_beforehand(*step, refused);
    PMIx_Argv_free(steps);
}

TEST(what_is_written_out_is_refused_before_the_run_with_its_place)
{
    assert_each_refused_beforehand(DOCUMENT("writers"), true);
    assert_each_refused_beforehand(DOCUMENT("other breaches"), true);
}

TEST(a_path_that_is_only_read_or_stored_is_free)
{
    assert_each_refused_beforehand(DOCUMENT("harmless"), false);
}

static vtime_t time_now, share_waited; /* in hundredths */

static vtime_t waited(void)
{
    return time_now * share_waited / 100;
}

/* With a patience of 1,000. Leaves the time at which it has decided. */
static watchdog_state_t silence_under(vtime_t share)
{
    watchdog_t watchdog = {0};
    watchdog_state_t state = WATCHDOG_WAITING;
    share_waited = share;
    for (time_now = 0; state == WATCHDOG_WAITING;)
        state = watchdog_check(&watchdog, 0, time_now += 10, 1000, waited);
    return state;
}

TEST(the_watchdog_does_not_count_the_wait_for_a_processor)
{
    assert_int_equal(silence_under(0), WATCHDOG_HUNG);
    assert_int_equal(time_now, 1000);
    assert_int_equal(silence_under(80), WATCHDOG_HUNG);
    assert_in_range(time_now, 2000, 5000);
    assert_int_equal(silence_under(300), WATCHDOG_OVERLOADED);
    assert_in_range(time_now, 10000, 11000);
}
