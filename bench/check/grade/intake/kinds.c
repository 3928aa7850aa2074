#include "check/grade/intake/kinds.h"

#include "check/source/scanning.h"
#include "check/source/submission.h"
#include "support/omission.h"
#include "support/translation.h"
#include "words/source.h"

#define ONLINE_TEXT "(^|/)(online)?text\\.html"

static bool matches(const char *pattern, const char *name) {
    return g_regex_match_simple(pattern, name, G_REGEX_CASELESS, 0);
}

bool is_document(const char *name) {
    return matches("\\.(pdf|docx?|odt|rtf|hwpx?|pages|pptx?|xlsx?|ods|tex|txt|md|rst|html?|css|"
                   "png|jpe?g|gif|svg|bmp|heic|webp|mp4|mov|"
                   "csv|tsv|json|xml|ya?ml|toml|ini|cfg|dat|dict?|log|in|out|db|lock|properties|"
                   "class|pyc|o|obj|exe|dll|pdb|so|iml|sln|(vcx|cs)proj|filters|user|gradle|cmake|"
                   "mod)$|"
                   "^(readme|license|makefile)$",
                   base_name(name)) &&
           !is_online_text(name);
}

bool is_notebook(const char *name) {
    return matches("\\.ipynb$", name);
}

bool is_online_text(const char *name) {
    return matches(ONLINE_TEXT "$", name);
}

bool is_recovered(const char *name) {
    return matches("(\\.ipynb|" ONLINE_TEXT ")\\.\\w+$", name);
}

const char *name_as_handed_in(const char *name) {
    return is_recovered(name) ? text_format("%.*s", (int)(strrchr(name, '.') - name), name)
                              : text_copy(name);
}

bool may_hold_code(const char *name, const void *rules) {
    return language_of(name) || is_header(name) || (rules && is_handed_in(name, rules)) ||
           is_notebook(name) || is_online_text(name);
}

void pass_over_file(GPtrArray *left_out, const char *name, const GString *start,
                    const void *rules) {
    bool is_text = matches("^(?!readme).*\\.(txt|md|rtf|html?)$", base_name(name));
    g_autoptr(GString) text = is_text && start ? decode_source(start, NULL) : NULL;
    if (g_str_equal(name, "link.html"))
        leave_out(left_out, name, MAY_BE_CODE,
                  _("it is a web address, and ladder downloads nothing"));
    else if (is_text && !start)
        leave_out(left_out, name, MAY_BE_CODE, _("it cannot be read"));
    else if (text && looks_like_code(text->str, rules))
        leave_out(
            left_out, name, MAY_BE_CODE,
            _("it seems to contain code, but it does not have the extension of a source file"));
    else if (is_document(name))
        leave_out(left_out, name, HARMLESS, _("it is not source code"));
    else
        leave_out(left_out, name, may_be_source(name, NULL) ? MAY_BE_THE_WORK : MAY_BE_CODE,
                  _("it is not in a language that ladder can run"));
}
