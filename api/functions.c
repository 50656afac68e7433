#include <pmixsim/functions.h>

#define AS_ENTRY(name) name,
const pmix_api_t pmix_own_api = {PMIX_FUNCTIONS(AS_ENTRY)};
