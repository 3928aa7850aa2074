#include "check/core/base/text.h"

#include <criterion/criterion.h>

/* Under AddressSanitizer, a block that went with the wrong region would be reported here. */
Test(base, a_container_that_grows_in_an_inner_region_stays_in_its_own) {
    IN_NEW_REGION;
    vector *keys = vector_new();
    text_map *places = map_new();
    for (size_t i = 0; i < 1000; i++) {
        region *inner = region_open();
        const char *key = outlive(text_format("%zu", i));
        vector_insert(keys, 0, key);
        cr_assert(map_add(places, key, key) && !map_add(places, text_copy(key), NULL));
        region_close(&inner);
    }
    cr_assert_str_eq(vector_remove(keys, 1, 997), "998");
    cr_assert_str_eq(text_join(keys, " "), "999 1 0");
    cr_assert_str_eq(map_find(places, "500")->value, "500");
    cr_assert_null(map_find(places, "1000"));
}

Test(base, texts_are_cut_and_joined) {
    cr_expect_str_eq(text_join(text_split(",a,,b", ","), "|"), "|a||b");
    cr_expect_str_eq(text_join(text_runs("1. hit -> hot", SMALL_LETTERS), "|"), "hit|hot");
    cr_expect_str_eq(text_replace("{x}{x}x", "{x}", "{x}!"), "{x}!{x}!x");
    cr_expect_str_eq(text_in_case("@AZ[`az{é", true), "@AZ[`AZ{é");
}
