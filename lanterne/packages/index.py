"""Asks pip for one wheel at a time, so that its settings, indexes and cache all apply.

pip is not left to follow dependencies, since it judges their markers by the machine that it runs on.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from packaging.specifiers import SpecifierSet

from lanterne.errors import BuildError
from lanterne.packages import page_platform, release
from lanterne.packages.release import Release

# Wheels only: no package's setup code is ever run.
FOR_THE_PAGE = [
    "--only-binary=:all:",
    "--implementation=cp",
    f"--python-version={page_platform.PYTHON}",
    f"--abi={page_platform.CPYTHON}",
    *(f"--platform={name}" for name in page_platform.PLATFORMS),
]
MOST_VERSIONS = 25
"""Of one package. Each one that is tried has to be downloaded."""


@dataclass
class Index:
    folder: Path
    _answers: dict[str, list[tuple[SpecifierSet, Release | None]]] = field(default_factory=dict)
    _complaints: dict[str, str] = field(default_factory=dict)

    def releases(self, name: str, wanted: SpecifierSet) -> Iterator[Release]:
        """Those that a page can run, from the newest."""
        while newest := self._newest(name, wanted):
            if newest.pythons.contains(page_platform.PYTHON):
                yield newest
            wanted &= f"!={newest.version}"

    def at(self, address: str) -> Release:
        if found := self._download(address, address):
            return found
        raise BuildError(f"could not fetch {address}. {self._said_of(address)}")

    def why_none(self, name: str) -> str:
        """Why nothing was found for what was asked of that package."""
        for_the_page = re.search(r"from versions: (?!none)(.*)\)", self._complaints.get(name, ""))
        if for_the_page:
            return f"The newest versions that a page can run: {', '.join(for_the_page[1].split(', ')[-5:])}."
        if any(found for _, found in self._answers.get(name, ())):
            return "None of the versions that a page can run fits."
        if not _pip("index", "versions", "--pre", "--ignore-requires-python", "--retries=0", name):
            return (
                f"{name} has no wheel that a page can run: one of pure Python for {page_platform.PYTHON}, or "
                f"one built for Pyodide ({page_platform.PLATFORMS[0]}). If Pyodide's own distribution has "
                "one, or you build one, name its file as a requirement."
            )
        return f"Check the name and the network. {self._said_of(name)}"

    def _newest(self, name: str, wanted: SpecifierSet) -> Release | None:
        answers = self._answers.setdefault(name, [])
        for asked, found in answers:
            if set(asked) <= set(wanted) and (not found or wanted.contains(found.version, prereleases=True)):
                return found
        if len(answers) >= MOST_VERSIONS:
            raise BuildError(f"tried {MOST_VERSIONS} versions of {name}. Name the one that fits: {name}==…")
        answers.append((wanted, self._download(name, f"{name}{wanted}")))
        return answers[-1][1]

    def _download(self, name: str, requirement: str) -> Release | None:
        folder = Path(mkdtemp(dir=self.folder))
        complaint = _pip("download", "--quiet", "--no-deps", f"--dest={folder}", *FOR_THE_PAGE, requirement)
        if "No space left on device" in complaint:
            raise BuildError(f"the disk is full, so {name} could not be fetched. Free some room.")
        self._complaints[name] = complaint
        return next((release.of(wheel) for wheel in folder.glob("*.whl")), None)

    def _said_of(self, name: str) -> str:
        last_line = self._complaints[name].rpartition("\n")[2]
        return f"(pip: {last_line.removeprefix('ERROR: ')})"


def _pip(*arguments: str) -> str:
    """Gives its complaint, or nothing."""
    command = [sys.executable, "-P", "-m", "pip", "--disable-pip-version-check", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    return "" if done.returncode == 0 else done.stderr.strip() or "it failed"
