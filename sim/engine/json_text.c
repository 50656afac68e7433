#include "sim/engine/json_text.h"

#include <pmixsim/mem.h>

enum { LONGEST_CHARACTER = 4 };

/* The length of the character that the text begins with, or 0 if that is not valid. Asking jansson
 * means that it cannot refuse what we have kept. */
static size_t character_length(const char *text)
{
    for (size_t length = 1; length <= LONGEST_CHARACTER && text[length - 1]; length++) {
        json_t *character = json_stringn(text, length);
        if (character) {
            json_decref(character);
            return length;
        }
    }
    return 0;
}

json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    if (string || !text)
        return string;
    char *valid = mem_strdup(text);
    for (char *at = valid; *at;) {
        size_t length = character_length(at);
        if (length)
            at += length;
        else
            *at++ = '?';
    }
    string = mem_checked(json_string(valid));
    free(valid);
    return string;
}
