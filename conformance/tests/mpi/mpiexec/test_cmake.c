/* The sample projects of scenarios/cmake. */
#include "conformance/tests/mpi/commands.h"

#define BUILD_AND_TEST                                                                             \
    " >&2 && cmake --build $T/build >&2 && timeout -k 5 120 ctest --test-dir $T/build -j2"

TEST(a_projects_mpi_tests_run_when_one_variable_is_set)
{
    const char *said = shell(0, "cmake -S scenarios/cmake/mpi -B $T/build "
                                "-DMPIEXEC_EXECUTABLE=$BUILD/bin/pmixsim-mpiexec" BUILD_AND_TEST
                                " && cat $T/build/Testing/Temporary/LastTest.log");
    assert_contains(said, "0 tests failed out of 3");
    assert_contains(said, "heat_on_5 (Skipped)");
    assert_contains(said, "/pmixsim-mpiexec\" \"-n\" \"4\"");
    assert_contains(said, "1024 of 1024 units of heat are left");
}

TEST(the_package_is_found_by_its_version_after_its_prefix_has_moved)
{
    shell_file("CMakeLists.txt", "cmake_minimum_required(VERSION 3.19)\n"
                                 "project(versions NONE)\n"
                                 "foreach(version 0.0.1 " PMIXSIM_VERSION " 0...99 0.99 99)\n"
                                 "  find_package(pmixsim ${version} QUIET)\n"
                                 "  string(APPEND found ${pmixsim_FOUND})\n"
                                 "endforeach()\n"
                                 "message(STATUS \"${found} ${pmixsim_MPIEXEC_EXECUTABLE}\")\n");
    const char *said =
        shell(0, "PREFIX=$T/first DESTDIR= conformance/package/install add $BUILD " PMIXSIM_VERSION
                 " && mv $T/first \"$T/new place\" && export CMAKE_PREFIX_PATH=\"$T/new place\" && "
                 "cmake -S $T -B $T/versions | sed \"s|$T|T|\" && "
                 "cmake -S scenarios/cmake/pmix -B $T/build" BUILD_AND_TEST);
    assert_contains(said, "-- 11100 T/new place/bin/pmixsim-mpiexec\n");
    assert_contains(said, "0 tests failed out of 3");
}
