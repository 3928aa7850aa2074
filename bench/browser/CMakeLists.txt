# The rest of this folder is built by scripts/make-play.sh, which runs this program.
add_executable(describe EXCLUDE_FROM_ALL describe.c)
target_link_libraries(describe PRIVATE testbench)
