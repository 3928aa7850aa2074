#include "reading.h"

#include <criterion/criterion.h>

Test(forms, labels_marks_and_notes_are_stripped) {
    expect_three_words(
        (const char *[]){"#1 cold\n#2 cord\n# the best\n#3 card\n",
                         "#1 is the best\ncold\ncord\ncard\n",
                         "1.cold\n2)cord\n(3) card\n",
                         "[1] cold\n[2] cord\n[3] card\n",
                         "1 - cold\n2 - cord\n3 - card\n",
                         "a) cold\nb) cord\nc) card\n",
                         "•cold\n◦ cord\n\uF0B7\tcard\n",
                         "-cold\n-cord\n-card\n",
                         "cold\n-ing\ncord\ncard\n",
                         "- [ ] cold\n- [x] **cord**\n- [ ] `card`\n",
                         "---\nwords:\n  - cold\n  - \"cord\"\n  - card\n",
                         "COLD#\nCORD+\nC#\nCARD$\n",
                         "COLD# low in heat\nCORD thin rope\nCARD+ stiff paper\n",
                         "cold (a note)\ncord // a note\ncolo(u)r\ncard [n]\n",
                         "cold - a note\ncord\ncard\n",
                         "cold\ncord,a note\ncard 3\nward's\nworm-\n\nPage 2\n",
                         "Source: a book\ncold\ncord\ncard\n",
                         "Wordlist (2019)\ncold\ncord\ncard\n",
                         "Wordlist\n\ncold\ncord\ncard\n",
                         "Cold\n\ncord\n\ncard\n",
                         "C\ncold\ncord\ncard\n",
                         "[Words]\ncold\ncord\ncard\n",
                         "# such as words = [\"ward\", \"warm\"]\ncold\ncord\ncard\n",
                         NULL});
}

Test(forms, capitals_that_are_words_are_kept) {
    expect_words("I\nyou\nA\ncat\n", (list_options){0}, "i you a cat");
    expect_words("Rome (a city)\nOslo\ncold\nBern\ncord\nLima\ncard\n", (list_options){0},
                 "rome oslo cold bern cord lima card");
    expect_words("Rome\ncold,1\nOslo,2\ncord,3\n", (list_options){0}, "rome cold oslo cord");
    expect_words("set{\"항렬\", \"믹서\", \"사랑\"}", (list_options){0}, "항렬 믹서 사랑");
}

Test(forms, definitions_are_joined_by_any_dash) {
    expect_three_words((const char *[]){
        "cold—chilly\ncord—thin rope\ncard—paper, stiff\n", "cold–chilly\ncord – thin rope\ncard\n",
        "cold--chilly\ncord--rope\ncard--paper\n", "cold-chilly\ncord-thin rope\ncard-paper\n",
        "cold- chilly\ncord -rope\ncard = paper\n",
        "word - meaning\n1. cold - chilly\n2. cord (n.) - rope\n3. card - paper\n",
        "cold：chilly\ncord：rope\ncard：paper\n",
        "cold: as in (\"icy\", \"raw\")\ncord: rope\ncard: paper\n", NULL});
}

Test(forms, a_row_may_have_a_cell_more_or_fewer) {
    expect_three_words((const char *[]){
        "cold\ncord 2\ncard 3\n",
        "cold 1\ncord\ncard 3\n",
        "cold 1 rare\ncord 2\ncard 3 (see above)\n",
        "cold 1\ncord (n.) 2\nice cream 4\ncard 3 // sure?\n",
        "cold\n2 cord\n3 card\n",
        "1 cold\n2 cord # sure?\n4 ice cream\ncard\n",
        "cold noun\ncord noun (old)\nice cream noun\ncard noun\n",
        "cold\ncord,2\ncard,3\n",
        "#DIV/0!,cold\n2,cord\n3,card\n",
        "cold,about 90\ncord,2\ncard,3\n",
        "Mine,In 2019\ncold,1\ncord,2\ncard,3\n",
        "cold,n/a\ncord,2\ncard,3\n",
        "cold,,a note\ncord,2\ncard,3\n",
        "cold,1,a note\ncord,2\ncard,3\n",
        ",cold\n2,cord\n3,card\n",
        "1,cold\ncord\n3,card (old)\n",
        "1\tcold\n2\tcord # sure?\n3\tcard#\n",
        "Wordlist\ncold,1\ncord,2\ncard,3\n",
        ",word\n0,cold\n1,cord\n2,card\n",
        "#1 cold 9\n#2 cord 8\n#3 card 7\n",
        "cold,chilly\ncord,a thin rope\ncard,stiff paper\n",
        "| Word | Count |\n|---|--:|\n| cold | 1 |\n| **cord** | |\n| card | 3 |\n",
        "word,like\ncold,\"['icy', 'raw']\"\ncord,\"['rope', 'line']\"\ncard,[]\n",
        NULL});
    expect_words("word,note\ncold\ncord\ncard,old\nward\n", (list_options){.path = "a.csv"},
                 "cold cord card ward");
}

Test(forms, a_first_row_is_a_header_only_if_it_stands_out) {
    list_options first = {.column = "1"}, sheet = {.path = "list.CSV"};
    expect_words("cat,gato\ncold,frio\nhorse,caballo\n", first, "cat cold horse");
    expect_words("cold,icy\ncord,rope\ncard,note\nward,room\nwarm,mild\n", first,
                 "cold cord card ward warm");
    expect_words("back,espalda\ncold,frio\n", first, "back cold");
    expect_words("Inglés,Frío\ncold,frio\ncord,cabo\n", first, "cold cord");
    expect_words("cold\ncord\n", first, "cold cord");
    expect_words("mine\ncold\n", (list_options){.column = "mine"}, "cold");
    const char *headed[] = {"word\ncold\ncord\n",    "\"Name\"\n\"cold\"\n\"cord\"\n",
                            "Mine\ncold\ncord\n",    "My list of 2019\n\nterm\ncold\ncord\n",
                            "word,\ncold,\ncord,\n", "four letters\ncold\ncord\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(headed); i++)
        expect_words(headed[i], sheet, "cold cord");
    expect_words("puzzle\ncold\ncord\ncard\nward\n", sheet, "cold cord card ward");
    expect_words("mine\na\nan\nant\nbe\nbee\ncat\ncow\ndo\n", sheet, "a an ant be bee cat cow do");
    expect_words("cold\nword\ncat\n", sheet, "cold word cat");
    expect_words("cold,cord,card\n", sheet, "cold cord card");
}

Test(forms, several_words_share_a_line) {
    expect_three_words((const char *[]){
        "cold、cord，card。", "cold\u3000cord\u3000card\n", "Words: cold, cord, and card.\n",
        "1. cold, 2. cord (old), 3. card\n", "C\ncold cord card\n", "(cold, cord, card)\n", NULL});
    const char *six[] = {"cold cord card\nward warm word\n",
                         "cold,cord,card,\nward,warm,word\n",
                         "cold cord\ncard ward\nwarm word\n",
                         "cold\tcord\tcard\tward\nwarm\tword\n",
                         "cold、cord、card\nward、warm、word\n",
                         "My list\ncold cord card\nward warm word\n",
                         "-- C --\ncold cord\ncard\n\nW:\nward warm\nword\n",
                         "C: cold cord card\nW: ward warm word\n",
                         "1. cold cord card\n2. ward warm word\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(six); i++)
        expect_words(six[i], (list_options){0}, "cold cord card ward warm word");
    expect_words("A\nant apple\nB\nbe bread\n", (list_options){0}, "ant apple be bread");
    expect_words("cat horse be cold\nan zoo yes mouse\ndog it\n", (list_options){0},
                 "cat horse be cold an zoo yes mouse dog it");
    expect_words("cat, horse, be, cold\nzoo, an\n", (list_options){0}, "cat horse be cold zoo an");
    expect_words("zoo horse be\nan cat yes\nmouse dog it\n", (list_options){0},
                 "zoo horse be an cat yes mouse dog it");
    expect_refusal("cold very icy\ncord thin string\ncard stiff paper\n", "choose with --column");
    expect_refusal("cold,frio\ncord,cabo\ncard,mapa\n", "choose with --column");
    expect_refusal("cold,frio,froid\ncord,cabo,corde\ncard,mapa,carte\n", "choose with --column");
}

Test(forms, lists_are_found_in_source_code) {
    expect_three_words((const char *[]){
        ("/* Mine. It's short. */\n#include <stdio.h>\nconst char *w[3] = {\"cold\", \"cord\", "
         "\"card\", NULL};\n"
         "int main(void) { printf(\"%s %s\", w[0], \"x\"); }\n"),
        "std::set<std::string> w{\"cold\"s, \"cord\"s, \"card\"s};",
        ("import java.util.*;\n\npublic class Words {\n  static final List<String> ALL =\n"
         "    new ArrayList<>(Arrays.asList(\"cold\", \"cord\",\n      \"card\"));\n"
         "  int f() { for (String w : ALL) g(\"a\", \"b\"); return 0; }\n}\n"),
        "words.add(\"cold\");\nwords.add(\"cord\");\nwords.add(\"card\");\n",
        "val words = listOf(\"cold\", \"cord\", \"card\")",
        "mapOf(\"cold\" to 1, \"cord\" to 2, \"card\" to 3)",
        "var words = new List<string> { \"cold\", \"cord\", \"card\" };",
        "package main\n\nvar words = []string{\n\t\"cold\",\n\t\"cord\",\n\t\"card\",\n}\n",
        "words := strings.Fields(\"cold cord card\")",
        "const W: [&'static str; 3] = [\"cold\", \"cord\", \"card\"];",
        "vec![String::from(\"cold\"), \"cord\".to_string(), \"card\".into()]",
        "export const words: string[] = ['cold', `cord`, 'card'] as const;\n",
        "module.exports = {title: 'mine', words: ['cold', 'cord', 'card']};",
        "const uses = {\n  cold: 1,\n  cord: 2,\n  card: 3,\n};\n",
        ("\"\"\"The club's words, all of them.\"\"\"\nWORDS = frozenset({u'cold', u'cord', "
         "u'card'})\n"),
        "words = \"cold\", \"cord\", \"card\"\n",
        "words = 'cold cord card'.split()\n",
        "words = \"\"\"cold\ncord\ncard\"\"\".split()\n",
        "words = \"\"\"\ncold\ncord\ncard\n\"\"\"\n",
        "{'cold': ['icy', 'raw'], 'cord': ['line'], 'card': ['note'], }",
        "solution(\"hit\", \"cog\", [\"cold\", \"cord\", \"card\"])",
        "<?php\n$words = array('cold', 'cord', 'card');",
        "WORDS = %w[cold cord\n  card].freeze\n",
        "my @words = qw(cold cord card);",
        "words=(cold cord card)",
        "words=(\"cold\" \"cord\" \"card\")",
        "words <- c(\"cold\", \"cord\", \"card\")",
        "-- mine\nreturn {\"cold\", \"cord\", \"card\"}",
        "let words = [\"cold\"; \"cord\"; \"card\"]",
        "(define words '(\"cold\" \"cord\" \"card\"))",
        "@[@\"cold\", @\"cord\", @\"card\"]",
        "INSERT INTO words (word) VALUES ('cold'), ('cord'), ('card');",
        NULL});
    const char *two = "answers = ['cold', 'cord', 'card']\nguesses = ['ward', 'warm', 'worm']\n";
    expect_refusal(two, "it has 2 lists, the first two on lines 1 and 2; choose one with --column");
    expect_words(two, (list_options){.column = "2"}, "ward warm worm");
    expect_refusal("w = [\"cold\", \"cord, \"card\"]", "line 1 opens a quote that is never closed");
}

Test(forms, a_list_is_found_in_a_paste_from_a_problem_page) {
    expect_three_words((const char *[]){
        "begin\ttarget\twords\treturn\n\"hit\"\t\"cog\"\t[\"cold\", \"cord\", \"card\"]\t4\n",
        "| \"hit\" | \"cog\" | [\"cold\", \"cord\", \"card\"] | 4 |\n",
        "“hit” “cog” [“cold”, “cord”, “card”] 4", "hit\tcog\t[cold, cord, card]\t4",
        ("Input: beginWord = \"hit\", endWord = \"cog\", wordList = [\"cold\",\"cord\",\"card\"]\n"
         "Output: 5\nExplanation: It's \"hit\" -> \"hot\" -> \"cog\", which is 5 words long.\n"),
        NULL});
}

Test(forms, json_comes_in_lines_and_as_a_dictionary) {
    expect_three_words((const char *[]){
        "{\"word\": \"cold\"}\n{\"word\": \"cord\"}\n\n{\"word\": \"card\"}\n",
        "[\"cold\", 1]\n[\"cord\", 2]\n[\"card\", 3]\n",
        "{'word': 'cold', 'n': 1}\n{'word': 'cord', 'n': 2}\n{'word': 'card', 'n': 3}\n",
        "{\"language\": \"en\", \"words\": {\"cold\": 1, \"cord\": 2, \"card\": 3}}",
        "{\"a\": 1, \"b\": 2, \"c\": 3, \"tags\": [], \"words\": [\"cold\", \"cord\", \"card\"]}",
        NULL});
    expect_words("{\"cold\": [\"icy\"], \"words\": [\"talk\"], \"cord\": [\"line\"]}",
                 (list_options){0}, "cold words cord");
    expect_refusal("{\"of heat\": [\"cold\"], \"of rope\": [\"cord\"], \"paper\": [\"card\"]}",
                   "--format json-keys");
    expect_words("{\"cold\": {\"n\": 1}, \"words\": {\"n\": 2}}", (list_options){0}, "cold words");
}
