/* The YAML that tests keep in files. conformance/tests/README.md describes the files.
 *
 * A file is cut into documents at its `---` lines, as text, so that a document need not be valid
 * YAML. A comment line of the form `#> KEY: TEXT` is a directive to the test. */
#ifndef CONFORMANCE_TESTS_SUPPORT_DOCUMENTS_H
#define CONFORMANCE_TESTS_SUPPORT_DOCUMENTS_H

#include "api/tests/unit.h"

typedef struct {
    const char *key, *text;
} test_directive_t;

typedef struct {
    const char *path;
    /* From its first line that is neither blank nor a comment. Later directives stay in it. */
    char *text;
    unsigned line; /* of the file, where `text` begins */
    test_directive_t *directives;
    size_t directive_count;
} test_document_t;

typedef struct {
    const char *path;
    test_document_t *documents; /* none, if it cannot be read */
    size_t count;
} test_file_t;

/* A file is read once, and is kept until the program ends. */
const test_file_t *test_file_read(const char *path);
/* The text of the document's first directive with that key, or NULL. */
const char *test_document_directive(const test_document_t *document, const char *key);

/* The text of the document with `#> name: NAME` in the YAML file beside this C file, which has the
 * same name but for its ending. Fails the test unless there is exactly one. It is never freed. */
#define DOCUMENT(name) document_beside(__FILE__, name)
const char *document_beside(const char *source, const char *name) __attribute__((returns_nonnull));

#endif
