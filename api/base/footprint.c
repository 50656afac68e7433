#include <pmixsim/footprint.h>

const footprint_ops_t *footprint_ops;
