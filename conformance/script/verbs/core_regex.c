/* Verbs that make and read the short forms of lists. */
#include "conformance/script/verb.h"

/* The value is the string with which the result begins. */
static pmix_status_t generate_with(act_t *act, pmix_status_t (*generate)(const char *, char **))
{
    char *regex = NULL;
    pmix_status_t status = generate(act_string(act, 0), &regex);
    if (status == PMIX_SUCCESS)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = regex;
    return status;
}

static pmix_status_t generate_regex(act_t *act)
{
    return generate_with(act, act->api->PMIx_generate_regex);
}

static pmix_status_t generate_ppn(act_t *act)
{
    return generate_with(act, act->api->PMIx_generate_ppn);
}

static pmix_status_t generate_regex2(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pmix_regex2_t regex = {0};
    pmix_status_t status =
        act->api->PMIx_generate_regex2(act_string(act, 0), info.items, info.count, &regex);
    if (status != PMIX_SUCCESS)
        return status;
    infos_add(&act->observation->values, "type", regex.type, PMIX_STRING);
    infos_add(&act->observation->values, "bytes",
              &(pmix_byte_object_t){(char *)regex.bytes, regex.len}, PMIX_BYTE_OBJECT);
    item_release(PMIX_REGEX2, &regex);
    return status;
}

static pmix_status_t parse_regex2(act_t *act)
{
    enum { TYPE, BYTES, INFO };

    const pmix_byte_object_t *bytes = act_item(act, BYTES);
    infos_t info = act_infos(act, INFO);
    char *list = NULL;
    pmix_status_t status = act->api->PMIx_parse_regex2(
        &(pmix_regex2_t){act_string(act, TYPE), (uint8_t *)bytes->bytes, bytes->size}, info.items,
        info.count, &list);
    if (status == PMIX_SUCCESS)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = list;
    return status;
}

#define INPUT_PARAM NEEDED("input", PARAM_VALUE, PMIX_STRING)

VERB(generate_regex, PMIx_generate_regex, generate_regex, 0, NULL, YIELDS(YIELD_VALUE),
     INPUT_PARAM);
VERB(generate_ppn, PMIx_generate_ppn, generate_ppn, 0, NULL, YIELDS(YIELD_VALUE), INPUT_PARAM);
VERB(generate_regex2, PMIx_generate_regex2, generate_regex2, 0, NULL,
     YIELDS_KEYS(0, "type", "bytes"), INPUT_PARAM, INFO_PARAM);
VERB(parse_regex2, PMIx_parse_regex2, parse_regex2, 0, NULL, YIELDS(YIELD_VALUE),
     NEEDED("type", PARAM_VALUE, PMIX_STRING), NEEDED("bytes", PARAM_VALUE, PMIX_BYTE_OBJECT),
     INFO_PARAM);
