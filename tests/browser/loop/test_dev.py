"""`dev` with a real page: the terminal, the prompt, warnings, and the author's place across saves."""

from contextlib import contextmanager

from playwright.sync_api import expect

from harness.playing import HAND_CRANK, SPARE_THE_GPU
from lanterne.project import OneFileGames, Project
from lanterne.serving.dev import DevHost
from lanterne.serving.server import serving

NO_PIXELS = f"{HAND_CRANK}{SPARE_THE_GPU}; window.spareTheGpu = true;"
HURRIED_CLOCK = """{
  const now = performance.now.bind(performance), from = now();
  performance.now = () => from + (now() - from) * 100;
}"""
GAME = """
from lanterne import Button, Game

GAIN = 1


class Counter(Game):
    seat_count = 2
    tap = Button("space")

    def setup(self):
        self.count = 0
        self.add("box", colour="red", tag="crate")

    def update(self):
        if self.tap[0].pressed:
            self.count += GAIN
            print("count", self.count)
            self.save()

    def bot(self, seat):
        return {}
"""
VIEW = """
from lanterne_core.rules import Rules
from lanterne_stage import THREE, Stage, View


class Game(Rules):
    def __init__(self, rng):
        self.steps, self.stop_at, self.chatty = 0, -1, False

    def step(self, intent):
        self.steps += 1
        if self.chatty:
            print("step", self.steps)
        if self.steps == self.stop_at:
            secret = self.steps * 2
            breakpoint()


class GameView(View):
    def __init__(self, stage, game):
        super().__init__(stage)
        print("héllo \\x1b]0;title\\x07")
        self.cube = THREE.Mesh.new(THREE.BoxGeometry.new(), THREE.MeshBasicMaterial.new(colour="red"))
        self.cube.castshadow = True
        self.scene.add(self.cube)

    def Draw(self, blend, seconds):
        pass


def main():
    Stage(Game, GameView).play()
"""
SAVING = """
from lanterne_core.records import Format
from lanterne_core.rules import Rules, Saved
from lanterne_stage import Stage, View

SAVE = Format(version=1, parse=dict)


class Game(Rules):
    steps: Saved[int]

    def __init__(self, rng):
        self.steps = 0

    def step(self, intent):
        self.steps += 1


def main():
    stage = Stage(Game, lambda stage, game: View(stage))
    stage.play()
    if save := stage.records.read("save", SAVE):
        stage.restore(save)
"""


class Author:
    """Has a terminal and a page."""

    def __init__(self, host, page, visitor, capsys):
        self.host, self.page, self.visitor, self.capsys = host, page, visitor, capsys
        self.terminal = ""

    def read(self):
        self.terminal += (news := "".join(self.capsys.readouterr()))
        return news

    def ask(self, source):
        """Gives what is printed in answer."""
        for each in ("pass", source):  # The first is answered after all that the page had yet to send.
            assert self.host.pages.ask(self.host.pages.front(30), each, 60)
            answer = self.read().strip()
        return answer

    def sees(self, words):
        """Whether the terminal has them, once the page has sent all that it had."""
        self.ask("pass")
        return words in self.terminal

    def after_reload(self, action, state="ready"):
        with self.page.expect_event("load"):
            action()
        self.visitor.wait(self.page, state)

    def edit(self, path, old, new, state="ready"):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        self.after_reload(self.host.rebuild, state)

    def tap(self):
        self.page.keyboard.press("Space")
        self.page.evaluate("crank(5)")


@contextmanager
def developing(project, path, visitor, capsys):
    host = DevHost(project)
    host.rebuild()
    with serving(host) as home:
        page = visitor.open(home, path, before=NO_PIXELS)
        yield Author(host, page, visitor, capsys)
        page.close()


def test_the_terminal_hears_the_page_and_prompts_into_it(visitor, make_project, capsys):
    root = make_project({"site/tiny/tiny_view/main.py": VIEW})
    with developing(Project(root), "tiny/index.html", visitor, capsys) as author:
        page, panel = author.page, author.page.locator("#lanterne-dev")
        for words in ("spells it `color`", "main.py, line 23:", "Did you mean `castShadow`", "mean `draw`"):
            expect(panel).to_contain_text(words)
            assert author.sees(words)
        assert author.sees("héllo \\x1b]0;title\\x07")
        visitor.excuse("'colour' is not a property")

        page.evaluate("crank(4)")
        steps = int(author.ask("game.steps"))
        assert (
            author.ask("import asyncio\nfor n in range(2):\n    print(await asyncio.sleep(0, n))") == "0\n1"
        )
        assert author.ask("[n + each for each in range(2)], type(view).__name__") == "([1, 2], 'GameView')"
        assert author.ask("view.cube.position") == "{x: 0, y: 0, z: 0}"
        assert "`view.cube.position.set(1, 2, 3)`" in author.ask("view.cube.position = 1, 2, 3")

        author.ask("view.cube.position.y = float('nan')")
        expect(panel).to_contain_text("has a position that is not a number")

        author.ask("game.stop_at = game.steps + 3")
        page.evaluate("crank(4, 100)")
        expect(panel).to_contain_text("Breakpoint at site/tiny/tiny_view/main.py, line 16")
        assert author.ask("secret, self.steps") == str(((steps + 3) * 2, steps + 3))
        author.ask("c")
        author.ask("game.chatty = True")
        page.evaluate("crank(200, 250)")
        last = author.ask("game.chatty = False; game.steps")
        assert int(last) > 2500 and author.sees(f"step {last}\n") and author.sees("lines left out")
        assert author.terminal.count("\n") < 700

        page.evaluate(HURRIED_CLOCK)
        assert "Does a loop never end?" in author.ask("while True: pass")
        author.ask("game.steps = None")
        page.evaluate("crank(2)")
        expect(page.locator("html")).to_have_attribute("data-state", "error")
        assert author.sees('main.py", line 11, in step\n    self.steps += 1')
        assert author.ask("self is game") == "True"


def test_a_save_keeps_the_place_and_leaves_the_real_save_alone(visitor, tmp_path, capsys):
    (path := tmp_path / "counter.py").write_text(GAME)
    with developing(OneFileGames.of([path]), "counter/index.html", visitor, capsys) as author:
        page, stored = author.page, "JSON.stringify({ ...localStorage })"
        page.get_by_role("button", name="1 player").click()
        page.evaluate("crank(2)")
        author.tap()
        author.tap()
        real = page.evaluate(stored)
        assert "count" in real

        author.edit(path, "self.count += GAIN", "self.count += GIAN", state="error")
        expect(page.locator("#lanterne-dev")).to_contain_text("Your place is still kept")
        details = page.locator("#boot-failure pre")
        assert page.locator("#lanterne-dev").bounding_box()["y"] < 20 < details.bounding_box()["y"]
        path.write_text(GAME.replace("GAIN = 1", "GAIN = 10"))
        author.edit(path, '"red"', '"blue"')
        expect(page.locator("#lanterne-dev")).to_contain_text("Kept your place")
        expect(page.locator("#things-start")).to_be_hidden()
        assert author.ask("game.count, game.all('crate')[0].colour") == "(20, 'blue')"
        assert not author.sees("count 10")
        author.tap()
        expect(page.locator("#lanterne-dev")).to_contain_text("Not stored")
        assert author.sees("count 30") and page.evaluate(stored) == real

        slow = (
            "self.count += GAIN; __import__('lanterne_stage.dev.place').dev.place.perf_counter = lambda: 1e12"
        )
        page.evaluate("crank(30)")
        author.edit(path, "self.count += GAIN", slow)
        expect(page.locator("#lanterne-dev")).to_contain_text("from a save")
        assert author.ask("game.count") == "30"

        author.edit(path, "tap", "hit")  # The save is all that is replayed now, and still fits.
        author.after_reload(lambda: page.keyboard.press("F2"))
        page.get_by_role("button", name="Continue").click()
        assert author.ask("game.count") == "2"
        author.tap()
        author.edit(path, "hit", "knock")
        expect(page.locator("#lanterne-dev")).to_contain_text("Could not keep your place")


def test_the_place_outlasts_a_view_that_failed_and_a_main_that_restores(visitor, make_project, capsys):
    root = make_project({"site/tiny/tiny_view/main.py": SAVING})
    path = root / "site/tiny/tiny_view/main.py"
    with developing(Project(root), "tiny/index.html", visitor, capsys) as author:
        author.edit(path, "View(stage)", "Veiw(stage)", state="error")
        author.edit(path, "Veiw", "View")
        assert not author.sees("Could not keep")

        author.page.evaluate("crank(5)")
        saved = author.ask("stage.records.write('save', SAVE, stage.save()) and game.steps")
        author.page.evaluate("crank(20)")
        played = author.ask("game.steps")
        author.edit(path, "def main():", "def main():  # Edited.")
        assert author.ask("game.steps") == played != saved

        author.after_reload(lambda: author.page.keyboard.press("F2"))
        assert author.ask("game.steps") == saved
