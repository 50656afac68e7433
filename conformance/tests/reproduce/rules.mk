# `make measure-reproducers PMIX_LIBRARY=libpmix.so.2 PMIX_HEADERS=FOLDER RESULTS=result.json SELECTION=...`
# counts the cases whose C files agree with that library's results. By default it takes Debian's.
MEASURE_REPRODUCERS = conformance/tests/reproduce/measure.py --build $(BUILD) \
	--library $(or $(PMIX_LIBRARY),$(DEBIAN_PMIX)) --headers $(or $(PMIX_HEADERS),$$(pkg-config --variable=includedir pmix))

.PHONY: measure-reproducers test-reproducers

measure-reproducers: all
	@$(MEASURE_REPRODUCERS) --least 90 $(or $(RESULTS),$(error give RESULTS=FILE, from `pmixsim check --library --format json`)) $(SELECTION)

# Alone, under a launcher and with a host; some pass on Debian's library, and some fail.
REPRODUCED := lookup.partial-data/nb put.reserved-key/prefix fence.barrier/nb abort.host-fails put.global-other-node/direct

test-reproducers: all | deps-real
	@$(PMIXSIM) check $(addprefix --case ,$(REPRODUCED)) --library $(DEBIAN_PMIX) --jobs 2 \
		--format json --output $(BUILD)/reproduced.json || test $$? = 1
	@$(MEASURE_REPRODUCERS) $(BUILD)/reproduced.json
	@$(MEASURE_REPRODUCERS) $(BUILD)/reproduced.json --passing

test-real: $(if $(ONLY),,test-reproducers)
