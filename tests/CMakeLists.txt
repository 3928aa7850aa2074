if(WORDLADDER_FUZZ)
  file(GLOB fuzzed CONFIGURE_DEPENDS fuzz/*.c)
  foreach(source ${fuzzed})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE testbench -fsanitize=fuzzer)
  endforeach()
endif()

pkg_check_modules(CRITERION IMPORTED_TARGET criterion)
if(NOT CRITERION_FOUND)
  add_custom_target(tests)
  add_test(NAME criterion-is-missing--run-make-test COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

add_library(harness STATIC harness/shell.c harness/expect.c harness/zip.c)
target_include_directories(harness PUBLIC .)
target_link_libraries(harness PUBLIC testbench PkgConfig::CRITERION)
target_compile_definitions(harness PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BUILD_DIR="${PROJECT_BINARY_DIR}")
add_custom_target(tests DEPENDS ladder)

# One program for each folder. Criterion exits with 0 after a sanitizer's report, and after running
# nothing, so its output is checked too. Its own --timeout does nothing.
foreach(suite solvers words support watch measure commands core check lab grade project)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.c)
  add_executable(test_${suite} ${sources})
  target_link_libraries(test_${suite} PRIVATE harness)
  target_compile_options(test_${suite} PRIVATE -O0) # optimizing asserts takes longer than running them
  add_dependencies(tests test_${suite})
  add_test(NAME ${suite} COMMAND test_${suite})
  set_tests_properties(${suite} PROPERTIES TIMEOUT 1500
    FAIL_REGULAR_EXPRESSION "Tested: 0 ;ERROR: [A-Za-z]+Sanitizer;WARNING: ThreadSanitizer;runtime error:"
    ENVIRONMENT "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1")
endforeach()

set_tests_properties(measure grade project PROPERTIES COST 1) # the longest start first
target_include_directories(test_solvers PRIVATE ${PROJECT_SOURCE_DIR}/solvers)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_compile_definitions(test_solvers PRIVATE WRAPS_ALLOCATORS)
  target_link_options(test_solvers PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
endif()

# Criterion cannot run under ThreadSanitizer, so this one is a plain program.
add_executable(test_threads threads.c)
target_link_libraries(test_threads PRIVATE wordladder Threads::Threads)
add_dependencies(tests test_threads)
add_test(NAME threads COMMAND test_threads)
