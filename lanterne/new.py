"""`lanterne new`: a template, under the author's name for it."""

import builtins
import keyword
import re
import shutil
import sys
from pathlib import Path

import lanterne_things
from lanterne import kit, own_wheel
from lanterne.errors import BuildError, shown
from lanterne.files import files_under
from lanterne.runtime import page_python
from lanterne_core.text import fold

TEMPLATE = kit.PACKAGE / "template"
SHARED = [TEMPLATE / name for name in ("github/workflows/pages.yml", "gitignore", "ruff.toml.in")]
LONGEST_NAME = 60
# Packaging tools drop or obey files whose names start with a dot, so the template has them without.
DOTTED = ("github", "gitignore", "jedi")
# Windows has devices of these names, and the build its own folder.
RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d|static|lanterne_stage", re.IGNORECASE)


def create(name: str, parent: Path, project: bool = False) -> Path:
    folder = parent / name
    _check(folder.name)
    try:
        folder.mkdir(parents=True)
    except FileExistsError:
        raise BuildError(
            f"{shown(folder)} already exists, and was left as it is. Choose another name."
        ) from None
    try:
        _fill(folder, project)
        own_wheel.write(folder / "kit")
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder


def _check(slug: str) -> None:
    if RESERVED.fullmatch(slug):
        raise BuildError(f'The name "{slug}" is reserved. Try "{slug}-game".')
    if not re.fullmatch(r"[A-Za-z]([\w-]*[A-Za-z\d])?", slug, re.ASCII) or len(slug) > LONGEST_NAME:
        plain = "-".join(re.findall(r"[a-z\d]+", fold(slug)))[: LONGEST_NAME - 5].strip("-")
        raise BuildError(
            f'"{slug}" cannot be both an address and a Python package: start with a letter, and use at most '
            f'{LONGEST_NAME} plain letters, digits, "-" and "_". '
            f'Try "{plain if plain[:1].isalpha() else f"game-{plain or 1}"}"; its title may be anything.'
        )


def _class_name(wanted: str) -> str:
    is_taken = keyword.iskeyword(wanted) or hasattr(builtins, wanted) or wanted in lanterne_things.__all__
    return f"My{wanted}" if is_taken else wanted


def _fill(folder: Path, project: bool) -> None:
    slug = folder.name
    module = slug.replace("-", "_").lower()
    clashes = keyword.iskeyword(module) or module in sys.stdlib_module_names or module in kit.TAKEN
    package = module + (("_rules" if project else "_game") if clashes else "")
    title = [word[0].upper() + word[1:] for word in re.split(r"[-_]+", slug)]
    words = {
        "site/starter": f"site/{slug}",
        "starter_view": f"{module}_view",
        "starter": package,
        "PAGE_PYTHON": page_python.version(),
        "TEST_TOOLS": "pytest" if project else "pytest mini-racer # The last is for rigid bodies.",
        "!pylogic/**": "!pylogic/**" if project else "test_*.py",
        "StarterGame": _class_name("".join(title)),
        "Starter": " ".join(title),
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(map(re.escape, words)), lambda match: words[match[0]], text)

    own = TEMPLATE / ("project" if project else "one_file")
    for source in (*SHARED, *files_under(own)):
        path = source.relative_to(TEMPLATE if source in SHARED else own)
        name = path.as_posix().removesuffix(".in")  # So that tools do not obey it here.
        target = folder / (("." if path.parts[0] in DOTTED else "") + renamed(name))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(renamed(source.read_text(encoding="utf-8")), encoding="utf-8")
