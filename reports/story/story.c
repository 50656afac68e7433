#include "reports/story/story.h"

#include <string.h>

void story_write(const json_t *results, const char *format, const report_style_t *style, FILE *out)
{
    if (strcmp(format, "text") == 0)
        story_text_write(results, style, out);
    else if (strcmp(format, "html") == 0)
        story_html_write(results, out);
    else
        report_write(results, format, style, out);
}
