/* Zips for tests, with any bytes for names, as other systems and careless tools write them. */
#ifndef HARNESS_ZIP_H
#define HARNESS_ZIP_H

/* Writes the zip in the test's folder. `entries` are pairs of a name and a text, and then NULL.
 * A text that starts with '<' names a file in that folder, whose bytes are taken. */
void put_zip_of(const char *name, const char *const *entries);
#define put_zip(name, ...) put_zip_of(name, (const char *const[]){__VA_ARGS__, NULL})

#endif
