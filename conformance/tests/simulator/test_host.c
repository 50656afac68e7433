/* The tests of the simulator that are YAML files. */
#include "conformance/tests/support/yaml_tests.h"

TEST_YAML(the_hosts_choices, "sim/tests/host")
TEST_YAML(refusals_and_failures, "conformance/tests/simulator/failures")
TEST_YAML(scenarios_with_probes, "conformance/tests/simulator/probes")
TEST_YAML(bad_scenarios, "sim/tests/refused")
