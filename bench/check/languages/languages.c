#include "check/languages/languages.h"

#include "support/console.h"

static language read_language(const file_set *all, const char *folder) {
    g_autofree char *prefix = g_strconcat(folder, "/", NULL),
                    *path = g_strconcat(prefix, "language.txt", NULL);
    const named_file *description = file_set_find(all, path);
    if (!description)
        fail("data/languages/%s is missing", path);
    settings *file = settings_parse(path, description->text->str);
    language made = {
        .name = settings_text(file, "name"),
        .folder = g_intern_string(folder),
        .extensions = settings_list(file, "extensions", " "),
        .headers = settings_list(file, "headers", " "),
        .tools = settings_list(file, "tools", " "),
        .package = settings_text(file, "package"),
        .needs = settings_text(file, "needs"),
        .missing_library = settings_text(file, "missing library"),
        .judges_have = settings_text(file, "judges have"),
        .too_new = settings_text(file, "too new"),
        .cannot_call = settings_text(file, "cannot call"),
        .calls_named_class = settings_choice(file, "class", "any | as named"),
        .looks_like = settings_text(file, "looks like"),
        .last_words = settings_list(file, "last words", "\n"),
        .keeps_cache = settings_choice(file, "cache", "no | yes"),
        .runs_top_level = settings_choice(file, "top level", "declares | runs"),
        .strings_have_identity = settings_choice(file, "strings compare by", "letters | identity"),
        .deeper_recursion = settings_text(file, "deeper recursion"),
        .traced_by_sanitizers = settings_choice(file, "traced by", "runtime | sanitizers"),
        .sampled_unoptimized = settings_choice(file, "sampled", "as built | unoptimized"),
        .innermost_frame_last = settings_choice(file, "innermost frame", "first | last"),
        .fix_seconds = settings_number(file, "fix time", 60),
        .files = file_set_new(),
        .texts = file};
    if (settings_text(file, "uses")) {
        g_autofree char *other = g_strconcat(settings_text(file, "uses"), "/", NULL);
        file_set_add_folder(made.files, all, other);
    }
    file_set_add_folder(made.files, all, prefix);
    if (!made.name || !*made.extensions || !made.package || !made.needs)
        settings_refuse(file, NULL,
                        "a language has a name, extensions, a package and what it needs");
    g_autoptr(GError) error = NULL;
    if (!settings_finish(file, &error))
        fail("%s", error->message);
    return made;
}

const language *language_at(size_t number) {
    static GArray *languages;
    if (!languages) {
        g_autoptr(file_set) all = built_in_files("languages/");
        g_auto(GStrv) folders = folders_in(all);
        languages = g_array_new(FALSE, FALSE, sizeof(language));
        for (char **folder = folders; *folder; folder++) {
            language made = read_language(all, *folder);
            g_array_append_val(languages, made);
        }
    }
    return number < languages->len ? &g_array_index(languages, language, number) : NULL;
}

bool ends_in_one_of(const char *path, const char *const *extensions) {
    const char *dot = strrchr(path, '.');
    g_autofree char *small = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(extensions, small);
}

const language *language_of(const char *path) {
    size_t number = 0;
    while (language_at(number) && !ends_in_one_of(path, language_at(number)->extensions))
        number++;
    return language_at(number);
}

const char *known_extensions(void) {
    const char *list = *language_at(0)->extensions;
    for (size_t i = 1; language_at(i); i++)
        list = text_format("%s%s%s", list, language_at(i + 1) ? ", " : " or ",
                           *language_at(i)->extensions);
    return list;
}

bool is_header(const char *path) {
    for (size_t i = 0; language_at(i); i++)
        if (ends_in_one_of(path, language_at(i)->headers))
            return true;
    return false;
}
