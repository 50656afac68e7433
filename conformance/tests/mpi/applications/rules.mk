MPI_APPLICATIONS := $(MPI)/applications

.PHONY: deps-mpi

# After the other group, since only one installer can run at a time.
deps-mpi: | deps-real
	@$(DEPS) mpi

test-mpi: $(BUILD)/tests/mpi/objects $(BUILD)/tests/mpi/bindings | deps-mpi

$(BUILD)/tests/mpi/objects: $(MPI_APPLICATIONS)/objects.cpp | deps-real
	@mkdir -p $(@D)
	@mpicxx.openmpi -g -Wall -Wextra -Werror -fopenmp $< -o $@

$(BUILD)/tests/mpi/bindings: $(MPI_APPLICATIONS)/bindings.f90 | deps-mpi
	@mkdir -p $(@D)
	@mpif90.openmpi -g $< -o $@
