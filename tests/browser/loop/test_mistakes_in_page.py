"""What a built page says of an author's mistakes, and of desktop Python."""

import ast
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.playing import SPARE_THE_GPU
from lanterne.building import bundle
from lanterne.project import OneFileGames, Project

CASES = Path(__file__).with_name("cases.py").read_text(encoding="utf-8")
MAIN = "site/tiny/tiny_view/main.py"
NO_PIXELS = f"{SPARE_THE_GPU}; window.spareTheGpu = true;"
REPORT_ALL = """
from lanterne_stage.browser import boot
from lanterne_stage import extras
from tiny_view import main
mistakes, reports = await extras.load("mistakes", boot.files.mistakes), {}
for name, case in vars(main).items():
    if name.startswith("case_"):
        try:
            case()
        except BaseException as error:
            reports[name] = mistakes.report(error)
        main.stage.view = None  # It may be too broken to close.
reports
"""
QUITTING = """import sys
from lanterne import Game
class Quit(Game):
    def update(self):
        sys.exit(3)
"""
LOOPING = """
import asyncio, js

async def main():
    js.turns = 0
    js.document.body.addEventListener("click", lambda event: None)
    while True:
        await asyncio.sleep(0.05)
        js.turns += 1

if __name__ == "__main__":
    raise SystemExit
asyncio.run(main())
"""


def line_to_blame(case):
    lines = list(enumerate(CASES.splitlines(), 1))
    own = [number for number, line in lines[case.lineno : case.end_lineno] if line.endswith("# here")]
    return (own or [number for number, line in lines if line.endswith(f"# here: {case.name[5:]}")])[0]


def test_each_mistake_names_its_line_and_says_what_to_write(visitor, publish, make_project, run_python):
    site = bundle.as_folder(Project(make_project({MAIN: CASES, "site/tiny/assets/level.txt": "1"})))
    page = visitor.new_page(home := publish(site)["http"])
    asked, questions = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept("Léa")))
    page.add_init_script(NO_PIXELS)
    page.goto(home + "tiny/index.html")
    visitor.wait(page)
    works = run_python(page, "from tiny_view import main; main.works()")
    assert works == ["ff0000", 2, [0, 1], 42, "Léa", 7, "ok"] and questions == ["Your name? "]
    assert not [url for url in asked if "mistakes" in url or ".dev" in url]
    assert run_python(page, "import importlib.util as u; u.find_spec('lanterne_stage.dev') is None")
    assert visitor.faults == []

    reports, wrong = run_python(page, REPORT_ALL), []
    for case in ast.parse(CASES).body:
        if isinstance(case, ast.FunctionDef) and case.name.startswith("case_"):
            report = reports.get(case.name, "Nothing was raised.")
            wanted = [f'"{MAIN}", line {line_to_blame(case)},', *ast.get_docstring(case).splitlines()]
            if re.search(r"(?i)pyodide|micropip|proxy was", report) or not all(w in report for w in wanted):
                wrong.append(f"{case.name} should say {wanted}:\n{report}")
    assert not wrong, "\n".join(wrong)
    visitor.excuse("Content Security Policy")  # It stopped the socket.
    visitor.excuse("THREE.WebGLProgram")


def test_a_main_that_loops_lifts_the_loading_screen_and_a_lent_function_is_explained(
    visitor, publish, make_project
):
    site = bundle.as_single_files(Project(make_project({MAIN: LOOPING})))
    page = visitor.open(publish(site)["file"], "tiny.html")
    page.wait_for_function(f"turns > {page.evaluate('turns')}")
    page.evaluate("document.body.click()")
    expect(page.locator("#boot-failure pre")).to_contain_text(f'"{MAIN}", line 6, in main')
    expect(page.locator("#boot-failure pre")).to_contain_text("self.scope.listen(")
    visitor.excuse("borrowed proxy")


@pytest.mark.parametrize("reachable", [True, False])
def test_a_one_file_game_is_advised_in_its_own_terms_or_else_gets_the_plain_error(
    visitor, publish, tmp_path, reachable
):
    (tmp_path / "quit.py").write_text(QUITTING)
    site = bundle.as_folder(OneFileGames.of([tmp_path / "quit.py"]))
    kept = {name: content for name, content in site.items() if reachable or "mistakes" not in name}
    page = visitor.open(publish(kept)["file"], "quit/index.html", state=None, before=NO_PIXELS)
    expect(page.locator("#boot-failure pre")).to_contain_text('File "quit.py", line 5, in update')
    expect(page.locator("#boot-failure pre")).to_contain_text(
        'self.menu("Game' if reachable else "SystemExit: 3"
    )
    visitor.excuse("ERR_FILE_NOT_FOUND")


def test_a_misspelt_file_is_traced_to_the_line_that_names_it(visitor, publish, tmp_path):
    (tmp_path / "typo.py").write_text(QUITTING.replace("sys.exit(3)", 'self.add("rokc.glb")'))
    site = bundle.as_folder(OneFileGames.of([tmp_path / "typo.py"]))
    page = visitor.open(publish(site)["file"], "typo/index.html", state=None, before=NO_PIXELS)
    details = page.locator("#boot-failure pre")
    expect(details).to_contain_text('File "typo.py", line 5, in update')
    expect(details).to_contain_text("There is no rokc.glb")
    expect(details).not_to_contain_text("lanterne_stage")
