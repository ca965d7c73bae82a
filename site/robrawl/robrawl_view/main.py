"""Starts the hub. The game's rules and scene are imported only when a world is launched."""

from robrawl_view.hub.site import Site


def main() -> None:
    Site().start()
