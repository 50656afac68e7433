# What is generated from the tables of the ABI and from the headers, and the test of the ABI.
$(BUILD)/name_tables.c: api/abi/names.awk api/abi/constants.tsv
	@mkdir -p $(@D)
	@awk -f $^ > $@

$(BUILD)/include/pmixsim/constant_groups.h: api/abi/names.awk api/abi/constants.tsv
	@mkdir -p $(@D)
	@awk -v part=header -f $^ > $@

$(BUILD)/include/pmixsim/function_list.h: $(filter-out %/macros.h,$(wildcard api/include/pmix/*.h))
	@mkdir -p $(@D)
	@{ printf '#define PMIX_FUNCTIONS(X)'; \
	   sed -n 's/^[a-z].*\b\(PMIx_[A-Za-z0-9_]*\)(.*/ X(\1)/p' $^ | LC_ALL=C sort | tr -d '\n'; echo; } > $@

$(BUILD)/abi.c: api/tests/abi.awk $(wildcard api/abi/*.tsv) $(GENERATED)
	@awk -f $(filter api/%,$^) > $@

$(BUILD)/tests/abi: $(BUILD)/abi.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) -std=c11 -Wall -Wextra -Werror $< $(AS_A_USER) -o $@

$(BUILD)/tests/abi++: $(BUILD)/abi.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CXX) $(CFLAGS) -Wall -Wextra -Werror -x c++ $< $(AS_A_USER) -o $@

include api/python/rules.mk
