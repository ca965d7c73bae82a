"""Tells a page where its assets are. The other side is boot/asset-table.js."""

from collections.abc import Iterable

from lanterne.files import Destination, DiskFile, hash_of


def of(assets: Iterable[DiskFile], destination: Destination) -> dict[str, dict[str, str]]:
    """Ships each under a hash of its own, so that a change to one leaves the others in players' caches.

    Gives the hashes by folder and then by name, which keeps a page with thousands of them small.
    """
    table: dict[str, dict[str, str]] = {}
    for file in assets:
        destination.offer([file])
        folder, slash, name = file.name.rpartition("/")
        table.setdefault(folder + slash, {})[name] = hash_of([file])
    return table
