FILES_TESTS := $(SIMULATED)/files
FORTIFIED_PROGRAMS := $(addprefix $(BUILD)/tests/simulated/files/,virtual-fortified real-fortified)

$(FORTIFIED_PROGRAMS:-fortified=): $(FILES_TESTS)/programs/check.h

$(FORTIFIED_PROGRAMS): $(BUILD)/tests/simulated/files/%-fortified: $(FILES_TESTS)/programs/%.c $(FILES_TESTS)/programs/check.h $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) -O1 -D_GNU_SOURCE -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64 -I. $< $(AS_A_USER) -o $@

test-simulated: $(FORTIFIED_PROGRAMS)
