"""Joining a ROBRAWL room, through a real relay in a network that has only loopback."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.features.timing import Bench, Timing, clicked, timed, visit
from harness import network as networks
from harness.worlds import town
from lanterne import kit
from lanterne.building import bundle, output
from lanterne.project import Project
from robrawl.studio.sharing import pack

PAGE = f"{networks.HOME}site/robrawl/index.html"


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    parts = 450 * scale
    with TemporaryDirectory() as folder, networks.loopback_only(Path(folder)) as network:
        with patch.dict(os.environ, LANTERNE_RELAYS=networks.RELAY, LANTERNE_ICE=""):
            output.write(bundle.as_folder(Project(kit.GAMES), "robrawl"), Path(folder, "site"))
        with network.relay(), network.launch(bench.kind) as browser:
            host = visit(browser, f"{PAGE}#/monde/{pack(town(parts))}", permissions=networks.PERMISSIONS)
            link = host.get_by_label("Lien d’invitation")
            inviting = clicked(host, "[data-action=invite-now]", "dialog[open] [role=img]")
            yield Timing("Room: inviting", f"{parts:,} parts", inviting)
            secret = link.input_value().partition("#")[2]
            host.keyboard.press("Escape")
            guest = visit(browser, f"{PAGE}#{secret}", permissions=networks.PERMISSIONS)
            guest.get_by_label("Ton surnom").fill("Léa")
            join = guest.get_by_role("button", name="Rejoindre", exact=True).last.click
            yield Timing("Room: joining", f"{parts:,} parts", timed(guest, join, "shows('#hud')"))
