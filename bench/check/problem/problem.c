#include "check/problem/problem.h"

#include "check/problem/dialogue.h"
#include "check/problem/dictionary.h"
#include "words/source.h"

enum { DEFAULT_TIME_LIMIT = 2, SMALL_LIST = 5, LARGEST_LIST = 5000, LONGEST_WORD = 30 };

static range read_range(settings *file, const char *key, range fallback, range allowed) {
    const char *text = settings_text(file, key);
    g_autoptr(GRegex) form = g_regex_new("^(\\d{1,9})(?:\\s*(?:to|-)\\s*(\\d{1,9}))?$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!text)
        return fallback;
    if (g_regex_match(form, text, 0, &match)) {
        g_autofree char *low = g_match_info_fetch(match, 1), *high = g_match_info_fetch(match, 2);
        range read = {strtoul(low, NULL, 10), strtoul(high && *high ? high : low, NULL, 10)};
        if (allowed.least <= read.least && read.least <= read.most && 3 <= read.most &&
            read.most <= allowed.most)
            return read;
    }
    settings_refuse(
        file, key,
        "\"%s\" needs a range such as \"3 to 10\", within %zu to %zu, that reaches at least 3", key,
        allowed.least, allowed.most);
    return fallback;
}

/* Each letter beyond ASCII, in that case. A letter such as ß has no capital, and stays. */
static const char *letters_beyond_ascii(const char *alphabet, bool capitals) {
    g_autoptr(GString) more = g_string_new(NULL);
    for (const char *at = alphabet; *at; at = g_utf8_next_char(at))
        if (*at & 0x80)
            g_string_append_unichar(
                more, (capitals ? g_unichar_toupper : g_unichar_tolower)(g_utf8_get_char(at)));
    return more->len ? text_copy(more->str) : NULL;
}

static void read_alphabet(problem *rules) {
    const char *given = settings_text(rules->folder->texts, "alphabet");
    g_autofree char *composed = g_utf8_normalize(given ? given : "a-z", -1, G_NORMALIZE_NFC);
    const char *letters = composed ? text_replace(composed, " ", "") : "";
    letters = text_replace(text_replace(letters, "a-z", SMALL_LETTERS), "A-Z", CAPITAL_LETTERS);
    if (!g_regex_match_simple("^(?!.*(.).*\\1)([\\p{Ll}\\p{Lo}]{2,}|\\p{Lu}{2,})\\z", letters, 0,
                              0)) {
        settings_refuse(rules->folder->texts, "alphabet",
                        "the alphabet is a-z, A-Z, or two or more different letters of one case, "
                        "such as ACGT or a-z åäö");
        letters = SMALL_LETTERS;
    }
    rules->alphabet = letters;
    rules->in_capitals = g_unichar_isupper(g_utf8_get_char(letters));
    rules->more_letters[0] = letters_beyond_ascii(letters, false);
    rules->more_letters[1] = letters_beyond_ascii(letters, true);
}

static oddity_rule read_oddity(settings *file, const char *key, const char *searched,
                               oddity_rule fallback) {
    g_autofree char *choices = g_strjoin(" | ", "no ladder", "never", searched, NULL);
    return settings_text(file, key) ? (oddity_rule)settings_choice(file, key, choices) : fallback;
}

static void read_rules(problem *rules) {
    settings *file = rules->folder->texts;
    rules->step.add_drop = settings_choice(file, "step", "change | add-drop");
    rules->list_size = read_range(file, "list size", (range){1, 500}, (range){0, LARGEST_LIST});
    if (rules->list_size.least > SMALL_LIST)
        settings_refuse(file, "list size",
                        "the list size must start at %d or below: most cases have only a few words",
                        SMALL_LIST);
    rules->word_length = read_range(file, "word length", (range){3, 10}, (range){1, LONGEST_WORD});
    read_alphabet(rules);
    rules->mixed_lengths =
        settings_choice(file, "mixed lengths", "no | yes") || rules->step.add_drop;
    rules->is_sorted = settings_choice(file, "word order", "any | sorted");
    rules->unlisted_begin = read_oddity(file, "unlisted begin", "allowed", NEVER_ASKED);
    rules->unlisted_target = read_oddity(file, "unlisted target", NULL, NEVER_ASKED);
    rules->equal_ends = read_oddity(file, "equal ends", "one word", NEVER_ASKED);
    rules->unequal_ends = read_oddity(file, "unequal lengths", NULL,
                                      rules->step.add_drop ? IS_SEARCHED : NEVER_ASKED);
    rules->unconnected_ends = read_oddity(file, "unconnected ends", NULL, MEANS_NO_LADDER);
    if (rules->step.add_drop && rules->unequal_ends == MEANS_NO_LADDER)
        settings_refuse(
            file, "unequal lengths",
            "with add-drop, a ladder can join ends of unequal lengths; remove this line");
    rules->partial_credit = settings_choice(file, "partial credit", "no | yes");
    rules->time_limit = settings_number(file, "time limit", DEFAULT_TIME_LIMIT);
    if (rules->time_limit == 0)
        settings_refuse(file, "time limit", "the time limit must be above 0 seconds");
}

static const char *read_identifier(settings *file, const char *key) {
    const char *name = settings_text(file, key);
    if (name && !g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*\\z", name, 0, 0))
        settings_refuse(
            file, key,
            "\"%s\" takes a bare name, such as word_ladder; a signature goes in an adapter", key);
    return name;
}

static void check_none(const problem *rules, const part *made) {
    bool always_a_ladder =
        rules->unconnected_ends == NEVER_ASKED && rules->unlisted_begin != MEANS_NO_LADDER &&
        rules->unlisted_target != MEANS_NO_LADDER && rules->equal_ends != MEANS_NO_LADDER &&
        rules->unequal_ends != MEANS_NO_LADDER;
    if (!made->none[0] && !always_a_ladder)
        settings_refuse(rules->folder->texts, "answer",
                        "add a line that says what stands for no ladder, such as `none = %s`",
                        is_program(made)     ? "No solution."
                        : wants_number(made) ? "0"
                                             : "empty");
    for (const char *const *each = made->none; *each && !is_program(made); each++)
        if (!g_regex_match_simple(
                wants_number(made) ? "^(-?\\d{1,18}|null)$" : "^(empty|null|ends)$", *each, 0, 0))
            settings_refuse(rules->folder->texts, "none",
                            "for this answer, \"none\" is %s, not \"%.40s\"",
                            wants_number(made) ? "a number or null" : "empty, null or ends", *each);
}

static bool has_file_named(const file_set *files, const char *pattern) {
    for (size_t i = 0; i < files->len; i++)
        if (g_pattern_match_simple(pattern, file_at(files, i)->name))
            return true;
    return false;
}

/* The defaults add up to 100 over all the parts. */
static void read_points(settings *file, double points[CASE_GROUPS]) {
    enum { MOST_POINTS = 1000000 };
    static const double usual[] = {
        [EXAMPLES] = 10, [WITH_LADDER] = 50, [WITHOUT_LADDER] = 20, [LARGE_INPUTS] = 20};
    double total = 0, parts = MAX(g_strv_length((char **)settings_sections(file)), 1);
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        const char *key = text_format("points for %s", group_name(group));
        total += points[group] = settings_number(file, key, usual[group] / parts);
        if (points[group] > MOST_POINTS)
            settings_refuse(file, key, "a group is worth at most %d points", MOST_POINTS);
    }
    if (total == 0)
        settings_refuse(file, "points for ladders", "some group must be worth more than 0 points");
}

/* The lab's adapters know its four functions, and count steps on the plain puzzle. */
static void read_search(const problem *rules, part *made) {
    settings *file = rules->folder->texts;
    made->search = (search_kind)settings_choice(file, "search",
                                                "any | breadth first | backtracking | both ends");
    if (rules->parts->count > 0 && is_lab(rules) != (made->search != ANY_SEARCH))
        settings_refuse(file, "search", "give \"search\" to every part, or to none");
    if (!made->search)
        return;
    static const char *const names[] = {"bfs-level", "bfs-pair", "dfs-backtrack",
                                        "bfs-bidirectional", NULL};
    if (!made->name || !is_among(made->name, names) || made->answer != ANSWER_STEPS ||
        is_among("ends", made->none) || rules->step.add_drop || rules->equal_ends != NEVER_ASKED ||
        rules->unlisted_begin != NEVER_ASKED || rules->unlisted_target != NEVER_ASKED)
        settings_refuse(file, "search",
                        "\"search\" is only for a copy of the lab. Keep the names of its parts, "
                        "its answer, and its rules for steps and ends");
    else
        made->function = text_replace(made->name, "-", "_");
}

static void read_part(problem *rules, const char *name) {
    settings *file = rules->folder->texts;
    static const char forms[] =
        "steps | words | shortest ladder | any ladder | all ladders | all ladders, sorted";
    part made = {.name = name};
    made.answer = (answer_form)settings_choice(file, "answer", forms);
    made.none = settings_list(file, "none", "|\n");
    made.answer_case = (case_rule)settings_choice(file, "answer case", "any | lower | upper");
    made.function = read_identifier(file, "function");
    made.owner = read_identifier(file, "class");
    made.program = read_dialogue(file, rules->folder->word_files[0]);
    if (!settings_text(file, "answer"))
        settings_refuse(file, NULL, "add a line `answer = ...`, with one of: %s", forms);
    made.allow_slow = settings_choice(file, "allow slow", "no | yes");
    read_search(rules, &made);
    read_points(file, made.points);
    check_none(rules, &made);
    bool is_function = made.function || has_file_named(rules->folder->files, "adapter.*");
    if (is_program(&made) && made.function)
        settings_refuse(file, "function",
                        "a whole program, which has an \"input\", has no \"function\"");
    if (!is_program(&made) && !is_function)
        settings_refuse(file, NULL,
                        "say how to call a submission: `function = NAME`, a file adapter.py or the "
                        "like, or `input = ...` for a whole program");
    check_pattern(file, &made);
    vector_add(rules->parts, COPY_OF(made));
}

static void read_parts(problem *rules) {
    const char *const *sections = settings_sections(rules->folder->texts);
    if (!*sections)
        read_part(rules, NULL);
    for (; *sections; sections++) {
        settings_enter(rules->folder->texts, *sections);
        bool named = g_regex_match_simple("^part [A-Za-z0-9_-]+$", *sections, 0, 0);
        if (!named)
            settings_refuse(rules->folder->texts, NULL,
                            "a section is [part NAME], with a name of letters and digits");
        read_part(rules, named ? *sections + strlen("part ") : *sections);
    }
    settings_enter(rules->folder->texts, NULL);
}

static void read_files(problem *rules, const char *const *languages) {
    settings *file = rules->folder->texts;
    rules->folder->hand_in = settings_list(file, "hand in", " ,\n");
    rules->folder->leave_out = settings_list(file, "leave out", " ,\n");
    rules->folder->main_file = settings_text(file, "main file");
    rules->folder->flags = settings_text(file, "flags");
    rules->folder->forbids_leaks = settings_choice(file, "leaks", "allowed | forbidden");
    rules->folder->prelude =
        settings_choice(file, "supplies", "nothing | leetcode") ? "leetcode" : NULL;
    if (settings_text(file, "libraries"))
        rules->folder->libraries = settings_list(file, "libraries", " ,\n");
    rules->folder->languages = settings_list(file, "languages", " ,\n");
    for (const char *const *each = rules->folder->languages; *each; each++) {
        g_autofree char *known = g_strjoinv(", ", (char **)languages);
        if (!g_strv_contains(languages, *each))
            settings_refuse(file, "languages", "unknown language \"%.40s\"; choose from %s", *each,
                            known);
    }
    if (rules->folder->main_file &&
        (strchr(rules->folder->main_file, '/') || !strchr(rules->folder->main_file + 1, '.')))
        settings_refuse(file, "main file",
                        "the main file is a bare name with its extension, such as ladder.py");
    rules->folder->word_files = settings_list(file, "word file", " ,\n");
    for (const char *const *each = rules->folder->word_files; *each; each++)
        if (!stays_inside(*each) || **each == '.')
            settings_refuse(file, "word file",
                            "a word file must be inside the folder where the program starts, such "
                            "as words.txt or data/words.txt");
    rules->list_is_a_file = *rules->folder->word_files;
    rules->folder->line_ending = settings_choice(file, "line ending", "lf | crlf") ? "\r\n" : "\n";
}

/* Alone and first: in a later format, any other line may mean something else. */
static bool has_known_format(const char *path, settings *file, GError **error) {
    const char *format = settings_text(file, "format");
    if (format && g_ascii_strtod(format, NULL) > PROBLEM_FORMAT)
        return refuse(error, "%s has format %.20s, and this version of ladder reads up to %d", path,
                      format, PROBLEM_FORMAT);
    if (settings_number(file, "format", 0) != PROBLEM_FORMAT)
        settings_refuse(file, "format", "the file needs the line `format = %d`", PROBLEM_FORMAT);
    return true;
}

static bool read_problem(problem *rules, const char *const *languages, GError **error) {
    g_autofree char *path = g_build_filename(rules->name, PROBLEM_FILE, NULL);
    const named_file *found = file_set_find(rules->folder->files, PROBLEM_FILE);
    if (!found)
        return refuse(
            error, "there is no %s; `ladder problem NAME DIR` makes a folder to start from", path);
    g_autoptr(GString) text = decode_prose(found->text, error);
    if (!text) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    settings *file = rules->folder->texts = settings_parse(path, text->str);
    if (!has_known_format(path, file, error))
        return false;
    rules->folder->summary = settings_text(file, "summary");
    rules->folder->aliases = settings_list(file, "aliases", " ,");
    rules->folder->detection_rank = (int)MIN(settings_number(file, "detection rank", 0), 1000);
    read_rules(rules);
    read_files(rules, languages);
    read_parts(rules);
    read_dictionary(rules);
    return settings_finish(file, error);
}

problem *problem_read(const char *name, file_set *files, const char *const *languages,
                      GError **error) {
    problem_folder folder = {.files = files, .memory = region_open()};
    problem made = {.name = text_copy(name),
                    .parts = vector_new(),
                    .pairs = vector_new(),
                    .folder = COPY_OF(folder)};
    g_autoptr(problem) rules = COPY_OF(made);
    bool is_read = read_problem(rules, languages, error);
    region_leave(folder.memory);
    return is_read ? g_steal_pointer(&rules) : NULL;
}

double total_points(const problem *rules) {
    double total = 0;
    for (size_t i = 0; i < rules->parts->count; i++)
        for (case_group group = 0; group < CASE_GROUPS; group++)
            total += part_at(rules, i)->points[group];
    return total;
}

void problem_free(problem *rules) {
    g_ptr_array_unref(rules->folder->files);
    g_clear_pointer(&rules->folder->texts, settings_free);
    region_close(&rules->folder->memory);
}
