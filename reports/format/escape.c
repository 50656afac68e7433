#include "reports/format/escape.h"

#include "reports/format/memory.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void escape_with(const char *text, escapes_t escapes, FILE *out)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < 0x80 && escapes[*at]) {
            fputs(escapes[*at], out);
        } else if (*at < ' ' || *at == 0x7f) {
            fprintf(out, "\\x%02x", *at);
        } else if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0) { /* U+0080 to U+009F */
            fprintf(out, "\\x%02x", *++at);
        } else if (at[0] == 0xef && at[1] == 0xbf && at[2] >= 0xbe) {
            fputs(at[2] == 0xbe ? "\\ufffe" : "\\uffff", out);
            at += 2;
        } else {
            fputc(*at, out);
        }
    }
}

void escape_line(const char *text, FILE *out)
{
    static escapes_t none = {0};
    escape_with(text, none, out);
}

void escape_markup(const char *text, FILE *out)
{
    static escapes_t markup = {['&'] = "&amp;",  ['<'] = "&lt;",   ['>'] = "&gt;",
                               ['"'] = "&quot;", ['\n'] = "&#10;", ['\t'] = "&#9;"};
    escape_with(text, markup, out);
}

void markup_between(const char *before, const char *text, const char *after, FILE *out)
{
    if (!*text)
        return;
    fputs(before, out);
    escape_markup(text, out);
    fputs(after, out);
}

void escape_wrapped(const char *first, const char *rest, const char *text, FILE *out)
{
    enum { WIDTH = 100 };

    const char *lead = first;
    do {
        assert(strlen(lead) < WIDTH);
        size_t room = WIDTH - strlen(lead), length = strnlen(text, room + 1);
        const char *space = length > room ? memrchr(text, ' ', length) : NULL;
        if (space)
            length = (size_t)(space - text);
        else if (length > room)
            length = strcspn(text, " "); /* a word that is too long stays whole */
        char *line = need_memory(strndup(text, length));
        fputs(lead, out);
        escape_line(line, out);
        fputc('\n', out);
        free(line);
        text += length + (text[length] == ' ');
        lead = rest;
    } while (*text);
}

char *abridged(const char *text)
{
    enum { LONGEST_KEPT = 100, SHOWN = 32 };

    written_t copy;
    FILE *out = memory_stream(&copy);
    for (size_t length; *text; text += length) {
        for (length = 1; isalnum((unsigned char)*text) && isalnum((unsigned char)text[length]);)
            length++;
        fwrite(text, 1, length > LONGEST_KEPT ? SHOWN : length, out);
        if (length > LONGEST_KEPT)
            fprintf(out, "<%zu more>", length - SHOWN);
    }
    fclose(out);
    return copy.text;
}
