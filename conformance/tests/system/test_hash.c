/* The hash that credentials and replay files hold. */
#include "api/tests/unit.h"

#include <pmixsim/fnv.h>

/* FNV-1a's well-known test vectors. */
TEST(the_hash_is_fnv_1a_of_64_bits)
{
    assert_int_equal(fnv_add_bytes(FNV_EMPTY, "", 0), UINT64_C(0xcbf29ce484222325));
    assert_int_equal(fnv_add_bytes(FNV_EMPTY, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
    assert_int_equal(fnv_add_bytes(FNV_EMPTY, "foobar", 6), UINT64_C(0x85944171f73967e8));
}
