pkg_check_modules(BENCH_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68 jansson md4c-html libarchive
                  yaml-0.1 libxml-2.0)

file(GLOB page_parts CONFIGURE_DEPENDS watch/page/* ${PROJECT_SOURCE_DIR}/solvers/*.c
     ${PROJECT_SOURCE_DIR}/data/translations/page/*)
add_custom_command(OUTPUT page.html VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=page.html -P ${PROJECT_SOURCE_DIR}/scripts/cmake/page.cmake
  DEPENDS ${page_parts} ${PROJECT_SOURCE_DIR}/scripts/cmake/page.cmake)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/english.txt
     ${PROJECT_SOURCE_DIR}/data/english.sizes
     ${PROJECT_SOURCE_DIR}/scripts/*.gp check/run/*.sh check/grade/*.sh check/grade/*.html
     measure/report/page/report.*)
# The benchmark's report carries the lessons and the solvers' sources with it.
file(GLOB reading CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/lessons/[0-9]*.md
     ${PROJECT_SOURCE_DIR}/docs/glossary.md ${PROJECT_SOURCE_DIR}/docs/figures/*.svg
     ${PROJECT_SOURCE_DIR}/solvers/*.c ${PROJECT_SOURCE_DIR}/solvers/neighbors/*.c)
list(APPEND embedded ${reading})
file(GLOB_RECURSE folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/problems/*
     ${PROJECT_SOURCE_DIR}/data/languages/*)
list(FILTER folders EXCLUDE REGEX "__pycache__")
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/translations/*.po)
foreach(translation IN LISTS translations)
  get_filename_component(code ${translation} NAME_WE)
  set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
  add_custom_command(OUTPUT ${catalog} DEPENDS ${translation} VERBATIM
                     COMMAND ${MSGFMT} --check-format -o ${catalog} ${translation})
  list(APPEND embedded ${catalog})
endforeach()
list(APPEND embedded ${folders} ${CMAKE_CURRENT_BINARY_DIR}/page.html)
add_custom_command(OUTPUT embedded_files.c VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=embedded_files.c
          -DDATA=${PROJECT_SOURCE_DIR}/data
          -P ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)

include(${PROJECT_SOURCE_DIR}/scripts/cmake/own_source.cmake)

# All but main(), so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/bench/main\\.c$|/bench/browser/|/(peers|drivers|play)/[^/]*$")
add_library(testbench STATIC ${sources} embedded_files.c)
target_include_directories(testbench PUBLIC .)
target_link_libraries(testbench PUBLIC wordladder PkgConfig::BENCH_LIBRARIES m)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" flags)
target_compile_definitions(testbench PUBLIC VERSION="${PROJECT_VERSION}" FLAGS="${flags}"
  COMPILER="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(ladder main.c)
target_link_libraries(ladder PRIVATE testbench)
add_custom_command(TARGET ladder POST_BUILD VERBATIM
                   COMMAND ladder --man > ${PROJECT_BINARY_DIR}/ladder.1)
add_custom_target(bench COMMAND ladder bench --out ${PROJECT_BINARY_DIR}/results USES_TERMINAL)
add_subdirectory(browser)

if(WORDLADDER_PEERS)
  enable_language(CXX)
  pkg_check_modules(IGRAPH REQUIRED IMPORTED_TARGET igraph)
  file(GLOB peer_sources CONFIGURE_DEPENDS peers/*.c peers/*.cpp)
  add_executable(peers EXCLUDE_FROM_ALL ${peer_sources})
  set_target_properties(peers PROPERTIES CXX_STANDARD 20)
  target_include_directories(peers PRIVATE ${PROJECT_SOURCE_DIR}/solvers)
  target_link_libraries(peers PRIVATE testbench PkgConfig::IGRAPH)

  # From scripts/networkit.sh, with the newer C++ runtime that it needs.
  file(GLOB networkit ${PROJECT_BINARY_DIR}/networkit/lib/python*/site-packages/libnetworkit.so)
  if(networkit)
    list(GET networkit 0 networkit)
    get_filename_component(packages ${networkit} DIRECTORY)
    target_compile_definitions(peers PRIVATE WITH_NETWORKIT)
    target_include_directories(peers SYSTEM PRIVATE ${packages}/include)
    target_link_libraries(peers PRIVATE ${networkit} ${PROJECT_BINARY_DIR}/networkit/lib/libstdc++.so.6)
  endif()
endif()
