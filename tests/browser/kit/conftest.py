import re
import shlex
import subprocess

import pytest

from lanterne import kit

BLOCK = re.compile(r"^In [^`\n]*`(?P<file>[^`]+)`|^```(?P<kind>\w+)\n(?P<code>.*?)^```", re.M | re.S)


@pytest.fixture(scope="session")
def run():
    def run(*command, cwd):
        done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def apply(diff, path):
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] != sign) for sign in "+-")
    source = path.read_text(encoding="utf-8")
    assert source.count(before) == 1, before
    path.write_text(source.replace(before, after), encoding="utf-8")


@pytest.fixture(scope="session")
def follow(installed, run, tmp_path_factory):
    """Does all that a page of the manual says, from an empty folder, and gives the folder where that ends."""

    def follow(page, tests):
        folder = tmp_path_factory.mktemp("newcomer")
        for block in BLOCK.finditer((kit.GAMES / "docs" / page).read_text(encoding="utf-8")):
            if block["file"]:
                path = folder / block["file"]
            elif block["kind"] == "diff":
                apply(block["code"], path)
            elif block["kind"] in ("python", "html"):
                path.write_text(block["code"], encoding="utf-8")
            else:
                for program, *arguments in map(shlex.split, block["code"].splitlines()):
                    if program == "cd":
                        folder /= arguments[0]
                    elif program == "pytest":
                        assert f"{tests} passed" in run(installed / "python", "-m", "pytest", cwd=folder)
                    elif program == "lanterne" and arguments != ["dev"]:  # That one never ends.
                        run(installed / program, *arguments, cwd=folder)
        return folder

    return follow
