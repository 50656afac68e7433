/* Splits C into tokens, just finely enough to find names and brackets. Tokens point into the text.
 */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_TOKENS_H
#define CONFORMANCE_REPRODUCE_SOURCE_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    C_END,
    C_NAME,    /* an identifier or a keyword */
    C_LITERAL, /* a number, a string or a character */
    C_PUNCTUATOR,
} c_token_kind_t;

typedef struct {
    c_token_kind_t kind;
    const char *start, *end;
} c_token_t;

/* Stands for the two arguments of "%.*s", and for the key of a map. */
#define C_TOKEN_TEXT(token) (int)((token).end - (token).start), (token).start
#define C_TOKEN_KEY(token) (token).start, (size_t)((token).end - (token).start)

/* The first token from `text` on, past blanks and comments. */
c_token_t c_token_at(const char *text);
c_token_t c_token_after(c_token_t token);
bool c_token_is(c_token_t token, const char *text);
/* Whether it is one of the words, which have a space on either side: " a b ". */
bool c_token_among(c_token_t token, const char *words);
/* The bracket that closes this one; any other token is its own. */
c_token_t c_token_closing(c_token_t token);

#endif
