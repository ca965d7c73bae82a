"""The start-up baseline: the same games on PyScript, Pyodide and micropip as they are published."""

import hashlib
import io
import json
import re
from zipfile import ZipFile

from lanterne import kit, runtime
from lanterne.errors import read_text
from lanterne.files import Site

PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
GLUE = re.compile(r'^import "\.\./(.*)";$', flags=re.M)
SCRIPT = re.compile(r"<script\b([^>]*)>(.*?)</script>", flags=re.S)
# The least that the stage needs from lanterne_stage/boot.
BOOT = """
window.lanterneBoot = {
  game: CONFIG.game,
  assets: CONFIG.assets,
  keptCode: { earlier: undefined, keep() {} },
  modules: {},
  libraries: {},
  ready() { performance.mark("lanterne:ready"); document.documentElement.dataset.state = "ready"; },
  files: {},
  fail(cause, detail) { console.error(detail); document.documentElement.dataset.state = "error"; },
};
onerror = onunhandledrejection = (event) => lanterneBoot.fail("python", event.reason ?? event);
"""
# What PyScript imports as THREE. A module that exports `then` may answer with another object.
THREE = """
const at = (path) => new URL(path, location).href;
lanterneBoot.modules.three = await import(at(CONFIG.files.three));
for (const [name, { script, wasm }] of Object.entries(CONFIG.libraries)) {
  if (!(script in CONFIG.sizes)) continue;
  const library = (lanterneBoot.libraries[name] = (await import(at(script))).default);
  if (wasm) await library.start(await (await fetch(wasm)).arrayBuffer());
}
export const then = (answer) => answer(lanterneBoot.modules.three);
"""
EMPTY_PAGE = "stock/empty.html"
EMPTY_WHEEL = "empty-1.0-py3-none-any.whl"
EMPTY_WHEEL_FILES = {
    "empty/__init__.py": "",
    "empty-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: empty\nVersion: 1.0\n",
    "empty-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "empty-1.0.dist-info/RECORD": "",
}
ONLY_A_FIRST_LINE = """
import js; js.performance.mark("lanterne:python")
js.document.documentElement.dataset.state = "ready"
"""


def add_pages(site: Site, from_source: Site, slugs: list[str]) -> None:
    """Writes <slug>/stock.html beside each game's page, with the same markup, fonts, wheels and Three.js.

    `EMPTY_PAGE` only installs an empty wheel.
    `from_source` is the site built with no bytecode, which alone has the kit's wheels.
    """
    packages = kit.VENDOR / "node_modules"
    for path in (packages / "@pyscript/core/dist").glob("*.js"):
        site[f"stock/pyscript/{path.name}"] = path.read_bytes()
    for name in PYODIDE_FILES:
        site[f"stock/pyodide/{name}"] = (packages / "pyodide" / name).read_bytes()

    # npm's Pyodide comes without micropip, and the published wheel is not the one that its lock names.
    micropip = next(runtime.load().folder.glob("micropip-*.whl"))
    site[f"stock/pyodide/{micropip.name}"] = micropip.read_bytes()
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(micropip.read_bytes()).hexdigest()
    site["stock/pyodide/pyodide-lock.json"] = json.dumps(lock).encode()

    site |= {name: data for name, data in from_source.items() if name.endswith(".whl")}
    for path in (*kit.STAGE.glob("drawing/*.js"), *kit.STAGE.glob("sound/*.js")):
        site[f"stock/{path.parent.name}/{path.name}"] = path.read_bytes()
    glue = "".join(f'import "./{path}";' for path in GLUE.findall(read_text(kit.STAGE / "boot/game.js")))
    site["stock/three.mjs"] = (glue + THREE).encode()
    site[f"stock/{EMPTY_WHEEL}"] = _empty_wheel()
    script = _python(ONLY_A_FIRST_LINE, packages=[f"./{EMPTY_WHEEL}"])
    site[EMPTY_PAGE] = f'<!doctype html><html data-state="loading"><body>{script}</body></html>'.encode()
    for slug in slugs:
        site[f"{slug}/stock.html"] = _page(bytes(from_source[f"{slug}/index.html"]).decode()).encode()


def _empty_wheel() -> bytes:
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for path, text in EMPTY_WHEEL_FILES.items():
            archive.writestr(path, text)
    return wheel.getvalue()


def _page(ours: str) -> str:
    scripts = SCRIPT.findall(ours)
    settings = next(text for attributes, text in scripts if "lanterne-config" in attributes)
    code = next(text for attributes, text in scripts if 'type="py"' in attributes)
    markup = SCRIPT.sub("", ours).rpartition("</body>")[0]
    modules = {"main": {"../stock/three.mjs": "THREE"}}
    return f"""{re.sub(r'<meta http-equiv="Content-Security-Policy"[^>]*>', "", markup)}
<script>const CONFIG = {settings};{BOOT}</script>
{_python(code, packages=json.loads(settings)["wheels"], js_modules=modules)}
</body></html>"""


def _python(code: str, **settings: object) -> str:
    config = json.dumps({"interpreter": "../stock/pyodide/pyodide.mjs", **settings})
    return f"""<script type="module" src="../stock/pyscript/core.js"></script>
<script type="py" config='{config}'>{code}</script>"""
