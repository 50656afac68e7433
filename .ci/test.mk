# Tests, benchmarks, coverage and lint.
TEST_SOURCES := $(sort $(wildcard $(addsuffix /tests/*.c,api sim conformance reports)))
UNIT := $(BUILD)/tests/unit
# Programs that the unit tests start, built as users would build them.
TEST_PROGRAMS := $(addprefix $(BUILD)/tests/,singleton hosts host_test abi abi++)
AS_A_USER = -Iapi/include -Isim/include -I$(BUILD)/include -L$(BUILD)/lib -Wl,-rpath,$(abspath $(BUILD)/lib) -lpmix
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
C_FILES := $(sort $(shell find api sim conformance reports scenarios -name '*.[ch]'))

.PHONY: test unit test-plain test-sanitized test-determinism bench coverage lint lint-format lint-layers format

$(UNIT): $(call objects,$(TEST_SOURCES)) $(EVERYTHING) | all $(TEST_PROGRAMS)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

$(BUILD)/tests/%: sim/tests/programs/%.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) -o $@

$(BUILD)/tests/host_test: scenarios/examples/host_test.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) $$(pkg-config --libs cmocka) -o $@

$(BUILD)/lint/scenarios/examples/host_test.ok: SOURCE_FLAGS += -Isim/include

$(BUILD)/abi.c: api/tests/abi.awk $(wildcard api/abi/*.tsv) $(GENERATED)
	@awk -f $(filter api/%,$^) > $@

$(BUILD)/tests/abi: $(BUILD)/abi.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) -std=c11 -Wall -Wextra -Werror $< $(AS_A_USER) -o $@

$(BUILD)/tests/abi++: $(BUILD)/abi.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CXX) $(CFLAGS) -Wall -Wextra -Werror -x c++ $< $(AS_A_USER) -o $@

# `make unit ONLY=sim/tests/test_engine` runs the files whose paths begin so.
unit: $(UNIT)
	@$(UNIT) $(ONLY)

test-sanitized: | $(AFTER_DEPS)
	@PMIXSIM_TEST_SANITIZED=1 $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' unit

SEEDS ?= 10
test-plain: $(UNIT)
	@PMIXSIM_TEST_SEEDS=$(SEEDS) $(UNIT)

test: test-plain test-sanitized

test-determinism: all
	@$(MAKE) BUILD=$(BUILD)/gcc-O0 CC=gcc CFLAGS=-O0 all > /dev/null
	@$(MAKE) BUILD=$(BUILD)/clang-O2 CC=clang CFLAGS=-O2 all > /dev/null
	@.ci/determinism $(BUILD) $(BUILD)/gcc-O0 $(BUILD)/clang-O2

# `make bench ONLY=explore` runs one part: scale, launch, suite or explore.
RUNS ?= 5
bench: all $(BUILD)/tests/real/programs/wireup
	@python3 -B -u sim/bench/bench.py --build $(BUILD) --peers $(PEERS) --runs $(RUNS) $(ONLY)

coverage:
	@.ci/deps check
	@mkdir -p $(BUILD)
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 -g --coverage -DWITH_GCOV' unit test-simulated \
		> $(BUILD)/coverage.log 2>&1 || { tail -n 40 $(BUILD)/coverage.log; false; }
	@# Switching stacks leaves a few negative counts of calls, which gcovr would refuse.
	@gcovr --gcov-ignore-parse-errors --root . --filter api/ --filter sim/ --exclude '.*/(tests|bench)/' --print-summary \
		--fail-under-line 90 --fail-under-branch 80 \
		--html-details $(BUILD)/coverage/index.html --txt $(BUILD)/coverage/lines.txt \
		$(BUILD)/coverage/obj/api $(BUILD)/coverage/obj/sim

format:
	@clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-layers:
	@.ci/layers

# At its default of 225,000 steps for each function, the analyser alone would take a third of CI's time.
ANALYSIS_DEPTH ?= -Xclang -analyzer-config -Xclang max-nodes=50000

$(BUILD)/lint/%.ok: %.c .clang-tidy | $(GENERATED)
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) -Werror -O1 -MMD -MP -MF $(@:.ok=.d) -MT $@ -c $< -o /dev/null
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) $(ANALYSIS_DEPTH) > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

lint: lint-format lint-layers $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES)))
	@echo "lint: clean"

-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)
