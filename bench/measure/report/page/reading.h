/* The lessons and the sources that the page carries with it. The build compiles them in. */
#ifndef PAGE_READING_H
#define PAGE_READING_H

#include <glib.h>

/* A link to a lesson, by its file's name; or to the source of a solver or a finder. */
void append_lesson_link(GString *html, const char *file);
void append_source_link(GString *html, const char *name);

/* All of them, folded, for those links to lead to. */
void append_lessons(GString *html);
void append_sources(GString *html);

/* An address that holds the picture itself. */
void append_svg_address(GString *html, const char *svg);

#endif
