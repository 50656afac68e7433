/* Scenarios that the step runner must pass or fail, and those that are refused when they are
 * loaded. */
#include "conformance/tests/support/yaml_tests.h"

TEST_YAML(passing_scripts, "conformance/tests/script/passing")
TEST_YAML(failing_scripts, "conformance/tests/script/failing")
TEST_YAML(refused_scripts, "conformance/tests/script/refused")
