MPI_BUG_SOURCES := $(wildcard scenarios/bugs/mpi/*.c)
MPI_BUGS := $(patsubst scenarios/bugs/mpi/%.c,$(BUILD)/tests/mpi/%,$(MPI_BUG_SOURCES))
MPI_BUGS_LINT := $(patsubst %.c,$(BUILD)/lint/%.ok,$(MPI_BUG_SOURCES))

test-mpi: $(MPI_BUGS)

$(MPI_BUGS): $(BUILD)/tests/mpi/%: scenarios/bugs/mpi/%.c | deps-real
	@mkdir -p $(@D)
	@$(CC) -O0 -g $(MPI_CFLAGS) $< $$(pkg-config --libs ompi-c) $(USER_FLAGS) -o $@

$(MPI_BUGS_LINT): SOURCE_FLAGS += $(MPI_CFLAGS)
$(MPI_BUGS_LINT): | deps-real
