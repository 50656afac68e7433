# An ordinary MPI project, which knows nothing of pmixsim. To run its tests on the simulator:
#
#   cmake -B build -DMPIEXEC_EXECUTABLE="$(command -v pmixsim-mpiexec)"
#   cmake --build build
#   ctest --test-dir build -j2
cmake_minimum_required(VERSION 3.13)
project(heat C)

find_package(MPI REQUIRED)
add_executable(heat heat.c)
target_link_libraries(heat MPI::MPI_C)

enable_testing()
foreach(ranks 1 4 5)
  add_test(NAME heat_on_${ranks}
    COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks} ${MPIEXEC_PREFLAGS}
            $<TARGET_FILE:heat> ${MPIEXEC_POSTFLAGS})
  set_tests_properties(heat_on_${ranks} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 60)
endforeach()
