test-simulated: $(BUILD)/tests/simulated/mpiexec/launched-fixed

$(BUILD)/tests/simulated/mpiexec/launched-fixed: $(SIMULATED)/mpiexec/programs/launched.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) -D_GNU_SOURCE -fno-pie -no-pie -I. $< $(AS_A_USER) -o $@
