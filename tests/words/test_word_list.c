#include "harness/shell.h"
#include "reading.h"
#include "words/source.h"

SHELL_SUITE(lists);

/* Returns how many files it tried. Only the thesaurus has a word of another length. */
static size_t expect_the_clean_words_in(const char *folder) {
    const char *clean = "cold cord card ward warm wore core café cafe care";
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    g_autoptr(GDir) forms = g_dir_open(folder, 0, NULL);
    size_t count = 0;
    for (const char *name; (name = g_dir_read_name(forms)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(word_list) list = word_list_parse(read_bytes(path, MAX_FILE_BYTES, NULL),
                                                    &(list_options){.path = path}, NULL);
        cr_assert_not_null(list, "%s", name);
        g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (size_t i = 0; i < list->words->len; i++) {
            char word[WL_MAX_TEXT];
            cr_assert_eq(wl_normalize(list->words->pdata[i], word, NULL), WL_OK);
            if (g_strv_contains((const char *const *)words, word))
                g_hash_table_add(met, g_strdup(word));
            else
                cr_expect(g_str_equal(name, "thesaurus.json") && g_str_equal(word, "words"),
                          "%s: %s", name, word);
        }
        cr_expect_eq(g_hash_table_size(met), 10, "%s", name);
    }
    return count;
}

Test(lists, every_saved_form_gives_the_same_words) {
    cr_assert_eq(expect_the_clean_words_in(SOURCE_DIR "/tests/fixtures/lists/forms"), 20);
    cr_assert_eq(expect_the_clean_words_in(SOURCE_DIR "/tests/fixtures/lists/decorated"), 18);
}

Test(lists, unclear_files_name_the_flag_that_settles_them) {
    const char *solve = "cd \"$SRC/tests/fixtures/lists/unclear\"; ladder solve";
    expect_error(sh("%s cold card -d empty.txt", solve),
                 "empty.txt: it is empty: there are no words in it");
    expect_error(
        sh("%s cold card -d latin1.txt", solve),
        "latin1.txt: line 8 is not UTF-8; name the encoding, such as --encoding latin1 ...");
    expect_output(sh("%s cafe café -d latin1.txt --encoding latin1", solve), 0,
                  "cafe -> café (1 step)\n");
    expect_error(sh("%s cafe café -d latin1.txt --encoding klingon", solve),
                 "latin1.txt: it cannot be read as klingon ...");
    expect_error(sh("%s cafe café -d latin1.txt --encoding ascii", solve),
                 "latin1.txt: it cannot be read as ascii (invalid byte sequence); ...");
    expect_error(sh("%s cold card -d two-word-columns.csv", solve),
                 "two-word-columns.csv: ... --column from 1 (english), 2 (spanish), ...");
    expect_output(sh("%s cold card -d two-word-columns.csv --column english", solve), 0,
                  "cold -> cord -> card (2 steps)\n");
    expect_error(sh("%s cold card -d two-word-columns.csv --column german", solve),
                 "two-word-columns.csv: it has no column \"german\"; ...");
}

Test(lists, titles_headers_and_definitions_never_leak) {
    const char *texts[] = {
        "My word list\ncold\nice cream\ncord\ncard\n",
        "My word list\n\ncold, cord, ice cream, card\n",
        "cold # chilly\ncord\n// note\n\"card\"\n",
        "Word list\ncold 5\nice cream 4\ncord 3\ncard 2\n",
        "1. cold\n2. cord\n3. card\n",
        "- cold\n- cord\n- card\n",
        "name,uses\ncold,5\ncord,\ncard,2\n",
        "name,uses\ncold,\ncord,4\ncard,2\n",
        "#,Word\n1,cold\n2,cord\n3,card\n",
        "sep=;\nList;Made today\nrank;word\n1;cold\n2;cord\n3;card\n",
        "rank,word\n#N/A,cold\n# 2, gone\n2,cord\n3,card\n",
        "COLD\u00A0low in heat\nCORD thin rope\nCARD stiff paper\n",
        "cold,noun\ncord,noun\ncard,noun\n",
        "cold,\ncord,\ncard,\n",
        "word,meaning\ncold,\"low,\nicy\"\ncord,\"a \"\"thin\"\" rope\"\ncard,a note\n",
        "cold\tlow in heat\ncord\tthin rope\ncard\tstiff paper\n",
        "Glossary: for the club\n\ncold: low in heat\ncord: thin rope, line\ncard: stiff paper\n",
        "Club words here\nCOLD low in heat, icy\nCORD thin rope, line\nCARD stiff paper, note\n",
        "cold - low in heat\ncord - thin rope\ncard - stiff paper\n",
        "3\ncold/A po:adj\ncord\tst:x\ncard\n",
        "* The Stanford GraphBase\ncold*2,3\ncord+1\ncard 4\n* End\n",
        "{\"title\": \"mine\", \"words\": [\"cold\", \"cord\", \"card\"]}",
        "[{\"word\": \"cold\", \"part\": \"adj\"}, {\"word\": \"cord\"}, {\"word\": \"card\"}]",
        "[[\"cold\", 3], [\"cord\", 2], [\"card\", 1]]",
        "[\"cold\", null, \"cord\", true, \"card\"]",
        "words = [\n  'cold', # first\n  \"cord\", None,\n  'c\\x61rd\\n',\n]\n",
        "[cold, cord, card]",
        "String[] words = new String[] {\"cold\", \"cord\", \"card\"};\n",
        "beginWord = \"bold\", endWord = \"card\", wordList = [\"cold\",\"cord\",\"card\"]",
        "\"bold\"\n\"card\"\n[\"cold\",\"cord\",\"card\"]\n",
        "```json\n[\"cold\", \"cord\", \"card\"]\n```\n",
        "cold,cord,card # my list\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        expect_words(texts[i], (list_options){0}, "cold cord card");
}

Test(lists, a_plain_list_has_no_header) {
    expect_words("word\ncold\n", (list_options){0}, "word cold");
    expect_words("word,\ncold,\n", (list_options){0}, "word cold");
    expect_words("word\tnoun\nward\tnoun\ncold\tnoun\n", (list_options){0}, "word ward cold");
    expect_words("word,9\ncold,5\n", (list_options){0}, "word cold");
}

Test(lists, options_settle_what_is_ambiguous) {
    expect_refusal("cat word warmer\nwarm to card\n", "--format words");
    expect_refusal("cold cord\ncard ward\n", "--format words");
    expect_words("cold cord\ncard ward\n", (list_options){.format = "words"},
                 "cold cord card ward");
    expect_refusal("cold low in heat\ncord thin rope\ncard a piece of stiff paper\n",
                   "--format definitions");
    expect_words("cold low in heat\ncord thin rope\n", (list_options){.format = "definitions"},
                 "cold cord");
    expect_refusal("cold low in heat, icy\ncord thin rope, line\n", "with --column");
    expect_refusal("{\"cold\": [\"icy\"], \"cord\": [\"line\"]}", "--format json-keys");
    expect_words("{\"cold\": [\"icy\"], \"cord\": [\"line\"]}",
                 (list_options){.format = "json-keys"}, "cold cord");
    expect_words("english,spanish\ncold,frio\n", (list_options){.column = "2"}, "frio");
    expect_words("cold,frio\ncord,cabo\n", (list_options){.column = "1"}, "cold cord");
    expect_words("icy,frio\ncord,cabo\n", (list_options){.column = "1", .no_header = true},
                 "icy cord");
    expect_words("Cole\ncold\nÉmil\n", (list_options){.skip_capitalized = true, .length = 4},
                 "cold");
}

Test(lists, broken_files_are_refused) {
    expect_refusal("[\"cold\", \"cord\"", "line 1 opens a bracket that is never closed");
    expect_refusal("word,n\ncold,1\n\"cord,2\ncard,3\n", "never closed");
    expect_refusal("12\n34\n", "no words");
    g_autofree char *deep = g_strnfill(5000, '[');
    expect_refusal(deep, "nested deeper");
    expect_error(sh("printf 'c\\0o\\0l\\0d\\0' | ladder solve cold cold -d -"),
                 "standard input: it has zero bytes, ... --encoding utf-16le");
}

Test(lists, a_long_list_on_one_line) {
    expect_output(sh("ladder generate layers --size 360000 | grep -v '#' | tr '\\n' , >line.txt; "
                     "ladder solve aaaaaaaa baaabaaa -d line.txt"),
                  0, "aaaaaaaa -> aaaabaaa -> baaabaaa (2 steps)\n");
}

Test(lists, limits_are_enforced) {
    expect_error(sh("truncate -s 1G big; ladder solve a b -d big"),
                 "cannot read big: it is larger than the limit of 256 MiB ...");
    expect_error(sh("ladder solve a b -d /dev/zero"),
                 "cannot read /dev/zero: it is larger than the limit of 256 MiB ...");
    expect_error(sh("head -n 5000001 <(yes ab) >many; ladder solve a b -d many"),
                 "many: a list may have at most 5,000,000 words");
    expect_error(sh("w=$(printf 'a%%.0s' {1..101}); ladder solve $w $w"),
                 "... is not a word: a word may have at most 100 letters");
}

Test(lists, not_listed_points_to_the_line_that_was_skipped) {
    put_file("list", "# mine\ncool\n\nco-op\nCoal\n");
    expect_output(sh("ladder solve cool coop -d list"), 1,
                  "no ladder from cool to coop: the target is not listed: line 4 of the list, "
                  "\"co-op\", was skipped because it is not letters alone\n");
    expect_output(sh("ladder solve cool coal -d list --skip-capitalized"), 1,
                  "no ladder from cool to coal: the target is not listed: line 5 of the list, "
                  "\"Coal\", was dropped by --skip-capitalized\n");
}

Test(lists, not_listed_points_to_the_header) {
    put_file("one.csv", "word\nward\ncord\n");
    put_file("two.csv", "\"My\nlist\",\n\nword,count\nward,1\ncord,2\n");
    put_file("note", "ward\ncord, word\ncard\n");
    const char *start = "no ladder from ward to word: the target is not listed:";
    const char *cases[][2] = {
        {"one.csv",
         "line 1 of the list, \"word\", was taken for a title or header; --no-header keeps it"},
        {"two.csv",
         "line 4 of the list, \"word\", was taken for a title or header; --no-header keeps it"},
        {"note", "line 2 of the list, \"cord, word\", gave only its first word; --format words "
                 "takes them all"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf("%s %s\n", start, cases[i][1]);
        expect_output(sh("ladder solve ward word -d %s", cases[i][0]), 1, line);
    }
    expect_output(sh("ladder solve ward word -d one.csv --no-header"), 0,
                  "ward -> word (1 step)\n");
}

Test(lists, what_was_assumed_of_a_first_row_is_said) {
    put_file("headed.csv", "word\nward\ncord\n");
    put_file("bare.tsv", "card\nward\ncord\n");
    cr_expect_str_eq(sh("ladder solve ward ward -d headed.csv").err,
                     "ladder: headed.csv: took \"word\" for a header (--no-header keeps it); "
                     "skipped 1 title or header line\n");
    cr_expect_str_eq(
        sh("ladder solve ward ward -d bare.tsv").err,
        "ladder: bare.tsv: took \"card\" for a word, not a header (--column \"card\" drops it)\n");
}

Test(lists, hunspell_takes_its_encoding_from_the_affix_file) {
    put_file("ru.dic", "2\n\xCB\xCF\xD4/A\n\xCB\xC9\xD4\n");
    put_file("ru.aff", "# SET UTF-8\r\nSET KOI8-R\r\nTRY \xCF\xC5\r\n");
    expect_output(sh("ladder solve кот кит -d ru.dic"), 0, "кот -> кит (1 step)\n");
    put_file("ru.dic", "2\n\xEA\xEE\xF2\n\xEA\xE8\xF2\n");
    put_file("ru.aff", "\xEF\xBB\xBFSET microsoft-cp1251\n");
    expect_output(sh("ladder solve кот кит -d ru.dic"), 0, "кот -> кит (1 step)\n");
    put_file("ru.aff", "SET UTF-8\n");
    expect_output(sh("ladder solve кот кит -d ru.dic --encoding cp1251"), 0,
                  "кот -> кит (1 step)\n");
    put_file("fr.dic", "2\ncaf\xE9/S\ncafe\n");
    put_file("fr.aff", "TRY e\n");
    expect_output(sh("ladder solve cafe café -d fr.dic"), 0, "cafe -> café (1 step)\n");
}

Test(lists, greek_capitals_match_a_final_sigma) {
    expect_output(sh("ladder solve λόγος λόφος -w ΛΌΓΟΣ,ΛΌΦΟΣ"), 0, "λόγος -> λόφος (1 step)\n");
}

Test(lists, source_code_keeps_its_wide_signs) {
    g_autoptr(GString) bytes = g_string_new("f(a，\u00A0b)\r\n# 가、\u3000나");
    g_autoptr(GString) text = decode_source(bytes, NULL);
    cr_assert_str_eq(text->str, "f(a，\u00A0b)\n# 가、\u3000나");
}
