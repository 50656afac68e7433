# The `pmix` module, which the simulator finds in ../share/pmixsim/python; and the lint of Python.
PYTHON_HOME := $(BUILD)/share/pmixsim/python
PYTHON_MODULE := $(patsubst api/python/%,$(PYTHON_HOME)/%,$(wildcard api/python/pmix/*.py)) \
	$(PYTHON_HOME)/pmix/_constants.py
PYTHON_FILES := $(sort $(shell find .ci api sim conformance reports scenarios -name '*.py'))
PYTHON_SCRIPTS := $(filter-out api/python/%,$(foreach file,$(PYTHON_FILES),$(if $(findstring /tests/,$(file)),,$(file))))
# .ci/deps puts ruff there if it is not on the PATH.
RUFF := PATH="build/tools/bin:$$PATH" RUFF_CACHE_DIR=$(BUILD)/lint/ruff ruff
MYPY := MYPYPATH=$(PYTHON_HOME) mypy --strict --no-error-summary --cache-dir $(BUILD)/lint/mypy

.PHONY: lint-python format-python

all: $(PYTHON_HOME)/pmix/__pycache__

# Where Python may not write its bytecode, every rank would compile the module. Building needs no Python.
$(PYTHON_HOME)/pmix/__pycache__: $(PYTHON_MODULE)
	@mkdir -p $@ && touch $@
	@python3 -m compileall -q --invalidation-mode checked-hash $(@D) 2>/dev/null || true

$(PYTHON_HOME)/%.py: api/python/%.py
	@install -D -m 644 $< $@

$(PYTHON_HOME)/pmix/_constants.py: api/python/constants.awk api/abi/constants.tsv
	@mkdir -p $(@D)
	@awk -f $^ > $@

# mypy reads the module's built copy, which has its constants.
lint-python: $(PYTHON_MODULE)
	@$(RUFF) check --quiet $(PYTHON_FILES)
	@$(RUFF) format --quiet --diff $(filter api/python/%,$(PYTHON_FILES))
	@$(MYPY) --scripts-are-modules $(PYTHON_HOME)/pmix $(PYTHON_SCRIPTS)

format-python:
	@$(RUFF) format --quiet $(filter api/python/%,$(PYTHON_FILES))

lint: lint-python
format: format-python
