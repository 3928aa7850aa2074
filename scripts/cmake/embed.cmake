# Writes OUTPUT, a C file that holds each of FILES under its base name, or, if it belongs to a
# problem or a language, under its path from DATA. See support/embedded.h.
set(arrays "")
set(rows "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(RELATIVE_PATH below_data "${DATA}" "${path}")
  if(below_data MATCHES "^(problems|languages)/")
    set(name "${below_data}")
  endif()
  string(MAKE_C_IDENTIFIER "${name}" symbol)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char ${symbol}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", (const char *)${symbol}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/embedded.h\"\n${arrays}"
     "const embedded_file embedded_files[] = {\n${rows}    {0, 0}};\n")
