"""Makes a built site an installable web app that plays with no network."""

import json
from urllib.parse import quote

from lanterne.building.document import integrity
from lanterne.building.icons import BACKGROUND, Icon
from lanterne.files import ON_DEMAND, Site, media_type
from lanterne.runtime import scripts
from lanterne.streams import size_of


def add_app(site: Site, extras: Site, name: str, icon: Icon) -> None:
    """Adds the `extras` too, which a browser keeps only once it has asked for them."""
    manifest = {
        "name": name,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": file.name, "sizes": sizes, "type": media_type(file.name)}
            for sizes, file in icon.app.items()
        ],
    }
    site["app.webmanifest"] = json.dumps(manifest, indent=2).encode()
    site |= {file.name: file.data for file in icon.app.values()}
    ahead = {path for path in site if f"{ON_DEMAND}." not in path}
    site |= extras
    hosted = [path for path in sorted(site) if not _is_for_disk(path, site)]
    release = {
        "hashed": [quote(path) for path in hosted if path in ahead and path.startswith("static/")],
        "pages": {
            quote(path): {"size": size_of(site[path]), "integrity": integrity(bytes(site[path]))}
            for path in hosted
            if path in ahead and not path.startswith("static/")
        },
        "onDemand": [quote(path) for path in hosted if path not in ahead],
    }
    worker = scripts.load().service_worker
    site["service-worker.js"] = f"const RELEASE = {json.dumps(release)};\n{worker}".encode()


def _is_for_disk(path: str, site: Site) -> bool:
    return path.endswith(".js") and path.removesuffix(".js") in site
