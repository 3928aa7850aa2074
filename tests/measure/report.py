"""Uses the reports in r/ and guests/ as a reader would, from file://."""
import re
import subprocess
import unittest
from pathlib import Path

from browser import DESKTOP, PHONE, Browser

REPORT = "r/report.html"


class Report(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()

    @classmethod
    def tearDownClass(cls):
        cls.browser.driver.quit()

    def tearDown(self):
        self.assertEqual(self.browser.errors(), [])

    def copied(self, selector):
        return self.browser.run("""const copied = [];
            navigator.clipboard.writeText = async text => copied.push(text);
            for (const button of document.querySelectorAll(arguments[0]))
                button.click();
            return copied""", selector)

    def wait_until_closed(self):
        self.browser.until(lambda: not self.browser.all("dialog[open]")
                           and self.browser.run("return !location.hash"))

    def test_every_link_and_picture_works_at_either_width(self):
        for size in DESKTOP, PHONE:
            self.browser.open(REPORT, size=size)
            self.assertEqual(self.browser.run("""return [
                [...document.querySelectorAll('a[href^="#"]')].filter(
                    link => !document.getElementById(link.hash.slice(1))),
                [...document.images].filter(each => !each.naturalWidth),
                document.documentElement.scrollWidth
                    - document.documentElement.clientWidth]"""), [[], [], 0])

    def test_back_closes_a_lesson_and_what_was_opened_from_it(self):
        browser = self.browser
        browser.open(REPORT)
        browser.click('#two-queues a[href="#2-bfs.md"]')
        self.assertEqual(browser.text("#shown > h2"), "2. BFS, two ways")
        browser.click('#shown a[href="#bfs_pair.c"]')
        self.assertIn("wl_bfs_pair = {", browser.text("#shown pre"))
        browser.driver.back()
        self.wait_until_closed()
        self.assertIn("report.html", browser.driver.current_url)
        browser.click('#two-queues a[href="#2-bfs.md"]')
        browser.click("dialog form button")
        self.wait_until_closed()

    def test_an_address_opens_a_lesson_with_its_answer_folded(self):
        browser = self.browser
        browser.open(REPORT, "3-backtracking.md")
        self.assertIn("Why backtracking", browser.text("#shown > h2"))
        self.assertNotIn("<details>", browser.text("#shown"))
        answer = "Each word is now expanded once"
        self.assertNotIn(answer, " ".join(browser.texts("#shown p")))
        browser.click("#shown summary")
        self.assertIn(answer, " ".join(browser.texts("#shown p")))
        browser.click("dialog form button")
        self.wait_until_closed()

    def test_the_answers_to_the_exercises_are_not_in_it(self):
        self.browser.open(REPORT)
        self.assertEqual(self.browser.all('[id="answers.md"]'), [])

    def test_close_does_not_cover_an_enlarged_chart(self):
        browser = self.browser
        browser.open(REPORT, size=PHONE)
        browser.tap(".enlarge img")
        browser.until(lambda: browser.all("#shown > img"))
        close = browser.one("dialog form button").rect
        self.assertLessEqual(close["y"] + close["height"],
                             browser.one("#shown > img").rect["y"])

    def test_charts_are_downloaded(self):
        browser = self.browser
        browser.open(REPORT)
        browser.command("Browser.setDownloadBehavior", behavior="allow",
                        downloadPath=str(Path("saved").resolve()))
        for name, start in ("svg", b"<?xml"), ("png", b"\x89PNG"):
            browser.click(f'.files a[href="overview.{name}"]')
            saved = Path(f"saved/overview.{name}")
            browser.until(lambda: saved.exists() and saved.stat().st_size)
            self.assertTrue(saved.read_bytes().startswith(start))
        self.assertIn("report.html", browser.driver.current_url)

    def test_a_table_is_copied(self):
        self.browser.open(REPORT)
        markdown, latex = self.copied("#backtracking button")
        self.assertTrue(markdown.endswith("""first place.

| lists | dfs-backtrack | dfs-bound |
| --- | --: | --: |
| clique | 6 (over budget) | **★ 12 (all)** |
"""), markdown)
        self.assertIn(r"clique & 6 (over budget) & \textbf{$\star$ 12 (all)}",
                      latex)
        self.assertEqual(self.browser.run("return markdownText('a|b_<i>')"),
                         r"a\|b\_\<i\>")

    def test_without_a_clipboard_the_text_is_shown(self):
        browser = self.browser
        browser.open(REPORT)
        browser.run("""navigator.clipboard.writeText = () => Promise.reject();
            document.querySelector('#backtracking button').click()""")
        browser.until(lambda: browser.all("#shown textarea"))
        self.assertIn("| clique |", browser.value("#shown textarea"))

    def test_every_table_compiles_and_fits_on_the_page(self):
        self.browser.open("guests/report.html")
        tables = self.copied("details.table button:last-of-type")
        self.assertGreater(len(tables), 12)
        self.assertIn(r"a\#1\&\_\%.c", "".join(tables))
        Path("tables.tex").write_text(
            r"\documentclass{article}\usepackage{graphicx}\begin{document}"
            + "\\clearpage\n".join(tables) + r"\end{document}")
        run = subprocess.run(
            ["pdflatex", "-halt-on-error", "-interaction=nonstopmode",
             "tables.tex"], capture_output=True, text=True, errors="replace")
        self.assertEqual(run.returncode, 0, run.stdout[-2000:])
        self.assertNotIn("Overfull", run.stdout)

    def test_each_guest_has_its_own_name_color_and_paragraph(self):
        self.browser.open("guests/report.html")
        self.assertEqual(self.browser.text("#yours h2"),
                         "How do your own solutions compare?")
        self.assertEqual(len(self.browser.texts("#yours .answer")), 2)
        chart = Path("guests/question-8.svg").read_text()
        colors = [re.search(r'fill="([^"]+)"[^>]*>\s*<text>(<tspan[^>]*>)?'
                            + re.escape(name) + "[ <]", chart)[1]
                  for name in ("a#1&amp;_%.c", "b.c")]
        self.assertNotEqual(*colors)


unittest.main()
