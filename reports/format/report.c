#include "reports/format/report.h"

#include "reports/format/formats.h"

#include <string.h>

const char *const report_formats[] = {"text", "json", "junit", "tap", "html", "markdown", NULL};

static const struct {
    const char *format;
    void (*write)(const json_t *documents, FILE *out);
} writers[] = {{"text", comparison_write},
               {"junit", junit_write},
               {"tap", tap_write},
               {"html", html_write},
               {"markdown", markdown_write}};

void report_write(const json_t *results, const char *format, const report_style_t *style, FILE *out)
{
    if (strcmp(format, "json") == 0) {
        if (json_dumpf(results, out, JSON_INDENT(2)) == 0)
            fputc('\n', out);
    } else if (strcmp(format, "text") == 0 && !json_is_array(results)) {
        text_write(results, style, out);
    } else {
        json_t *documents = json_pack(json_is_array(results) ? "O" : "[O]", results);
        for (size_t i = 0; i < sizeof(writers) / sizeof(writers[0]); i++)
            if (strcmp(format, writers[i].format) == 0)
                writers[i].write(documents, out);
        json_decref(documents);
    }
}
