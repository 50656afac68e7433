/* Runs scenarios on the simulator, for tests. */
#ifndef CONFORMANCE_TESTS_SUPPORT_SIMULATE_H
#define CONFORMANCE_TESTS_SUPPORT_SIMULATE_H

#include "conformance/script/validation/vocabulary.h"
#include "conformance/suite/suite.h"
#include "conformance/targets/target.h"
#include "conformance/tests/support/documents.h"

/* Runs one scenario. Returns NULL if it passed, or else its verdict and findings as text, which
 * the caller frees. `options` may be NULL. */
char *simulate(const scenario_t *scenario, const trial_t *trial,
               const simulator_options_t *options);
/* The same under its own profile and a few seeds, up to the first that fails. */
char *simulate_seeds(const scenario_t *scenario);
/* The same for every scenario of a YAML text and one seed; a load error is returned too. */
char *simulate_text(const char *yaml, uint64_t seed);
/* Fails the test unless the text passes under a few seeds. */
#define assert_passes(yaml) assert_passes_at(yaml, __FILE__, __LINE__)
void assert_passes_at(const char *yaml, const char *file, int line);
/* Fails the test unless the first scenario passes under seed 0 and these options. */
void assert_passes_with(const simulator_options_t *options, const char *yaml);
/* The same with `api` in place of our library. */
void assert_passes_on(const pmix_api_t *api, const char *yaml);
/* The trace of a scenario under seed 0, which the caller frees. Fails the test unless it passes. */
char *trace_of(const char *yaml);
/* The built-in cases, loaded once. */
const suite_t *built_in_suite(void);

#endif
