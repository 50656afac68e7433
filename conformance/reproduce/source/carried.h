/* The C files that the command carries, and generated text beside them: which definition a name
 * stands for. It owns the files. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_CARRIED_H
#define CONFORMANCE_REPRODUCE_SOURCE_CARRIED_H

#include "conformance/reproduce/source/definitions.h"

typedef struct carried carried_t;

/* `generated` must outlive the result. */
carried_t *carried_open(const char *generated);
void carried_close(carried_t *carried);

const c_file_t *carried_generated(const carried_t *carried);
/* The file that an #include names, or NULL if it is not carried. */
const c_file_t *carried_header(const carried_t *carried, const c_definition_t *include);
/* What the name stands for in that file. A declaration only if there is no definition, and NULL if
 * the name is not ours. */
const c_definition_t *carried_find(const carried_t *carried, const c_file_t *from, c_token_t name);
/* The declaration of a function or a variable in a header, or else the definition itself. */
const c_definition_t *carried_declaration(const carried_t *carried,
                                          const c_definition_t *definition);

#endif
