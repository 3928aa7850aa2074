"""What the tests of the playground share."""
import unittest

from selenium.webdriver.support.select import Select

from browser import Browser

PAGE = "play.html"
LADDER = ".ladder span"
SMALL = "from=hit&to=cog&list=own&words=hot,dot,dog,lot,log,cog"


class Case(unittest.TestCase):
    browser, language = Browser, "en"

    @classmethod
    def setUpClass(cls):
        cls.page = cls.browser(cls.language)
        cls.addClassCleanup(cls.page.driver.quit)

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])

    def see(self, selector, *texts):
        self.assertEqual(self.page.texts(selector), list(texts))

    def choose(self, selector, value):
        Select(self.page.one(selector)).select_by_value(value)
        self.page.settle()
