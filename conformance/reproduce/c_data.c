/* Items of PMIx's types as C, by the table of types. */
#include "conformance/reproduce/arguments.h"
#include "conformance/reproduce/c_text.h"
#include "conformance/reproduce/series.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

const char *c_type_constant(reproducer_t *reproducer, pmix_data_type_t type)
{
    return c_item(reproducer, PMIX_DATA_TYPE, &type);
}

/* NULL unless each bit has a name. */
static const char *c_flags(reproducer_t *reproducer, const constants_t *names, uint64_t bits)
{
    bytes_t text = {0};
    for (const constant_t *flag = names->items; flag < names->items + names->count; flag++) {
        if (flag->value && (bits & (uint64_t)flag->value) == (uint64_t)flag->value) {
            bytes_join(&text, " | ", flag->name);
            bits &= ~(uint64_t)flag->value;
        }
    }
    const char *flags = reproducer_keep(reproducer, bytes_take(&text));
    return bits || !*flags ? NULL : flags;
}

static const char *c_integer(reproducer_t *reproducer, pmix_data_type_t id, const void *item)
{
    const type_t *type = type_of(id);
    uint64_t bits = item_bits(type, item);
    const char *name = stand_in_text(reproducer, type, bits);
    if (name)
        return c_number(reproducer, name);
    name = type->names ? constant_name(type->names, (int64_t)bits) : NULL;
    if (!name && type->flags)
        name = c_flags(reproducer, type->names, bits);
    if (name)
        return name;
    if (id == PMIX_POINTER)
        return bits ? reproducer_format(reproducer, "(void *)%" PRIu64 "U", bits) : "NULL";
    if (id == TYPE_CHAR && ispunct((int)bits) && !strchr("'\\\"{}()[],", (int)bits))
        return reproducer_format(reproducer, "'%c'", (int)bits);
    if (type->form == FORM_UNSIGNED)
        return reproducer_format(reproducer, "%" PRIu64 "%s", bits, bits > INT32_MAX ? "U" : "");
    return (int64_t)bits == INT64_MIN ? "INT64_MIN"
                                      : reproducer_format(reproducer, "%" PRId64, (int64_t)bits);
}

static const char *c_real(reproducer_t *reproducer, pmix_data_type_t id, const void *item)
{
    double number = id == PMIX_FLOAT ? *(const float *)item : *(const double *)item;
    bool whole = number >= 0 && number <= UINT32_MAX && number == (double)(uint64_t)number;
    const char *text = whole ? stand_in_text(reproducer, type_of(id), (uint64_t)number) : NULL;
    if (text)
        return reproducer_format(reproducer, "strtod(%s, NULL)", c_string(reproducer, text));
    if (isnan(number))
        return "NAN";
    if (isinf(number))
        return number < 0 ? "-INFINITY" : "INFINITY";
    text = reproducer_format(reproducer, "%.15g", number);
    if (strtod(text, NULL) != number)
        text = reproducer_format(reproducer, "%.17g", number);
    return strpbrk(text, ".e") ? text : reproducer_format(reproducer, "%s.0", text);
}

/* Only `proc` and `nspace` know what a launcher calls the job, and nothing knows its node. */
void c_heed_names(reproducer_t *reproducer, const char *text)
{
    const cluster_t *cluster = reproducer->cluster;
    if (text && (cluster_job(cluster, text) || strstr(text, cluster->nodes->name) ||
                 strstr(text, HOST_NSPACE)))
        reproducer_want_host(reproducer);
}

static const char *c_bytes(reproducer_t *reproducer, const pmix_byte_object_t *object)
{
    size_t size = object->bytes ? object->size : 0, plain = 0;
    while (plain < size &&
           (isprint((unsigned char)object->bytes[plain]) || object->bytes[plain] == '\n'))
        plain++;
    const char *text = reproducer_format(reproducer, "%.*s", (int)size, size ? object->bytes : "");
    bool has_variables =
        strlen(text) == size && strstr(text, "${") && reproducer->at && reproducer->at->variable;
    if (has_variables || (plain == size && !strstr(text, "${") && strncmp(text, "0x", 2) != 0))
        return reproducer_format(reproducer, "bytes(%s)", c_string(reproducer, text));
    bytes_t digits = {0};
    for (size_t i = 0; i < size; i++)
        bytes_print(&digits, "%02x", (unsigned char)object->bytes[i]);
    return reproducer_format(reproducer, "bytes(\"0x%s\")",
                             reproducer_keep(reproducer, bytes_take(&digits)));
}

/* A pointer. */
static const char *c_proc(reproducer_t *reproducer, const pmix_proc_t *proc)
{
    const char *nspace = proc->nspace, *colon = strchr(nspace, ':');
    if (strcmp(nspace, HOST_NSPACE) == 0)
        reproducer_want_host(reproducer);
    if (proc->rank != STAND_IN_RANK)
        return reproducer_format(reproducer, "proc(%s, %s)", c_string(reproducer, nspace),
                                 c_item(reproducer, PMIX_PROC_RANK, &proc->rank));
    if (!colon || !strstr(colon, "${"))
        return reproducer_format(reproducer, "proc_named(%s)", c_string(reproducer, nspace));
    if (strpbrk(colon, ",-"))
        reproducer_refuse(reproducer, "\"%s\" has a variable in a list of ranks", nspace);
    return reproducer_format(
        reproducer, "proc(%s, %s)",
        c_string(reproducer, reproducer_format(reproducer, "%.*s", (int)(colon - nspace), nspace)),
        c_number(reproducer, colon + 1));
}

static const char *c_value(reproducer_t *reproducer, const pmix_value_t *value)
{
    const type_t *type = type_of(value->type);
    const void *item = value_item(value);
    const char *constant = c_type_constant(reproducer, value->type);
    if (!type || !item)
        return reproducer_format(reproducer, "(pmix_value_t){.type = %s}", constant);
    if (value->type == PMIX_STRING) {
        c_heed_names(reproducer, value->data.string);
        return reproducer_format(reproducer, "string(%s)",
                                 c_string(reproducer, value->data.string));
    }
    if (value->type == PMIX_DATA_ARRAY) {
        const pmix_data_array_t *list = item;
        return reproducer_format(
            reproducer, "array(%s, %s, %zu)", c_type_constant(reproducer, list->type),
            c_items(reproducer, list->type, list->array, list->size), list->size);
    }
    if (type->boxed)
        return reproducer_format(reproducer, "BOXED(%s, %s)", constant,
                                 c_items(reproducer, value->type, item, 1));
    return reproducer_format(reproducer, "VALUE(%s, %s, %s)", constant, type->c_name,
                             c_item(reproducer, value->type, item));
}

static const char *c_info(reproducer_t *reproducer, const pmix_info_t *info)
{
    pmix_info_directives_t flags = info->flags & ~(pmix_info_directives_t)PMIX_INFO_ARRAY_END;
    const char *text = reproducer_format(reproducer, "entry(%s, %s)", c_key(reproducer, info->key),
                                         c_value(reproducer, &info->value));
    return flags ? reproducer_format(reproducer, "flagged(%s, %s)",
                                     c_item(reproducer, PMIX_INFO_DIRECTIVES, &flags), text)
                 : text;
}

/* With its length. NULL if it is empty. */
static const char *c_array_field(reproducer_t *reproducer, const field_t *field, const char *record)
{
    void *items;
    size_t count;
    memcpy(&items, record + field->offset, sizeof(items));
    memcpy(&count, record + field->count_offset, sizeof(count));
    if (!count)
        return NULL;
    return reproducer_format(reproducer, "%s, .%s = %zu",
                             c_items(reproducer, field->type, items, count), field->count_name,
                             count);
}

static bool is_zero(const char *bytes, size_t size)
{
    return !bytes[0] && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static const char *c_record(reproducer_t *reproducer, const type_t *type, const char *record)
{
    bytes_t text = {0};
    for (const field_t *field = type->fields; field->name; field++) {
        const char *content = NULL;
        if (field->count_offset)
            content = c_array_field(reproducer, field, record);
        else if (!is_zero(record + field->offset, type_of(field->type)->size))
            content = c_item(reproducer, field->type, record + field->offset);
        if (content)
            bytes_join(&text, ", ",
                       reproducer_format(reproducer, ".%s = %s", field->name, content));
    }
    const char *fields = reproducer_keep(reproducer, bytes_take(&text));
    return reproducer_format(reproducer, "(%s){%s}", type->c_name, *fields ? fields : "0");
}

static const char *c_other(reproducer_t *reproducer, pmix_data_type_t id, const void *item)
{
    const char *const *string = item;
    const pmix_data_array_t *list = item;
    switch (type_of(id)->form) {
    case FORM_STRING:
        c_heed_names(reproducer, *string);
        return *string ? reproducer_format(reproducer, "strdup(%s)", c_string(reproducer, *string))
                       : "NULL";
    case FORM_CHARS:
        if (strstr(item, "${"))
            reproducer_refuse(reproducer, "it has a variable in a field of fixed size");
        c_heed_names(reproducer, item);
        return c_literal(reproducer, item, strlen(item));
    case FORM_ARGV:
        return c_argv(reproducer, *(char **const *)item,
                      (size_t)PMIx_Argv_count(*(char **const *)item));
    case FORM_ARRAY:
        return reproducer_format(reproducer, "(pmix_data_array_t){%s, %zu, %s}",
                                 c_type_constant(reproducer, list->type), list->size,
                                 c_items(reproducer, list->type, list->array, list->size));
    default:
        reproducer_refuse(reproducer, "it has a %s, which pmix.h alone cannot make",
                          PMIx_Data_type_string(id));
        return "0";
    }
}

const char *c_item(reproducer_t *reproducer, pmix_data_type_t type, const void *item)
{
    if (type == PMIX_PROC)
        return reproducer_format(reproducer, "*%s", c_proc(reproducer, item));
    if (type == PMIX_INFO)
        return c_info(reproducer, item);
    switch (type_of(type)->form) {
    case FORM_BOOL:
        return *(const bool *)item ? "true" : "false";
    case FORM_SIGNED:
    case FORM_UNSIGNED:
        return c_integer(reproducer, type, item);
    case FORM_REAL:
        return c_real(reproducer, type, item);
    case FORM_BYTES:
        return c_bytes(reproducer, item);
    case FORM_VALUE:
        return c_value(reproducer, item);
    case FORM_RECORD:
        return c_record(reproducer, type_of(type), item);
    default:
        return c_other(reproducer, type, item);
    }
}

const char *c_items(reproducer_t *reproducer, pmix_data_type_t type, const void *items,
                    size_t count)
{
    if (!count || !items)
        return "NULL";
    if (count == 1 && type == PMIX_PROC)
        return c_proc(reproducer, items);
    if (count == 1 && type == PMIX_PROC_NSPACE)
        return c_nspace(reproducer, items);
    const char **texts = LOADER_NEW(&reproducer->memory, const char *, count);
    for (size_t i = 0; i < count; i++)
        texts[i] = c_item(reproducer, type, (const char *)items + i * type_of(type)->size);
    if (type_of(type)->form == FORM_CHARS)
        return reproducer_format(reproducer, "keep((%s[]){%s}, %zu * sizeof(%s))",
                                 type_of(type)->c_name, c_joined(reproducer, texts, count), count,
                                 type_of(type)->c_name);
    return c_list(reproducer, type_of(type)->c_name, texts, count);
}

const char *c_argv(reproducer_t *reproducer, char *const *words, size_t count)
{
    if (!words)
        return "NULL";
    const char **texts = LOADER_NEW(&reproducer->memory, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        texts[i] = c_key(reproducer, words[i]);
    texts[count] = "NULL";
    if (count >= LONG_LIST)
        return reproducer_format(reproducer, "copy_words(%s)",
                                 c_list(reproducer, "const char *", texts, count + 1));
    return reproducer_format(reproducer, "WORDS(%s)",
                             c_joined(reproducer, texts, count ? count : 1));
}
