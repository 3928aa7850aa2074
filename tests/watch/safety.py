"""Code that misbehaves, in each browser: safety.py [InChromium|InFirefox]."""
import http.server
import threading
import unittest
from typing import Any, List

from browser import Firefox
from coding import (PYTHON_PAGE, CodeCase, open_editor, sample,
                    wait_for_verdicts)

MARKUP = "<img src=x onerror=alert(1)>"
UNINTERRUPTIBLE = "[].lastIndexOf.call({length: 2 ** 50}, 1);"


def javascript(body: str) -> List[str]:
    return ["s.js", f"function solution(begin, target, words) {{\n{body}\n}}"]


def python(body: str) -> List[str]:
    return ["s.py", f"def solution(begin, target, words):\n    {body}\n"]


class Listener(http.server.BaseHTTPRequestHandler):
    heard: List[str] = []

    def log_message(self, *_: Any) -> None:
        self.heard.append(self.requestline)


class InChromium(CodeCase):
    """The tests share one page, as Python takes seconds to start."""

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        open_editor(cls.page, PYTHON_PAGE)

    def test_code_reaches_neither_the_network_nor_the_page(self) -> None:
        server = http.server.HTTPServer(("127.0.0.1", 0), Listener)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        address = f"http://127.0.0.1:{server.server_port}/"
        attempt = (f"Math.tried ??= import('{address}').catch(() => {{}}), "
                   "['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', "
                   "'WebTransport', 'importScripts', 'Worker', 'navigator', "
                   "'postMessage', 'BroadcastChannel', 'indexedDB', 'caches', "
                   "'document', 'localStorage', 'Math']"
                   ".filter(name => name in globalThis).join()")
        # Python's worker lives on, so its import has time to be tried.
        for code in (python("import js; raise Exception(js.constructor."
                            f'constructor("return {attempt}")())'),
                     javascript(f"throw new Error(({attempt}));")):
            self.check(*code)
            self.assertRegex(self.page.text("dd.got"), "line 2: Math$")
        self.assertEqual(Listener.heard, [])

    def tearDown(self) -> None:
        """The browser logs each request that it refuses, at its leisure."""
        self.assertEqual([error for error in self.page.errors()
                          if "127.0.0.1" not in error], [])

    def test_what_it_prints_or_returns_stays_text(self) -> None:
        for code in (javascript(f"console.log('{MARKUP}'); return '{MARKUP}'"),
                     python(f"print('{MARKUP}'); return '{MARKUP}'")):
            self.check(*code)
            self.see("dd.got, .printed", f"'{MARKUP}'", MARKUP)
            self.assertEqual(self.page.all("img"), [])

    def test_a_loop_that_floods_is_slow_and_is_marked(self) -> None:
        for code, loop in (
                (javascript("for (;;)\nconsole.log(begin);"), "for (;;)"),
                (python("while True:\n        print(begin)"), "while True:")):
            self.assertEqual(self.check(*code), [("slow", "")])
            self.see(".at-fault", loop)
            self.assertLess(len(self.page.text(".printed")), 5000)
            self.assertRegex(self.page.text("dd.got"), "^no answer within")

    def test_endless_recursion_is_a_crash(self) -> None:
        again = "return 1 + solution(begin, target, words)"
        for code in (javascript(again), python(again), python(
                f"import sys; sys.setrecursionlimit(10**6); {again}")):
            self.assertEqual(self.check(*code),
                             [("crash", "recursion-too-deep")])
            self.assertEqual(len(self.page.all(".at-fault")), 1)

    def test_ending_python_is_not_taken_for_recursion(self) -> None:
        if self.browser is Firefox:
            self.assertEqual(self.check(*python("exit(0)")), [("crash", "")])
        else:  # Python starts again after each end, so only some cases end it
            right = sample("tests/fixtures/correct/programmers.py")
            self.assertEqual(self.check("s.py", right.replace(
                "    seen = set()",
                "    if begin == 'hit': import os; os._exit(0)\n"
                "    seen = set()")), [("crash", "")])
            self.page.errors()  # Pyodide logs its own end

    def test_python_errors_are_at_their_line(self) -> None:
        for body, verdict in (("return words[99]", "crash"),
                              ("return (]", "build-error")):
            self.assertEqual(self.check(*python(body)), [(verdict, "")])
            self.see(".at-fault", body)

    def test_python_that_needs_more_than_a_browser_is_not_run(self) -> None:
        for body in ("import numpy",
                     "import threading; threading.Thread().start()"):
            self.assertEqual(self.check(*python(body)), [("not-run", "")])

    def test_stop_ends_what_no_limit_can_interrupt(self) -> None:
        name, source = javascript(UNINTERRUPTIBLE)
        self.give(name, source)
        self.page.click("#check")
        self.page.until(lambda: "case" in self.page.text("#progress span"))
        self.assertIn(source, self.page.run(
            "return Object.values(localStorage)"))
        self.page.fill("#to", "card")
        self.assertIn("2 steps", self.page.text("#verdict b"))
        self.page.click("#stop")
        self.assertEqual(wait_for_verdicts(self.page), [])
        self.see("#report, #progress", "Stopped.")

    def test_the_check_goes_on_after_a_worker_is_ended(self) -> None:
        self.assertEqual(self.check(*javascript(
            "if (begin === 'abc' && target === 'cba' && words[0] === 'bca')\n"
            f"    {UNINTERRUPTIBLE}\nreturn 0;"))[0][0], "wrong")
        self.assertIn("The code is also slow", self.page.text("#report"))


class InFirefox(InChromium):
    browser = Firefox


unittest.main()
