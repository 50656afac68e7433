/* The profile `openpmix` departs from `manual` only where the releases were seen to, and as they
 * do. */
#include "conformance/run/expectations.h"
#include "conformance/script/probe.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#include <fnmatch.h>

#define LIBRARIES                                                                                  \
    {                                                                                              \
        "library-4.2.2", "library-5.0.8", "library-6.1.0"                                          \
    }
#define LAUNCHERS                                                                                  \
    {                                                                                              \
        "mpirun", "prterun"                                                                        \
    }

/* Where the manual allows both answers the releases fail no case, so there are no `targets`, and
 * real/test_queries.c holds a release to the profile instead. In test_openpmix.yaml, the document
 * that is named as the case expects what the releases did. */
typedef struct {
    profile_switch_t which;
    const char *id;         /* of the case that the releases fail under `manual` */
    const char *targets[3]; /* files of conformance/expectations */
    const char *seen;       /* what those say that the release did */
} difference_t;

static const difference_t differences[] = {
    {SWITCH_FLAT_QUERY_RESULTS, "query.results-shape-table", LAUNCHERS, "The results are flat"},
    {SWITCH_LIBRARY_OWNS_QUERY_RESULTS, "query.callback-array", {NULL}, NULL},
    {SWITCH_PUT_TAKES_RESERVED, "put.reserved-key", LIBRARIES, "is stored"},
    {SWITCH_LOOKUP_REPORTS_PARTIAL, "lookup.partial", {NULL}, NULL},
    {SWITCH_WAIT_ENDS_AT_FIRST_KEY, "lookup.wait-all/zero", LAUNCHERS, "returns at the first key"},
    {SWITCH_DEFAULT_HANDLERS_ALWAYS_RUN, "event.default-beside-specific", {NULL}, NULL},
    {SWITCH_DEREGISTER_TAKES_ANY_REFERENCE, "event.deregister-unknown", LIBRARIES, "gives SUCCESS"},
};

/* No case tells these apart. Each has what the releases did in sim/tests/host/FAMILY/openpmix.yaml,
 * or else in the tests of programs. */
static const struct {
    profile_switch_t which;
    const char *family;
} differences_without_case[] = {
    {SWITCH_EXIT_ENDS_PENDING_COLLECTIVE, "collective"},
    {SWITCH_CONNECTED_FINALIZE_IS_SILENT, "collective"},
    {SWITCH_GROUP_INFO_OUTLIVES_GROUP, "group"},
    {SWITCH_GET_KEEPS_TO_RANK, "jobinfo"},
    {SWITCH_OUT_OF_SCOPE_IS_NOT_FOUND, "keyval"},
    {SWITCH_SET_NAMES_ARE_ONE_STRING, "query"},
    {SWITCH_AFFECTED_FILTER_PASSES_UNNAMED, "event"},
    {SWITCH_READY_FOR_DEBUG_AFFECTS_NOBODY, "tool"},
    {SWITCH_ALWAYS_CALLS_BACK, NULL},
    {SWITCH_RELEASED_TEXT_FORMS, NULL},
    {SWITCH_SPAWN_COMPLETES_ARGV, NULL},
    {SWITCH_UNLOAD_NEEDS_STORAGE, NULL},
};

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    bool bare, lent;
} lent_answer_t;

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    lent_answer_t *answer = cbdata;
    answer->bare = ninfo == 1 && PMIX_CHECK_KEY(info, PMIX_QUERY_NAMESPACES);
    answer->lent = release != NULL;
    if (release)
        release(release_data);
    probe_set_latch(answer->executor, &answer->latch);
}

PROBE(a_query_lends_its_bare_answer)
{
    lent_answer_t *answer = probe_keep(act, sizeof(*answer));
    answer->executor = act->executor;
    pmix_info_t refresh;
    PMIx_Info_load(&refresh, PMIX_QUERY_REFRESH_CACHE, &(bool){true}, PMIX_BOOL);
    pmix_query_t query = {(char *[]){PMIX_QUERY_NAMESPACES, NULL}, &refresh, 1};
    CHECK_STATUS(PMIx_Query_info_nb(&query, 1, answered, answer), PMIX_SUCCESS);
    CHECK(probe_await(act, &answer->latch, 1000000), "no callback came");
    CHECK(answer->bare, "the results are not just the answer");
    CHECK(answer->lent, "there is no release function");
}

TEST(the_switches_that_differ_from_the_manual_are_those_that_were_seen)
{
    for (profile_switch_t which = 0; which < SWITCH_COUNT; which++) {
        bool backed = false;
        for (size_t i = 0; i < COUNT_OF(differences); i++)
            backed |= differences[i].which == which;
        for (size_t i = 0; i < COUNT_OF(differences_without_case); i++)
            backed |= differences_without_case[i].which == which;
        if (backed != (profile_has(PROFILE_OPENPMIX, which) != profile_has(PROFILE_MANUAL, which)))
            fail_msg("switch %d", which);
    }
}

TEST(what_no_case_shows_fails_under_the_manual)
{
    for (size_t i = 0; i < COUNT_OF(differences_without_case); i++) {
        if (!differences_without_case[i].family)
            continue;
        char *command = mem_format("pmixsim run --profile manual sim/tests/host/%s/openpmix.yaml",
                                   differences_without_case[i].family);
        shell(1, command);
        free(command);
    }
}

TEST(the_manual_names_each_case)
{
    const char *section = shell(0, "sed -n '/^## The openpmix profile/,$p' api/profiles.md");
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        char *cell = mem_format("| `%s` |", differences[i].id);
        assert_contains(section, cell);
        free(cell);
    }
}

static void assert_seen_on(const difference_t *difference, const char *target)
{
    expectations_t known = {0};
    char *path = mem_format("conformance/expectations/%s.yaml", target);
    size_t rows = 0;
    assert_null(expectations_load(&known, path));
    const suite_t *suite = built_in_suite();
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        if (fnmatch(difference->id, one->scenario->id, FNM_LEADING_DIR) != 0)
            continue;
        json_t *both = json_pack("{ss ss}", "profile", "manual", "id", one->scenario->id);
        const known_verdict_t *entry = expectations_find(&known, both, both);
        if (!entry || entry->verdicts != 1U << VERDICT_FAIL ||
            !strstr(entry->reason, difference->seen))
            fail_msg("%s does not say of %s: %s", path, one->scenario->id, difference->seen);
        json_decref(both);
        rows++;
    }
    assert_true(rows > 0);
    expectations_release(&known);
    free(path);
}

TEST(the_releases_were_seen_to_depart_in_each_case)
{
    for (const difference_t *one = differences; one < differences + COUNT_OF(differences); one++)
        for (size_t i = 0; i < COUNT_OF(one->targets) && one->targets[i]; i++)
            assert_seen_on(one, one->targets[i]);
}

TEST(the_simulator_gives_what_the_releases_gave)
{
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        assert_passes(DOCUMENT(differences[i].id));
}

/* As measured on OpenPMIx 5.0.8 and 6.1.0. */
TEST(a_reserved_key_that_was_put_reaches_peers_but_never_replaces_the_hosts)
{
    assert_passes(DOCUMENT("reserved keys"));
}
