"""A recording from the lab's self-check, dropped on play.html."""
import json
import subprocess
import unittest
from pathlib import Path

from selenium.webdriver import Keys

from case import PAGE, Case
from wording import ROOT

LEVEL_BY_LEVEL = {"part": "bfs-level", "steps": 4, "expanded": 5,
                  "calls": ["hit", "hot", "dot", "lot", "dog"]}
RECORDING = {"format": 1, "recording": "wordladder", "file": "searches.c",
             "begin": "hit", "target": "cog",
             "words": ["cog", "dog", "dot", "hit", "hot", "log", "lot"],
             "searches": [LEVEL_BY_LEVEL]}


class Recordings(Case):
    def drop(self, text: str, still: bool = True) -> None:
        self.page.open(PAGE, still=still)
        self.page.drop("recording.json", text)
        self.page.until(lambda: self.page.texts(".own, #notes"))

    def drop_search(self, **changes: object) -> None:
        self.drop(json.dumps(
            {**RECORDING, "searches": [{**LEVEL_BY_LEVEL, **changes}]}))

    def test_it_plays_beside_our_search(self) -> None:
        self.drop(json.dumps(RECORDING), still=False)
        self.see("main h2", "searches.c:bfs-level", "bfs-level")
        self.page.until(lambda: self.page.texts(".own.ended"))
        self.see(".own :is(.expanded-count, .said, .ladder span)", "5",
                 "Done: 4 steps, the shortest.", "hit → hot → dot → dog → cog")

    def test_the_self_checks_own_file_plays(self) -> None:
        """On these words, backtracking is stopped after a million calls."""
        subprocess.run(f"""ladder start lab --language c && cd lab &&
            cp '{ROOT}/data/problems/lab/solutions/right.c' searches.c &&
            cc -O1 *.c -o check && ./check record aa az a{{b..y}}""",
                       shell=True, executable="bash", check=True,
                       capture_output=True)
        self.drop(Path("lab/recording.json").read_text())
        self.assertEqual(len(self.page.all(".own")), 4)
        self.see(".astray")
        self.see(".own .said", *["Done: 1 step, the shortest."] * 2,
                 "The recording ends here. Later the search gave up, after "
                 "expanding 1,000,000 words: the self-check stopped it, or it "
                 "returned no number.",
                 "Done: 1 step, the shortest.")

    def test_it_opens_where_the_order_goes_astray(self) -> None:
        self.drop_search(calls=["hit", "hot", "log", "dot", "dog"])
        self.see(".own .current", "log")
        self.page.press(Keys.HOME)
        self.page.click(".astray button")
        self.see(".own .current", "log")
        self.see("#verdict span", "searches.c:bfs-level is wrong.")

    def test_a_search_that_was_stopped_did_not_finish(self) -> None:
        self.drop_search(steps=None)
        self.see(".own .said", "It gave up after expanding 5 words: the "
                 "self-check stopped it, or it returned no number.")

    def test_a_damaged_one_is_refused_with_its_fault(self) -> None:
        for text, fault in (
                (json.dumps(RECORDING)[:90], "is cut short"),
                (json.dumps({**RECORDING, "format": 2}), "has format 2"),
                (json.dumps({**RECORDING, "target": "<b>"}), "its “target”"),
                (json.dumps({**RECORDING, "searches": []}), "no search")):
            self.drop(text)
            self.assertIn(fault, self.page.text("#notes"))
            self.assertEqual(self.page.value("#from"), "cold")


unittest.main()
