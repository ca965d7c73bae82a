"""pip builds the wheel in an environment that holds only `[build-system] requires`."""

import ast
import subprocess
import sys
import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lanterne import kit


def with_dependencies(requirements):
    wanted = [each for each in map(Requirement, requirements) if not each.marker or each.marker.evaluate()]
    below = (with_dependencies(metadata.requires(each.name) or []) for each in wanted)
    return {canonicalize_name(each.name) for each in wanted}.union(*below)


def test_the_hook_imports_only_what_pip_installs_for_it():
    settings = tomllib.loads((kit.GAMES / "pyproject.toml").read_text(encoding="utf-8"))
    hook = ast.parse((kit.GAMES / "hatch_build.py").read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(hook) if isinstance(node, ast.ImportFrom)]
    installed = with_dependencies(settings["build-system"]["requires"]) | {"lanterne"}
    absent = [
        module
        for module, owners in metadata.packages_distributions().items()
        if not installed & {*map(canonicalize_name, owners)}
    ]
    program = ["import sys", f"sys.modules |= dict.fromkeys({absent})", *imports]
    subprocess.run([sys.executable, "-c", "\n".join(program)], cwd=kit.GAMES, check=True)
