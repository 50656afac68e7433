#include "reports/format/matrix.h"

#include "reports/format/document.h"

#include <string.h>

static json_t *row_in(json_t *family, const char *id, size_t columns)
{
    json_t *row = report_member(family, id, json_object);
    json_t *cells = report_member(row, "cells", json_array);
    while (json_array_size(cells) < columns)
        json_array_append_new(cells, json_array());
    return row;
}

static json_t *requirement_row(json_t *matrix, const char *id, size_t columns)
{
    json_t *name = json_stringn(id, strcspn(id, "."));
    json_t *family = report_member(matrix, json_string_value(name), json_object);
    json_decref(name);
    return row_in(family, id, columns);
}

static void add_result(json_t *row, size_t column, json_t *result)
{
    json_array_append(json_array_get(json_object_get(row, "cells"), column), result);
}

json_t *matrix_new(const json_t *documents)
{
    json_t *matrix = json_object(), *others = json_object(), *document, *result, *value;
    size_t columns = json_array_size(documents), column, i, j;
    const char *id;
    json_array_foreach (documents, column, document) {
        json_object_foreach (json_object_get(document, "requirements"), id, value) {
            json_object_set(requirement_row(matrix, id, columns), "about", value);
        }
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            bool cites = false;
            json_array_foreach (json_object_get(result, "requirements"), j, value) {
                if (!json_is_string(value))
                    continue;
                add_result(requirement_row(matrix, json_string_value(value), columns), column,
                           result);
                cites = true;
            }
            if (cites)
                continue;
            json_t *row = row_in(others, json_field(result, "id"), columns);
            json_object_set_new(row, "about",
                                json_pack("{s:s}", "statement", json_field(result, "title")));
            add_result(row, column, result);
        }
    }
    /* No family's name has a dot. */
    if (json_object_size(others))
        json_object_set(matrix, "Cases that cite no requirement.", others);
    json_decref(others);
    return matrix;
}
