/* The harnesses of `make fuzz`, one to each target_NAME.c. A harness gives any bytes to a parser,
 * and aborts if what comes of them breaks one of the parser's promises. It starts no program,
 * opens no socket, and uses no file outside the scratch folder. */
#ifndef CONFORMANCE_TESTS_FUZZ_FUZZ_H
#define CONFORMANCE_TESTS_FUZZ_FUZZ_H

#include "conformance/script/step_executor.h"
#include "conformance/script/validation/vocabulary.h"
#include "sim/scenario/scenario.h"

#include <pmixsim/mem.h>
#include <pmixsim/parts.h>
#include <stdio.h>

/* Where a target puts inputs to start from, and words that its parser knows. */
typedef struct {
    void (*input)(const void *data, size_t size);
    void (*word)(const char *word);
} fuzz_seeds_t;

/* A row of the registry `fuzz_targets`. */
typedef struct {
    const char *name;
    /* Is run from the root of the repository. */
    void (*seed)(const fuzz_seeds_t *seeds);
    /* A NUL follows the bytes. True if the parser took them. */
    bool (*run)(const char *data, size_t size);
} fuzz_target_t;

/* NULL if there is none. */
const fuzz_target_t *fuzz_target(const char *name);
/* Runs it on a copy, in `scratch`, an existing folder. */
bool fuzz_run(const fuzz_target_t *target, const char *scratch, const void *data, size_t size);

#define PROMISE(condition) ((condition) ? (void)0 : fuzz_broken(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_broken(const char *file, int line, const char *condition);

/* Whether hwloc might be given XML. Its parser is not ours, and trusts what it reads. */
bool fuzz_has_xml(const char *data, size_t size);

/* The lists end with NULL. */
void fuzz_texts(const fuzz_seeds_t *seeds, const char *const *texts);
void fuzz_words(const fuzz_seeds_t *seeds, const char *const *words);
/* The names in quotes in the source files that the glob matches are words. */
void fuzz_literals(const fuzz_seeds_t *seeds, const char *pattern);
/* Each file that the glob matches is an input. There must be one. */
void fuzz_files(const fuzz_seeds_t *seeds, const char *pattern);
/* The caller frees `data`. */
bytes_t fuzz_read(const char *path);
/* A file of the repository, which is loaded once, into `*kept`. */
const scenarios_t *fuzz_fixture(scenarios_t **kept, const char *path);
/* Writes a file in the scratch folder. The caller frees its path. */
char *fuzz_write(const char *name, const void *data, size_t size);

#endif
