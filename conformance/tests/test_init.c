/* What the simulator does in PMIx_Init and PMIx_Finalize where the documents leave a choice. */
#include "conformance/tests/support/simulate.h"

TEST(a_conflicting_directive_is_a_bad_parameter_until_the_last_finalize)
{
    assert_passes("jobs: [{namespace: a, init: false}]\nsteps:\n"
                  "- init: {info: {gds_module: one}}\n"
                  "- {init: {info: {gds_module: two}}, expect: BAD_PARAM}\n"
                  "- finalize: {}\n"
                  "- init: {info: {gds_module: two}}\n");
}

TEST(finalize_refuses_an_unknown_required_directive)
{
    assert_passes("jobs: [{namespace: a}]\nsteps:\n"
                  "- {finalize: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}\n"
                  "- {initialized: {}, expect: {value: {bool: true}}}\n");
}
