cmake_minimum_required(VERSION 3.18)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
  message(FATAL_ERROR "Building here would overwrite the Makefile. "
                      "Remove CMakeCache.txt and CMakeFiles, then run: cmake -B build")
endif()
project(wordladder VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Graph search on word ladders: see it, measure it, check it")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(WORDLADDER_PROGRAM "Build the ladder program and the tests, not the library alone"
       ${top_level})
option(WORDLADDER_PEERS "Build the race against igraph and Boost.Graph" OFF)
option(WORDLADDER_FUZZ "Build the libFuzzer target (needs clang)" OFF)
option(WORDLADDER_WERROR "Treat warnings as errors" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${WORDLADDER_WERROR}>:-Werror>)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(WORDLADDER_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS solvers/*.c)
add_library(wordladder STATIC ${library_sources})
add_library(wordladder::wordladder ALIAS wordladder)
# SOVERSION changes only if a program that was linked before would break.
add_library(wordladder_shared SHARED ${library_sources})
add_library(wordladder::shared ALIAS wordladder_shared)
set_target_properties(wordladder_shared PROPERTIES OUTPUT_NAME wordladder EXPORT_NAME shared
  VERSION ${PROJECT_VERSION} SOVERSION 0)
if(NOT top_level)
  set_target_properties(wordladder_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
foreach(library wordladder wordladder_shared)
  set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  target_include_directories(${library} PRIVATE solvers
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solvers/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE PkgConfig::WORDLADDER_UTF8PROC Threads::Threads)
endforeach()

if(WORDLADDER_PROGRAM)
  add_subdirectory(bench)
endif()
if(WORDLADDER_PROGRAM AND EXISTS ${PROJECT_SOURCE_DIR}/tests) # an autograder's copy has none
  enable_testing()
  add_subdirectory(tests)
endif()
if(top_level)
  include(scripts/cmake/install.cmake)
endif()
