# Tests, coverage and lint.
TEST_SOURCES := $(sort $(wildcard $(addsuffix /tests/*.c,api sim conformance reports)))
UNIT := $(BUILD)/tests/unit
UNIT_PARTS := api sim reports conformance
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
C_FILES := $(sort $(shell find api sim conformance reports scenarios -name '*.[ch]'))

.PHONY: test unit test-plain test-sanitized coverage lint lint-format lint-layers format

$(UNIT): $(call objects,$(TEST_SOURCES)) $(EVERYTHING) | all
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

# `make unit ONLY=sim/tests/test_engine` runs the files whose paths begin so.
unit: $(UNIT)
	@$(UNIT) $(ONLY)

test-sanitized: | $(AFTER_DEPS)
	@$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' unit

test-plain: $(UNIT)
	@PMIXSIM_TEST_SEEDS=100 $(UNIT)

test: test-plain test-sanitized

coverage:
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 -g --coverage' unit > $(BUILD)/coverage.log 2>&1 \
		|| { tail -n 40 $(BUILD)/coverage.log; false; }
	@gcovr -j $$(nproc) --root . --filter api/ --filter sim/ --exclude '.*/(tests|bench)/' --print-summary \
		--fail-under-line 90 --html-details $(BUILD)/coverage/index.html --txt $(BUILD)/coverage/lines.txt \
		$(BUILD)/coverage/obj/api $(BUILD)/coverage/obj/sim

format:
	@clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-layers:
	@.ci/layers

$(BUILD)/lint/%.ok: %.c .clang-tidy | $(GENERATED)
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) -Werror -O1 -MMD -MP -MF $(@:.ok=.d) -MT $@ -c $< -o /dev/null
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

lint: lint-format lint-layers $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES)))
	@echo "lint: clean"

-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)
