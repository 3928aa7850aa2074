# Writes OUTPUT: bench/watch/page as one file, with each solver's source. `trace --html` and
# make-play.sh then put their own parts in place of its <!-- data -->.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(folder "${root}/bench/watch/page")
file(READ "${folder}/page.css" style)

# The catalog becomes an object, from English to Korean. gettext quotes a text as JavaScript does.
execute_process(COMMAND msgattrib --translated --no-fuzzy --no-obsolete --no-wrap
                        "${root}/data/translations/page/ko.po"
                OUTPUT_VARIABLE korean RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "msgattrib could not read the page's Korean texts: ${failed}")
endif()
string(REPLACE "\"\n\"" "" korean "\n${korean}")
string(REGEX REPLACE "\n(#|msgid \"\"\nmsgstr)[^\n]*" "" korean "${korean}") # comments, the header
string(REGEX REPLACE "\nmsgid ([^\n]+)\nmsgstr ([^\n]+)" "\\1: \\2," korean "${korean}")
string(REPLACE "</" "<\\/" korean "${korean}")
set(script "const KOREAN = {${korean}};\n")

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
