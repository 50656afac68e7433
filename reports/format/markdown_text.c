#include "reports/format/markdown_text.h"

#include "reports/format/escape.h"

#include <string.h>

void markdown_between(const char *before, const char *text, const char *after, FILE *out)
{
    static escapes_t inline_text = {
        ['\\'] = "\\\\", ['`'] = "\\`",  ['*'] = "\\*",  ['_'] = "\\_",   ['['] = "\\[",
        [']'] = "\\]",   ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['|'] = "\\|",
        ['#'] = "\\#",   ['~'] = "\\~",  ['$'] = "\\$",  ['\n'] = " "};
    if (!*text)
        return;
    fputs(before, out);
    escape_with(text, inline_text, out);
    fputs(after, out);
}

/* It is longer than any run of backticks in the text, which could otherwise end the block. */
static void write_fence(const char *text, FILE *out)
{
    size_t longest = strlen("``");
    for (const char *run = text; (run = strchr(run, '`')); run += strspn(run, "`"))
        if (strspn(run, "`") > longest)
            longest = strspn(run, "`");
    fputc('\n', out);
    for (size_t i = 0; i <= longest; i++)
        fputc('`', out);
    fputc('\n', out);
}

void markdown_block(const char *text, FILE *out)
{
    static escapes_t lines = {['\n'] = "\n"};
    if (!*text)
        return;
    write_fence(text, out);
    escape_with(text, lines, out);
    write_fence(text, out);
}
