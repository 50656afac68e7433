/* A sheet: a title, and parts that each have any of a heading, a text and a table. */
#include "reports/format/document.h"
#include "reports/format/embed.h"
#include "reports/format/escape.h"
#include "reports/format/memory.h"
#include "reports/format/report.h"

#include <stdlib.h>
#include <string.h>

EMBED(sheet_css, "reports/format/sheet.css");

enum { MOST_COLUMNS = 16, WIDEST_LEAD = 60, INDENT_BELOW = 6 };

static const char *cell(const json_t *row, size_t column)
{
    const char *text = json_string_value(json_array_get(row, column));
    return text ? text : "";
}

/* The last cell is wrapped, beside the others or else below them. */
static void write_text_row(const json_t *row, const size_t *widths, size_t count, FILE *out)
{
    written_t written;
    FILE *cells = memory_stream(&written);
    bool ends = !*cell(row, count - 1);
    for (size_t column = 0; column + 1 < count; column++)
        fprintf(cells, "  %-*s", ends && column + 2 == count ? 0 : (int)widths[column],
                cell(row, column));
    fputs(ends ? "" : "  ", cells);
    fclose(cells);
    char *lead = written.text, indent[WIDEST_LEAD + 1];
    size_t size = written.size;
    bool below = size > WIDEST_LEAD && strlen(cell(row, count - 1)) > WIDEST_LEAD / 4;
    snprintf(indent, sizeof(indent), "%*s", below ? INDENT_BELOW : (int)size, "");
    if (below || size > WIDEST_LEAD)
        fprintf(out, "%s%s\n", lead, below ? "" : cell(row, count - 1));
    if (below || size <= WIDEST_LEAD)
        escape_wrapped(below ? indent : lead, indent, cell(row, count - 1), out);
    free(lead);
}

static void write_text_part(const json_t *part, FILE *out)
{
    const json_t *columns = json_object_get(part, "columns"), *rows = json_object_get(part, "rows");
    size_t widths[MOST_COLUMNS] = {0}, count = json_array_size(columns);
    fputc('\n', out);
    if (*json_field(part, "heading"))
        escape_wrapped("", "", json_field(part, "heading"), out);
    if (*json_field(part, "text"))
        escape_wrapped(*json_field(part, "heading") ? "  " : "",
                       *json_field(part, "heading") ? "  " : "", json_field(part, "text"), out);
    if (!count || count > MOST_COLUMNS)
        return;
    for (size_t column = 0; column < count; column++) {
        widths[column] = strlen(cell(columns, column));
        for (size_t i = 0; i < json_array_size(rows); i++)
            if (strlen(cell(json_array_get(rows, i), column)) > widths[column])
                widths[column] = strlen(cell(json_array_get(rows, i), column));
    }
    fputc('\n', out);
    write_text_row(columns, widths, count, out);
    for (size_t i = 0; i < json_array_size(rows); i++)
        write_text_row(json_array_get(rows, i), widths, count, out);
}

static void write_html_row(const json_t *row, bool heads, FILE *out)
{
    fputs("<tr>", out);
    for (size_t column = 0; column < json_array_size(row); column++) {
        if (heads)
            fputs("<th scope=col>", out);
        else if (column == 0)
            fputs("<th scope=row>", out);
        else
            fputs(strcmp(cell(row, column), "yes") == 0 ? "<td class=yes>" : "<td>", out);
        escape_markup(cell(row, column), out);
    }
    fputc('\n', out);
}

static void write_html_part(const json_t *part, FILE *out)
{
    const json_t *rows = json_object_get(part, "rows");
    markup_between("<h2>", json_field(part, "heading"), "</h2>\n", out);
    markup_between("<p>", json_field(part, "text"), "</p>\n", out);
    if (!rows)
        return;
    fputs("<table>\n", out);
    write_html_row(json_object_get(part, "columns"), true, out);
    for (size_t i = 0; i < json_array_size(rows); i++)
        write_html_row(json_array_get(rows, i), false, out);
    fputs("</table>\n", out);
}

void sheet_write(const json_t *sheet, const char *format, FILE *out)
{
    const json_t *parts = json_object_get(sheet, "parts");
    const char *title = json_field(sheet, "title");
    bool html = strcmp(format, "html") == 0;
    if (strcmp(format, "json") == 0) {
        report_write(sheet, format, NULL, out);
        return;
    }
    if (html) {
        fprintf(out,
                "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport "
                "content=\"width=device-width, initial-scale=1\">\n<link rel=icon "
                "href=\"data:,\">\n<style>\n%s</style>\n",
                sheet_css);
        markup_between("<title>", title, "</title>\n", out);
        markup_between("<h1>", title, "</h1>\n", out);
    } else {
        escape_wrapped("", "", title, out);
    }
    for (size_t i = 0; i < json_array_size(parts); i++)
        (html ? write_html_part : write_text_part)(json_array_get(parts, i), out);
}
