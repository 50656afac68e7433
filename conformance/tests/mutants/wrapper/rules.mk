# Deep mutants, wrapped round a real libpmix. On the simulator they are part of the unit tests.
WRAPPER := $(BUILD)/tests/real/libmutant.so
WRAPPER_PARTS := $(call objects,$(BUILD)/name_tables.c $(call sources,api/base api/data) sim/host/quirks.c \
	conformance/tests/mutants/mutant.c conformance/tests/mutants/wrapper/wrapper.c $(wildcard conformance/tests/mutants/*/deep_*.c))
LIBRARY ?= $(PEERS)/pmix6/lib/libpmix.so.2

.PHONY: test-mutants

# The mutants use our data functions, which are made local since the wrapper exports the same names.
$(WRAPPER): $(call objects,conformance/tests/mutants/wrapper/exports.c) $(WRAPPER_PARTS) api/exports.map
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(CC) -r -nostdlib $(WRAPPER_PARTS) -o $(@:.so=.o)
	@objcopy --wildcard --localize-symbol='PMIx_*' $(@:.so=.o)
	@$(LINK) -shared -Wl,-z,defs,--version-script=api/exports.map $< $(@:.so=.o) $(LIBRARIES) -o $@

# `make test-mutants LIBRARY=PATH ONLY='NAME...'`
test-mutants: all $(WRAPPER) | $(filter peers,$(MAKECMDGOALS))
	@python3 -B conformance/tests/mutants/wrapper/count_caught.py $(PMIXSIM) $(WRAPPER) $(LIBRARY) $(ONLY)

test-real: $(WRAPPER)
