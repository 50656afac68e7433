/* Probes of the support functions of pmix_info_t, and of lists of them. */
#include "conformance/cases/data/samples.h"

#define INFO(key, flags, text)                                                                     \
    (&(pmix_info_t){key, (flags), {.type = PMIX_STRING, .data.string = (text)}})

PROBE(info_load_copies)
{
    NEEDS(PMIx_Info_load);
    char key[] = "key", text[] = "text";
    pmix_info_t info = {0};
    CHECK_STATUS(act->api->PMIx_Info_load(&info, key, text, PMIX_STRING), PMIX_SUCCESS);
    key[0] = text[0] = '!';
    CHECK_TEXT(info.key, "key");
    if (HOLDS(holds_text(&info.value, "text")))
        PMIx_Info_destruct(&info);
}

PROBE(info_load_constructs)
{
    NEEDS(PMIx_Info_load);
    pmix_info_t info = {"a longer key", PMIX_INFO_REQD, {0}};
    CHECK_STATUS(act->api->PMIx_Info_load(&info, "key", NULL, PMIX_UNDEF), PMIX_SUCCESS);
    CHECK_TEXT(info.key, "key");
    HOLDS(info.flags == 0 && info.value.type == PMIX_UNDEF);
}

PROBE(info_load_null_key)
{
    NEEDS(PMIx_Info_load);
    CHECK_STATUS(act->api->PMIx_Info_load(&(pmix_info_t){0}, NULL, NULL, PMIX_BOOL),
                 PMIX_ERR_BAD_PARAM);
}

PROBE(info_xfer_copies)
{
    NEEDS(PMIx_Info_xfer);
    char text[] = "text";
    pmix_info_t info = {0}, *source = INFO("key", PMIX_INFO_REQD, text);
    CHECK_STATUS(act->api->PMIx_Info_xfer(&info, source), PMIX_SUCCESS);
    HOLDS(holds_text(&source->value, "text"));
    text[0] = '!';
    CHECK_TEXT(info.key, "key");
    if (HOLDS(holds_text(&info.value, "text") && (info.flags & PMIX_INFO_REQD)))
        PMIx_Info_destruct(&info);
}

PROBE(info_xfer_null)
{
    NEEDS(PMIx_Info_xfer);
    CHECK_STATUS(act->api->PMIx_Info_xfer(NULL, INFO("key", 0, "text")), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Info_xfer(&(pmix_info_t){0}, NULL), PMIX_ERR_BAD_PARAM);
}

PROBE(info_xfer_persistent)
{
    NEEDS(PMIx_Info_xfer);
    pmix_info_t info = {0}, *source = INFO("key", PMIX_INFO_PERSISTENT, "text");
    CHECK_STATUS(act->api->PMIx_Info_xfer(&info, source), PMIX_SUCCESS);
    HOLDS(info.value.data.string == source->value.data.string &&
          (info.flags & PMIX_INFO_PERSISTENT));
    PMIx_Info_destruct(&info);
}

PROBE(info_destruct_persistent)
{
    NEEDS(PMIx_Info_destruct);
    char *text = mem_strdup("text");
    pmix_info_t *info = INFO("key", PMIX_INFO_PERSISTENT, text);
    act->api->PMIx_Info_destruct(info);
    if (HOLDS(info->value.type == PMIX_STRING && info->value.data.string == text) &&
        CHECK_TEXT(text, "text"))
        free(text);
}

PROBE(info_truth)
{
    NEEDS(PMIx_Info_true);
    HOLDS(act->api->PMIx_Info_true(&(pmix_info_t){.key = "present"}) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Info_true(
              &(pmix_info_t){.value = {.type = PMIX_BOOL, .data.flag = true}}) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Info_true(&(pmix_info_t){.value = {.type = PMIX_BOOL}}) ==
          PMIX_BOOL_FALSE);
}

PROBE(info_truth_of_text)
{
    NEEDS(PMIx_Info_true);
    HOLDS(act->api->PMIx_Info_true(INFO("key", 0, "Enabled")) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Info_true(INFO("key", 0, "disabled")) == PMIX_BOOL_FALSE);
    HOLDS(act->api->PMIx_Info_true(INFO("key", 0, "0")) == PMIX_BOOL_FALSE);
    HOLDS(act->api->PMIx_Info_true(INFO("key", 0, "maybe")) == PMIX_NON_BOOL);
}

PROBE(info_required_flags)
{
    NEEDS(PMIx_Info_is_optional);
    NEEDS(PMIx_Info_is_required);
    NEEDS(PMIx_Info_was_processed);
    NEEDS(PMIx_Info_required);
    NEEDS(PMIx_Info_processed);
    NEEDS(PMIx_Info_optional);
    pmix_info_t info = {0};
    HOLDS(act->api->PMIx_Info_is_optional(&info) && !act->api->PMIx_Info_is_required(&info) &&
          !act->api->PMIx_Info_was_processed(&info));
    act->api->PMIx_Info_required(&info);
    HOLDS(info.flags == PMIX_INFO_REQD && act->api->PMIx_Info_is_required(&info) &&
          !act->api->PMIx_Info_is_optional(&info));
    act->api->PMIx_Info_processed(&info);
    HOLDS(info.flags == (PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED) &&
          act->api->PMIx_Info_was_processed(&info));
    act->api->PMIx_Info_optional(&info);
    HOLDS(info.flags == PMIX_INFO_REQD_PROCESSED);
}

PROBE(info_other_flags)
{
    NEEDS(PMIx_Info_is_end);
    NEEDS(PMIx_Info_is_qualifier);
    NEEDS(PMIx_Info_is_persistent);
    NEEDS(PMIx_Info_set_end);
    NEEDS(PMIx_Info_qualifier);
    NEEDS(PMIx_Info_persistent);
    pmix_info_t info = {0};
    HOLDS(!act->api->PMIx_Info_is_end(&info) && !act->api->PMIx_Info_is_qualifier(&info) &&
          !act->api->PMIx_Info_is_persistent(&info));
    act->api->PMIx_Info_set_end(&info);
    HOLDS(info.flags == PMIX_INFO_ARRAY_END && act->api->PMIx_Info_is_end(&info));
    act->api->PMIx_Info_qualifier(&info);
    HOLDS(info.flags == (PMIX_INFO_ARRAY_END | PMIX_INFO_QUALIFIER) &&
          act->api->PMIx_Info_is_qualifier(&info));
    info.flags = 0;
    act->api->PMIx_Info_persistent(&info);
    HOLDS(info.flags == PMIX_INFO_PERSISTENT && act->api->PMIx_Info_is_persistent(&info));
}

PROBE(info_array_end)
{
    NEEDS(PMIx_Info_create);
    NEEDS(PMIx_Info_free);
    pmix_info_t *infos = act->api->PMIx_Info_create(2);
    if (HOLDS(infos && !(infos[0].flags & PMIX_INFO_ARRAY_END)))
        CHECK(infos[1].flags & PMIX_INFO_ARRAY_END, "the last info lacks PMIX_INFO_ARRAY_END");
    act->api->PMIx_Info_free(infos, 2);
}

PROBE(info_size)
{
    NEEDS(PMIx_Value_get_size);
    NEEDS(PMIx_Info_get_size);
    pmix_info_t *info = INFO("key", 0, "text");
    size_t size = 0, value = 0;
    CHECK_STATUS(act->api->PMIx_Value_get_size(&info->value, &value), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_get_size(info, &size), PMIX_SUCCESS);
    size_t wanted = sizeof(*info) + sizeof("key") + value;
    CHECK(size == wanted, "the size is %zu, not %zu", size, wanted);
}

/* Converts and releases the list. `wanted` has each entry as KEY=TEXT, with ! if it is required. */
static void check_list(act_t *act, void *list, const char *wanted)
{
    pmix_data_array_t array = {0};
    bytes_t entries = {0};
    CHECK_STATUS(act->api->PMIx_Info_list_convert(list, &array), PMIX_SUCCESS);
    act->api->PMIx_Info_list_release(list);
    if (!HOLDS(array.type == PMIX_INFO && array.array))
        return;
    for (pmix_info_t *info = array.array; info < (pmix_info_t *)array.array + array.size; info++)
        bytes_print(&entries, "%s%s=%s%s", entries.size ? " " : "", info->key,
                    info->value.type == PMIX_STRING ? info->value.data.string : "?",
                    PMIx_Info_is_required(info) ? "!" : "");
    CHECK_TEXT(entries.data, wanted);
    /* A text that was overwritten is still the probe's own. */
    if (!entries.data || !strstr(entries.data, "=!"))
        PMIx_Data_array_destruct(&array);
    free(entries.data);
}

PROBE(list_add_copies)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    char key[] = "a", text[] = "1";
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, key, text, PMIX_STRING), PMIX_SUCCESS);
    key[0] = text[0] = '!';
    check_list(act, list, "a=1");
}

PROBE(list_xfer_copies)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_xfer);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    char text[] = "1";
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_xfer(list, INFO("a", PMIX_INFO_REQD, text)),
                 PMIX_SUCCESS);
    text[0] = '!';
    check_list(act, list, "a=1!");
}

PROBE(list_keeps_order)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_xfer);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "b", "1", PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_xfer(list, INFO("a", 0, "2")), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "b", "3", PMIX_STRING), PMIX_SUCCESS);
    check_list(act, list, "b=1 a=2 b=3");
}

PROBE(list_prepend)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_prepend);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_prepend(list, "a", "1", PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_prepend(list, "b", "2", PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "c", "3", PMIX_STRING), PMIX_SUCCESS);
    check_list(act, list, "b=2 a=1 c=3");
}

PROBE(list_add_value)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add_value);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    char text[] = "1";
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_add_value(list, "a", &INFO("", 0, text)->value),
                 PMIX_SUCCESS);
    text[0] = '!';
    check_list(act, list, "a=1");
}

PROBE(list_unique)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add_unique);
    NEEDS(PMIx_Info_list_add_value_unique);
    NEEDS(PMIx_Info_list_xfer_unique);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start();
    for (int round = 0; round < 3; round++) {
        char text[] = {(char)('0' + round), '\0'};
        bool overwrite = round == 1;
        CHECK_STATUS(act->api->PMIx_Info_list_add_unique(list, "a", text, PMIX_STRING, overwrite),
                     PMIX_SUCCESS);
        CHECK_STATUS(act->api->PMIx_Info_list_add_value_unique(list, "b", &INFO("", 0, text)->value,
                                                               overwrite),
                     PMIX_SUCCESS);
        CHECK_STATUS(act->api->PMIx_Info_list_xfer_unique(list, INFO("c", 0, text), overwrite),
                     PMIX_SUCCESS);
        text[0] = '!';
    }
    check_list(act, list, "a=1 b=1 c=1");
}

PROBE(list_insert_borrows)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_insert);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    char *text = mem_strdup("1");
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_insert(list, INFO("a", 0, text)), PMIX_SUCCESS);
    text[0] = '2';
    check_list(act, list, "a=2");
    if (CHECK_TEXT(text, "2"))
        free(text);
}

PROBE(list_convert_copies_borrowed)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_insert);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    char text[] = "1";
    pmix_data_array_t array = {0};
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_insert(list, INFO("a", 0, text)), PMIX_SUCCESS);
    if (CHECK_STATUS(act->api->PMIx_Info_list_convert(list, &array), PMIX_SUCCESS) &&
        HOLDS(array.size == 1) &&
        CHECK(((pmix_info_t *)array.array)->value.data.string != text,
              "the array shares the caller's string"))
        PMIx_Data_array_destruct(&array);
    act->api->PMIx_Info_list_release(list);
}

PROBE(list_convert_nothing)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    pmix_data_array_t array = {0};
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_convert(list, &array), PMIX_ERR_EMPTY);
    HOLDS(!array.array);
    act->api->PMIx_Info_list_release(list);
}

PROBE(list_convert_null)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start();
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "a", "1", PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_convert(list, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Info_list_convert(NULL, &(pmix_data_array_t){0}),
                 PMIX_ERR_BAD_PARAM);
    act->api->PMIx_Info_list_release(list);
}

PROBE(list_walk)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_get_info);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start(), *next = NULL;
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "a", "1", PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Info_list_add(list, "b", "2", PMIX_STRING), PMIX_SUCCESS);
    pmix_info_t *info = act->api->PMIx_Info_list_get_info(list, NULL, &next);
    if (HOLDS(info && holds_text(&info->value, "1") && next)) {
        info = act->api->PMIx_Info_list_get_info(list, next, &next);
        HOLDS(info && holds_text(&info->value, "2") && !next);
    }
    act->api->PMIx_Info_list_release(list);
}

PROBE(list_size)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_get_size);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_release);
    void *list = act->api->PMIx_Info_list_start();
    for (size_t count = 0; count < 3; count++) {
        HOLDS(act->api->PMIx_Info_list_get_size(list) == count);
        CHECK_STATUS(act->api->PMIx_Info_list_add(list, "a", "1", PMIX_STRING), PMIX_SUCCESS);
    }
    act->api->PMIx_Info_list_release(list);
}
