#include "reports/format/html/page.h"

#include "reports/format/embed.h"
#include "reports/format/escape.h"
#include "reports/format/memory.h"

EMBED(page_head, "reports/format/html/head.html");
EMBED(page_base_css, "reports/format/html/base.css");
EMBED(page_elements_js, "reports/format/html/elements.js");

static void write_all(const char *const *texts, FILE *out)
{
    for (; *texts; texts++)
        fputs(*texts, out);
}

void page_begin(const char *title, const char *const *styles, FILE *out)
{
    fprintf(out, "%s<title>", page_head);
    escape_markup(title, out);
    fprintf(out, "</title>\n<style>\n%s", page_base_css);
    write_all(styles, out);
    fputs("</style>\n", out);
}

/* With no `<` in it, no text can end the element. */
void page_write_json(const json_t *data, FILE *out)
{
    static escapes_t inert = {['<'] = "\\u003c", [0x7f] = "\\u007f"};
    char *text = need_memory(json_dumps(data, JSON_COMPACT | JSON_ENSURE_ASCII));
    fputs("<script type=application/json>", out);
    escape_with(text, inert, out);
    fputs("</script>\n", out);
    free(text);
}

void page_end(const char *const *scripts, FILE *out)
{
    fprintf(out, "<script type=module>\n%s", page_elements_js);
    write_all(scripts, out);
    fputs("</script>\n</html>\n", out);
}
