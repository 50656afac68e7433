# Tests of programs that use Debian's Open MPI or OpenPMIx, on the simulator.
MPI := conformance/tests/mpi
MPI_TESTS := $(BUILD)/tests/unit-mpi
MPI_PROGRAMS := $(patsubst $(MPI)/programs/%.c,$(BUILD)/tests/mpi/%,$(wildcard $(MPI)/programs/*.c))

.PHONY: test-mpi

$(MPI_TESTS): $(call objects,$(wildcard $(MPI)/*.c $(MPI)/*/test_*.c) $(COMMAND_TEST_SUPPORT)) $(EVERYTHING)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

$(MPI_PROGRAMS): $(BUILD)/tests/mpi/%: $(MPI)/programs/%.c | deps-real
	@mkdir -p $(@D)
	@$(CC) -O0 -g -D_GNU_SOURCE -I. -pthread $(MPI_CFLAGS) $< $$(pkg-config --libs ompi-c) $(USER_FLAGS) -o $@

MPI_LINT := $(patsubst %.c,$(BUILD)/lint/%.ok,$(wildcard $(MPI)/programs/*.c))
$(MPI_LINT): SOURCE_FLAGS += $(MPI_CFLAGS)
$(MPI_LINT): | deps-real

include $(wildcard $(MPI)/*/rules.mk)

test-mpi: all $(MPI_TESTS) $(MPI_PROGRAMS)
	@$(MPI_TESTS) $(ONLY)
