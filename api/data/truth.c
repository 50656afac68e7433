/* Reading a value as a boolean. */
#include <pmixsim/types.h>

#include <ctype.h>
#include <strings.h>

static pmix_boolean_t text_true(const char *text, bool by_prefix)
{
    static const struct {
        const char *word;
        pmix_boolean_t meaning;
    } words[] = {{"yes", PMIX_BOOL_TRUE},     {"true", PMIX_BOOL_TRUE},   {"y", PMIX_BOOL_TRUE},
                 {"t", PMIX_BOOL_TRUE},       {"enable", PMIX_BOOL_TRUE}, {"no", PMIX_BOOL_FALSE},
                 {"false", PMIX_BOOL_FALSE},  {"n", PMIX_BOOL_FALSE},     {"f", PMIX_BOOL_FALSE},
                 {"disable", PMIX_BOOL_FALSE}};

    while (text && isspace((unsigned char)*text))
        text++;
    if (!text || !*text)
        return PMIX_BOOL_TRUE;
    if (isdigit((unsigned char)text[*text == '-' || *text == '+']))
        return strtoull(text, NULL, 10) ? PMIX_BOOL_TRUE : PMIX_BOOL_FALSE;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strncasecmp(text, words[i].word, strlen(words[i].word) + !by_prefix) == 0)
            return words[i].meaning;
    return PMIX_NON_BOOL;
}

static pmix_boolean_t value_true(const pmix_value_t *value, bool by_prefix)
{
    if (value->type == PMIX_UNDEF)
        return PMIX_BOOL_TRUE;
    if (value->type == PMIX_BOOL)
        return value->data.flag ? PMIX_BOOL_TRUE : PMIX_BOOL_FALSE;
    return value->type == PMIX_STRING ? text_true(value->data.string, by_prefix) : PMIX_NON_BOOL;
}

pmix_boolean_t PMIx_Value_true(const pmix_value_t *v)
{
    return v ? value_true(v, false) : PMIX_NON_BOOL;
}

/* Of the two pages, only this function's has the words matched by prefix. */
pmix_boolean_t PMIx_Info_true(const pmix_info_t *p)
{
    return p ? value_true(&p->value, true) : PMIX_NON_BOOL;
}
