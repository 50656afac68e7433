/* A pattern that is misspelt never matches. That shows at once where it has to match, but under
 * `not` or beside another in `any_of` it would pass for ever. */
#include "conformance/script/validation/validation.h"
#include "sim/scenario/values/keys.h"
#include "sim/scenario/values/pattern.h"
#include "sim/scenario/yaml/spelling.h"

#include <strings.h>

static bool is_field(const char *text)
{
    for (pmix_data_type_t id = 0; id < (pmix_data_type_t)TYPE_LIMIT; id++)
        for (const field_t *field = type_of(id) ? type_of(id)->fields : NULL; field && field->name;
             field++)
            if (strcasecmp(field->name, text) == 0)
                return true;
    return false;
}

/* The test that the text is, or else that it nearly is; or NULL. */
static const char *test_like(const char *text, bool exactly)
{
    const char *word;
    for (size_t n = 0; (word = nth_test(NULL, n)); n++)
        if (exactly ? strcasecmp(text, word) == 0
                    : strlen(word) > strlen("count") && is_near_miss(text, word))
            return word;
    return NULL;
}

/* What a key may have been meant as: a test, a key that is given, an attribute or a type. */
static const char *nth_key(const void *given, size_t n)
{
    size_t tests = 0;
    while (nth_test(NULL, tests))
        tests++;
    if (n < tests)
        return nth_test(NULL, n);
    n -= tests;
    const name_set_t *keys = given;
    if (n < keys->count)
        return keys->names[n];
    n -= keys->count;
    if (n < attribute_count)
        return attribute_table[n].name;
    return nth_constant(&pmix_data_type_t_names, n - attribute_count);
}

static bool is_known_key(validation_t *validation, const ynode_t *key)
{
    const char *text = key->text;
    if ((strchr(text, '.') && !is_unknown_reserved_key(text)) || attribute_named(text))
        return true;
    return strncmp(text, "PMIx_", strlen("PMIx_")) == 0 || is_intended(validation->loader, text) ||
           key->variable || name_set_may_have(&validation->given_keys, text);
}

static _Noreturn void refuse_key(validation_t *validation, const ynode_t *key, const char *what)
{
    char *problem = unknown_name(what, key->text, nth_key, &validation->given_keys);
    loader_fail(validation->loader, key, "%s" IF_INTENDED,
                (char *)loader_own(validation->loader, free, problem));
}

void validate_key(validation_t *validation, const ynode_t *key)
{
    if (!is_known_key(validation, key))
        refuse_key(validation, key, "key");
}

static void validate_text(validation_t *validation, const ynode_t *text, pmix_data_type_t type,
                          bool unseen)
{
    const char *word;
    for (size_t n = 0; unseen && (word = nth_test(NULL, n)); n++)
        if (lacks_space_after(text, word) && !cluster_job(&validation->scenario->cluster, word))
            fail_for_missing_space(validation->loader, text);
    if (type == PMIX_UNDEF || text->variable)
        return;
    scope_t scope = {.cluster = &validation->scenario->cluster};
    void *item = mem_array(1, type_of(type)->size);
    bool valid = datum_item(&scope, text, type, item);
    items_free(type, item, 1);
    if (!valid)
        loader_fail(validation->loader, text, "%s",
                    (char *)loader_own(validation->loader, free, scope.error));
}

/* `unseen`: a mismatch here would not fail the step. */
static void validate_part(validation_t *validation, const ynode_t *pattern, pmix_data_type_t type,
                          bool unseen)
{
    pmix_data_type_t named;
    bool single = pattern->kind == NODE_MAP && pattern->count == 1;
    const char *test = single ? test_like(pattern->keys[0]->text, true) : NULL;
    if (pattern->kind == NODE_SCALAR) {
        validate_text(validation, pattern, type, unseen);
    } else if (test && strcmp(test, "type") == 0) {
        validate_part(validation, pattern->items[0], PMIX_DATA_TYPE, unseen);
    } else if (test && strcmp(test, "count") == 0) {
        validate_part(validation, pattern->items[0], PMIX_SIZE, unseen);
    } else if (test && (strcmp(test, "contains") == 0 || strcmp(test, "between") == 0)) {
        return;
    } else if (test) {
        validate_part(validation, pattern->items[0], type,
                      unseen || strcmp(test, "not") == 0 || strcmp(test, "any_of") == 0);
    } else if (single && datum_typed(pattern, &named)) {
        validate_part(validation, pattern->items[0], PMIX_UNDEF, unseen);
    } else {
        for (size_t i = 0; i < pattern->count; i++) {
            const ynode_t *key = pattern->keys ? pattern->keys[i] : NULL;
            bool known = !key || is_known_key(validation, key) || is_field(key->text);
            if (!known && test_like(key->text, true))
                loader_fail(validation->loader, key,
                            "a test stands alone in its map; for several, write "
                            "{all_of: [{%s: ...}, ...]}",
                            key->text);
            if (!known && (unseen || test_like(key->text, false)))
                refuse_key(validation, key, "test or key");
            validate_part(validation, pattern->items[i], key ? PMIX_UNDEF : type, unseen);
        }
    }
}

void validate_pattern(validation_t *validation, const ynode_t *pattern, pmix_data_type_t type)
{
    if (pattern)
        validate_part(validation, pattern, type, false);
}
