#include "conformance/system/shell_word.h"

#include "reports/format/escape.h"
#include "reports/format/memory.h"

#include <jansson.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@"

/* A shell starts with space, tab and newline in IFS. */
#define NEWLINE "\"${IFS#??}\""

static bool survives_reports(const char *word)
{
    json_t *as_text = json_string(word);
    written_t shown;
    FILE *stream = memory_stream(&shown);
    escape_line(word, stream);
    fclose(stream);
    bool survives = as_text && strcmp(shown.text, word) == 0;
    json_decref(as_text);
    free(shown.text);
    return survives;
}

static void add_quoted(bytes_t *command, const char *word)
{
    bytes_print(command, "'");
    for (; *word; word++)
        if (*word == '\'')
            bytes_print(command, "'\\''");
        else
            bytes_add(command, word, 1);
    bytes_print(command, "'");
}

/* Not every shell has $'...'. A command's output loses the newlines at its end, so those follow. */
static void add_printed(bytes_t *command, const char *word)
{
    size_t length = strlen(word);
    while (length && word[length - 1] == '\n')
        length--;
    bytes_print(command, "\"$(printf '");
    for (size_t i = 0; i < length; i++)
        if (strchr(PLAIN " =", word[i]) && (i || word[i] != '-'))
            bytes_add(command, word + i, 1);
        else
            bytes_print(command, "\\%03o", (unsigned char)word[i]);
    bytes_print(command, "')\"");
    for (; word[length]; length++)
        bytes_print(command, NEWLINE);
}

void command_add(bytes_t *command, const char *word)
{
    if (command->size)
        bytes_add(command, " ", 1);
    if (word[0] && !word[strspn(word, PLAIN)])
        bytes_print(command, "%s", word);
    else if (survives_reports(word))
        add_quoted(command, word);
    else
        add_printed(command, word);
}
