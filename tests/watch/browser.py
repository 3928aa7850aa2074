"""A headless Chromium or Firefox, driven as a person would drive it."""
import os
import shutil
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

DESKTOP, PHONE = (1280, 720), (390, 720)


class Browser:
    """Chromium."""

    def __init__(self, language="en"):
        self.driver = self.start(language)

    def start(self, language):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run",
                     "disable-background-networking", "disable-sync",
                     "disable-component-update", f"accept-lang={language}"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        options.add_experimental_option(
            "prefs", {"download.default_directory": os.getcwd()})
        return webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options)

    def open(self, page, address="", size=DESKTOP, dark=False, still=True):
        """`still` asks for reduced motion, so that nothing plays by itself."""
        self.emulate(size, dark, still)
        self.driver.get("about:blank")
        self.driver.get(f"{Path(page).resolve().as_uri()}#{address}")
        self.settle()

    def emulate(self, size, dark, still):
        self.command("Emulation.setDeviceMetricsOverride", width=size[0],
                     height=size[1], deviceScaleFactor=1, mobile=size == PHONE)
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme",
             "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion",
             "value": "reduce" if still else "no-preference"}])

    def command(self, name, **arguments):
        return self.driver.execute_cdp_cmd(name, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition):
        deadline = time.monotonic() + 180
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.01)

    def wait_for(self, selector):
        """It does not poll, which would slow down what it waits for."""
        self.driver.set_script_timeout(300)
        self.driver.execute_async_script("""const [selector, done] = arguments;
            const look = () => document.querySelector(selector)
                ? done() : setTimeout(look, 20);
            look()""", selector)

    def settle(self):
        self.until(lambda: not self.all("main[aria-busy=true]"))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """Of the elements that are displayed."""
        return self.run("""return [...document.querySelectorAll(arguments[0])]
            .filter(each => each.checkVisibility())
            .map(each => each.textContent.trim())""", selector)

    def text(self, selector):
        [only] = self.texts(selector)
        return only

    def value(self, selector):
        return self.one(selector).get_property("value")

    def click(self, selector):
        self.one(selector).click()
        self.settle()

    def tap(self, selector):
        x, y = self.run("""const it = document.querySelector(arguments[0]);
            it.scrollIntoView({block: 'center'});
            const {x, y, width, height} = it.getBoundingClientRect();
            return [x + width / 2, y + height / 2]""", selector)
        finger = [{"x": x, "y": y}]
        for kind, points in ("touchStart", finger), ("touchEnd", []):
            self.command("Input.dispatchTouchEvent", type=kind,
                         touchPoints=points)
        self.settle()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def fill(self, selector, text):
        """Replaces a field's text in one go, as pasting does."""
        self.run("arguments[0].focus(); arguments[0].select()",
                 self.one(selector))
        if text:
            self.insert(text)
        else:
            self.press(Keys.BACKSPACE)
        self.settle()

    def insert(self, text):
        self.command("Input.insertText", text=text)

    def hold(self, modifier, *keys):
        ActionChains(self.driver).key_down(modifier).send_keys(*keys).key_up(
            modifier).perform()

    def copy(self, text):
        """Puts it on the clipboard, and leaves the focus where it was."""
        self.run("""window.focused = document.activeElement;
            window.copied = document.createElement('textarea');
            document.body.append(copied);
            copied.value = arguments[0];
            copied.focus({preventScroll: true});
            copied.select()""", text)
        self.hold(Keys.CONTROL, "c")
        self.run("copied.remove(); focused.focus()")

    def tab_to(self, selector):
        """Only the Tab key moves the focus, with Esc to leave the editor."""
        ahead = self.run("""return document.activeElement
            .compareDocumentPosition(document.querySelector(arguments[0]))
            & Node.DOCUMENT_POSITION_FOLLOWING""", selector)
        for _ in range(80):
            if self.run("return document.activeElement.matches(arguments[0])",
                        selector):
                return
            keys = ActionChains(self.driver).send_keys(Keys.ESCAPE)
            if not ahead:
                keys.key_down(Keys.SHIFT)
            keys.send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        raise AssertionError(f"Tab never reaches {selector}")

    def drop(self, name, text, on="body"):
        self.run("""const files = new DataTransfer();
            files.items.add(new File([arguments[1]], arguments[0]));
            const event = new Event('drop', {bubbles: true, cancelable: true});
            event.dataTransfer = files;
            document.querySelector(arguments[2]).dispatchEvent(event)""",
                 name, text, on)

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def layout_faults(self, size):
        script = Path(__file__).with_name("layout_faults.js").read_text()
        return self.run(f"{script}; return layoutFaults(...arguments)",
                        *size, size == DESKTOP)


class Firefox(Browser):
    """It always asks for reduced motion, and has no touch."""

    def start(self, language):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        # Its window is otherwise too wide for a phone.
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        style = Path(self.profile.name, "chrome", "userChrome.css")
        style.parent.mkdir()
        style.write_text(":root { min-width: 0 !important } "
                         "#navigator-toolbox { display: none }")
        for argument in "--headless", "--profile", self.profile.name:
            options.add_argument(argument)
        own_style = "toolkit.legacyUserProfileCustomizations.stylesheets"
        for name, value in ((own_style, True),
                            ("security.fileuri.strict_origin_policy", True),
                            ("intl.accept_languages", language),
                            ("ui.prefersReducedMotion", 1),
                            ("network.dns.disabled", True),
                            ("browser.download.folderList", 2),
                            ("browser.download.dir", os.getcwd())):
            options.set_preference(name, value)
        service = webdriver.firefox.service.Service(
            shutil.which("geckodriver"), log_path=os.devnull)
        return webdriver.Firefox(service=service, options=options)

    def emulate(self, size, dark, still):
        self.driver.get("about:blank")
        frame = self.run(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(size[0] + frame[0], size[1] + frame[1])

    def insert(self, text):
        self.run("document.execCommand('insertText', false, arguments[0])",
                 text)

    def open(self, *arguments, **options):
        super().open(*arguments, **options)
        self.run("""window.errors = [];
            for (const kind of ['error', 'unhandledrejection'])
                addEventListener(kind, event =>
                    errors.push(String(event.message ?? event.reason)))""")

    def errors(self):
        return self.run("return window.errors?.splice(0) ?? []")
