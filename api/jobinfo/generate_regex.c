/* Making and reading the short forms of node maps and process maps. */
#include "api/jobinfo/regex.h"

#include "api/core/library.h"

SUPPORT(PMIx_generate_regex, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_generate_ppn, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_generate_regex2, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_parse_regex2, ROLE_SERVER, NULL, no_attributes);

/* No NUL follows the method, since hosts register the result as a PMIX_STRING. */
pmix_status_t PMIx_generate_regex(const char *input, char **regex)
{
    ENTER(library, NEED_INIT);
    if (!input || !input[0] || !regex)
        return PMIX_ERR_BAD_PARAM;
    const char *method;
    char *form = regex_shorten(input, &method);
    *regex = mem_format("%s:%s", method, form);
    free(form);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_generate_ppn(const char *input, char **ppn)
{
    return PMIx_generate_regex(input, ppn);
}

pmix_status_t PMIx_generate_regex2(const char *input, pmix_info_t *info, size_t ninfo,
                                   pmix_regex2_t *regex)
{
    ENTER(library, NEED_INIT);
    if (!input || !regex)
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(INFOS(info, ninfo), no_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    const char *method;
    char *form = regex_shorten(input, &method);
    *regex = (pmix_regex2_t){mem_strdup(method), (uint8_t *)form, strlen(form) + 1};
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_parse_regex2(const pmix_regex2_t *regex, pmix_info_t *info, size_t ninfo,
                                char **output)
{
    ENTER(library, NEED_INIT);
    if (!regex || !output)
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(INFOS(info, ninfo), no_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    return regex_expand(regex->type, (const char *)regex->bytes, regex->len, output);
}
