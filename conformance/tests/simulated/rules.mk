# Tests of programs on the simulator. They are apart from the unit tests, which also run under ASan.
SIMULATED := conformance/tests/simulated
SIMULATED_TESTS := $(BUILD)/tests/unit-simulated
SIMULATED_PROGRAMS := $(patsubst $(SIMULATED)/programs/%.c,$(BUILD)/tests/simulated/%,$(wildcard $(SIMULATED)/programs/*.c)) \
	$(BUILD)/tests/simulated/surroundings-fixed

.PHONY: test-simulated

$(SIMULATED_TESTS): $(call objects,$(wildcard $(SIMULATED)/*.c $(SIMULATED)/*/test_*.c) $(COMMAND_TEST_SUPPORT)) $(EVERYTHING)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

$(BUILD)/tests/simulated/%: $(SIMULATED)/programs/%.c $(SIMULATED)/programs/behaviours.h $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) -O0 -g -I. $< $(AS_A_USER) -o $@

$(BUILD)/tests/simulated/%-fixed: $(SIMULATED)/programs/%.c $(SIMULATED)/programs/behaviours.h $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) -O2 -s -fno-pie -no-pie -I. $< $(AS_A_USER) -o $@

# A subject's folder has its tests, and their programs in its own programs/. Each of those becomes
# $(BUILD)/tests/simulated/SUBJECT/NAME. Its rules.mk may add to USER_FLAGS, or build more.
SUBJECT_PROGRAMS := $(subst /programs/,/,$(patsubst $(SIMULATED)/%.c,$(BUILD)/tests/simulated/%,$(wildcard $(SIMULATED)/*/programs/*.c)))

.SECONDEXPANSION:
$(SUBJECT_PROGRAMS): $(BUILD)/tests/simulated/%: $(SIMULATED)/$$(*D)/programs/$$(*F).c $(SIMULATED)/programs/behaviours.h $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) -O0 -g -D_GNU_SOURCE -I. $< $(AS_A_USER) $(USER_FLAGS) -o $@

include $(wildcard $(SIMULATED)/*/rules.mk)

test-simulated: $(SUBJECT_PROGRAMS)
test-simulated: all $(SIMULATED_TESTS) $(SIMULATED_PROGRAMS) example-programs
	@$(SIMULATED_TESTS) $(ONLY)

test: $(if $(ON_X86_64),test-simulated)
