/* Structures, field by field. */
#include "api/data/kind.h"

static void *at(const field_t *field, const void *record)
{
    return (char *)record + field->offset;
}

static void **array_at(const field_t *field, const void *record)
{
    return at(field, record);
}

static size_t *count_at(const field_t *field, const void *record)
{
    return (void *)((char *)record + field->count_offset);
}

static pmix_status_t copy_record(const type_t *type, void *to, const void *from)
{
    pmix_status_t status = PMIX_SUCCESS;
    for (const field_t *field = type->fields; field->name && status == PMIX_SUCCESS; field++) {
        if (!field->count_offset) {
            status = item_copy(field->type, at(field, to), at(field, from));
            continue;
        }
        status = items_copy(field->type, array_at(field, to), *array_at(field, from),
                            *count_at(field, from));
        *count_at(field, to) = *array_at(field, to) ? *count_at(field, from) : 0;
    }
    /* The copy owns its value, whatever the original did. */
    if (type == type_of(PMIX_INFO))
        ((pmix_info_t *)to)->flags &= ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
    return status;
}

static void release_record(const type_t *type, void *item)
{
    if (type == type_of(PMIX_INFO) && (((pmix_info_t *)item)->flags & PMIX_INFO_PERSISTENT))
        return;
    for (const field_t *field = type->fields; field->name; field++) {
        const type_t *inner = type_of(field->type);
        if (field->count_offset)
            items_free(field->type, *array_at(field, item), *count_at(field, item));
        else if (kind_of(inner)->release)
            kind_of(inner)->release(inner, at(field, item));
    }
}

static void pack_record(const type_t *type, const void *item, writer_t *out)
{
    for (const field_t *field = type->fields; field->name; field++) {
        if (field->count_offset)
            write_items(out, field->type, *array_at(field, item), *count_at(field, item));
        else
            write_item(out, field->type, at(field, item));
    }
}

static void unpack_record(const type_t *type, void *item, reader_t *in)
{
    for (const field_t *field = type->fields; field->name; field++) {
        if (field->count_offset)
            *array_at(field, item) = read_items(in, field->type, count_at(field, item));
        else
            read_item(in, field->type, at(field, item));
    }
    if (type == type_of(PMIX_INFO))
        ((pmix_info_t *)item)->flags &= ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
}

static int compare_record(const type_t *type, const void *a, const void *b)
{
    int order = 0;
    for (const field_t *field = type->fields; field->name && !order; field++) {
        if (field->count_offset)
            order = items_compare(field->type, *array_at(field, a), *count_at(field, a),
                                  *array_at(field, b), *count_at(field, b));
        else if (field->type != PMIX_INFO_DIRECTIVES)
            order = item_compare(field->type, at(field, a), at(field, b));
    }
    return order;
}

static void print_proc(const pmix_proc_t *proc, bytes_t *out)
{
    bytes_print(out, "%.*s:", PMIX_MAX_NSLEN, proc->nspace);
    if (proc->rank == PMIX_RANK_WILDCARD)
        bytes_print(out, "*");
    else
        item_print(PMIX_PROC_RANK, &proc->rank, out);
}

static void print_info(const pmix_info_t *info, bytes_t *out)
{
    pmix_key_t key;
    PMIx_Load_key(key, info->key);
    bytes_print(out, "%s: ", attribute_display(key));
    item_print(PMIX_VALUE, &info->value, out);
}

static void print_record(const type_t *type, const void *item, bytes_t *out)
{
    if (type == type_of(PMIX_PROC)) {
        print_proc(item, out);
    } else if (type == type_of(PMIX_INFO)) {
        print_info(item, out);
    } else {
        for (const field_t *field = type->fields; field->name; field++) {
            bytes_print(out, "%s%s: ", field == type->fields ? "{" : ", ", field->name);
            if (field->count_offset)
                items_print(field->type, *array_at(field, item), *count_at(field, item), out);
            else
                item_print(field->type, at(field, item), out);
        }
        bytes_print(out, "}");
    }
}

static size_t extent_record(const type_t *type, const void *item)
{
    size_t extent = 0;
    for (const field_t *field = type->fields; field->name; field++)
        extent += field->count_offset
                      ? items_extent(field->type, *array_at(field, item), *count_at(field, item))
                      : item_extent(field->type, at(field, item));
    return extent;
}

const type_ops_t kind_record = {copy_record,    release_record, pack_record,  unpack_record,
                                compare_record, print_record,   extent_record};
