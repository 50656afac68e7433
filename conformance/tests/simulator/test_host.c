/* What the simulator's library and host choose, where a scenario alone can show it. */
#include "conformance/tests/support/yaml_tests.h"

TEST_YAML(the_hosts_choices, "sim/tests/host")
