# What `make install` and `make package` put where.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wordladder)

install(TARGETS wordladder wordladder_shared EXPORT wordladder-targets)
install(FILES solvers/include/wordladder.h TYPE INCLUDE)
install(EXPORT wordladder-targets NAMESPACE wordladder:: DESTINATION ${package_dir})
write_basic_package_version_file(wordladder-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES scripts/cmake/wordladder-config.cmake
              ${PROJECT_BINARY_DIR}/wordladder-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, so that the installed tree can be moved.
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name wordladder wordladder-shared)
  configure_file(scripts/cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
install(FILES LICENSE TYPE DOC)

if(WORDLADDER_PROGRAM)
  install(TARGETS ladder)
  install(FILES ${PROJECT_BINARY_DIR}/ladder.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES scripts/ladder.bash RENAME ladder
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES README.md README.ko.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  install(DIRECTORY data/pitfalls DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)
  install(FILES data/english.copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The wordladder contributors")
set(CPACK_PACKAGE_DESCRIPTION "Solves word ladders with eight searches, benchmarks them, and checks
students' own solutions. Includes the C library and its header.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, gnuplot-nox | gnuplot, libutf8proc-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, default-jdk-headless, python3, nodejs, uthash-dev, graphviz")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME wordladder-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|results|\\.git)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
