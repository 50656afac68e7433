#include "conformance/reproduce/source/tokens.h"

#include <ctype.h>
#include <string.h>

static const char *past_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n\\");
        if (strncmp(text, "//", 2) == 0) {
            text = strchrnul(text, '\n');
        } else if (strncmp(text, "/*", 2) == 0) {
            const char *close = strstr(text + 2, "*/");
            text = close ? close + 2 : strchr(text, '\0');
        } else {
            return text;
        }
    }
}

static const char *past_quoted(const char *text)
{
    char quote = *text++;
    for (; *text && *text != quote; text++)
        if (*text == '\\' && text[1])
            text++;
    return *text ? text + 1 : text;
}

c_token_t c_token_at(const char *text)
{
    const char *start = past_blanks(text), *end = start;
    if (!*start)
        return (c_token_t){C_END, start, end};
    if (*start == '"' || *start == '\'')
        return (c_token_t){C_LITERAL, start, past_quoted(start)};
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    if (end > start)
        return (c_token_t){isdigit((unsigned char)*start) ? C_LITERAL : C_NAME, start, end};
    return (c_token_t){C_PUNCTUATOR, start, start + (strncmp(start, "->", 2) == 0 ? 2 : 1)};
}

c_token_t c_token_after(c_token_t token)
{
    return c_token_at(token.end);
}

bool c_token_is(c_token_t token, const char *text)
{
    size_t size = strlen(text);
    return (size_t)(token.end - token.start) == size && strncmp(token.start, text, size) == 0;
}

bool c_token_among(c_token_t token, const char *words)
{
    size_t size = (size_t)(token.end - token.start);
    for (const char *space = words; size && space; space = strchr(space + 1, ' '))
        if (strncmp(space + 1, token.start, size) == 0 && space[size + 1] == ' ')
            return true;
    return false;
}

c_token_t c_token_closing(c_token_t token)
{
    for (int depth = 0; token.kind != C_END; token = c_token_after(token)) {
        if (token.kind == C_PUNCTUATOR)
            depth += (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
        if (depth <= 0)
            break;
    }
    return token;
}
