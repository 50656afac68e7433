/* A suite is the cases to run: those that come with the program, or a user's. No two have one id.
 * The suite owns the cases, their scenarios and their requirements, until it is released. */
#ifndef CONFORMANCE_SUITE_SUITE_H
#define CONFORMANCE_SUITE_SUITE_H

#include "conformance/suite/catalogue.h"
#include "sim/scenario/scenario.h"

typedef struct {
    const scenario_t *scenario;
    const char *path;
    bool built_in;
    bool has_siblings; /* its file has other scenarios too */
    const requirement_t **requirements;
    size_t requirement_count;
} case_t;

/* Start from {0}. */
typedef struct {
    catalogue_t *catalogue; /* loaded when first needed */
    scenarios_t **files;
    size_t file_count;
    case_t *cases;
    size_t count;
    map_t ids; /* of the cases and of their rows, to the scenarios that first had them */
} suite_t;

/* Each returns NULL, or what is wrong, which the caller frees. */

/* Adds the scenarios of a file, or of every YAML file in a folder. */
char *suite_add_path(suite_t *suite, const char *path);
char *suite_add_text(suite_t *suite, const char *name, const char *text);
/* Adds what `check` means by its arguments, which end with NULL: files, folders, and globs on the
 * ids of the built-in cases and of their requirements. None means every built-in case. */
char *suite_select(suite_t *suite, char *const *patterns);
char *suite_load_catalogue(suite_t *suite);

/* A pattern also matches the rows of a case that it names, and the cases of a family. */
bool id_matches(const char *pattern, const char *id);
bool case_matches(const case_t *one, const char *pattern);
bool case_binds(const case_t *one, binds_t party);
/* The strongest of its requirements' levels; must, if it has none. */
requirement_level_t case_level(const case_t *one);
/* Drops the cases that `keep` is false for. */
void suite_filter(suite_t *suite,
                  bool (*keep)(const case_t *one, size_t index, const void *argument),
                  const void *argument);
void suite_release(suite_t *suite);

#endif
