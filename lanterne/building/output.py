"""Writes a build to disk, whole or not at all. It only ever removes files that an earlier build wrote."""

from contextlib import suppress
from pathlib import Path

from lanterne import __version__
from lanterne.building import archive, drafts
from lanterne.errors import BuildError, read_text, shown
from lanterne.files import Site
from lanterne.streams import Content, Stream, chunks_of

FILE_LIST = ".lanterne"
HEADING = f"# Files written by `lanterne build` {__version__}. The next one replaces these, and no others."


def write(site: Site, out: Path) -> None:
    _refuse_a_file(out)
    with drafts.folder_in(out) as folder:
        earlier = _earlier_files(out)
        done = _assets_in_place(site, earlier, out)
        changed = [name for name in site if name not in done and not _holds(out / name, site[name])]
        for name in changed:
            if (out / name).is_dir() or ((out / name).exists() and name not in earlier):
                raise _not_ours(out / name)
        # All that takes room or can fail comes first. After that, files are only moved and removed.
        for name in changed:
            _save(folder / "site" / name, site[name])
        _save(folder / "meanwhile", _list_of(earlier | site.keys()))
        _save(folder / "afterwards", _list_of(set(site)))

        (folder / "meanwhile").replace(out / FILE_LIST)  # So a build that is killed still owns its files.
        if changed:
            _move_into(out, folder / "site")
        _remove(earlier - site.keys(), out)
        (folder / "afterwards").replace(out / FILE_LIST)


def write_archive(site: Site, path: Path) -> None:
    _refuse_a_file(path.parent)
    archive.refuse_past_limits(site)
    with drafts.folder_in(path.parent) as folder:
        if path.exists() and not archive.is_from_a_build(path):
            raise _not_ours(path)
        archive.pack(site, folder / path.name)
        (folder / path.name).replace(path)


def _not_ours(path: Path) -> BuildError:
    return BuildError(f"{shown(path)} is not from a build, so it is left alone. Choose another --out.")


def _refuse_a_file(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{shown(out)} is a file, not a folder.")


def _may_lie_beside_a_build(path: Path) -> bool:
    return path.name.startswith(".") or path.name == "CNAME" or archive.is_from_a_build(path)


def _earlier_files(out: Path) -> set[str]:
    if (out / FILE_LIST).is_file():
        return set(filter(None, read_text(out / FILE_LIST).split("\n")[1:]))
    if not all(map(_may_lie_beside_a_build, out.iterdir())):
        raise BuildError(
            f"{shown(out)} holds files that are not from a build. Choose a new or empty folder with --out."
        )
    return set()


def _assets_in_place(site: Site, earlier: set[str], out: Path) -> set[str]:
    """Those that need not even be read: the path tells the content, and nothing has touched them since."""
    assets = {name for name in earlier if name.startswith("static/") and isinstance(site.get(name), Stream)}
    if not assets or not read_text(out / FILE_LIST).startswith(HEADING):
        return set()
    listed_at = (out / FILE_LIST).stat().st_mtime_ns
    return {name for name in assets if (out / name).is_file() and (out / name).stat().st_mtime_ns < listed_at}


def _list_of(names: set[str]) -> bytes:
    return "\n".join([HEADING, *sorted(names), ""]).encode()


def _holds(path: Path, content: Content) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return all(file.read(len(chunk)) == chunk for chunk in chunks_of(content)) and not file.read(1)


def _save(path: Path, content: Content) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(chunks_of(content))


def _move_into(out: Path, folder: Path) -> None:
    """Pages go after static/: until then the old pages find all their files."""
    for draft in sorted(folder.iterdir(), key=lambda draft: draft.name != "static"):
        if draft.is_dir() and (out / draft.name).is_dir():
            _move_into(out / draft.name, draft)
        else:
            draft.replace(out / draft.name)


def _remove(names: set[str], out: Path) -> None:
    """An edited list cannot reach outside the folder."""
    top = out.resolve()
    for name in (name for name in names if (out / name).resolve().is_relative_to(top)):
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):  # A folder that still holds something stays.
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
