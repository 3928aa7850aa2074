# Writes OUTPUT, a C file that holds each of FILES under its base name, or, if it belongs to a
# problem or a language, under its path from DATA. See support/embedded.h.
set(texts "")
set(rows "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(RELATIVE_PATH below_data "${DATA}" "${path}")
  if(below_data MATCHES "^(problems|languages)/")
    set(name "${below_data}")
  endif()
  string(MAKE_C_IDENTIFIER "file_${name}" symbol)
  string(APPEND texts "INCLUDE_BYTES(${symbol}, \"${path}\");\n")
  string(APPEND rows "    {\"${name}\", ${symbol}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/embedded.h\"\n#include \"support/include_bytes.h\"\n${texts}"
     "const embedded_file embedded_files[] = {\n${rows}    {0, 0}};\n")
