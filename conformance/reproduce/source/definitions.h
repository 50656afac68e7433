/* Finds the top-level definitions of a C file that is written in this project's style. A file owns
 * its definitions, which point into its text. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_DEFINITIONS_H
#define CONFORMANCE_REPRODUCE_SOURCE_DEFINITIONS_H

#include "conformance/reproduce/source/tokens.h"

typedef enum {
    C_INCLUDE,     /* its one name is the header, with its brackets or quotes */
    C_DECLARATION, /* of a function or a variable that is defined elsewhere */
    C_MACRO,
    C_TYPE,
    C_OBJECT, /* a function or a variable */
} c_definition_kind_t;

typedef struct c_file c_file_t;

typedef struct {
    c_definition_kind_t kind;
    const c_file_t *file;
    const char *comment; /* the one right above it, or else `start` */
    const char *start, *end;
    const char *body; /* its first { or =, or NULL */
    bool is_static;
    /* What it defines. The tag of a struct, a union or an enum starts at that word. */
    c_token_t *names;
    size_t name_count;
} c_definition_t;

struct c_file {
    const char *path;
    bool is_carried; /* rather than generated */
    c_definition_t *definitions;
    size_t count;
};

/* `path` and `text` must outlive the file. */
c_file_t *c_file_read(const char *path, const char *text);
void c_file_free(void *file);
bool c_file_is_header(const c_file_t *file);

/* The token, or with `struct` and the like, that word and its tag as one name. */
c_token_t c_name_with_tag(c_token_t token);

#endif
