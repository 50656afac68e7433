/* Probes of lists, argvs and values that hold much. */
#include "conformance/cases/data/samples.h"

#include <stdio.h>

PROBE(list_of_many)
{
    NEEDS(PMIx_Info_list_start);
    NEEDS(PMIx_Info_list_add);
    NEEDS(PMIx_Info_list_convert);
    NEEDS(PMIx_Info_list_release);
    uint32_t count = (uint32_t)act_integer(act, PROBE_WITH, 0);
    pmix_data_array_t array = {0};
    pmix_key_t key;
    void *list = act->api->PMIx_Info_list_start();
    bool well = true;
    for (uint32_t i = 0; i < count && well; i++) {
        snprintf(key, sizeof(key), "k%u", i);
        well = CHECK_STATUS(act->api->PMIx_Info_list_add(list, key, &i, PMIX_UINT32), PMIX_SUCCESS);
    }
    well = well && CHECK_STATUS(act->api->PMIx_Info_list_convert(list, &array), PMIX_SUCCESS) &&
           CHECK(array.size == count, "the array has %zu of %u entries", array.size, count);
    act->api->PMIx_Info_list_release(list);
    for (uint32_t i = 0; i < count && well; i++) {
        const pmix_info_t *info = (const pmix_info_t *)array.array + i;
        snprintf(key, sizeof(key), "k%u", i);
        well = CHECK(PMIX_CHECK_KEY(info, key) && info->value.type == PMIX_UINT32 &&
                         info->value.data.uint32 == i,
                     "entry %u is not the one that was added there", i);
    }
    PMIx_Data_array_destruct(&array);
}

PROBE(argv_of_many)
{
    NEEDS(PMIx_Argv_split);
    NEEDS(PMIx_Argv_count);
    NEEDS(PMIx_Argv_copy);
    NEEDS(PMIx_Argv_join);
    int count = (int)act_integer(act, PROBE_WITH, 0);
    bytes_t text = {0};
    /* The first part is as long as there are parts. */
    bytes_print(&text, "%0*d", count, 0);
    for (int i = 1; i < count; i++)
        bytes_print(&text, ",part%d", i);
    char **parts = act->api->PMIx_Argv_split(text.data, ','),
         **copy = act->api->PMIx_Argv_copy(parts), *joined = act->api->PMIx_Argv_join(copy, ',');
    int counted = act->api->PMIx_Argv_count(parts);
    CHECK(counted == count, "%d of %d parts were counted", counted, count);
    CHECK(joined && strcmp(joined, text.data) == 0, "the parts do not join to the text");
    PMIx_Argv_free(parts);
    PMIx_Argv_free(copy);
    free(joined);
    free(text.data);
}

PROBE(value_of_long_text)
{
    NEEDS(PMIx_Value_load);
    NEEDS(PMIx_Value_xfer);
    const char *text = act_string(act, PROBE_WITH);
    pmix_value_t loaded = {0}, copy = {0};
    if (CHECK_STATUS(act->api->PMIx_Value_load(&loaded, text, PMIX_STRING), PMIX_SUCCESS) &&
        CHECK(holds_text(&loaded, text), "the text was not loaded whole") &&
        CHECK_STATUS(act->api->PMIx_Value_xfer(&copy, &loaded), PMIX_SUCCESS))
        CHECK(holds_text(&copy, text), "the text was not transferred whole");
    if (CHECK(!copy.data.string || copy.data.string != loaded.data.string, "the text is shared"))
        PMIx_Value_destruct(&copy);
    if (CHECK(loaded.data.string != text, "the text was not copied"))
        PMIx_Value_destruct(&loaded);
}
