"""WebKitGTK, Safari's engine, behind as much of Playwright's interface as the tests use.

Its WebDriver has no touch screen, so a mouse stands in for one finger. A test that needs
more than that is skipped where it first asks.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from types import SimpleNamespace

import pytest

# Its window cannot be as narrow as a phone, so everything in it is magnified.
_ZOOM = 2
_ENTER = "\ue007"
_EVALUATE = """const [argument, done] = arguments;
Promise.resolve()
    .then(() => { const value = (%s); return value instanceof Function ? value(argument) : value; })
    .then((value) => done({ json: JSON.stringify(value ?? null) }), (e) => done({ thrown: `${e}` }))
"""
_WATCH = """() => {
    window.troubles = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (e) => troubles.push(`${e.message ?? e.reason ?? e.blockedURI}`));
}"""
_FIND = """((selector) => {
    const all = (css) => [...document.querySelectorAll(css)];
    if (selector.endsWith(":visible"))
        return all(selector.slice(0, -8)).filter((node) => node.checkVisibility());
    // With no window manager the window never has the focus, so nothing matches :focus.
    if (selector.endsWith(":focus"))
        return all(selector.slice(0, -6)).filter((node) => node === document.activeElement);
    if (!selector.startsWith("text=")) {
        const [css, ...texts] = selector.split(/:has-text\\('(.*?)'\\)/);
        return all(css).filter((node) => texts.every((text) => node.textContent.includes(text)));
    }
    const text = selector.slice(5);
    const has = ({ textContent }) =>
        text[0] === "/" ? RegExp(text.slice(1, -1)).test(textContent) : textContent.includes(text);
    return all("body *").filter((node) => has(node) && ![...node.children].some(has));
})"""


def _until(condition):
    deadline = monotonic() + 60
    while not condition():
        assert monotonic() < deadline, "WebKit never got there"
        sleep(0.05)


@contextmanager
def webkit():
    assert shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "see docs/platforms.md"
    with ExitStack() as contexts:
        yield SimpleNamespace(new_context=lambda **how: contexts.enter_context(_context(**how)))


@contextmanager
def _context(locale, viewport=None, **_touch):
    """A driver serves one session, so each phone has a driver of its own."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        # The browser's language is its locale's name, and the locale need not be installed.
        name = locale.replace("-", "_") + ".UTF-8"
        (folder / name).symlink_to("/usr/lib/locale/C.utf8")
        settings = {"LOCPATH": str(folder), "LC_ALL": name, "GDK_DPI_SCALE": str(_ZOOM)}
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        screen = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1800x2200x24"
        driver = subprocess.Popen(
            [*screen, "WebKitWebDriver", f"--port={port}"],
            env=os.environ | settings | {"TMPDIR": str(folder), "no_proxy": "127.0.0.1"},
            start_new_session=True,
        )
        stack.callback(driver.wait)
        stack.callback(os.killpg, driver.pid, signal.SIGTERM)
        page = Page(port)
        if viewport:
            page.set_viewport_size(viewport)

        def close():
            page.report()
            stack.close()

        yield SimpleNamespace(
            new_page=lambda: page, new_cdp_session=Finger, close=close, clock=page.clock
        )


class Page:
    clock = SimpleNamespace(install=lambda: pytest.skip("WebDriver cannot stop the clock"))

    def __init__(self, port):
        self._port, self._session, self._scripts, self._listeners = port, "", [], {}
        self.touchscreen, self.keyboard = Finger(self), Keyboard(self)
        _until(self._driver_is_ready)
        self._session = "/session/" + self.call("/session", capabilities={})["sessionId"]
        self.call("/timeouts", script=600_000)

    def _driver_is_ready(self):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
            return True

    def call(self, path, **fields):
        connection = HTTPConnection("127.0.0.1", self._port)
        try:
            connection.request("POST", self._session + path, json.dumps(fields))
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        finally:
            connection.close()
        assert answer.status == 200, value
        return value

    def evaluate(self, expression, argument=None):
        result = self.call("/execute/async", script=_EVALUATE % expression, args=[argument])
        assert "thrown" not in result, result["thrown"]
        return json.loads(result["json"])

    def wait_for_function(self, expression):
        _until(lambda: self.evaluate(f"() => Boolean(({expression})())"))

    def wait_for_selector(self, selector):
        _until(self.locator(selector).is_visible)

    def on(self, event, listener):
        self._listeners[event] = listener

    def report(self):
        """WebDriver sends no events, so what has happened is asked for."""
        for trouble in self.evaluate("window.troubles?.splice(0) ?? []"):
            self._listeners["pageerror"](trouble)
        if listener := self._listeners.get("request"):
            for url in self.evaluate('performance.getEntriesByType("resource").map((r) => r.name)'):
                listener(SimpleNamespace(url=url))

    def add_init_script(self, path):
        """It runs only once the page has loaded."""
        self._scripts.append(path.read_text("utf-8"))

    def goto(self, url):
        self.call("/url", url=url)
        self._loaded()

    def reload(self):
        self.report()
        self.call("/refresh")
        self._loaded()

    def _loaded(self):
        self.evaluate(_WATCH)
        for script in self._scripts:
            self.call("/execute/sync", script=script, args=[])

    def set_viewport_size(self, size):
        wide, high = size["width"], size["height"]

        def fits():
            bar = self.evaluate(f"outerHeight - {_ZOOM} * innerHeight")
            self.call("/window/rect", width=_ZOOM * wide, height=_ZOOM * high + bar)
            return self.evaluate("[innerWidth, innerHeight]") == [wide, high]

        _until(fits)
        # The page is told of its new size only with its next frame.
        self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def locator(self, selector):
        return Locator(self, f"{_FIND}({json.dumps(selector)})")

    def get_by_label(self, label):
        return self.locator(f'[aria-label="{label}"]')

    def inner_text(self, selector):
        return self.locator(selector).inner_text()

    def inner_html(self, selector):
        return self.locator(selector).inner_html()

    def get_attribute(self, selector, name):
        return self.locator(selector).evaluate(f"(node) => node.getAttribute('{name}')")

    def title(self):
        return self.evaluate("document.title")

    def emulate_media(self, **_features):
        pytest.skip("WebDriver cannot emulate reduced motion")


class Locator:
    def __init__(self, page, nodes):
        self._page, self._nodes, self.first = page, nodes, self

    def locator(self, selector):
        inner = f"(node) => [...node.querySelectorAll({json.dumps(selector)})]"
        return Locator(self._page, f"{self._nodes}.slice(0, 1).flatMap({inner})")

    def evaluate_all(self, function):
        return self._page.evaluate(f"({function})({self._nodes})")

    def evaluate(self, function):
        return self._page.evaluate(f"({function})({self._nodes}[0])")

    def count(self):
        return self.evaluate_all("(nodes) => nodes.length")

    def is_visible(self):
        return self.evaluate("(node) => node?.checkVisibility()")

    def inner_text(self):
        return self.evaluate("(node) => node.innerText")

    def inner_html(self):
        return self.evaluate("(node) => node.innerHTML")

    def bounding_box(self):
        return self.evaluate("(node) => node.getBoundingClientRect()")

    def tap(self):
        box = self.bounding_box()
        self._page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def fill(self, text):
        self.evaluate(f"(node) => {{ node.focus(); node.value = {json.dumps(text)}; }}")

    def press(self, key):
        self._page.keyboard.press(key)


class Keyboard:
    def __init__(self, page):
        self._page = page

    def insert_text(self, text):
        self._page.evaluate('(text) => document.execCommand("insertText", false, text)', text)

    def press(self, key):
        assert key == "Enter"
        strokes = [{"type": kind, "value": _ENTER} for kind in ("keyDown", "keyUp")]
        self._page.call("/actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])


class Finger:
    _DOWN, _UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))

    def __init__(self, page):
        self._page = page

    def tap(self, x, y):
        self._do(self._move(x, y), self._DOWN, self._UP)

    def send(self, _method, touch):
        """Chromium's Input.dispatchTouchEvent."""
        if len(touch["touchPoints"]) > 1:
            pytest.skip("WebDriver has only one finger")
        moves = [self._move(point["x"], point["y"]) for point in touch["touchPoints"]]
        presses = {"touchStart": [self._DOWN], "touchMove": [], "touchEnd": [self._UP]}
        self._do(*moves, *presses[touch["type"]])

    def _move(self, x, y):
        return {"type": "pointerMove", "x": round(_ZOOM * x), "y": round(_ZOOM * y)}

    def _do(self, *steps):
        self._page.call("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])
        self._page.report()
