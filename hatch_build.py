"""Adds the prepared runtime and the games to the wheel, whose user then needs no Node or network."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Bundle(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # That stays a checkout, which prepares its own runtime.
            return
        sys.path.insert(0, self.root)
        from lanterne import kit, parts, reference
        from lanterne.errors import BuildError
        from lanterne.files import files_under
        from lanterne.runtime import addons, bytecode, libraries, scripts, stubs
        from lanterne.runtime.prepare import prepared

        try:
            runtime, compiled, bundled = prepared(kit.VENDOR), bytecode.archive(), scripts.bundled()
            of_three, stub = addons.bundled(), stubs.made()
            pages = reference.made()
            of_parts = {part.name: libraries.bundled(part) for part in parts.ALL if part.files(".js")}
        except BuildError as error:
            sys.exit(str(error))
        root = Path(self.root).resolve()
        games = [root / "LICENSE", kit.PINS, *files_under(root / "pylogic"), *files_under(root / "site")]
        games += files_under(root / "examples")
        places = {path: path.relative_to(root) for path in games if not {*kit.LIBRARY} & {*path.parents}}
        places |= {path: "runtime" / path.relative_to(runtime) for path in files_under(runtime)}
        places[compiled] = Path("bytecode.zip")
        places[of_three] = Path(addons.NAME)
        places[pages] = Path(reference.NAME)
        places[bundled] = Path("scripts.json")
        places |= {path: Path(f"{name}-libraries.zip") for name, path in of_parts.items()}
        for path, place in places.items():
            build_data["force_include"][str(path)] = f"lanterne/bundled/{place.as_posix()}"
        build_data["force_include"][str(stub)] = stubs.PLACE.relative_to(kit.STAGE.parent).as_posix()
