#include "support/table.h"
#include "support/text.h"
#include "watch/answer.h"

#include <criterion/criterion.h>

Test(labels, carry_their_units) {
    cr_assert_str_eq(count_label(1234567).text, "1,234,567");
    cr_assert_str_eq(count_label(126.5).text, "127"); /* as JSON and CSV round it */
    cr_assert_str_eq(duration_label(999.6).text, "1.00 µs");
    cr_assert_str_eq(duration_label(12345678).text, "12.3 ms");
    cr_assert_str_eq(bytes_label(8).text, "8 B");
    cr_assert_str_eq(ratio_label(1234.5678).text, "1,235×");
}

Test(escaping, text_stays_text) {
    g_autoptr(table) grid = table_new("a|b");
    table_add(grid, "=SUM(1,2)");
    table_add(grid, "<b>\"\033[2J\xff");
    g_autoptr(GString) out = g_string_new(NULL);
    table_to_csv(grid, out);
    cr_assert_str_eq(out->str, "a,b\n\"'=SUM(1,2)\",\"<b>\"\"\uFFFD[2J\uFFFD\"\n");
    table_to_html(grid, g_string_truncate(out, 0));
    cr_assert_not_null(strstr(out->str, "<td>&lt;b&gt;&quot;\uFFFD[2J\uFFFD</td>"), "%s", out->str);
    json_t *value = json_pack("[s]", "</script>");
    append_json_for_script(g_string_truncate(out, 0), value);
    json_decref(value);
    cr_assert_str_eq(out->str, "[\"\\u003c/script>\"]");
}

Test(ladders, highlight_the_changed_letter) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_ladder(out, (const char *[]){"café", "cafe"}, 1, true);
    cr_assert_str_eq(out->str, "café -> caf\033[1;4;36me\033[0m");
}
