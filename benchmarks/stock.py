"""The start-up baseline: the same games on PyScript, Pyodide and micropip as they are published."""

import hashlib
import json
import re

from lanterne import kit, runtime
from lanterne.errors import read_text
from lanterne.files import Site

PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
SCRIPT = re.compile(r"<script\b[^>]*>(.*?)</script>", flags=re.S)
# The least that the stage needs from lanterne_stage/boot.
BOOT = """
window.lanterneBoot = {
  game: CONFIG.game,
  assets: CONFIG.assets,
  keptCode: { keep() {} },
  ready() { performance.mark("lanterne:ready"); document.documentElement.dataset.state = "ready"; },
  fail(cause, detail) { console.error(detail); document.documentElement.dataset.state = "error"; },
};
"""


def add_pages(site: Site, from_source: Site, slugs: list[str]) -> None:
    """Writes <slug>/stock.html beside each game's page, with the same markup, fonts, wheels and Three.js.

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
    for slug in slugs:
        site[f"{slug}/stock.html"] = _page(bytes(from_source[f"{slug}/index.html"]).decode()).encode()


def _page(ours: str) -> str:
    settings, *_, code = re.findall(SCRIPT, ours)
    markup = re.sub(SCRIPT, "", ours.partition('<script type="py"')[0])
    config = json.loads(settings)
    pyscript = {
        "interpreter": "../stock/pyodide/pyodide.mjs",
        "packages": config["wheels"],
        "js_modules": {"main": {config["files"]["three"]: "THREE"}},
    }
    glue = "".join(read_text(kit.STAGE / name) for name in ("drawing/loops.js", "sound/tones.js"))
    return f"""{re.sub(r'<meta http-equiv="Content-Security-Policy"[^>]*>', "", markup)}
<script>const CONFIG = {settings};{BOOT}{glue}</script>
<script type="module" src="../stock/pyscript/core.js"></script>
<script type="py" config='{json.dumps(pyscript)}'>{code}</script>
</body></html>"""
