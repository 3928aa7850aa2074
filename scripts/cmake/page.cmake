# Writes OUTPUT: bench/watch/page as one file, with each solver's source. `trace --html` and
# make-play.sh then put their own parts in place of its <!-- data -->.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(folder "${root}/bench/watch/page")
file(READ "${folder}/page.css" style)

file(GLOB scripts "${folder}/*.js")
list(REMOVE_ITEM scripts "${folder}/main.js")
foreach(path IN LISTS scripts ITEMS "${folder}/main.js")
  file(READ "${path}" text)
  string(APPEND script "${text}")
endforeach()

file(GLOB solvers RELATIVE "${root}/solvers" "${root}/solvers/*.c")
foreach(name IN LISTS solvers)
  file(READ "${root}/solvers/${name}" text)
  string(REPLACE "</" "<\\/" text "${text}")
  string(APPEND sources "<script type=\"text/plain\" data-file=\"${name}\">${text}</script>\n")
endforeach()

file(READ "${folder}/page.html" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")
