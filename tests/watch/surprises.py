"""The playground answers the question that was asked, and hides nothing.

test_page.c runs this."""
import unittest

from selenium.webdriver import Keys

from browser import DESKTOP, PHONE
from case import LADDER, PAGE, SMALL, Case

IS_IN_VIEW = """const it = document.querySelector(arguments[0]);
const {x, y, width, height} = it.getBoundingClientRect();
return it.contains(document.elementFromPoint(x + width / 2, y + height / 2))"""


class OwnList(Case):
    def pair(self):
        return self.page.value("#from"), self.page.value("#to")

    def test_no_change_of_list_replaces_a_typed_pair(self):
        self.page.open(PAGE, "from=hit&to=cog")
        self.choose("#list", "own")
        self.page.fill("#words", '["hot","dot","dog","lot","log"]')
        self.see("#to-remark, #verdict",
                 "“cog” is not in the list, so no ladder can reach it.",
                 "There is no ladder: the target is not listed.")
        self.page.drop("words.txt", "hot\nhog\n")
        self.page.until(lambda: self.page.value("#words") == "hot\nhog\n")
        self.page.fill("#to", "zzz")
        self.choose("#list", "built-in")
        self.assertEqual(self.pair(), ("hit", "zzz"))

    def test_a_familys_pair_leaves_with_the_family(self):
        self.page.open(PAGE, "list=clique&size=5")
        self.choose("#list", "built-in")
        self.assertEqual(self.pair(), ("cold", "warm"))

    def test_a_pasted_example_names_its_own_pair(self):
        self.page.open(PAGE, "from=hot&to=dot&list=own")
        self.page.fill("#words", '"hit"\t"dot"\t["hot", "dot"]\t2')
        self.see(f"#notes, {LADDER}", "The pasted example goes from hit to "
                 "dot. To search for that pair, type it above.", "hot → dot")

    def test_an_example_does_not_erase_it(self):
        self.page.open(PAGE, "from=ab&to=ac&list=own")
        self.page.fill("#words", "ac,ad")
        self.choose("#example", "bfs-and-dfs")
        self.page.driver.back()
        self.page.until(lambda: self.page.texts(LADDER) == ["ab → ac"])
        self.choose("#example", "source")
        self.page.click("#restore")
        self.assertEqual(self.page.value("#words"), "ac,ad")

    def test_a_long_paste_stays_out_of_the_box_and_survives_a_key(self):
        self.page.open(PAGE, "from=cold&to=cord&list=own")
        self.assertGreater(self.page.one("#words").size["height"], 50)
        self.page.run("""document.getElementById('words').addEventListener(
            'input', () => window.laidOut = true)""")
        self.page.fill("#words", "cold\n" * 200_000 + "cord")
        self.page.press(Keys.SPACE, Keys.BACKSPACE)
        self.assertIsNone(self.page.run("return window.laidOut"))
        self.see(LADDER, "cold → cord")
        self.choose("#example", "both-ends")
        self.page.driver.back()
        self.page.until(lambda: self.page.texts(LADDER) == ["cold → cord"])
        self.page.click("#clear")
        self.assertEqual(self.page.value("#words"), "")


class Bans(Case):
    def test_a_tap_asks_and_the_ban_shows_and_ends_with_its_pair(self):
        self.page.open(PAGE, "from=cold&to=warm&avoid=zinc", PHONE)
        self.page.tap(".word[data-word=cord]")
        self.see("#bans span, #ban h2", "Banned: zinc",
                 "Search again without “cord”?")
        self.page.tap("#confirm-ban")
        self.see("#bans span", "Banned: zinc, cord")
        self.page.fill("#to", "card")
        self.see(f"#bans span, {LADDER}", "Banned: zinc", "cold → cord → card")

    def test_a_second_click_does_not_end_the_quiz(self):
        self.page.open(PAGE, f"{SMALL}&at=5")
        self.page.click("[data-action=predict]")
        self.page.click(".word[data-word=dot]")
        self.page.click(".word[data-word=dot]")
        self.see("#ban, #bans, .question button", "Ask again")

    def test_an_end_that_cannot_be_used_is_named_by_its_field(self):
        for address, field, message in (
                ("to=wxyz", "to", "“wxyz” is not in the list, so no ladder "
                 "can reach it."),
                ("avoid=warm", "to", "“warm” is banned, so no ladder can "
                 "reach it."),
                ("avoid=cold", "from", "“cold” is banned, so no ladder can "
                 "start from it.")):
            self.page.open(PAGE, f"example=three-ways&{address}")
            self.see(f"#{field}-remark", message)
            self.assertRegex(self.page.text("#verdict"), "^There is no ladder")


class Ties(Case):
    def mark(self, address, solver, questions, guess):
        self.page.open(PAGE, f"{address}&solvers={solver}&at=0")
        for _ in range(questions - 1):
            self.page.click("[data-action=predict]")
            self.page.click(".choice")
        self.page.click("[data-action=predict]")
        self.page.click(f".choice[data-word={guess}]")
        return self.page.text(".question p")

    def test_equal_priorities_are_both_right(self):
        self.assertRegex(self.mark("from=cold&to=warm", "astar", 2, "word"),
                         "^✓ Also right: word and card tie. .* alphabet.$")
        self.assertRegex(self.mark(SMALL, "dijkstra", 2, "lot"),
                         "^✓ Also right: lot and dot tie. .* alphabet.$")

    def test_equal_sides_are_both_right_but_only_between_levels(self):
        self.assertRegex(self.mark(SMALL, "bfs-bidirectional", 1, "cog"),
                         "^✓ Also right: cog and hot tie. .* are equal")
        self.assertRegex(self.mark(SMALL, "bfs-bidirectional", 2, "dot"),
                         "^✗ No, it is cog. dot waits on the other side.")


class InView(Case):
    def is_in_view(self, selector):
        return self.page.run(IS_IN_VIEW, selector)

    def test_an_old_result_leaves_the_headline_while_a_search_runs(self):
        self.page.open(PAGE, "list=clique&size=4&solvers=dfs-backtrack")
        self.page.run("""const line = document.getElementById('verdict');
            window.said = [];
            new MutationObserver(() => said.push(line.textContent.trim()))
                .observe(line, {childList: true, subtree: true});
            Worker.prototype.postMessage = () => {}; // it never ends""")
        self.page.one("#size").send_keys(Keys.RIGHT)
        self.page.until(lambda: self.page.run("return said") == ["Searching…"])

    def test_a_cut_replay_shows_the_ladder_that_was_found_later(self):
        self.page.open(PAGE, "from=cold&to=warm&solvers=dfs-bound")
        self.see(".ladder b", "Its answer, found later: 4 steps")
        self.assertRegex(self.page.text(LADDER), "^cold( → ....){3} → warm$")

    def test_the_end_of_a_long_ladder_is_in_view(self):
        self.page.open(PAGE, "example=three-ways&from=money&to=greed&at=99999")
        self.assertTrue(self.is_in_view(".word[data-word=greed]"))
        self.see(".ladder i", *["→ greed"] * 3)

    def test_the_source_opens_in_view(self):
        for size in (1024, 768), PHONE:
            self.page.open(PAGE, size=size)
            self.page.tap("[data-solver=astar] [data-action=code]")
            self.assertTrue(self.is_in_view(".source"), size)

    def test_a_reason_for_giving_up_is_shown_whole(self):
        self.page.open(PAGE, "from=cold&to=warm&solvers=bfs-level,astar,"
                       "dfs-backtrack")
        self.assertIn("the limit on words expanded was reached",
                      self.page.text("[data-solver=dfs-backtrack] .said"))
        self.assertEqual(self.page.layout_faults(DESKTOP), [])

    def test_a_message_covers_no_control(self):
        for size in DESKTOP, PHONE:
            for address in "to=warmer", "from=", "avoid=a-b", "size=1":
                self.page.open(PAGE, f"list=chain&to=a&from=a&{address}", size)
                self.assertEqual(self.page.run("""
                    const [a, ...boxes] = ['.remark:not(:empty)',
                                           'header :is(input, select, button)']
                        .flatMap(each => [...document.querySelectorAll(each)])
                        .map(each => each.getBoundingClientRect());
                    return boxes.filter(b => a.left < b.right &&
                        b.left < a.right && a.top < b.bottom &&
                        b.top < a.bottom).length"""), 0, (address, size))


class Addresses(Case):
    def test_zero_turns_a_rule_off(self):
        self.page.open(PAGE, "from=cat&to=dog&add_drop=0")
        self.assertFalse(self.page.one("#add_drop").is_selected())

    def test_words_need_no_list(self):
        self.page.open(PAGE, "from=ab&to=ac&words=ac")
        self.see(f"#notes, {LADDER}", "ab → ac")

    def test_what_is_ignored_is_named(self):
        for address, note in (
                ("example=explode", "There is no example called “explode”."),
                ("solver=astar", "The address has “solver”, which this page "
                 "does not know."),
                ("list=chain&words=a", "The address has “words”, which does "
                 "not apply to this list.")):
            self.page.open(PAGE, address)
            self.see("#notes", note)

    def test_an_arrow_after_a_menu_moves_by_one_event(self):
        self.page.open(PAGE)
        self.choose("#example", "source")
        self.page.one("#example").send_keys(Keys.LEFT)
        self.assertEqual(self.page.value("#example"), "source")
        self.see("#position", "event 13 of 14")


unittest.main()
