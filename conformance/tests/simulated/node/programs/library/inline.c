#include "conformance/tests/simulated/node/programs/inline.h"

long call_in_library(long number, long first, long second, long third)
{
    return call_inline(number, first, second, third);
}
