# libpmix, which is the library on a virtual cluster; the programs that test it; and the benchmarks.
.PHONY: bench bench-growth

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

$(BUILD)/bench/workloads: sim/bench/growth/workloads.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) -o $@

# `make bench-growth ROWS='event.* */Python/*' BESIDE=../other/build`: see sim/bench/growth.md.
bench-growth: all $(BUILD)/bench/workloads
	@python3 -B -u sim/bench/growth.py --build $(BUILD) $(if $(BESIDE),--beside $(BESIDE)) $(foreach row,$(ROWS),'$(row)')

# `make bench ONLY=explore` runs one part: scale, launch, mpi, python, suite, explore or growth.
RUNS ?= 5
bench: all $(BUILD)/tests/real/programs/wireup $(BUILD)/tests/mpi/ring
ifneq ($(ONLY),growth)
	@python3 -B -u sim/bench/bench.py --build $(BUILD) $(if $(BESIDE),--beside $(BESIDE)) --peers $(PEERS) --runs $(RUNS) $(filter-out growth,$(ONLY))
endif
	@$(if $(if $(ONLY),$(filter growth,$(ONLY)),all),$(MAKE) bench-growth)

include sim/program/preload/rules.mk
