# A PMIx client that is built against an installed pmixsim, and tested on it:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
#   cmake --build build
#   ctest --test-dir build -j2
cmake_minimum_required(VERSION 3.13)
project(wireup C)

find_package(pmixsim 0.1 REQUIRED)
add_executable(wireup ../../programs/wireup.c)
target_link_libraries(wireup pmixsim::pmix)

enable_testing()
add_test(NAME alone COMMAND wireup)
add_test(NAME on_two_hosts COMMAND pmixsim::mpiexec --host big:3,small:1 $<TARGET_FILE:wireup>)
add_test(NAME in_any_order COMMAND pmixsim::pmixsim explore --runs 20 -n 4 -- $<TARGET_FILE:wireup>)
