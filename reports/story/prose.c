#include "reports/story/prose.h"

#include "reports/format/escape.h"
#include "reports/format/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef enum { BLANK, PARAGRAPH, LISTING, ITEM } prose_block_t;

static const struct {
    const char *open, *close;
} tags[] = {[BLANK] = {"", ""},
            [PARAGRAPH] = {"<p>", "</p>\n"},
            [LISTING] = {"<pre>", "</pre>\n"},
            [ITEM] = {"<ul><li>", "</ul>\n"}};

static prose_block_t block_of(const char *line, prose_block_t before)
{
    if (!line[strspn(line, " \t")])
        return BLANK;
    if (strncmp(line, "- ", 2) == 0 || (before == ITEM && *line == ' '))
        return ITEM;
    return *line == ' ' || *line == '\t' ? LISTING : PARAGRAPH;
}

/* Cuts `text` up. A backquote without a partner is text. */
static void write_inline(char *text, FILE *out)
{
    for (char *open, *close; (open = strchr(text, '`')) && (close = strchr(open + 1, '`'));
         text = close + 1) {
        *open = *close = '\0';
        escape_markup(text, out);
        markup_between("<code>", open + 1, "</code>", out);
    }
    escape_markup(text, out);
}

/* Writes the block that begins at `text`, and returns the next, or NULL. */
static char *write_block(char *text, FILE *out)
{
    char *rest = text;
    prose_block_t block = block_of(strsep(&rest, "\n"), BLANK);
    while (rest) {
        char *line = need_memory(strndup(rest, strcspn(rest, "\n")));
        bool continues = block != BLANK && block_of(line, block) == block;
        free(line);
        if (!continues)
            break;
        strsep(&rest, "\n")[-1] = '\n';
    }
    fputs(tags[block].open, out);
    if (block == LISTING)
        escape_markup(text, out);
    else if (block == PARAGRAPH)
        write_inline(text, out);
    for (char *item = text, *next; block == ITEM && item; item = next) {
        if ((next = strstr(item, "\n- ")))
            *next++ = '\0';
        write_inline(item + 2, out);
        fputs(next ? "<li>" : "", out);
    }
    fputs(tags[block].close, out);
    return rest;
}

void prose_write(const char *note, size_t length, FILE *out)
{
    char *copy = need_memory(strndup(note, length));
    for (char *rest = copy; rest;)
        rest = write_block(rest, out);
    free(copy);
}
