#include "conformance/tests/support/documents.h"

#define DIRECTIVE_MARK "#>"

static test_file_t **files;
static size_t file_count;

/* One without a colon has an empty text, which whoever reads it refuses. */
static void add_directive(test_document_t *document, const char *line)
{
    char *key = mem_strdup(line + strspn(line, DIRECTIVE_MARK " "));
    key[strcspn(key, "\n")] = '\0';
    char *text = key + strcspn(key, ":");
    if (*text)
        *text++ = '\0';
    *PUSH(document->directives, document->directive_count) =
        (test_directive_t){key, text + (*text == ' ')};
}

/* Keeps the document unless it is only comments, and leaves both arguments empty. */
static void end_document(test_file_t *file, test_document_t *document, bytes_t *text)
{
    if (text->size || document->directive_count) {
        document->path = file->path;
        document->text = bytes_take(text);
        *PUSH(file->documents, file->count) = *document;
    }
    *document = (test_document_t){0};
    *text = (bytes_t){0};
}

static void read_documents(test_file_t *file, FILE *stream)
{
    test_document_t document = {0};
    bytes_t text = {0};
    char *line = NULL;
    size_t room = 0;
    for (unsigned number = 1; getline(&line, &room, stream) > 0; number++) {
        if (strcmp(line, "---\n") == 0) {
            end_document(file, &document, &text);
            continue;
        }
        if (strncmp(line, DIRECTIVE_MARK, strlen(DIRECTIVE_MARK)) == 0)
            add_directive(&document, line);
        if (!text.size)
            document.line = number;
        if (text.size || (*line != '#' && *line != '\n'))
            bytes_add(&text, line, strlen(line));
    }
    end_document(file, &document, &text);
    free(line);
}

const test_file_t *test_file_read(const char *path)
{
    for (size_t i = 0; i < file_count; i++)
        if (strcmp(files[i]->path, path) == 0)
            return files[i];
    test_file_t *file = NEW(test_file_t);
    file->path = mem_strdup(path);
    files = mem_grow(files, file_count, sizeof(void *));
    files[file_count++] = file;
    FILE *stream = fopen(path, "r");
    if (stream) {
        read_documents(file, stream);
        fclose(stream);
    }
    return file;
}

const char *test_document_directive(const test_document_t *document, const char *key)
{
    for (size_t i = 0; i < document->directive_count; i++)
        if (strcmp(document->directives[i].key, key) == 0)
            return document->directives[i].text;
    return NULL;
}

const char *document_beside(const char *source, const char *name)
{
    char *path = mem_format("%.*s.yaml", (int)(strrchr(source, '.') - source), source);
    const test_file_t *file = test_file_read(path);
    free(path);
    const char *text = "";
    size_t found = 0;
    for (size_t i = 0; i < file->count; i++) {
        const test_document_t *document = &file->documents[i];
        const char *its_name = test_document_directive(document, "name");
        if (!its_name || document->directive_count != 1)
            fail_msg("%s:%u: a document here has a name, and no other directive", file->path,
                     document->line);
        else if (strcmp(its_name, name) == 0 && !found++)
            text = document->text;
    }
    if (found != 1)
        fail_msg("%s has %zu documents named \"%s\"", file->path, found, name);
    return text;
}
