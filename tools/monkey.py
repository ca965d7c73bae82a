"""A seeded monkey: it presses, clicks, touches, types, resizes, hides the tab and goes back and forth."""

from collections import Counter
from random import Random

from playwright.sync_api import Page

KEYS = [*"wwwasdeqfcrz1", "Space", "Shift", "ArrowUp", "ArrowLeft", "Enter", "Tab", "Escape", "Delete"]
SHORTCUTS = ["Control+z", "Control+y", "Control+d", "Control+a", "Shift+Tab"]
MARKUP = "<img src=x onerror=alert(1) id=injected>"
TEXTS = [
    MARKUP,
    "Créateur_1",
    "Kevko044",
    "  ÎLE ",
    "un parcours de lave",
    "aide",
    "-1e999",
    "'\"\\{0}%s",
    "🙂" * 70,
    "",
]
SIZES = [(320, 568), (844, 390), (480, 270), (768, 600), (1000, 400)]

# The middle of something on top that can be pressed, less what would leave the page.
PICK = """([selector, luck]) => {
  const leaves = (thing) => thing.matches("a:not([href^='#']), .stage-debug *");
  const things = [...document.querySelectorAll(selector)].filter((it) => !leaves(it) && it.checkVisibility());
  while (things.length) {
    const [thing] = things.splice(Math.floor(luck * things.length), 1);
    if (document.querySelector("dialog:modal") && !thing.closest("dialog:modal")) continue;
    thing.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = thing.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
    if (thing.contains(document.elementFromPoint(...middle))) return middle;
  }
}"""
# Keys and stray presses reach these too. Online play is only tried where there is no network.
STAY_HERE = """() => {
  for (const button of document.querySelectorAll("[data-connects]")) button.disabled = true;
  for (const link of document.querySelectorAll("a:not([href^='#'])")) link.inert = true;
}"""
TROUBLE = """() => {
  if (document.querySelector("#injected")) return "Typed markup became an element.";
  const failed = document.documentElement.dataset.state === "error";
  return failed && document.querySelector("#boot-failure pre").textContent;
}"""
HAS_STARTED = "['ready', 'error'].includes(document.documentElement.dataset.state)"
HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
STEP_IN_PAGE = """(way) => {
  const entry = navigation.entries()[navigation.currentEntry.index + way];
  if (entry?.sameDocument) history.go(way);
  return Boolean(entry?.sameDocument);
}"""


class Monkey:
    """With `launcher`, it also leaves for that address and comes back through the browser's cache."""

    def __init__(self, page: Page, seed: int, launcher: str | None = None) -> None:
        self._page, self._rng, self.launcher = page, Random(seed), launcher
        self._session = page.context.new_cdp_session(page)
        self.done: Counter[str] = Counter()
        page.on(
            "filechooser",
            lambda chooser: chooser.set_files({"name": "x.json", "mimeType": "", "buffer": MARKUP.encode()}),
        )

    def act(self) -> None:
        habits = {
            self.press: 8,
            self.click: 10,
            self.drag: 3,
            self.touch: 3,
            self.type: 3,
            self.resize: 1,
            self.hide: 1,
            self.travel: 1,
        }
        [habit] = self._rng.choices(list(habits), list(habits.values()))
        self._page.evaluate(STAY_HERE)
        habit()
        self.done[habit.__name__] += 1
        self._page.evaluate("new Promise(requestAnimationFrame)")
        if trouble := self._page.evaluate(TROUBLE):
            raise AssertionError(f"At act {self.done.total()} ({habit.__name__}): {trouble}")

    def press(self) -> None:
        keyboard = self._page.keyboard
        if self._rng.random() < 0.15:
            keyboard.press(self._rng.choice(SHORTCUTS))
        else:
            self._rng.choice((keyboard.down, keyboard.press, keyboard.up))(self._rng.choice(KEYS))

    def click(self) -> None:
        self._click_on("button, a, summary, label, input:not([type=color])")

    def type(self) -> None:
        if self._click_on(
            "textarea, input:is([type=text], [type=search], [type=password], [type=number], :not([type]))"
        ):
            self._page.keyboard.insert_text(self._rng.choice(TEXTS))
            self._page.keyboard.press("Enter")

    def drag(self) -> None:
        mouse = self._page.mouse
        mouse.move(*self._somewhere())
        mouse.down()
        if self._rng.random() < 0.5:
            mouse.move(*self._somewhere(), steps=2)
        mouse.up()
        mouse.wheel(0, self._rng.randint(-200, 200))

    def touch(self) -> None:
        fingers = range(self._rng.randint(1, 3))
        for kind in ("touchStart", "touchMove", self._rng.choice(("touchEnd", "touchCancel"))):
            places = [self._somewhere() for _ in fingers] if kind in ("touchStart", "touchMove") else []
            points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(places)]
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def resize(self) -> None:
        width, height = self._rng.choice(SIZES)
        self._page.set_viewport_size({"width": width, "height": height})

    def hide(self) -> None:
        for hidden in (True, False):
            self._page.evaluate(HIDE, hidden)

    def travel(self) -> None:
        way = self._rng.choice((-1, 1))
        if not self._page.evaluate(STEP_IN_PAGE, way) and self.launcher and self._rng.random() < 0.3:
            self._page.goto(self.launcher)
            self._page.go_back(wait_until="commit")
            # The browser may have dropped it from that cache.
            self._page.wait_for_function(HAS_STARTED, polling=100)

    def _click_on(self, selector: str) -> bool:
        if middle := self._page.evaluate(PICK, [selector, self._rng.random()]):
            self._page.mouse.click(*middle)
        return bool(middle)

    def _somewhere(self) -> tuple[float, float]:
        size = self._page.viewport_size
        assert size is not None
        return self._rng.random() * size["width"], self._rng.random() * size["height"]
