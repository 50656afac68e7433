/* The catalogue has one requirement for each testable statement of the documents. It owns them and
 * their texts. */
#ifndef CONFORMANCE_SUITE_CATALOGUE_H
#define CONFORMANCE_SUITE_CATALOGUE_H

#include "sim/scenario/yaml/loader.h"

#include <pmixsim/map.h>

/* From the strongest to the weakest, which case_level relies on. */
typedef enum { LEVEL_MUST, LEVEL_SHOULD, LEVEL_MAY } requirement_level_t;

typedef enum { BINDS_LIBRARY, BINDS_HOST, BINDS_CALLER } binds_t;

extern const char *const level_names[], *const binds_names[]; /* each ends with NULL */

typedef struct {
    const char *id;
    const char *family; /* the folder that its file is in */
    const char *source; /* the document, and the place in it */
    const char *statement;
    requirement_level_t level;
    binds_t binds;
    bool outside_standard; /* it is about a use that the Standard does not define */
} requirement_t;

typedef struct {
    loader_t loader;
    map_t by_id; /* in the order of the files */
} catalogue_t;

/* Reads every file of a folder. On failure the result is NULL, and the caller frees `*error`. */
catalogue_t *catalogue_load(const char *folder, char **error);
/* Accepts NULL. */
void catalogue_free(catalogue_t *catalogue);
/* NULL if there is none. */
const requirement_t *catalogue_find(const catalogue_t *catalogue, const char *id);
/* An `nth` for unknown_name. */
const char *catalogue_nth(const void *catalogue, size_t n);

#endif
