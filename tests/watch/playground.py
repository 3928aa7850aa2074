"""play.html, as a student uses it. test_page.c runs this."""
import re
import unittest
from pathlib import Path

from selenium.webdriver import Keys

from browser import DESKTOP, PHONE
from case import LADDER, PAGE, SMALL, Case
from wording import ROOT, page_texts


class WithExamples(Case):
    def check_examples(self, size):
        self.page.open(PAGE, size=size)
        names = self.page.run("return Object.keys(EXAMPLES)")
        self.assertGreater(len(names), 5)
        for name in names:
            self.page.run("location.hash = arguments[0]", f"example={name}")
            self.page.until(lambda: self.page.value("#example") == name)
            self.page.settle()
            self.see(".remark")
            self.assertEqual(self.page.layout_faults(size), [], name)


class Playing(WithExamples):
    def test_it_is_one_small_file(self):
        self.assertLess(Path(PAGE).stat().st_size, 1_500_000)
        self.page.open(PAGE)
        self.assertEqual(self.page.all("[src], link"), [])

    def test_it_opens_playing_unless_motion_is_unwanted(self):
        self.page.open(PAGE, still=False)
        self.see("#play", "Pause")
        self.page.open(PAGE)
        self.see("#play, #position", "Play", "event 462 of 462")

    def test_it_follows_dark_mode(self):
        for dark, ink in ((False, "22, 25, 29"), (True, "236, 239, 243")):
            self.page.open(PAGE, dark=dark)
            color = self.page.one("body").value_of_css_property("color")
            self.assertEqual(color, f"rgba({ink}, 1)")

    def test_every_example_fits_on_a_projector(self):
        self.check_examples(DESKTOP)

    def test_every_example_fits_on_a_phone(self):
        self.check_examples(PHONE)

    def test_the_docs_name_real_examples(self):
        self.page.open(PAGE)
        named = {name for path in ROOT.glob("docs/**/*.md") for name in
                 re.findall(r"#example=([a-z-]+)", path.read_text())}
        self.assertEqual(
            named, set(self.page.run("return Object.keys(EXAMPLES)")))

    def test_each_edit_reruns(self):
        self.page.open(PAGE, "from=cold&to=warm")
        self.page.fill("#from", " CAT ")
        self.page.fill("#to", "dog")
        self.see(LADDER, "cat → cot → cog → dog")
        self.page.click(".word[data-word=cog]")
        self.page.click("#confirm-ban")
        self.see(LADDER, "cat → cot → dot → dog")
        self.page.click("#unban")
        self.page.click("#solvers [value=dijkstra]")
        self.choose("#cost", "rarity")
        self.see(".ladder b", "Its answer: 3 steps, cost 33",
                 "Its answer: 5 steps, cost 5")
        self.choose("#cost", "steps")
        self.page.fill("#to", "horse")
        self.page.click("#add_drop")
        self.see(".ladder b", "Its answer: 5 steps", "Its answer: 5 steps")

    def test_a_drawn_pair_has_a_ladder(self):
        self.page.open(PAGE, "from=cold&to=warm")
        pairs = set()
        for _ in range(4):
            self.page.click("#draw")
            pair = self.page.value("#from"), self.page.value("#to")
            words = self.page.text(LADDER).split(" → ")
            self.assertEqual((words[0], words[-1]), pair)
            pairs.add(pair)
        self.assertGreater(len(pairs), 1)

    def test_dfs_explodes_as_the_list_grows(self):
        self.page.open(PAGE, "list=clique&size=4&solvers=dfs-backtrack")
        for expanded in ("16", "65", "326"):
            self.page.one("#size").send_keys(Keys.RIGHT)
            self.page.settle()
            self.see(".expanded-count", expanded)

    def test_a_runaway_search_leaves_the_page_alive(self):
        self.page.open(PAGE, "from=cold&to=warm")
        self.page.run("""
            document.querySelector('[value=dfs-backtrack]').click();
            setTimeout(() => window.busy = document.querySelector('main')
                                                   .ariaBusy)""")
        self.page.settle()
        self.assertEqual(self.page.run("return window.busy"), "true")
        self.see("#verdict span",
                 "dfs-backtrack gave up after expanding 1,000,000.")
        self.see(".cut", "Only the first 50,000 events are kept, the limit "
                 "of this page.")

    def test_the_source_marks_the_line_of_each_event(self):
        self.page.open(PAGE, f"{SMALL}&at=1")
        self.page.click("[data-action=code]")
        self.see(".source h2", "solvers/bfs_level.c")
        for line in ("wl_set_parent(search, begin, WL_NO_WORD);",
                     "wl_span neighbors = wl_expand(search, word, depth);",
                     "wl_set_parent(search, next, word);"):
            self.see("[aria-current]", line)
            self.page.press(Keys.RIGHT)

    def test_predict_asks_and_says_why(self):
        self.page.open(PAGE, f"{SMALL}&at=5")
        self.page.click("[data-action=predict]")
        self.see(".question p, .choice", "Which word is expanded next?",
                 "cog", "dot", "hot", "lot")
        self.page.press(Keys.TAB * 3, Keys.ENTER)
        self.see(".question p", "✗ No, it is dot. lot joined the queue after "
                 "dot. It takes the word that has waited longest.")
        self.page.press(Keys.ENTER)
        self.page.click(".word[data-word=lot]")
        self.see(".question p", "✓ Right: lot. It takes the word that has "
                 "waited longest.")

    def test_a_damaged_address_does_no_harm(self):
        self.page.open(PAGE, f"{SMALL}&at=-5&speed=7&code=x&example=valueOf"
                       "&predict=bfs-level&guess=<i>")
        self.see("#position", "event 0 of 14")

    def test_recursion_beyond_the_browsers_stack_gives_up(self):
        self.page.open(PAGE, "list=chain&size=20000&solvers=dfs-first,astar")
        gave_up, done = self.page.texts(".said")
        self.assertRegex(gave_up, "^It gave up after .*: the recursion ")
        self.assertEqual(done, "Done: 19,999 steps, the shortest.")

    def test_a_reload_shows_the_same_moment(self):
        self.page.open(PAGE, "example=bfs-and-dfs")
        self.page.fill("#words", "hot\ndot\ndog\nlot\nlog\ncog\ncot\nhôt")
        self.page.fill("#avoid", "cot")
        self.choose("#cost", "alphabet")
        self.page.click("#first")
        self.page.click("[data-solver=dfs-backtrack] [data-action=code]")
        self.page.click("[data-action=predict]")
        self.page.click(".choice")
        self.page.until(lambda: "guess=" in self.page.driver.current_url)
        shown = "#verdict, section, [aria-current], footer span"
        before = self.page.texts(shown)
        self.page.driver.refresh()
        self.page.settle()
        self.see(shown, *before)

    def test_it_works_by_touch(self):
        self.page.open(PAGE, f"{SMALL}&at=99", PHONE)
        self.page.tap(".word[data-word=dot]")
        self.page.tap("#confirm-ban")
        self.see(LADDER, "hit → hot → lot → log → cog")
        self.page.tap("#unban")
        self.see(LADDER, "hit → hot → dot → dog → cog")


class Input(Case):
    def test_plain_lists_in_their_usual_forms(self):
        self.page.open(PAGE, "from=cold&to=café&list=own")
        for text in ("cole\ncale\ncalé\ncafé\n",
                     "COLE, Cale, cale\u0301, CAFÉ",
                     '["cole", "cale", "calé", "café"]',
                     "words = [\n 'cole', # first\n 'cale','calé','café',\n]",
                     'String[] w = {"cole", "cale", "calé", "café"};',
                     r'List.of("cole", "cale", "cal\u00e9", "café");',
                     "cole cale\ncalé café",
                     "cole\ncale\ncalé\ncafé (bar, inn)",
                     'vector<string> w{"cole", "cale", "calé", "café"};',
                     'Input: beginWord = "cold", endWord = "café", wordList = '
                     '["cole","cale","calé","café"]\nOutput: [["a"],["b"]]\n'
                     'Explanation: "cold" -> "cole", and so on (2, 3).',
                     "cole cale calé café", "cole\tcale;calé\n\ncafé"):
            self.page.fill("#words", text)
            self.see(f"#notes, .remark, {LADDER}",
                     "cold → cole → cale → calé → café")

    def test_what_is_skipped_is_named(self):
        self.page.open(PAGE, SMALL + ",<b>x</b>,ice+cream")
        self.see("#notes", "Read 6 words; skipped 2 for not being one word, "
                 "such as “<b>x</b>”.")

    def test_files_are_dropped_or_chosen(self):
        self.page.open(PAGE, "from=사과&to=사자")
        self.page.drop("a.txt", "\ufeff사과\r\n사자\r\n")
        self.page.until(lambda: self.page.texts(LADDER) == ["사과 → 사자"])
        Path("latin1.txt").write_bytes(b"caf\xe9\n")
        self.page.one("#file").send_keys(str(Path("latin1.txt").resolve()))
        self.page.until(lambda: self.page.texts("#words-remark"))
        self.see("#words-remark", "latin1.txt cannot be read as text. Save "
                 "it as UTF-8, or paste its contents.")
        self.page.fill("#words", "사과,수과,수자,사자,감자")
        self.page.fill("#to", "감자")
        self.see(f".remark, {LADDER}", "사과 → 사자 → 감자")
        self.assertEqual(self.page.value("#list"), "own")

    def test_bad_input_is_explained_beside_its_field(self):
        plain = ("This is not a plain list. Paste only the words: one a line,"
                 " with commas, or as one array.")
        for address, field, message in (
            ("from=", "from", "Type a word here."),
            ("to=w4rm", "to", "“w4rm” is not a word: use letters only."),
            ("to=" + "a" * 101, "to", "A word may have at most 100 letters."),
            ("to=warmer", "to", "“cold” has 4 letters and “warmer” has 6. "
             "Match them, or tick “Add or drop letters”."),
            ("avoid=co-op", "avoid",
             "“co-op” is not a word: use letters only."),
            ("solvers=", "solvers", "Pick at least one search."),
            ("solvers=bfs", "solvers", "There is no search called “bfs”."),
            ("cost=time", "cost", "There is no cost called “time”."),
            ("list=chain&cost=rarity", "cost", "Only the English words have a "
             "rarity. Choose them, or another cost."),
            ("list=nope", "list", "There is no list called “nope”."),
            ("list=clique&size=27", "size",
             "This family has from 2 to 26 words."),
            ("list=own", "words",
             "There are no words here yet. Paste some, or drop a file."),
            ("list=own&words=word,count%0Acold,5%0Acord,3", "words", plain),
            ("list=own&words=en,es%0Acold,frio%0Acord,cabo", "words", plain),
            ("list=own&words=a%0Acold+is+icy%0Acord+is+rope", "words", plain),
            ("list=own&words=[[cold],[cord]]", "words", plain),
        ):
            self.page.open(PAGE, f"from=cold&to=warm&{address}")
            self.see(f"#{field}-remark", message)
            self.see(".remark", message)


class Korean(WithExamples):
    language = "ko"

    def test_all_the_page_says_has_a_translation(self):
        self.page.open(PAGE)
        korean, texts = self.page.run("return KOREAN"), page_texts()
        self.assertGreater(len(texts), 100)
        self.assertEqual(texts - korean.keys(), set())
        for english, text in korean.items():
            self.assertEqual(set(re.findall(r"{(\w+)", english)),
                             set(re.findall(r"{(\w+)", text)), english)

    def test_it_speaks_korean_and_keeps_words_whole(self):
        self.page.open(PAGE, f"{SMALL}&at=99", PHONE)
        self.see(".said, .why", "완료: 4단계. 최단입니다.",
                 "레벨 순으로 훑어 더 짧은 사다리가 없으므로 첫 사다리에서 멈춥니다.")
        self.assertEqual(
            self.page.one(".why").value_of_css_property("word-break"),
            "keep-all")
        self.check_examples(PHONE)


unittest.main()
