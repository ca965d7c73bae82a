"""Builds one game's page."""

import json
from pathlib import Path

from lanterne import kit, parts
from lanterne.building import asset_table, contents, extras, icons, online_page, three_page, title, wheels
from lanterne.building.markup import Markup
from lanterne.files import Destination, Embedded, File
from lanterne.manifest import Game
from lanterne.parts import Part
from lanterne.project import Project
from lanterne.runtime import Runtime, bytecode, libraries, scripts
from lanterne.three import library, models

FIRST_LINES = """
import js; js.performance.mark("lanterne:python")
from lanterne_stage.page.start import start; {starting}
"""
KEEP_CODE = "from lanterne_stage.page import kept_code; kept_code.begin(); "
# A game that is shipped alone has no launcher to go back to.
NO_LAUNCHER = 'a[href="../index.html"],a[href="../"],a[href=".."]{display:none!important}'
STYLES = [kit.STAGE / name for name in ("boot/boot.css", "page/stage.css", "input/input.css")]
MARKUP = [kit.STAGE / name for name in ("page/stage.html", "input/input.html")]
UNUSED_PLUGINS = [
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
]


def build(
    project: Project, game: Game, runtime: Runtime, destination: Destination, precompiled: bool | Path = True
) -> bytes:
    """`precompiled` may be an earlier archive of bytecode, for whichever sources it still fits."""
    markup = Markup(destination, runtime.icons)
    page, own = contents.page_of(game, markup), contents.of(project, game)
    page.root_attributes = {"data-state": "loading", "lang": game.language}
    page.add_fonts(game.fonts, runtime, destination)
    used = parts_of(project, game)
    page.styles += map(markup.css, [*STYLES, *(path for part in used for path in part.files(".css"))])
    page.ending += map(markup.html, [*MARKUP, *(path for part in used for path in part.files(".html"))])
    of_title = title.add(page, game, destination)

    needed = [*wheels.of_kit(used), *own.wheels]
    imports = frozenset().union(*(wheel.imports for wheel in needed))
    archive = bytecode.archive() if precompiled is True else precompiled or None
    authors = tuple(wheel.file for wheel in own.wheels if wheel.file not in own.required)
    is_dev = isinstance(precompiled, Path)  # There the page compiles just the file that was saved.
    modules = bytecode.for_page(
        runtime.folder, imports, archive, tuple(wheel.file for wheel in needed), () if is_dev else authors
    )
    compiles = is_dev or bool(own.required) or bytecode.leaves_much_source(archive, authors)
    ours = [wheel.file for wheel in needed if wheel.file not in own.required]
    installed = bytecode.to_install(ours, archive)
    addons = library.of(three_page.needs_of(project, game, own, used), destination)
    config = {
        "game": game.slug,
        **of_title,
        **_downloads(
            runtime.files | {"modules": modules}, installed, own.required, addons, used, destination
        ),
        "assets": asset_table.of(own.assets, destination),
        "sources": own.sources,
        "compiles": compiles,
    }
    if game.online or any(name.startswith("lanterne_stage.online") for name in own.imports):
        page.relays, config["online"] = online_page.of(game, [wheel.file for wheel in needed])
    page.ending.append(_python_script(KEEP_CODE * compiles + own.starting, installed))
    if isinstance(destination, Embedded) or not destination.path_to_top:
        page.styles.append(NO_LAUNCHER)
    if isinstance(destination, Embedded):
        page.ending += destination.blocks
        page.script_last = True
    else:
        config["top"] = destination.path_to_top or "./"
    code = scripts.load()
    return page.finish([code.browser_check, code.game], config, icons.of_site(project.site), destination)


def parts_of(project: Project, game: Game) -> tuple[Part, ...]:
    own = contents.of(project, game)
    opted_in = parts.ONLINE.packages if game.online else ()
    for_files = parts.MODELS.packages if models.has_any(own.assets) else ()
    return parts.used_by(own.imports.union(opted_in, for_files))


def _downloads(
    named: dict[str, File],
    installed: tuple[File, ...],
    required: tuple[File, ...],
    addons: list[libraries.Library],
    used: tuple[Part, ...],
    destination: Destination,
) -> dict[str, object]:
    if isinstance(destination, Embedded):
        del named["snapshot"]  # It would make the file too large to mail.
    at_start = [*named.values(), *installed, *required]
    named["mistakes"] = extras.sources_of(parts.MISTAKES)
    by_library: dict[str, dict[str, File]] = {}
    # The add-ons come first, since the others find them on Three.js.
    for group, comes_at_start in [(addons, True), *((libraries.of(part), part.at_start) for part in used)]:
        for each in group:
            files = by_library[each.name] = libraries.files_of(each, comes_at_start)
            at_start += files.values() if comes_at_start else ()
    offered = [
        *named.values(),
        *installed,
        *required,
        *(file for files in by_library.values() for file in files.values()),
    ]
    url = {file.name: destination.offer([file])[0] for file in offered}
    return {
        "libraries": {
            name: {role: url[file.name] for role, file in files.items()} for name, files in by_library.items()
        },
        "files": {name: url[file.name] for name, file in named.items()},
        "wheels": [url[file.name] for file in installed],
        "required": [url[file.name] for file in required],
        # The size on the wire is a file's share of the progress bar.
        "sizes": {
            url[file.name]: {"plain": len(file.data), "gzipped": len(file.gzipped)} for file in at_start
        },
    }


def _python_script(starting: str, installed: tuple[File, ...]) -> str:
    config = {
        "interpreter": "./interpreter",
        "js_modules": {"main": {"./three": "THREE"}},
        "packages": [f"emfs:/downloads/{wheel.name}" for wheel in installed],
        "packages_cache": "never",
        "index_urls": [],
        "plugins": [f"!{name}" for name in UNUSED_PLUGINS],
    }
    code = FIRST_LINES.format(starting=starting)
    return f"<script type=\"py\" config='{json.dumps(config)}'>{code}</script>"
