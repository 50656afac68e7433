#include "conformance/reproduce/source/type_rows.h"

#include "conformance/reproduce/c_text.h"

#define NAMED(constant) [constant] = #constant

static const char *const forms[] = {NAMED(FORM_BOOL),   NAMED(FORM_SIGNED), NAMED(FORM_UNSIGNED),
                                    NAMED(FORM_REAL),   NAMED(FORM_STRING), NAMED(FORM_CHARS),
                                    NAMED(FORM_BYTES),  NAMED(FORM_ARGV),   NAMED(FORM_RECORD),
                                    NAMED(FORM_VALUE),  NAMED(FORM_ARRAY),  NAMED(FORM_BUFFER),
                                    NAMED(FORM_REGEX2), NAMED(FORM_CPUSET), NAMED(FORM_TOPOLOGY)};

static const char *id_of(reproducer_t *reproducer, pmix_data_type_t id)
{
    static const char *const of_fields[] = {NAMED(TYPE_KEY), NAMED(TYPE_ARGV), NAMED(TYPE_CHAR),
                                            NAMED(TYPE_COORD_VIEW)};
    return public_type(id) ? c_type_constant(reproducer, id) : of_fields[id];
}

static void write_field(reproducer_t *reproducer, const type_t *type, const field_t *field)
{
    bytes_t *out = &reproducer->definitions;
    bytes_print(out, "%s(%s, %s, %s", field->count_offset ? "ARRAY_FIELD" : "FIELD", type->c_name,
                field->name, id_of(reproducer, field->type));
    if (field->count_offset)
        bytes_print(out, ", %s", field->count_name);
    bytes_print(out, "), ");
}

static void write_row(reproducer_t *reproducer, pmix_data_type_t id)
{
    const type_t *type = type_of(id);
    bytes_t *out = &reproducer->definitions;
    bytes_print(out, "[%s] = {%s, %s.size = sizeof(%s)", id_of(reproducer, id), forms[type->form],
                type->boxed ? ".boxed = true, " : "", type->c_name);
    if (type->fields) {
        bytes_print(out, ", .fields = (const field_t[]){");
        for (const field_t *field = type->fields; field->name; field++)
            write_field(reproducer, type, field);
        bytes_print(out, "{0}}");
    }
    bytes_print(out, "},\n");
}

/* No case has these, and the newest release does not either. */
static bool is_left_out(pmix_data_type_t id)
{
    return (id >= PMIX_PROC_STATS && id <= PMIX_NODE_STATS) || id == PMIX_ALLOC_INHERIT;
}

void type_rows_write(reproducer_t *reproducer)
{
    bytes_print(&reproducer->definitions, "\n/* The layout of each data type in PMIx's ABI. */\n"
                                          "static const type_t type_table[TYPE_LIMIT] = {\n");
    for (unsigned id = 0; id < TYPE_LIMIT; id++)
        if (type_of((pmix_data_type_t)id) && !is_left_out((pmix_data_type_t)id))
            write_row(reproducer, (pmix_data_type_t)id);
    bytes_print(&reproducer->definitions, "};\n");
}
