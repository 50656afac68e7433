# libpmix, which is the library on a virtual cluster; the programs that test it; and the benchmarks.
.PHONY: bench

all: $(BUILD)/lib/libpmix.so.2 $(BUILD)/lib/libpmix.so

$(BUILD)/lib/libpmix.so.2: $(API) $(SIM) api/exports.map
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) -shared -Wl,-soname,libpmix.so.2,-Bsymbolic,--version-script=api/exports.map \
		$(filter %.o,$^) $(LIBRARIES) -o $@

$(BUILD)/lib/libpmix.so: $(BUILD)/lib/libpmix.so.2
	@ln -sf $(<F) $@

$(BUILD)/tests/%: sim/tests/programs/%.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) -o $@

# `make bench ONLY=explore` runs one part: scale, launch, mpi, suite or explore.
RUNS ?= 5
bench: all $(BUILD)/tests/real/programs/wireup $(BUILD)/tests/mpi/ring
	@python3 -B -u sim/bench/bench.py --build $(BUILD) --peers $(PEERS) --runs $(RUNS) $(ONLY)

include sim/program/preload/rules.mk
