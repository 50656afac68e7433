/* The JSON Schema of a scenario, for editors. It is made from the loader's tables, and accepts
 * whatever loads. It knows fields, verbs and closed choices; other values are left to the loader.
 */
#ifndef CONFORMANCE_SUITE_SCHEMA_H
#define CONFORMANCE_SUITE_SCHEMA_H

#include <jansson.h>

/* The caller releases it. */
json_t *scenario_schema(void);

#endif
