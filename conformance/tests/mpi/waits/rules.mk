test-mpi: $(BUILD)/tests/mpi/deadlock-fortran

$(BUILD)/tests/mpi/deadlock-fortran: $(MPI)/waits/deadlock.f90 | deps-real
	@mkdir -p $(@D)
	@mpif90.openmpi -g $< -o $@
