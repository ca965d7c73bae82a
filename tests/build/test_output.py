"""A build removes only what a build wrote."""

import errno

import pytest

from lanterne.building import drafts, output
from lanterne.errors import BuildError
from lanterne.streams import Stream


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_a_rebuild_drops_its_own_stale_files_and_keeps_everyone_elses(tmp_path):
    output.write({"index.html": b"1", "static/a/x": b"", "static/b/x": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    (tmp_path / "static/b/mine").write_text("")
    output.write({"index.html": b"2"}, tmp_path)
    assert listing(tmp_path) == [".lanterne", "CNAME", "index.html", "static", "static/b", "static/b/mine"]
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_folder_of_other_things_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(BuildError, match="not from a build"):
        output.write({"index.html": b""}, tmp_path)
    with pytest.raises(BuildError, match="not a folder"):
        output.write({"index.html": b""}, tmp_path / "thesis.txt")
    assert listing(tmp_path) == ["thesis.txt"]


def test_a_fresh_pages_branch_is_accepted(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".nojekyll").touch()
    output.write({"index.html": b"", ".nojekyll": b""}, tmp_path)
    assert listing(tmp_path) == [".git", ".lanterne", ".nojekyll", "index.html"]


def test_a_file_put_into_a_build_is_never_overwritten(tmp_path):
    output.write({"index.html": b"1"}, tmp_path)
    (tmp_path / "icon.svg").write_text("mine")
    with pytest.raises(BuildError, match=r"icon\.svg"):
        output.write({"index.html": b"2", "icon.svg": b""}, tmp_path)
    assert [(tmp_path / name).read_text() for name in ("index.html", "icon.svg")] == ["1", "mine"]


def test_an_edited_file_list_cannot_reach_outside(tmp_path):
    output.write({}, tmp_path / "dist")
    (tmp_path / "precious").touch()
    (tmp_path / "dist" / output.FILE_LIST).write_text("#\n../precious\n")
    output.write({}, tmp_path / "dist")
    assert (tmp_path / "precious").exists()


class Interrupted(Stream):
    """Something happens while it is being written."""

    def __init__(self, happen):
        self.happen = happen

    def chunks(self):
        yield b"half"
        self.happen()

    size = 4


def fill_the_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_leaves_the_last_build_whole_and_no_litter(tmp_path):
    output.write({"index.html": b"1", "static/a/x": b"1"}, tmp_path)
    before = listing(tmp_path)
    site = {"static/b/x": b"2", "index.html": b"2", "static/c/x": Interrupted(fill_the_disk)}
    for write, out in [(output.write, "."), (output.write, "new/er"), (output.write_archive, "new/a.zip")]:
        with pytest.raises(BuildError, match="The disk is full"):
            write(site, tmp_path / out)
        assert listing(tmp_path) == before
    assert (tmp_path / "index.html").read_bytes() == b"1"


def test_a_second_build_at_once_is_refused_and_the_first_goes_on(tmp_path):
    def build_too():
        with pytest.raises(BuildError, match="Another build is writing"):
            output.write({"other.html": b""}, tmp_path)

    output.write({"index.html": Interrupted(build_too)}, tmp_path)
    assert listing(tmp_path) == [".lanterne", "index.html"]


def test_what_a_killed_build_left_is_cleared(tmp_path):
    (tmp_path / drafts.DRAFTS / "site/static/a").mkdir(parents=True)
    (tmp_path / drafts.LOCK).touch()
    output.write({"index.html": b""}, tmp_path)
    assert listing(tmp_path) == [".lanterne", "index.html"]
