/* The table of releases. The expected layouts and constants are those of each one's headers. */
#include "api/tests/unit.h"
#include "sim/host/quirks.h"

enum { COMMON_SLOTS = 28, OUR_SLOTS = 32 };

TEST(each_library_gets_the_slots_of_its_own_module_and_then_none)
{
    /* Our slots, counted from 1, that stand in the four places after the common ones. */
    static const struct {
        const char *version;
        uintptr_t later[4];
    } rows[] = {
        {"OpenPMIx 4.2.2rc2 (PMIx Standard: 4.2)", {0}},
        {"OpenPMIx 5.0.8 (PMIx Standard: 5.1)", {31}},
        {"OpenPMIx 6.0.0 (PMIx Standard: 4.1)", {31, 32}},
        {"OpenPMIx 6.1.0 (PMIx Standard: 4.1)", {29, 30, 31, 32}},
        {"OpenPMIx 6.10.0", {29, 30, 31, 32}},
        {"OpenPMIx 7.0.0a1 (PMIx Standard: 4.1)", {29, 30, 31, 32}},
        {"AnotherPMIx 6.1.0", {0}},
        {"OpenPMIx git", {0}},
        {NULL, {0}},
    };

    uintptr_t numbered[OUR_SLOTS], given[sizeof(padded_module_t) / sizeof(uintptr_t)];
    pmix_server_module_t ours;
    for (size_t i = 0; i < OUR_SLOTS; i++)
        numbered[i] = i + 1;
    memcpy(&ours, numbered, sizeof(ours));
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        padded_module_t theirs = module_export(quirks_of(rows[row].version).module, &ours);
        memcpy(given, &theirs, sizeof(given));
        assert_memory_equal(given, numbered, COMMON_SLOTS * sizeof(uintptr_t));
        assert_memory_equal(given + COMMON_SLOTS, rows[row].later, sizeof(rows[row].later));
        for (size_t i = OUR_SLOTS; i < COUNT_OF(given); i++)
            assert_int_equal(given[i], 0);
    }
}

TEST(a_layout_says_which_slots_it_has)
{
    assert_true(MODULE_HAS(MODULE_OF_4_0, client_connected));
    assert_true(MODULE_HAS(MODULE_OF_4_0, client_connected2));
    assert_false(MODULE_HAS(MODULE_OF_4_0, session_control));
    assert_true(MODULE_HAS(MODULE_OF_5_0, session_control));
    assert_true(MODULE_HAS(MODULE_OF_6_0, resource_block));
    assert_false(MODULE_HAS(MODULE_OF_6_0, log2));
    assert_true(MODULE_HAS(MODULE_OF_6_1, tool_connected2));
}

TEST(an_unknown_library_is_lent_nothing_and_gets_no_extension)
{
    quirks_t quirks = quirks_of("unknown");
    assert_true(quirks.foreign && quirks.keeps_fence_data && quirks.frees_group_data);
    assert_null(quirks.keys);
}

TEST(only_the_development_branch_has_other_numbers_for_two_statuses)
{
    quirks_t released = quirks_of("OpenPMIx 6.1.0"), next = quirks_of("OpenPMIx 7.0.0a1");
    assert_int_equal(quirks_import_status(&next, -202), PMIX_ERR_LOST_PRECISION);
    assert_int_equal(quirks_import_status(&next, -203), PMIX_ERR_CHANGE_SIGN);
    assert_int_equal(quirks_import_status(&next, PMIX_ERR_TIMEOUT), PMIX_ERR_TIMEOUT);
    assert_int_equal(quirks_import_status(&released, -202), -202);
}

static void assert_exported(const char *version, const char *function, infos_t infos,
                            const char *key)
{
    quirks_t quirks = quirks_of(version);
    pmix_info_t before = infos.items[0];
    quirks_export(&quirks, function, infos);
    assert_string_equal(infos.items[0].key, key);
    quirks_import(&quirks, infos);
    assert_string_equal(infos.items[0].key, before.key);
}

TEST(a_key_with_two_names_is_renamed_only_in_the_meaning_that_moved)
{
    static const char *const next = "OpenPMIx 7.0.0a1";
    pmix_info_t name = {PMIX_PROGRESS_THREAD_NAME, 0, {.type = PMIX_STRING}},
                flag = {PMIX_QUERY_SUPPORTED_QUALIFIERS, 0, {.type = PMIX_BOOL}},
                echo = {PMIX_QUERY_QUALIFIERS, 0, {.type = PMIX_DATA_ARRAY}},
                place = {PMIX_FABRIC_DEVICE_COORDINATES, 0, {.type = PMIX_GEOMETRY}},
                places = {PMIX_FABRIC_COORDINATES, 0, {.type = PMIX_DATA_ARRAY}},
                checkpoint[] = {{PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT, 0, {.type = PMIX_INT}},
                                {PMIX_JOB_CTRL_CHECKPOINT_EVENT, 0, {PMIX_BOOL, {.flag = true}}}};
    assert_exported(next, "PMIx_Progress_thread_stop", (infos_t){&name, 1}, "pmix.pthrdnm");
    assert_exported(next, "PMIx_Register_event_handler", (infos_t){&name, 1}, "pmix.evname");
    assert_exported(next, NULL, (infos_t){&flag, 1}, "pmix.qry.supqual");
    assert_exported(next, NULL, (infos_t){&echo, 1}, "pmix.qry.quals");
    assert_exported(next, NULL, (infos_t){&place, 1}, "pmix.fabdev.coord");
    assert_exported(next, NULL, (infos_t){&places, 1}, "pmix.fab.coord");
    assert_exported(next, NULL, (infos_t){checkpoint, 2}, "pmix.jctrl.ckpttime");
    assert_exported(next, NULL, (infos_t){checkpoint, 1}, "pmix.jctrl.ckptsig");
    assert_exported("OpenPMIx 6.1.0", NULL, (infos_t){&flag, 1}, "pmix.qry.quals");
}

TEST(keys_are_renamed_inside_arrays_and_queries)
{
    quirks_t quirks = quirks_of("OpenPMIx 7.0.0a1");
    pmix_info_t flag = {PMIX_QUERY_SUPPORTED_QUALIFIERS, 0, {.type = PMIX_BOOL}};
    pmix_data_array_t queries = {PMIX_QUERY, 1, &(pmix_query_t){NULL, &flag, 1}};
    pmix_info_t outer = {"outer", 0, {PMIX_DATA_ARRAY, {.darray = &queries}}};
    pmix_value_t value = {PMIX_DATA_ARRAY, {.darray = &(pmix_data_array_t){PMIX_INFO, 1, &outer}}};
    quirks_export_value(&quirks, NULL, &value);
    assert_string_equal(flag.key, "pmix.qry.supqual");
    quirks_import_value(&quirks, &value);
    assert_string_equal(flag.key, PMIX_QUERY_SUPPORTED_QUALIFIERS);
}
