/* The assembler takes a file as it is. As an array, its bytes would take seconds to compile. */
#ifndef SUPPORT_INCLUDE_BYTES_H
#define SUPPORT_INCLUDE_BYTES_H

#ifdef __APPLE__
#define READ_ONLY_SECTION "__TEXT,__const"
#else
#define READ_ONLY_SECTION ".rodata"
#endif

/* Defines `name`, the file's bytes, and `name_end`, a zero that follows them. */
#define INCLUDE_BYTES(name, path)                                                                  \
    __asm__(".pushsection " READ_ONLY_SECTION "\n.balign 8\n" #name ": .incbin \"" path            \
            "\"\n" #name "_end: .byte 0\n.popsection");                                            \
    extern const char(name)[] __asm__(#name), name##_end[] __asm__(#name "_end")

#endif
