# The `pmix` module, which the simulator finds in ../share/pmixsim/python.
PYTHON_HOME := $(BUILD)/share/pmixsim/python
PYTHON_MODULE := $(patsubst api/python/%,$(PYTHON_HOME)/%,$(wildcard api/python/pmix/*.py)) \
	$(PYTHON_HOME)/pmix/_constants.py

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
