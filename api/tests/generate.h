/* Seeded items of any data type, for property tests. */
#ifndef API_TESTS_GENERATE_H
#define API_TESTS_GENERATE_H

#include <pmixsim/types.h>

/* Fills a zeroed item, to at most `depth` levels. */
void generate(unsigned *seed, pmix_data_type_t id, void *item, int depth);
/* A new array of `count` such items. */
void *generate_items(unsigned *seed, pmix_data_type_t id, size_t count, int depth);

#endif
