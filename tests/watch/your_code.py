"""Writing, checking and watching JavaScript in play.html."""
import re
import unittest
from pathlib import Path

from selenium.webdriver import Keys

from case import LADDER, PAGE, SMALL
from coding import (PYTHON_PAGE, CodeCase, open_editor, report_of_program,
                    sample, wait_for_verdicts)
from wording import ROOT

RIGHT = sample("tests/fixtures/correct/programmers.js")
RIGHT_LAB = sample("data/problems/lab/solutions/right.js")
CRASHES = """function solution(begin, target, words) {
    console.log('from', begin, {size: words.length});
    return words[99].length;
}"""


class Editing(CodeCase):
    def setUp(self) -> None:
        open_editor(self.page, PAGE)

    def test_it_opens_on_the_starter_which_has_nothing_written(self) -> None:
        starter = sample("data/problems/lab/starter/searches.js")
        self.assertEqual(self.first_line(), starter.splitlines()[0])
        self.page.click("#check")
        self.assertEqual(wait_for_verdicts(self.page), [("missing", "")] * 5)

    def test_each_draft_survives_a_reload(self) -> None:
        self.page.click(".cm-line")
        self.page.press(Keys.HOME, Keys.HOME, "/* mine */")
        self.paste(CRASHES)
        self.reload()
        self.assertEqual(self.page.value("#problem"), "programmers")
        self.assertEqual(self.first_line(), CRASHES.splitlines()[0])
        self.choose("#problem", "lab")
        self.assertIn("/* mine */", self.first_line())

    def test_a_replaced_draft_can_be_brought_back(self) -> None:
        self.give("a.js", CRASHES)
        self.page.drop("b.js", f"// newer\n{RIGHT}", on=".cm-content")
        self.page.until(lambda: self.first_line() == "// newer")
        self.page.click(".cm-line")
        self.page.hold(Keys.CONTROL, "z")
        self.assertEqual(self.first_line(), CRASHES.splitlines()[0])

    def test_the_download_is_what_the_program_takes(self) -> None:
        self.paste(RIGHT_LAB)
        self.page.click("#download")
        saved = Path("searches.js")
        self.page.until(lambda: saved.exists() and saved.stat().st_size)
        self.assertEqual(saved.read_text(), RIGHT_LAB)
        self.assertIn("“ladder check searches.js”",
                      self.page.text("#desk-note"))
        self.assertTrue(report_of_program(saved)["passed"])

    def test_another_language_is_told_how_it_is_checked(self) -> None:
        for name, advice in (("programmers.java", "check solution.java"),
                             ("leetcode.cpp", "check solution.cpp"),
                             ("programmers.c", "check solution.c”"),
                             ("leetcode.py", "play-python.html")):
            source = sample(f"tests/fixtures/correct/{name}")
            for enter in self.paste, lambda text: self.give(name, text):
                self.choose("#problem", "programmers")
                self.choose("#problem", "lab")
                enter(source)
                self.assertIn(advice, self.page.text("#desk-note"))
                self.assertIn("The word ladder lab", self.first_line())

    def test_it_says_what_it_cannot_do(self) -> None:
        self.page.click("#results summary")
        self.assertIn("It cannot measure or limit memory",
                      self.page.text("#results ul"))


class Checking(CodeCase):
    def setUp(self) -> None:
        open_editor(self.page, PAGE)

    def test_one_click_loads_the_smallest_failing_input(self) -> None:
        self.check("s.js", sample("data/pitfalls/returns-leftover-count.js"))
        self.see("dd.input, dd.expected, dd.got",
                 "aaa to bbb through [bbb, baa, aab]", "0 (no ladder)", "1")
        self.page.click(".load")
        self.assertEqual(
            [self.page.value(f"#{key}") for key in ("from", "to", "words")],
            ["aaa", "bbb", "bbb, baa, aab"])
        self.assertRegex(self.page.text("#verdict"), "no ladder")
        self.page.driver.back()
        self.page.until(lambda: self.page.value("#from") == "cold")

    def test_a_crash_is_marked_and_its_prints_are_shown(self) -> None:
        self.assertEqual(self.check("s.js", CRASHES), [("crash", "")])
        self.see(".at-fault, .go-to", "return words[99].length;",
                 "Go to line 3")
        self.assertRegex(self.page.text(".printed"), "^from aaa { size: 3 }\n")

    def test_a_syntax_error_is_marked_until_it_is_edited(self) -> None:
        self.assertEqual(self.check("s.js", CRASHES.replace("[99]", "[")),
                         [("build-error", "")])
        self.see(".at-fault", "return words[.length;")
        self.page.click(".go-to")
        self.page.press("//")
        self.see(".at-fault, #report:not(.stale)")

    def test_progress_counts_the_cases(self) -> None:
        self.page.run("""window.said = new Set();
            const line = document.querySelector('#progress span');
            new MutationObserver(() => said.add(line.textContent))
                .observe(line, {childList: true})""")
        self.assertEqual(self.check("s.js", RIGHT), [("correct", "")])
        self.assertLessEqual({"Starting…", "Running case 1…"},
                             set(self.page.run("return [...said]")))
        self.see("#progress")

    def test_what_a_browser_lacks_is_not_the_codes_fault(self) -> None:
        for top, why in (
                ("require('fs');", "needs fs"),
                ("process.memoryUsage();", "memoryUsage"),
                ("Object.defineProperty(Array.prototype, 'last', {get() {}});",
                 "redefine property")):
            self.assertEqual(self.check("s.js", top + RIGHT),
                             [("not-run", "")])
            self.assertIn(why, self.page.text(".explanation"))

    def test_a_right_recursion_beyond_the_stack_gets_no_verdict(self) -> None:
        self.assertEqual(self.check("s.js", sample(
            "tests/fixtures/correct/leetcode.js") + """
            const deep = n => n && 1 + deep(n - 1);
            const plain = ladderLength;
            ladderLength = (a, b, all) => {
                deep(all.length > 4000 ? 1e6 : 0);
                return plain(a, b, all);
            };"""), [("not-run", "")])


class Watching(CodeCase):
    def watch(self, source: str, part: str, address: str = SMALL) -> None:
        open_editor(self.page, PAGE, f"{address}&editor=1")
        self.give("searches.js", source)
        self.choose("#part", part)
        self.page.click("#watch")
        self.page.wait_for(".own")

    def test_each_part_is_a_pane_with_the_counts_of_ours(self) -> None:
        for part in "bfs-level", "dfs-backtrack", "bfs-bidirectional":
            self.watch(RIGHT_LAB, part)
            self.see("main h2", f"searches.js:{part}", part)
            own, ours = self.page.texts(".expanded-count")
            self.assertEqual(own, ours)
            self.see(".astray")

    def test_the_editor_marks_the_line_of_each_call(self) -> None:
        self.watch("""function bfsLevel(begin, target) {
            neighbors(begin);
            neighbors('hot');
            return -1;
        }""", "bfs-level")
        self.page.click("#first")
        marked = []
        for _ in range(6):
            self.page.click("#next")
            marked += self.page.texts(".at-call")
        self.assertEqual(list(dict.fromkeys(marked)),
                         ["neighbors(begin);", "neighbors('hot');"])

    def test_it_follows_the_pair(self) -> None:
        self.watch(RIGHT_LAB, "bfs-pair", "from=cold&to=warm")
        self.page.fill("#to", "card")
        self.see(LADDER, *["cold → cord → card"] * 2)
        self.page.click("#add_drop")
        self.see(".own")
        self.assertIn("is not shown", self.page.text("#notes"))

    def test_a_wrong_search_opens_at_its_first_wrong_step(self) -> None:
        for part, right, wrong, word, reason in (
                ("bfs-pair", "return steps + 1", "return steps", "dog",
                 "Check how it counts the steps"),
                ("bfs-pair", "other === target)\n                return steps"
                 " + 1;\n            if (!seen.has(other))", "false);", "hit",
                 "hit"),
                ("dfs-backtrack", "onPath.add(word);", "", "dot", "circle")):
            self.watch(RIGHT_LAB.replace(right, wrong), part)
            self.see(".own .current", word)
            self.assertIn(reason, self.page.text(".astray"))

    def test_a_crash_is_marked_at_its_line(self) -> None:
        self.watch("function bfsLevel(begin) {\n console.log(neighbors(begin))"
                   "\n nope();\n}", "bfs-level")
        self.page.click("#last")
        self.see(".at-fault", "nope();")
        self.assertRegex(self.page.text(".printed"), r"^\[ 'hot' \]")


class Links(CodeCase):
    def test_linked_code_waits_and_leaves_ones_own_alone(self) -> None:
        open_editor(self.page, PAGE)
        self.give("s.js", f"// theirs & 100%\n{CRASHES}")
        self.page.click("#share")
        address = self.page.value("#link").split("#")[1]
        self.give("s.js", f"// mine\n{RIGHT}")
        saved = self.page.run("return {...localStorage}")

        self.page.run("""window.started = 0;
            const send = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
                started += 'source' in message;
                send.call(this, message);
            };
            location.hash = arguments[0]""", address)
        self.page.until(lambda: self.first_line() == "// theirs & 100%")
        self.page.fill("#to", "card")
        self.assertEqual(self.page.run("return started"), 0)
        self.page.click(".cm-line")
        self.page.press("edited")
        self.page.click("#check")
        self.assertEqual(wait_for_verdicts(self.page), [("crash", "")])
        self.assertEqual(self.page.run("return started"), 1)

        self.reload()
        self.see("#report > *, #progress")
        self.assertIn("edited", self.first_line())
        self.assertEqual(self.page.run("return {...localStorage}"), saved)
        self.page.click("#my-code")
        self.assertEqual(self.first_line(), "// mine")


class Files(CodeCase):
    def test_the_python_page_is_one_file_of_at_most_11_mb(self) -> None:
        self.assertLessEqual(Path(PYTHON_PAGE).stat().st_size, 11_000_000)
        self.page.open(PYTHON_PAGE)
        self.assertEqual(self.page.all("[src], link"), [])

    def test_each_page_carries_the_licenses_of_what_it_embeds(self) -> None:
        lock = ROOT / "bench/browser/libraries/page/package-lock.json"
        wanted = {"wordladder", "SCOWL", "wasi-libc", *re.findall(
            '"node_modules/((?!@?esbuild)[^"]+)"', lock.read_text())}
        for file, more in (PAGE, set()), (PYTHON_PAGE, {"Pyodide", "Python"}):
            self.page.open(file)
            texts = dict(self.page.run("""return [...document.querySelectorAll(
                '#licenses details')].map(each => [...each.children].map(
                    part => part.textContent))"""))
            self.assertEqual((wanted | more) - texts.keys(), set())
            self.assertGreater(min(map(len, texts.values())), 500)


unittest.main()
