/* Explanations in the reader's language. data/translations holds gettext's catalogs. */
#ifndef SUPPORT_TRANSLATION_H
#define SUPPORT_TRANSLATION_H

#define _(text) (text)
/* Marks a text in a table, which is translated where it is used. */
#define N_(text) text

#endif
