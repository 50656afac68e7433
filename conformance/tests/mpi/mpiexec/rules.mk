$(BUILD)/lint/scenarios/cmake/mpi/heat.ok: SOURCE_FLAGS += $(MPI_CFLAGS)
$(BUILD)/lint/scenarios/cmake/mpi/heat.ok: | deps-real
