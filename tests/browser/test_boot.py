"""Starting a page, and each way in which that can fail."""

import json
import re
import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from harness import chromium
from harness.playing import GAMES
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.runtime import native_compiler
from lanterne.serving.server import Host, Reply, serving

PAGE = "tiny/index.html"
WASM = "pyodide.asm.wasm.packed"
FRENCH_PAGE = """<!doctype html><html data-loading="bar"><head><title>Menu</title></head><body><main>
<form><input aria-label="Nom"><button>Envoyer</button></form><button id="jouer">Jouer</button>
</main></body></html>"""
FRENCH_VIEW = """import js
from pyodide.ffi import create_proxy

def main():
    js.heard = js.Array.new()
    def hear(event):
        event.preventDefault()
        js.heard.push(event.type)
    js.document.forms[0].onsubmit = js.document.querySelector("#jouer").onclick = create_proxy(hear)
"""
# What Chromium's "Don't allow sites to save data" writes in a profile.
BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}
OPEN_A_DATABASE = """new Promise((answer) => {
    const request = indexedDB.open("any");
    request.onsuccess = request.onerror = ({ type }) => answer(type);
})"""


class Faulty(Host):
    """Holds back or spoils the files whose names end in `victim`, and notes all that are asked for."""

    def __init__(self, site, victim, reply=None):
        super().__init__(site, local=False)
        self.victim, self.reply = victim, reply
        self.released = threading.Event()
        self.last_wheel_asked = threading.Event()
        self.asked = []

    def answer(self, target):
        self.asked.append(target)
        if "tiny_view" in target:
            self.last_wheel_asked.set()
        if target.endswith(self.victim) and not self.released.is_set():
            if self.reply:
                return self.reply
            self.released.wait(120)
        return super().answer(target)


@pytest.fixture(scope="module")
def tiny(make_project):
    view = "import js, fractions\ndef main():\n    js.answer = str(fractions.Fraction(84, 2))\n"
    return bundle.as_folder(Project(make_project({"site/tiny/tiny_view/main.py": view})))


@pytest.fixture(scope="module")
def french(make_project):
    files = {
        "game.toml": 'title = "Menu"\nlanguage = "fr"',
        "index.html": FRENCH_PAGE,
        "tiny_view/main.py": FRENCH_VIEW,
    }
    return bundle.as_folder(
        Project(make_project({f"site/tiny/{name}": text for name, text in files.items()}))
    )


def asked_before_ready(page):
    return page.evaluate("""() => {
        const ready = performance.getEntriesByName("lanterne:ready")[0].startTime;
        const files = performance.getEntriesByType("resource");
        return files.filter((file) => file.startTime < ready).map((file) => file.name);
    }""")


def test_a_first_visit_with_site_data_blocked_starts_and_imports_any_standard_module(
    visitor, browser_type, tmp_path, publish, tiny, run_python
):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(BLOCK_SITE_DATA))
    home = publish(tiny, local=False)["http"]
    page = visitor.new_page_in(
        browser_type.launch_persistent_context(tmp_path, **chromium.launch_options()), home
    )
    page.goto(home + PAGE)
    visitor.wait(page)
    assert page.evaluate(OPEN_A_DATABASE) == "error"
    assert page.evaluate("answer") == "42"
    assert not [url for url in asked_before_ready(page) if "library" in url or "snapshot" in url]
    assert run_python(page, "import micropip; micropip.list()['tiny-rules'].source").endswith(".whl")
    unforeseen = """
        import datetime, xml.dom.minidom
        day = datetime.datetime.strptime("1 May 2020", "%d %B %Y")
        ["œ".encode("cp1252").hex(), day.isoformat(), xml.dom.minidom.parseString("<a/>").toxml()]
    """
    assert run_python(page, unforeseen) == ["9c", "2020-05-01T00:00:00", '<?xml version="1.0" ?><a/>']


@pytest.mark.parametrize("slug", [game.slug for game in Project(kit.GAMES).games()])
def test_each_game_starts_on_a_first_visit_without_the_whole_library(visitor, homes, site, slug):
    if f"{slug}/index.html" not in site:
        pytest.skip("left out by LANTERNE_ONLY")
    with serving(Host(site, local=False, prefix="/pages/")) as home:
        address = f"{slug}/index.html{GAMES[slug].route}"
        page = visitor.open(home, address, size=(320, 240), service_workers="block")
        assert not [url for url in asked_before_ready(page) if "library" in url]
        fetched = page.evaluate("performance.getEntriesByType('resource').map((file) => file.name)")
        assert not [url for url in fetched if "library" in url]


def test_two_starts_from_the_snapshot_differ_and_both_know_the_time(visitor, publish, tiny, run_python):
    home = publish(tiny)["file"]
    pages = [visitor.open(home, PAGE, timezone_id="Asia/Tokyo") for _ in range(2)]
    assert all(page.evaluate("lanterneBoot.useSnapshot") for page in pages)
    draws = [run_python(page, "import random, os; [random.random(), os.urandom(8).hex()]") for page in pages]
    assert set(draws[0]).isdisjoint(draws[1])
    facts = """
        import gc, js, time, calendar
        on_time = abs(time.time() - js.Date.now() / 1000) < 60
        [on_time, time.localtime(86400).tm_hour, gc.isenabled(), calendar.isleap(2000), *"œ".encode("cp1252")]
    """
    assert run_python(pages[0], facts) == [True, 9, True, True, 0x9C]


@pytest.mark.parametrize("origin", ["http", "file"])
def test_python_stays_off_the_side_stacks_that_can_crash_chromium(visitor, publish, tiny, run_python, origin):
    page = visitor.open(publish(tiny)[origin], PAGE)
    assert page.evaluate("'promising' in WebAssembly")
    assert run_python(page, "from pyodide.ffi import can_run_sync\ncan_run_sync()") is False


@pytest.mark.parametrize("wasm_gc", [True, False])
def test_the_snapshot_calls_builtins_as_the_browser_allows(visitor, publish, tiny, run_python, wasm_gc):
    spy = """
        const { get } = WebAssembly.Table.prototype;
        window.detours = 0;
        WebAssembly.Table.prototype.get = function (index) {
            detours++;
            return get.call(this, index);
        };
    """
    older_browser = """
        WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
            const needsGc = new TextDecoder().decode(bytes).includes("trampoline_call");
            if (needsGc) throw new WebAssembly.CompileError();
            return new Module(bytes);
        } });
    """
    page = visitor.open(publish(tiny)["file"], PAGE, before=spy if wasm_gc else spy + older_browser)
    calls = """
        import js, math
        before = js.detours
        [sum(map(math.floor, [1.5] * 1000)), js.detours - before >= 1000]
    """
    assert run_python(page, calls) == [1000, not wasm_gc]


def test_unpacked_downloads_are_let_go_once_used(visitor, publish, tiny):
    spy = """
        const { instantiate } = WebAssembly;
        window.unpacked = [];
        const note = ({ buffer }) => unpacked.push(new WeakRef(buffer));
        WebAssembly.instantiate = async (...given) => {
            const instance = await instantiate(...given);
            const { ZSTD_decompress, Py_Version, memory } = instance.exports ?? {};
            if (ZSTD_decompress && !Py_Version) setTimeout(note, 0, memory);
            return instance;
        };
    """
    page = visitor.open(publish(tiny)["file"], PAGE, before=spy)
    page.request_gc()
    assert page.evaluate("unpacked.map((buffer) => Boolean(buffer.deref()))") == [False] * 3


def test_the_policy_refuses_other_origins_and_injected_script(visitor, publish, tiny):
    with serving(elsewhere := Faulty(tiny, "nothing")) as other_origin:
        page = visitor.open(publish(tiny)["http"], PAGE)
        refused = page.evaluate(
            """async (url) => {
                const markup = `<img src="${url}icon.svg" onerror="window.ran = true">`;
                document.body.insertAdjacentHTML("beforeend", markup);
                await new Promise((resume) => document.body.lastChild.addEventListener("error", resume));
                return fetch(url, { mode: "no-cors" }).then(() => false, () => true);
            }""",
            other_origin,
        )
    assert refused and elsewhere.asked == [] and not page.evaluate("window.ran")
    visitor.faults.clear()


def test_all_downloads_start_at_once_the_bar_is_true_and_early_presses_count(visitor, french):
    with serving(host := Faulty(french, WASM)) as home:
        page = visitor.open(home, PAGE, state=None, service_workers="block")
        page.wait_for_function("document.querySelector('progress').value > 0.2")
        assert host.last_wheel_asked.wait(60)
        assert page.evaluate("document.querySelector('progress').value") < 0.4  # Two thirds are held back.
        page.fill("input", "Zoé")
        page.press("input", "Enter")
        page.dblclick("#jouer")
        host.released.set()
        visitor.wait(page)
    assert page.evaluate("heard") == ["submit", "click"]
    assert page.input_value("input") == "Zoé"
    expect(page.locator("#boot-loading")).to_be_hidden()


@pytest.mark.parametrize(
    ("victim", "reply"),
    [
        (WASM, Reply(HTTPStatus.NOT_FOUND)),
        ("stdlib.zip.packed", Reply(HTTPStatus.OK, b"<p>Hotel Wi-Fi</p>")),
    ],
)
def test_a_failed_download_is_named_and_retry_recovers(visitor, french, axe, victim, reply):
    with serving(host := Faulty(french, victim, reply)) as home:
        page = visitor.open(home, PAGE, state="error", size=(320, 568), service_workers="block")
        expect(page.get_by_text("Une partie du jeu n’a pas pu être chargée")).to_be_visible()
        assert victim in page.text_content("#boot-failure pre")
        assert axe(page) == []
        host.released.set()
        with page.expect_navigation():
            page.get_by_role("button", name="Réessayer").click()
        visitor.faults.clear()
        visitor.wait(page)


def test_a_stalled_download_is_not_an_endless_bar(visitor, tiny):
    with serving(host := Faulty(tiny, WASM)) as home:
        page = visitor.new_page(home)
        page.clock.install()
        page.goto(home + PAGE)
        expect(page.get_by_role("progressbar")).to_be_visible()
        for _ in range(200):  # Each piece that does arrive starts the wait again.
            if page.get_attribute("html", "data-state") == "loading":
                page.clock.fast_forward(31_000)
        expect(page.get_by_text("A part of the game could not be loaded")).to_be_visible()
        page.close()
        host.released.set()


def test_a_folder_copied_in_part_says_so(visitor, publish, tiny):
    partial = {name: data for name, data in tiny.items() if not name.endswith("three.mjs.js")}
    page = visitor.open(publish(partial)["file"], PAGE, state="error")
    expect(page.get_by_text("that you copied the whole folder")).to_be_visible()
    page.close()
    visitor.faults.clear()


def test_no_webgl_is_named(visitor, publish, tiny):
    refuse = "HTMLCanvasElement.prototype.getContext = () => null"
    page = visitor.open(publish(tiny)["http"], PAGE, state="error", before=refuse)
    page.keyboard.press("Escape")
    expect(page.get_by_text("does not offer WebGL 2")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_focused()


@pytest.mark.parametrize(
    ("site_name", "ageing", "said"),
    [
        ("tiny", "delete window.DecompressionStream", "This browser is too old"),
        ("tiny", "delete window.WebAssembly", "has WebAssembly turned off"),
        ("french", "delete HTMLElement.prototype.showPopover", "Ce navigateur est trop ancien"),
    ],
)
def test_an_old_browser_is_told_so_and_downloads_nothing(visitor, request, axe, site_name, ageing, said):
    no_dialogs = "delete HTMLDialogElement.prototype.showModal"
    with serving(host := Faulty(request.getfixturevalue(site_name), "nothing")) as home:
        page = visitor.open(home, PAGE, state="error", before=f"{ageing}; {no_dialogs}", size=(320, 568))
        expect(page.get_by_text(said)).to_be_visible()
        expect(page.locator("#boot-failure button")).to_be_hidden()
        assert axe(page) == []
    assert host.asked == [f"/{PAGE}"]


def test_an_exception_shows_the_authors_file_line_and_source_as_text(visitor, publish, make_project):
    rules = 'ANSWER = 42\n\nint("<b>forty-two</b>")\n'
    site = bundle.as_folder(Project(make_project({"pylogic/tiny_rules/__init__.py": rules})))
    page = visitor.open(publish(site)["http"], PAGE, state="error")
    expect(page.get_by_role("heading", name="The game could not start")).to_be_visible()
    shown = page.inner_text("#boot-failure pre")
    assert 'File "site/tiny/tiny_view/main.py", line 2' in shown
    assert 'File "pylogic/tiny_rules/__init__.py", line 3, in <module>\n    int("<b>forty-two</b>")' in shown


def test_the_kit_runs_from_bytecode_and_a_traceback_still_names_its_line(
    visitor, publish, make_project, run_python
):
    view = "from lanterne_stage.dom import find\ndef main():\n    find('#nothing')\n"
    site = bundle.as_folder(Project(make_project({"site/tiny/tiny_view/main.py": view})))
    page = visitor.open(publish(site)["http"], PAGE, state="error")
    assert re.search(
        r"find\('#nothing'\).*dom.py\", line \d+, in find", page.inner_text("#boot-failure pre"), re.S
    )
    loaders = (
        "import sys; [type(sys.modules[m].__loader__).__name__ for m in ('lanterne_stage.dom', 'tiny_view')]"
    )
    assert run_python(page, loaders) == [
        "Precompiled",
        "Precompiled" if native_compiler.find() else "SourceFileLoader",
    ]


def test_a_games_package_may_have_the_name_of_a_standard_one(visitor, publish, make_project):
    files = {
        "site/tiny/game.toml": 'title = "Tiny"\npackages = ["wave"]',
        "pylogic/wave/__init__.py": "HEIGHT = 3",
        "site/tiny/tiny_view/main.py": "import js, wave\ndef main():\n    js.answer = wave.HEIGHT\n",
    }
    page = visitor.open(publish(bundle.as_folder(Project(make_project(files))))["http"], PAGE)
    assert page.evaluate("answer") == 3


def test_an_exception_in_a_bare_callback_stops_a_running_game(visitor, publish, tiny, run_python):
    page = visitor.open(publish(tiny)["http"], PAGE)
    run_python(
        page, "import js, pyodide.ffi; js.setTimeout(pyodide.ffi.create_once_callable(lambda: 1 / 0)); 0"
    )
    expect(page.get_by_role("heading", name="The game had to stop")).to_be_visible()
    assert "ZeroDivisionError" in page.text_content("#boot-failure pre")
    visitor.faults.clear()


def test_a_host_that_mislabels_webassembly_and_a_meddling_extension_do_no_harm(visitor, tiny):
    wasm = next(data for name, data in tiny.items() if name.endswith(WASM))
    meddle = "const error = new Error('an extension'); onload = () => Promise.reject(error)"
    with serving(
        Faulty(tiny, WASM, Reply(HTTPStatus.OK, wasm, {"Content-Type": "application/wasm"}))
    ) as home:
        visitor.open(home, PAGE, before=meddle, service_workers="block")
    assert visitor.faults.pop() == "page error: an extension"


def test_a_browser_that_cannot_compile_the_runtime_is_told_so(visitor, publish, tiny):
    refuse = "WebAssembly.compileStreaming = async () => { throw new Error('unknown opcode'); }"
    page = visitor.open(publish(tiny)["http"], PAGE, state="error", before=refuse)
    assert "unknown opcode" in page.text_content("#boot-failure pre")
