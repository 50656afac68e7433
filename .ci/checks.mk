# Checks of the whole project: lint, coverage, determinism, the guide and installation.
C_FILES := $(sort $(shell find api sim conformance reports scenarios -name '*.[ch]'))

.PHONY: test-determinism test-guide test-slurm test-install coverage lint lint-format lint-layers lint-tree lint-python lint-workflow format format-python

test-determinism: all
	@$(MAKE) BUILD=$(BUILD)/gcc-O0 CC=gcc CFLAGS=-O0 all > /dev/null
	@$(MAKE) BUILD=$(BUILD)/clang-O2 CC=clang CFLAGS=-O2 all > /dev/null
	@.ci/determinism $(BUILD) $(BUILD)/gcc-O0 $(BUILD)/clang-O2

# It runs the commands of the guide's chapters, and follows the manual's links.
test-guide: all | deps-real
	@.ci/guide $(BUILD)

# The one chapter that needs Slurm, and root.
test-slurm: all | $(filter peers,$(MAKECMDGOALS))
	@.ci/guide $(BUILD) spread-over-slurm

ROUTES ?= tarball clone
test-install:
	@+.ci/test-install $(ROUTES)

coverage:
	@$(DEPS) check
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

lint-tree:
	@.ci/tree

lint-layers: $(EVERYTHING) $(MAIN) $(HELPER_MAIN) $(STAND_INS) $(call objects,$(WITNESS_SOURCES))
	@.ci/layers $(filter-out %/lazy_libraries.o %/late_libraries.o,$^)

# At its default of 225,000 steps for each function, the analyser alone would take a third of CI's time.
ANALYSIS_DEPTH ?= -Xclang -analyzer-config -Xclang max-nodes=50000

$(BUILD)/lint/%.ok: %.c .clang-tidy | $(GENERATED)
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) -Werror -O1 -MMD -MP -MF $(@:.ok=.d) -MT $@ -c $< -o /dev/null
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) $(ANALYSIS_DEPTH) > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

lint: lint-format lint-layers lint-tree $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES)))
	@echo "lint: clean"

$(BUILD)/lint/scenarios/programs/%.ok: scenarios/programs/%.cpp .clang-tidy .clang-format $(EXAMPLE_HEADERS)
	@mkdir -p $(@D)
	@clang-format --dry-run --Werror $<
	@$(CXX) -Iapi/include $(EXAMPLE_WARNINGS) -Werror -O1 -c $< -o /dev/null
	@clang-tidy --quiet $< -- -std=gnu++17 -Iapi/include $(EXAMPLE_WARNINGS) > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

lint: $(patsubst %.cpp,$(BUILD)/lint/%.ok,$(EXAMPLE_CXX))

PYTHON_FILES := .ci/layers $(sort $(shell find .ci api sim conformance reports scenarios -name '*.py'))
PYTHON_SCRIPTS := $(filter-out api/python/%,$(foreach file,$(PYTHON_FILES),$(if $(findstring /tests/,$(file)),,$(file))))
# `deps` puts ruff there if it is not on the PATH.
RUFF := PATH="build/tools/bin:$$PATH" RUFF_CACHE_DIR=$(BUILD)/lint/ruff ruff
MYPY := MYPYPATH=$(PYTHON_HOME) mypy --strict --no-error-summary --cache-dir $(BUILD)/lint/mypy

# mypy reads the module's built copy, which has its constants.
lint-python: $(PYTHON_MODULE)
	@$(RUFF) check --quiet $(PYTHON_FILES)
	@$(RUFF) format --quiet --diff $(filter api/python/%,$(PYTHON_FILES))
	@$(MYPY) --scripts-are-modules $(PYTHON_HOME)/pmix $(PYTHON_SCRIPTS)

format-python:
	@$(RUFF) format --quiet $(filter api/python/%,$(PYTHON_FILES))

lint-workflow:
	@PATH="build/tools/bin:$$PATH" actionlint scenarios/guide/*.yml

lint: lint-python lint-workflow
format: format-python

-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)
