# The unit tests of every layer are one program. These folders of tests build programs of their own.
TESTS_APART := $(addprefix conformance/tests/,fuzz/% mpi/% mutants/wrapper/% real/% simulated/%) sim/tests/programs/%
TEST_SOURCES := $(filter-out $(TESTS_APART),$(sort $(shell find $(addsuffix /tests,api sim conformance reports) -name '*.c')))
UNIT := $(BUILD)/tests/unit
# Programs that the unit tests start, built as users would build them.
TEST_PROGRAMS := $(addprefix $(BUILD)/tests/,singleton hosts host_test abi abi++)
# What the tests in real/ and simulated/ are linked with.
COMMAND_TEST_SUPPORT := conformance/tests/support/documents.c conformance/tests/support/shell.c api/tests/unit_main.c

.PHONY: test unit test-plain test-sanitized test-schema test-orders search-suite

$(UNIT): $(call objects,$(TEST_SOURCES)) $(EVERYTHING) | all $(TEST_PROGRAMS)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

# `make unit ONLY=sim/tests/test_engine` runs the files whose paths begin so.
unit: $(UNIT)
	@$(UNIT) $(ONLY)

test-sanitized: | $(AFTER_DEPS)
	@PMIXSIM_TEST_SANITIZED=1 $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' unit

SEEDS ?= 10
test-plain: $(UNIT)
	@PMIXSIM_TEST_SEEDS=$(SEEDS) $(UNIT)

test: test-plain test-sanitized

# Too long for CI. conformance/explore/exhaustive.md has their figures.
test-orders: $(UNIT)
	@PMIXSIM_TEST_ORDERS=1000 $(UNIT) conformance/tests/explore/test_reduction

ORDERS ?= 2000
search-suite: all
	@rm -rf $(BUILD)/search && mkdir $(BUILD)/search
	@cd $(BUILD)/search && $(abspath $(PMIXSIM)) explore --exhaustive --runs $(ORDERS) --jobs $$(nproc) \
		$(if $(PROFILE),--profile $(PROFILE)) $(CURDIR)/conformance/cases > report.txt; status=$$?; \
		echo "$$(grep -c '^  every order tried' report.txt) cases were searched completely; $$(tail -1 report.txt)"; \
		echo "The report is $(BUILD)/search/report.txt"; exit $$status

# Debian's own Python, which has its python3-jsonschema and python3-yaml.
test-schema: all
	@/usr/bin/python3 -B conformance/tests/suite/test_schema.py $(SCHEMA) $(PMIXSIM)

test: test-schema

include $(addprefix conformance/tests/,$(addsuffix /rules.mk,fuzz mutants/wrapper real reproduce simulated mpi))
