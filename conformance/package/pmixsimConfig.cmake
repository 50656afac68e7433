# What find_package(pmixsim) defines. Every path is found from this file, so the prefix may be moved.
#
#   pmixsim::pmix               the library and its headers
#   pmixsim::pmixsim            the command
#   pmixsim::mpiexec            pmixsim-mpiexec
#   pmixsim_MPIEXEC_EXECUTABLE  the path of that, for MPIEXEC_EXECUTABLE

# Links are followed first, since /lib may be one to /usr/lib.
get_filename_component(_pmixsim_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_pmixsim_prefix "${_pmixsim_prefix}/../../.." ABSOLUTE)

set(pmixsim_MPIEXEC_EXECUTABLE "${_pmixsim_prefix}/bin/pmixsim-mpiexec")

if(NOT TARGET pmixsim::pmix)
  # Without the run path, an installed program would load the system's libpmix.so.2.
  add_library(pmixsim::pmix SHARED IMPORTED)
  set_target_properties(pmixsim::pmix PROPERTIES
    IMPORTED_LOCATION "${_pmixsim_prefix}/lib/pmixsim/libpmix.so.2"
    IMPORTED_SONAME libpmix.so.2
    INTERFACE_INCLUDE_DIRECTORIES "${_pmixsim_prefix}/include/pmixsim"
    INTERFACE_LINK_OPTIONS "-Wl,-rpath,${_pmixsim_prefix}/lib/pmixsim")

  add_executable(pmixsim::pmixsim IMPORTED)
  set_target_properties(pmixsim::pmixsim PROPERTIES IMPORTED_LOCATION "${_pmixsim_prefix}/bin/pmixsim")

  add_executable(pmixsim::mpiexec IMPORTED)
  set_target_properties(pmixsim::mpiexec PROPERTIES IMPORTED_LOCATION "${pmixsim_MPIEXEC_EXECUTABLE}")
endif()

unset(_pmixsim_prefix)
