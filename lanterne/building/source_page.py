"""Builds the page that shows an example's source."""

import io
import keyword
import tokenize
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import accumulate
from urllib.parse import quote

from lanterne import kit
from lanterne.building import icons
from lanterne.building.document import Document
from lanterne.building.markup import FIELD
from lanterne.building.previews import Preview
from lanterne.errors import read_text
from lanterne.files import Destination
from lanterne.one_file.game import OneFileGame

NAME = "source.html"
KINDS = {"COMMENT": "comment", "NUMBER": "number", "STRING": "text"}


def build(game: OneFileGame, icon: icons.Icon, destination: Destination) -> bytes:
    source = read_text(game.file)
    fields = {
        "title": escape(game.title),
        "file": escape(game.file.name),
        "download": f"data:text/x-python;charset=utf-8,{quote(source)}",
        "source": "".join(_coloured(source)),
    }
    html = FIELD.sub(lambda match: fields[match[1]], read_text(kit.WEB / NAME))
    preview = Preview.of(game, destination)
    preview = replace(preview, title="", path=preview.path + NAME)
    return Document(game.file, html, preview=preview).finish([], {}, icon, destination)


def _coloured(source: str) -> Iterator[str]:
    done = 0
    for start, end, kind in _marked(source):
        yield f'{escape(source[done:start])}<span class="{kind}">{escape(source[start:end])}</span>'
        done = end
    yield escape(source[done:])


def _marked(source: str) -> Iterator[tuple[int, int, str]]:
    """An f-string is one piece of text, as it is to Python 3.11, so that every Python builds the same."""
    lines = [0, *accumulate(map(len, io.StringIO(source)))]
    opened: list[int] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        name = tokenize.tok_name[token.type]
        kind = "keyword" if name == "NAME" and keyword.iskeyword(token.string) else KINDS.get(name)
        if kind or name in ("FSTRING_START", "FSTRING_END"):
            start, end = (lines[row - 1] + column for row, column in (token.start, token.end))
            if name == "FSTRING_START":
                opened.append(start)
            elif name == "FSTRING_END":
                start = opened.pop()
            if not opened:
                yield start, end, kind or "text"
