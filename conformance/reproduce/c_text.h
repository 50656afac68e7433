/* PMIx's data, and users' text, as C expressions. What an expression points to is never freed, so a
 * library may keep it. A text that has ${variables} becomes an expression that fills them in. */
#ifndef CONFORMANCE_REPRODUCE_C_TEXT_H
#define CONFORMANCE_REPRODUCE_C_TEXT_H

#include "conformance/reproduce/reproducer.h"

/* A string literal of exactly these bytes. */
const char *c_literal(reproducer_t *reproducer, const char *bytes, size_t size);
/* A `const char *`; NULL gives "NULL". */
const char *c_string(reproducer_t *reproducer, const char *text);
/* The same, but an attribute's key is written by its name. */
const char *c_key(reproducer_t *reproducer, const char *key);
/* A namespace, which under a launcher is the one that the job really has. */
const char *c_nspace(reproducer_t *reproducer, const char *nspace);
/* A number, from a text that has variables. */
const char *c_number(reproducer_t *reproducer, const char *text);
/* A comment on one line, whatever the text has. */
const char *c_comment(reproducer_t *reproducer, const char *text);
/* The same without its brackets, and never cut short. */
const char *c_comment_text(reproducer_t *reproducer, const char *text);
const char *c_status(reproducer_t *reproducer, pmix_status_t status);
/* Microseconds, as seconds. */
const char *c_seconds(reproducer_t *reproducer, vtime_t duration);

/* In c_data.c. */

/* An object of the type: a pmix_proc_t, a pmix_info_t, a pmix_value_t, a number, a `char *`. */
const char *c_item(reproducer_t *reproducer, pmix_data_type_t type, const void *item);
/* A pointer to the first of `count` such objects; "NULL" for none. */
const char *c_items(reproducer_t *reproducer, pmix_data_type_t type, const void *items,
                    size_t count);
/* A `char **` that ends with NULL. */
const char *c_argv(reproducer_t *reproducer, char *const *words, size_t count);
/* Asks for a host if the text names a job or a node. */
void c_heed_names(reproducer_t *reproducer, const char *text);
/* "PMIX_UINT32" */
const char *c_type_constant(reproducer_t *reproducer, pmix_data_type_t type);

#endif
