# Packs the source that the program is built from, and compiles the archive in. An autograder must
# build it on another system, perhaps of another architecture. See bench/support/embedded.h.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE own_files CONFIGURE_DEPENDS RELATIVE ${root}
     ${root}/solvers/* ${root}/bench/* ${root}/data/* ${root}/scripts/* ${root}/docs/*)
list(FILTER own_files EXCLUDE REGEX "__pycache__|/\\.|~$")
list(APPEND own_files CMakeLists.txt LICENSE README.md README.ko.md)
list(TRANSFORM own_files PREPEND ${root}/ OUTPUT_VARIABLE own_paths)
set(own_archive ${CMAKE_CURRENT_BINARY_DIR}/own_source.tar.gz)
add_custom_command(OUTPUT ${own_archive} VERBATIM WORKING_DIRECTORY ${root} DEPENDS ${own_paths}
  COMMAND ${CMAKE_COMMAND} -E tar czf ${own_archive} -- ${own_files}
  COMMENT "Packing the source for autograders")
set_source_files_properties(support/own_source.c PROPERTIES OBJECT_DEPENDS ${own_archive}
                            COMPILE_DEFINITIONS OWN_ARCHIVE="${own_archive}")
