"""The page of `ladder trace --html`. test_page.c runs this."""
import json
import re
import subprocess
import unittest
from pathlib import Path

from selenium.webdriver import Keys

from browser import DESKTOP, PHONE, Browser

EXAMPLE = "hit cog -w hot,dot,dog,lot,log,cog"
STOPS = ("It stops at the first ladder: it went level by level, so every "
         "shorter one is ruled out.")
GOES_ON = ("It must go on after a ladder: a path that it has not tried may "
           "be shorter.")


class Replay(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.page = Browser()
        cls.addClassCleanup(cls.page.driver.quit)

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])

    def show(self, arguments, *where, **how):
        subprocess.run(f"ladder trace {arguments} --html p.html", shell=True,
                       capture_output=True)
        self.page.open("p.html", *where, **how)

    def see(self, selector, *texts):
        self.assertEqual(self.page.texts(selector), list(texts))

    def test_keys_move_both_ways(self):
        self.show(f"{EXAMPLE} -s bfs-level,dfs-backtrack")
        self.see("#command code", f"ladder trace {EXAMPLE} -s "
                 "bfs-level,dfs-backtrack --html p.html")
        self.page.press(Keys.END, Keys.HOME, Keys.RIGHT * 12, Keys.LEFT)
        self.see("#position", "event 11 of 41")
        self.see("main .current", "dog", "dot")
        self.see(".frontier .strip span", "log", "dot hot hit")
        self.see("main .abandoned", "lot", "log")  # dog is on its ladder
        self.page.press("++", Keys.SPACE)
        self.page.until(lambda: self.page.text("#play") == "Play")
        self.see("#position", "event 41 of 41")
        self.see(".expanded-count, .compared-count", "5", "15", "16", "48")

    def test_the_address_keeps_the_moment(self):
        self.show(EXAMPLE, "3")
        self.page.press(Keys.RIGHT)
        self.page.until(lambda: "at=4" in self.page.driver.current_url)
        self.page.driver.refresh()
        self.see(".said", "Expands hot, 1 step from the start.")

    def test_space_belongs_to_the_control_that_has_the_focus(self):
        self.show(EXAMPLE)
        self.page.click("#next")
        self.page.press(Keys.SPACE)
        self.see("#position, #play", "Play", "event 2 of 14")
        self.page.run("document.getElementById('speed').focus()")
        self.page.press(Keys.SPACE, Keys.ESCAPE, Keys.END)
        self.see("#position, #play", "Play", "event 2 of 14")

    def test_each_solver_gives_its_own_reason_and_it_stays(self):
        self.show(f"{EXAMPLE} -s bfs-level,dfs-backtrack,dfs-first", "20")
        self.see(".why", STOPS, GOES_ON, "It stops at the first ladder, "
                 "without ruling out a shorter one.")
        self.see(".ladder b", "Its answer: 4 steps",
                 "Best so far, unproved: 4 steps", "Its answer: 4 steps")

    def test_a_cut_recording_says_so_and_stays_at_its_last_moment(self):
        self.show("cold warm -s dfs-backtrack --max-events 1000 "
                  "--max-work 100000 --timeout 60")
        self.see(".cut",
                 "Only the first 1,000 events were recorded (--max-events).")
        self.page.press(Keys.END)
        self.see(".said", "The recording ends here. Later the search gave "
                 "up, after expanding 100,000 words: the limit on words "
                 "expanded was reached.")
        self.see(".expanded-count, .strip b",
                 "936", "Stack, top first (872)", "No ladder yet")

    def test_an_unproved_ladder_is_never_the_answer(self):
        for limit, moment in ("--max-events 10", "10"), ("--max-work 8", "99"):
            self.show(f"{EXAMPLE} -s dfs-backtrack {limit}", moment)
            self.see(".ladder b", "Best so far, unproved: 4 steps")
        self.see(".said", "It gave up after expanding 8 words: the limit on "
                 "words expanded was reached.")

    def test_costs_decide_who_wins(self):
        self.show("love hate --cost rarity -s bfs-level,dijkstra", "9999")
        self.see("#verdict", "dijkstra wins: 5 steps, cost 5, after expanding "
                 "96 words. bfs-level found a worse ladder: 3 steps, cost 18.")

    def test_a_priority_queue_is_shown_in_the_order_that_it_empties(self):
        self.show("aa bb -w ab,ac,ba,bb -s astar", "5")
        self.see(".frontier .strip span", "ab\xa0(2) ba\xa0(2) ac\xa0(3)")

    def test_the_two_sides_differ_in_shape(self):
        self.show(f"{EXAMPLE} -s bfs-bidirectional", "10")
        self.see("main .backward", "dog", "log", "cog")
        corners = [self.page.one(f"main .{side}").value_of_css_property(
            "border-top-left-radius") for side in ("forward", "backward")]
        self.assertEqual(corners, ["16px", "0px"])

    def test_a_long_ladder_opens(self):
        self.show("amen whoa", "9999", PHONE)
        self.page.click(".ladder button")
        words = self.page.texts("#whole li")
        self.assertEqual((len(words), words[0], words[-1]),
                         (18, "amen", "whoa"))

    def test_three_searches_fit_on_a_projector(self):
        self.show("cold warm -s bfs-level,bfs-bidirectional,astar", "999")
        self.see("#verdict", "astar wins: 4 steps, after expanding 4 words. "
                 "bfs-level expanded 88 words (22× as many). "
                 "bfs-bidirectional expanded 14 words (3.5× as many).")
        self.assertEqual(self.page.layout_faults(DESKTOP), [])

    def test_it_fits_on_a_phone(self):
        self.show("cold warm -s bfs-level,astar", "999", PHONE)
        self.assertEqual(self.page.layout_faults(PHONE), [])

    def show_as_a_students(self, **outcome):
        """Rewrites the first search of a trace as `--with` gives one."""
        self.show(f"{EXAMPLE} -s bfs-level,astar")
        head, data, tail = re.split(r'(?<=id="trace">)(.*?)(?=</script>)',
                                    Path("p.html").read_text())
        trace = json.loads(data)
        own = trace["searches"][0]
        own.update(solver="a.py:bfs-level", next_rule=None, stop_rule=None)
        own["events"] = [{**event, "compared": None}
                         for event in own["events"][:-1]]
        own["done"].update(compared=None, ladder=None, **outcome)
        Path("p.html").write_text(head + json.dumps(trace) + tail)
        self.page.open("p.html", "99")

    def test_a_students_search_has_its_own_counts(self):
        self.show_as_a_students(ns=35200, peak_bytes=900)
        self.see(".own :is(h2, button, .compared, .measures, .ladder b)",
                 "a.py:bfs-level", "35.2 µs, 900 B", "Its answer: 4 steps")

    def test_a_students_search_that_fails_never_wins(self):
        for status, expanded, said, summary in (
                ("wrong", 1, "It is wrong: why.", "is wrong"),
                ("crash", None, "It stopped with an error: why",
                 "stopped with an error"),
                ("budget", None, "It was stopped: why.", "did not finish")):
            self.show_as_a_students(status=status, expanded=expanded,
                                    reason="why")
            self.see(".own .said", said)
            self.see("#verdict span", f"a.py:bfs-level {summary}.")

    def test_a_hostile_command_stays_text(self):
        self.show("ab ac -w 'ac,</script><h2>'")
        self.see("#command code",
                 "ladder trace ab ac -w 'ac,</script><h2>' --html p.html")


unittest.main()
