#include "harness/shell.h"
#include "harness/zip.h"
#include "support/archive.h"

#include <locale.h>

SHELL_SUITE(archive);

static bool is_not_pdf(const char *name, const void *data) {
    (void)data;
    return !g_str_has_suffix(name, ".pdf");
}

/* `wanted` is each file as "name=text;", or the error. */
static void expect_archive(const char *name, const char *wanted) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(file_set) files = read_archive(path, is_not_pdf, NULL, &error);
    g_autoptr(GString) found = g_string_new(files ? "" : error->message);
    for (size_t i = 0; files && i < files->len; i++)
        g_string_append_printf(found, "%s=%s;", file_at(files, i)->name,
                               file_at(files, i)->text->str);
    cr_assert(g_pattern_match_simple(wanted, found->str), "%s: %s", name, found->str);
}

Test(archive, opens_inner_archives_and_passes_over_clutter) {
    must("echo -n 3 > c.py; tar czf in.tar.gz ./c.py");
    put_zip("in.zip", "src\\b.py", "2", "venv/lib/x.py", "", "in.tar.gz", "<in.tar.gz");
    put_zip("a.zip", "./a.py", "1", "__MACOSX/._a.py", "", "report.pdf", "", "in.ZIP", "<in.zip");
    expect_archive("a.zip", "a.py=1;in.ZIP/in.tar.gz/c.py=3;in.ZIP/src/b.py=2;");
}

Test(archive, restores_korean_names) {
    const char *decomposed = "\u1100\u1175\u11B7\u1106\u1175\u11AB\u1109\u116E.py";
    put_zip("unmarked.zip", "\xb1\xe8.py", "1", decomposed, "2", "이.py", "3");
    cr_assert_not_null(setlocale(LC_CTYPE, "C.UTF-8")); /* the zip then says that it is UTF-8 */
    put_zip("marked.zip", "김.py", "1", decomposed, "2", "이.py", "3");
    setlocale(LC_CTYPE, "C");
    expect_archive("unmarked.zip", "김.py=1;김민수.py=2;이.py=3;");
    expect_archive("marked.zip", "김.py=1;김민수.py=2;이.py=3;");
}

Test(archive, refuses_names_that_lead_out_and_ignores_links) {
    const char *const names[] = {"../a.py", "/a.py", "b/../../a.py", "..\\a.py"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        put_zip("in.zip", names[i], "1");
        put_zip("a.zip", "in.zip", "<in.zip");
        expect_archive("a.zip", "the name */a.py points outside its folder");
    }
    must("echo -n 1 > a.py; ln -s a.py b.py; tar cf a.tar a.py b.py");
    expect_archive("a.tar", "a.py=1;");
}

Test(archive, refuses_damage) {
    put_zip("a.zip", "a.py", "a text that is long enough to be damaged in its middle");
    must("head -c -30 a.zip > cut.zip; echo text > text.zip; : > empty.zip; cp a.zip flipped.zip;"
         "printf XXXX | dd of=flipped.zip bs=1 seek=80 conv=notrunc");
    const char *const names[] = {"cut.zip", "text.zip", "empty.zip", "flipped.zip"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        expect_archive(names[i], "it is damaged, or not an archive (*)");
    expect_archive("absent.zip", "No such file or directory");
}

Test(archive, limits_depth_and_count) {
    put_zip("1.zip", "a.py", "1");
    put_zip("2.zip", "1.zip", "<1.zip");
    put_zip("3.zip", "2.zip", "<2.zip");
    put_zip("4.zip", "3.zip", "<3.zip");
    put_zip("5.zip", "4.zip", "<4.zip");
    expect_archive("4.zip", "3.zip/2.zip/1.zip/a.py=1;");
    expect_archive("5.zip", "it exceeds the limit of 4 archives inside one another");
    put_zip("deep.zip", must("printf 'a/%%.0s' {1..33}; printf a.py").out, "1");
    expect_archive("deep.zip", "it exceeds the limit of 32 folders inside one another");
    const char *many[2 * (MAX_UNPACKED_FILES + 1) + 1] = {0};
    for (size_t i = 0; i + 1 < G_N_ELEMENTS(many); i++)
        many[i] = "a.pdf";
    put_zip_of("many.zip", many);
    expect_archive("many.zip", "it holds more than the limit of 5000 files");
}

Test(archive, limits_size) {
    only_in_test_all("seconds to unpack 256 MiB");
    must("truncate -s 129M zeros");
    put_zip("a.zip", "a.py", "<zeros", "b.py", "<zeros");
    expect_archive("a.zip", "it unpacks to more than the limit of 256 MiB");
}
