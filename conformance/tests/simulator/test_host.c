/* The tests below sim/tests that are YAML alone: what the host chooses, and what the loader
 * refuses.
 */
#include "conformance/tests/support/yaml_tests.h"

TEST_YAML(the_hosts_choices, "sim/tests/host")
TEST_YAML(bad_scenarios, "sim/tests/refused")
