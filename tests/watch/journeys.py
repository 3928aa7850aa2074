"""From a wrong lab to a right one, on both pages, by keyboard alone.

Each browser does so in English on a desktop, and in Korean on a phone."""
import unittest

from selenium.webdriver import Keys

from browser import DESKTOP, PHONE, Firefox
from case import PAGE
from coding import PYTHON_PAGE, CodeCase, sample, wait_for_verdicts

# The page, a right lab, its line with the call, and one that gets a bug.
LABS = ((PAGE, "right.js", "for (const other of neighbors(word)) {",
         "return steps + 1", "function dfsBacktrack"),
        (PYTHON_PAGE, "right.py", "for other in neighbors(word):",
         "return steps + 1", "def dfs_backtrack"))


class InChromium(CodeCase):
    size = DESKTOP
    wrong, advice = "bfs-pair: ✗ Wrong", "Check how it counts the steps"

    def use(self, button: str) -> None:
        self.page.tab_to(button)
        self.page.press(Keys.ENTER)

    def test_both_pages(self) -> None:
        for file, name, call, right, rest in LABS:
            source = sample(f"data/problems/lab/solutions/{name}")
            self.page.open(file, size=self.size)
            self.use("#your-code")
            self.page.wait_for(".cm-line")
            self.page.tab_to(".cm-content")
            self.paste(source.split(rest)[0].replace(right, "return steps"))
            self.page.hold(Keys.CONTROL, Keys.ENTER)
            self.assertEqual(
                [verdict for verdict, _ in wait_for_verdicts(self.page)],
                ["wrong", "correct", "wrong", "missing", "missing"])
            self.assertIn(self.wrong, self.page.text("#report"))
            self.assertEqual(
                self.page.text("#report .explanation").isascii(),
                self.language == "en")

            self.use(".load")
            self.page.wait_for(".astray")
            self.assertIn(self.advice, self.page.text(".astray"))
            self.see(".at-call", call)
            self.assertLess(self.page.run("""return document.querySelector(
                '.astray').getBoundingClientRect().top"""), self.size[1] / 2)
            self.assertEqual(self.page.layout_faults(self.size), [])
            self.use(".own .close")
            self.see(".own")


class InFirefox(InChromium):
    browser = Firefox


class OnAKoreanPhone(InChromium):
    language, size = "ko", PHONE
    wrong, advice = "bfs-pair: ✗ 오답", "단계를 세는 방법"


class OnAKoreanPhoneInFirefox(OnAKoreanPhone):
    browser = Firefox


unittest.main()
