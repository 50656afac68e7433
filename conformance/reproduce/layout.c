#include "conformance/reproduce/layout.h"

#include "conformance/reproduce/source/tokens.h"

#include <limits.h>

enum { WIDTH = 100, INDENT = 4, MAX_INDENT = 60 };

void layout_words(bytes_t *out, const char *first, const char *rest, const char *words)
{
    size_t line = out->size;
    bytes_print(out, "%s", first);
    for (bool starts = true; *(words += strspn(words, " ")); starts = false) {
        size_t length = strcspn(words, " ");
        if (!starts && out->size - line + length >= WIDTH && strcmp(words, "*/") != 0) {
            line = out->size + 1;
            bytes_print(out, "\n%s", rest);
        } else if (!starts) {
            bytes_print(out, " ");
        }
        bytes_add(out, words, length);
        words += length;
    }
    bytes_print(out, "\n");
}

/* A line of code that is being broken. */
typedef struct {
    bytes_t *out;
    size_t line; /* where in `out` the last line starts */
} broken_line_t;

static int nesting_of(c_token_t token)
{
    return c_token_among(token, " ( [ { ") - c_token_among(token, " ) ] } ");
}

/* A line may be broken after a comma, or an operator that ends in & or |. */
static bool ends_part(c_token_t token, const char *end)
{
    return token.kind == C_PUNCTUATOR && token.end < end && *token.end == ' ' &&
           strchr(",&|", *token.start);
}

/* INT_MAX if it cannot be broken. */
static int outermost_break(const char *start, const char *end)
{
    int depth = 0, least = INT_MAX;
    for (c_token_t token = c_token_at(start); token.kind != C_END && token.start < end;
         token = c_token_after(token)) {
        depth += nesting_of(token);
        if (ends_part(token, end) && depth < least)
            least = depth;
    }
    return least;
}

static void add_broken(broken_line_t *line, const char *start, const char *end, int indent);

static void add_part(broken_line_t *line, const char *start, const char *end, int indent,
                     bool first)
{
    if (!first && line->out->size - line->line + (size_t)(end - start) >= WIDTH) {
        line->line = line->out->size + 1;
        bytes_print(line->out, "\n%*s", indent, "");
    } else if (!first) {
        bytes_print(line->out, " ");
    }
    add_broken(line, start, end, indent < MAX_INDENT ? indent + INDENT : indent);
}

static void add_broken(broken_line_t *line, const char *start, const char *end, int indent)
{
    bool fits = line->out->size - line->line + (size_t)(end - start) <= WIDTH;
    int depth = 0, level = fits ? INT_MAX : outermost_break(start, end);
    const char *part = start;
    if (level == INT_MAX) {
        bytes_add(line->out, start, (size_t)(end - start));
        return;
    }
    for (c_token_t token = c_token_at(start); token.kind != C_END && token.start < end;
         token = c_token_after(token)) {
        depth += nesting_of(token);
        if (ends_part(token, end) && depth == level) {
            add_part(line, part, token.end, indent, part == start);
            part = token.end + 1;
        }
    }
    add_part(line, part, end, indent, false);
}

static int braces_opened(const char *line)
{
    int count = 0;
    for (c_token_t token = c_token_at(line); token.kind != C_END; token = c_token_after(token))
        count += c_token_is(token, "{") - c_token_is(token, "}");
    return count;
}

static void add_line(bytes_t *out, const char *text, int indent)
{
    if (strncmp(text, "/* ", strlen("/* ")) == 0) {
        char *first = mem_format("%*s", indent, ""), *rest = mem_format("%*s * ", indent, "");
        layout_words(out, first, rest, text);
        free(first);
        free(rest);
        return;
    }
    broken_line_t line = {out, out->size};
    bytes_print(out, "%*s", *text ? indent : 0, "");
    if (*text == '#')
        bytes_print(out, "%s", text);
    else
        add_broken(&line, text, text + strlen(text), indent + INDENT);
    bytes_print(out, "\n");
}

char *layout_code(const char *code)
{
    bytes_t out = {0};
    char *copy = mem_strdup(code), *rest = copy;
    bool governed = false; /* by an `if` or the like without braces */
    for (int depth = 0; rest && *rest;) {
        char *line = strsep(&rest, "\n");
        line += strspn(line, " ");
        add_line(&out, line, (depth - (*line == '}') + governed) * INDENT);
        depth += braces_opened(line);
        governed = depth && *line && (line[strlen(line) - 1] == ')' || strcmp(line, "else") == 0);
    }
    free(copy);
    return bytes_take(&out);
}
