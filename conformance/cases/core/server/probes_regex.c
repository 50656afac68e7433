/* Probes of the short forms of lists. */
#include "conformance/script/probe.h"

#include <ctype.h>

/* `with` has "nodes" for PMIx_generate_regex, or "ranks" for PMIx_generate_ppn. */
PROBE(server_regex_form)
{
    NEEDS(PMIx_generate_regex);
    NEEDS(PMIx_generate_ppn);
    const char *nodes = infos_string(act_infos(act, PROBE_WITH), "nodes"),
               *input = nodes ? nodes : infos_string(act_infos(act, PROBE_WITH), "ranks");
    char *regex = NULL;
    pmix_status_t status =
        (nodes ? act->api->PMIx_generate_regex : act->api->PMIx_generate_ppn)(input, &regex);
    if (!CHECK_STATUS(status, PMIX_SUCCESS) || !regex) {
        CHECK(status != PMIX_SUCCESS, "it succeeded without a result");
        return;
    }
    size_t method = 0;
    while (isalnum((unsigned char)regex[method]) || (regex[method] && strchr("_-.", regex[method])))
        method++;
    if (CHECK(method && regex[method] == ':', "\"%.60s\" does not begin with a method and a colon",
              regex) &&
        strncmp(regex, "raw:", strlen("raw:")) == 0) {
        const char *list = regex + method + 1 + !regex[method + 1];
        CHECK(strcmp(list, input) == 0, "the raw form holds \"%.60s\"", list);
    }
    free(regex);
}

/* Packs one item, and unpacks it into `copy`. */
static bool crosses(act_t *act, void *item, void *copy, pmix_data_type_t type)
{
    pmix_data_buffer_t buffer = {0};
    bool crossed =
        CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, item, 1, type), PMIX_SUCCESS) &&
        CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, copy, &(int32_t){1}, type),
                     PMIX_SUCCESS);
    free(buffer.base_ptr);
    return crossed;
}

/* No document says whether an item of PMIX_REGEX is a pointer or a byte object. A byte object
 * begins with its pointer, so it serves as either. */
PROBE(server_regex_packs)
{
    NEEDS(PMIx_generate_regex);
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_byte_object_t regex = {0}, copy = {0};
    if (!CHECK_STATUS(act->api->PMIx_generate_regex(act_string(act, PROBE_WITH), &regex.bytes),
                      PMIX_SUCCESS))
        return;
    /* Of a form that goes on after its method's NUL, this much is sure to be there. */
    regex.size = strlen(regex.bytes) + 1;
    if (crosses(act, &regex, &copy, PMIX_REGEX))
        CHECK(copy.bytes && strcmp(copy.bytes, regex.bytes) == 0, "it came out changed");
    free(regex.bytes);
    free(copy.bytes);
}

/* Its value is the "list" after both functions; perhaps with "directives", or through a "pack". */
PROBE(server_regex2_returns)
{
    NEEDS(PMIx_generate_regex2);
    NEEDS(PMIx_parse_regex2);
    infos_t with = act_infos(act, PROBE_WITH);
    pmix_info_t unknown = {.key = "example.unknown",
                           .value = {.type = PMIX_BOOL, .data.flag = true}};
    size_t count = infos_flag(with, "directives");
    pmix_info_t *info = count ? &unknown : NULL;
    pmix_regex2_t regex = {0}, copy = {0};
    char *list = NULL;
    bool packed = infos_flag(with, "pack");
    if (CHECK_STATUS(
            act->api->PMIx_generate_regex2(infos_string(with, "list"), info, count, &regex),
            PMIX_SUCCESS) &&
        CHECK(regex.type && regex.type[0] && regex.bytes && regex.len,
              "the result lacks its method or its bytes") &&
        (!packed || crosses(act, &regex, &copy, PMIX_REGEX2)) &&
        CHECK_STATUS(act->api->PMIx_parse_regex2(packed ? &copy : &regex, info, count, &list),
                     PMIX_SUCCESS))
        PMIx_Value_load(&act->observation->value, list, PMIX_STRING);
    free(list);
    item_release(PMIX_REGEX2, &regex);
    item_release(PMIX_REGEX2, &copy);
}

PROBE(server_regex2_null)
{
    NEEDS(PMIx_generate_regex2);
    NEEDS(PMIx_parse_regex2);
    pmix_regex2_t regex = {0};
    char *list = NULL;
    CHECK_STATUS(act->api->PMIx_generate_regex2("n1", NULL, 0, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_parse_regex2(NULL, NULL, 0, &list), PMIX_ERR_BAD_PARAM);
    if (CHECK_STATUS(act->api->PMIx_generate_regex2("n1", NULL, 0, &regex), PMIX_SUCCESS))
        CHECK_STATUS(act->api->PMIx_parse_regex2(&regex, NULL, 0, NULL), PMIX_ERR_BAD_PARAM);
    item_release(PMIX_REGEX2, &regex);
}
