#include "conformance/targets/real/aliases.h"

#include <ctype.h>

enum { OURS, REAL };

typedef struct {
    const aliases_t *aliases;
    int from;
} translation_t;

void aliases_add(aliases_t *aliases, const char *ours, const char *real)
{
    *PUSH(aliases->items, aliases->count) = (struct alias){{mem_strdup(ours), mem_strdup(real)}};
}

const char *aliases_real(const aliases_t *aliases, const char *ours)
{
    for (size_t i = 0; i < aliases->count; i++)
        if (strcmp(aliases->items[i].names[OURS], ours) == 0)
            return aliases->items[i].names[REAL];
    return NULL;
}

void aliases_release(aliases_t *aliases)
{
    for (size_t i = 0; i < aliases->count; i++) {
        free(aliases->items[i].names[OURS]);
        free(aliases->items[i].names[REAL]);
    }
    free(aliases->items);
}

/* Replaces each whole name in a list of them. The caller frees the result. */
static char *translate(const translation_t *translation, const char *text)
{
    bytes_t result = {0};
    while (*text) {
        size_t length = strcspn(text, ",;: "), i = 0;
        const struct alias *items = translation->aliases->items;
        while (i < translation->aliases->count &&
               (strlen(items[i].names[translation->from]) != length ||
                strncmp(items[i].names[translation->from], text, length) != 0))
            i++;
        if (length && i < translation->aliases->count)
            bytes_print(&result, "%s", items[i].names[!translation->from]);
        else
            bytes_add(&result, text, length);
        text += length;
        bytes_add(&result, text, *text != '\0');
        text += *text != '\0';
    }
    return bytes_take(&result);
}

static void walk_array(const translation_t *translation, pmix_data_type_t id, void *items,
                       size_t count, bool names);

/* `names` says that plain strings here are the library's, and so may be names. */
static void walk(const translation_t *translation, pmix_data_type_t id, void *item, bool names)
{
    const type_t *type = type_of(id);
    if (!type || !item)
        return;
    if (id == PMIX_PROC_NSPACE) {
        char *name = translate(translation, item);
        PMIx_Load_nspace(item, name);
        free(name);
    } else if (id == PMIX_STRING && names && *(char **)item) {
        char *text = translate(translation, *(char **)item);
        free(*(char **)item);
        *(char **)item = text;
    } else if (id == PMIX_VALUE) {
        walk(translation, ((pmix_value_t *)item)->type, value_item(item), names);
    } else if (id == PMIX_DATA_ARRAY) {
        const pmix_data_array_t *array = item;
        walk_array(translation, array->type, array->array, array->size, names);
    } else if (id == PMIX_INFO) {
        names = PMIx_Check_reserved_key(((pmix_info_t *)item)->key);
    }
    for (const field_t *field = type->fields; field && field->name; field++) {
        char *at = (char *)item + field->offset;
        if (field->count_offset)
            walk_array(translation, field->type, *(void **)at,
                       *(size_t *)((char *)item + field->count_offset), names);
        else
            walk(translation, field->type, at, names);
    }
}

static void walk_array(const translation_t *translation, pmix_data_type_t id, void *items,
                       size_t count, bool names)
{
    for (size_t i = 0; items && type_of(id) && i < count; i++)
        walk(translation, id, (char *)items + i * type_of(id)->size, names);
}

void aliases_to_real(const aliases_t *aliases, const parameter_t *parameter, pmix_value_t *argument)
{
    bool names = strcmp(parameter->name, "nspace") == 0 ||
                 strcmp(parameter->name, "nodename") == 0 || strcmp(parameter->name, "nodes") == 0;
    walk(&(translation_t){aliases, OURS}, PMIX_VALUE, argument, names);
}

void aliases_from_real(const aliases_t *aliases, const verb_spec_t *verb,
                       const pmix_value_t *arguments, observation_t *observation)
{
    const translation_t translation = {aliases, REAL};
    bool names = true;
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++)
        if (verb->parameters[i].kind == PARAM_KEY && arguments[i].type == PMIX_STRING)
            names = PMIx_Check_reserved_key(arguments[i].data.string);
    walk(&translation, PMIX_VALUE, &observation->value, names);
    walk_array(&translation, PMIX_INFO, observation->values.items, observation->values.count,
               false);
    walk_array(&translation, PMIX_INFO, observation->publishers.items,
               observation->publishers.count, false);
}
