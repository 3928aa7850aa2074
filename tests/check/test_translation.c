#include "check/core/explain/causes.h"
#include "harness/shell.h"
#include "support/translation.h"

SHELL_SUITE(translation);

#define REPLAY "ladder check --command 'echo 5' --begin aaa --target aab -w aab,bbb,ccc"
#define KOREAN "답이 최단 경로보다 깁니다."
#define ENGLISH "The answer is longer than the shortest ladder."
#define NOTICE "(이 한국어 번역은 언어 모델이 만들었습니다. 원문은 --lang en으로 볼 수 있습니다.)"

Test(translation, the_option_or_the_locale_chooses) {
    const char *const cases[][2] = {{REPLAY " --lang ko", KOREAN},
                                    {"LC_ALL=ko_KR.UTF-8 " REPLAY, KOREAN},
                                    {"LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8 " REPLAY, KOREAN},
                                    {"LC_ALL=en_US.UTF-8 LANGUAGE=fr:ko " REPLAY, KOREAN},
                                    {"LC_ALL=ko_KR.UTF-8 " REPLAY " --lang en", ENGLISH},
                                    {"LC_ALL=C LANGUAGE=ko " REPLAY, ENGLISH},
                                    {"LC_ALL=fr_FR.UTF-8 " REPLAY, ENGLISH}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_line(sh("unset LANGUAGE; %s", cases[i][0]), 1, cases[i][1]);
    expect_error(sh(REPLAY " --lang fr"), "--lang is en or ko, not \"fr\"");
}

Test(translation, names_and_keys_stay_and_the_translator_is_named) {
    expect_members(json_line(sh(REPLAY " --lang ko --json")),
                   "{'verdict': 'wrong', 'problem': 'programmers', 'explanation': '" KOREAN "'}");
    expect_line(sh(REPLAY " --lang ko"), 1, NOTICE);
}

Test(translation, feedback_follows_the_language_even_from_the_cache) {
    only_in_test_all("python3");
    must("mkdir in; cp \"$SRC/data/pitfalls/returns-nothing.py\" in/ann.py; ladder grade in --out "
         "out");
    expect_members(json_line(sh("ladder grade in --out out --lang ko --json")),
                   "{'cause': 'returns-nothing'}");
    ran feedback = sh("cat out/feedback/ann.txt");
    expect_line(feedback, 0, "점수: ... / 100");
    expect_line(
        feedback, 0,
        "목표에 닿지 못하고 탐색이 끝나면 아무것도 반환하지 않습니다. 이때의 답은 0입니다.");
    expect_line(feedback, 0, NOTICE);
}

Test(translation, the_catalog_has_every_text) {
    expect_output(sh("\"$SRC/scripts/messages.sh\" >all.pot && msgcmp "
                     "\"$SRC/data/translations/ko.po\" all.pot"),
                  0, "");
}

Test(translation, advice_gains_no_blank_that_would_stay_empty) {
    cr_assert(choose_translation("ko"));
    for (const cause *named = causes; named->id; named++) {
        const char *korean = translated(named->sentence);
        cr_expect_str_neq(korean, named->sentence);
        for (const char *at = korean; (at = strchr(at, '{')); at++) {
            g_autofree char *blank = g_strndup(at, strcspn(at, "}") + 1);
            cr_expect(strstr(named->sentence, blank), "%s: %s", named->id, blank);
        }
    }
}
