// Without the "./", the build for C would take lab.c for a file that is only included.
#include "./lab.c"
