"""What every built page has: a policy that keeps it to its origin, fonts, an icon, a preview and scripts."""

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lanterne.building import html_tokens
from lanterne.building.html_tokens import Token
from lanterne.building.icons import Icon
from lanterne.building.previews import Preview
from lanterne.errors import BuildError, shown
from lanterne.files import Destination, Folder
from lanterne.runtime import Runtime

# Modules are imported from blobs, which works from disk too. WebAssembly and PyScript need 'unsafe-eval'.
POLICY = (
    "default-src 'self' blob: data:; script-src 'self' blob: 'unsafe-eval' {scripts}; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'"
)
VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">'


@dataclass
class Document:
    """An author's page, with styles to go before the author's own and markup to end the body."""

    source: Path
    html: str
    root_attributes: dict[str, str] = field(default_factory=dict)
    """For <html>, unless the author gave them."""
    styles: list[str] = field(default_factory=list)
    ending: list[str] = field(default_factory=list)
    script_last: bool = False
    """For a last script that needs the ending at once. Otherwise all run first, in the head."""
    relays: list[str] = field(default_factory=list)
    """The only other origins that it may connect to."""
    preview: Preview = field(default_factory=Preview)
    _late_scripts: list[str] = field(default_factory=list)

    def add_script(self, script: str) -> None:
        """It runs when the ending so far has been read."""
        self._late_scripts.append(script)
        self.ending.append(f"<script>{script}</script>")

    def add_fonts(self, names: Iterable[str], runtime: Runtime, destination: Destination) -> None:
        for name in names:
            file, descriptors = runtime.font(name)
            self.styles.append(
                f'@font-face{{{descriptors};font-display:swap;src:url("{destination.link(file)}")}}'
            )

    def finish(
        self, scripts: list[str], config: dict[str, object], icon: Icon, destination: Destination
    ) -> bytes:
        tokens = [token for token in html_tokens.parse(self.html) if not _states_the_encoding(token)]
        head = next((token for token in tokens if token.opens("head")), None)
        end = next((token for token in tokens if token.closes("body")), None)
        if not head or not end:
            raise BuildError(f"{shown(self.source)} must be a whole page, with <head> and </body>.")
        if any(map(_runs_code, tokens)):
            raise BuildError(f"{shown(self.source)} holds a <script>, which the page's policy would block.")
        for root in (token for token in tokens if token.opens("html")):
            root.rewrite(self.root_attributes | root.attributes)
        allowed = (f"'{integrity(script.encode())}'" for script in (*scripts, *self._late_scripts))
        policy = POLICY.format(scripts=" ".join(allowed))
        if self.relays:
            policy += f"; connect-src 'self' blob: data: {' '.join(self.relays)}"
        opening = [
            '<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            *self.preview.tags(tokens, destination),
            *_missing_from(tokens, icon, destination),
            "<style>{}</style>".format("\n".join(self.styles)),
        ]
        settings = json.dumps(config, separators=(",", ":")).replace("<", "\\u003c")
        tags = [
            f'<script type="application/json" id="lanterne-config">{settings}</script>',
            *(f"<script>{script}</script>" for script in scripts),
        ]
        ending = [*self.ending, tags.pop()] if self.script_last else self.ending
        opening += tags
        head.source = "\n".join([head.source, *opening, ""])
        end.source = "\n".join(["", *ending, end.source])
        return html_tokens.render(tokens).encode()


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _states_the_encoding(token: Token) -> bool:
    return token.opens("meta") and "charset" in token.attributes


def _runs_code(token: Token) -> bool:
    return token.opens("script") and not token.attributes.get("type", "").lower().startswith("application/")


def _missing_from(tokens: list[Token], icon: Icon, destination: Destination) -> Iterator[str]:
    """The tags that every page needs, less those that the author wrote."""
    relations = {word for token in tokens if token.opens("link") for word in token.keywords("rel")}
    if not any(token.opens("meta") and token.keywords("name") == ["viewport"] for token in tokens):
        yield VIEWPORT
    if "icon" not in relations:
        yield f'<link rel="icon" href="{icon.tab.data_url}">'
    if "apple-touch-icon" not in relations and isinstance(destination, Folder):
        yield f'<link rel="apple-touch-icon" href="{destination.link(icon.ios)}">'
