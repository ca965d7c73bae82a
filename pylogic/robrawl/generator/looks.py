"""The colours, floors and scenery of each theme."""

from typing import NamedTuple

from robrawl.generator.request import Colour, Theme


class Look(NamedTuple):
    place: str
    """Ends a world's name: « Tour du volcan »."""
    skies: tuple[str, ...]
    floors: tuple[str, ...]
    """The kinds of deck, from `decks.FLOORS`."""
    plant: str
    """Its kind of tree, among the props."""
    props: tuple[str, ...]
    landmarks: tuple[str, ...]
    ground: str
    soil: str
    path: str
    stone: str
    foliage: str
    glow: str
    accents: tuple[str, ...]
    hazard: str = "#ff5a1f"

    def painted(self, colours: list[Colour]) -> "Look":
        """The first colour goes to the ground, and all of them to what stands on it."""
        if not colours:
            return self
        codes = [colour.code for colour in colours]
        accents = codes[1:] + codes[:1] if len(codes) > 1 else [blend(codes[0], "#ffffff", 0.45), codes[0]]
        return self._replace(
            ground=codes[0],
            soil=blend(codes[0], "#2a2440", 0.45),
            path=blend(codes[1 % len(codes)], "#ffffff", 0.6 if len(codes) == 1 else 0.15),
            accents=tuple(accents),
        )


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


# fmt: off
LOOKS = {
    Theme.MEADOW: Look(
        "des prairies", ("day",), ("island", "island", "round"), "tree",
        ("flowers", "flowers", "bush", "boulder", "fence"), ("windmill", "cottage"),
        "#6ad35c", "#a9744a", "#f0d9a0", "#b9c0cc", "#35b04a", "#ffe27a",
        ("#ff6b5e", "#ffc53d", "#3d8bff", "#ff8ac2")),
    Theme.FOREST: Look(
        "de la forêt", ("day", "sunset"), ("round", "island"), "pine",
        ("mushroom", "mushroom", "bush", "stump", "flowers"), ("great tree", "toadstool"),
        "#48b45e", "#7d5537", "#d9b77c", "#97a3a8", "#1f8f58", "#d9ff7a",
        ("#e8503f", "#f2a93b", "#b9814d", "#8fd14f")),
    Theme.LAVA: Look(
        "du volcan", ("lava",), ("pillar", "round"), "dead tree",
        ("embers", "spires", "brazier", "boulder"), ("volcano", "keep"),
        "#756578", "#4a3a4d", "#b59a94", "#5f5268", "#c2452d", "#ffa62e",
        ("#e0563a", "#ffb02e", "#a2899a")),
    Theme.ICE: Look(
        "des glaces", ("snow",), ("round", "pillar"), "snowy pine",
        ("spires", "snowman", "boulder", "spires"), ("palace", "igloo"),
        "#f0f7ff", "#7cc4f2", "#a9dcff", "#8fd0f7", "#2f8f7a", "#7ff3ff",
        ("#4fa8ff", "#7fe0f0", "#a99bff"), "#2f6bff"),
    Theme.DESERT: Look(
        "du désert", ("desert",), ("pillar", "pillar", "round"), "palm",
        ("cactus", "cactus", "boulder", "obelisk"), ("pyramid", "temple"),
        "#f2c572", "#d07a45", "#fff0cf", "#e2a15f", "#4fae52", "#ffe9a0",
        ("#e2703f", "#22bfb0", "#c9573b")),
    Theme.SPACE: Look(
        "des étoiles", ("space",), ("tech", "round"), "orb tree",
        ("antenna", "boulder", "embers", "dome"), ("rocket", "planet"),
        "#bcc6ea", "#5a54a8", "#7d86d8", "#8c8fc4", "#b56bff", "#4ff0ff",
        ("#6a5cff", "#ff5fc8", "#22d3ee", "#ffd21f"), "#ff3d7f"),
    Theme.CANDY: Look(
        "des bonbons", ("candy",), ("round",), "orb tree",
        ("lollipop", "lollipop", "cupcake", "gumdrops"), ("cake", "palace"),
        "#ffa3d1", "#9c6248", "#fff3d6", "#fff0f6", "#6fe3c1", "#fff27a",
        ("#5fcfff", "#ffdb4d", "#b58cff", "#ff5f8a"), "#8fe02e"),
    Theme.CITY: Look(
        "des néons", ("night",), ("tech",), "tree",
        ("lamp", "lamp", "sign", "crates"), ("skyscraper", "skyline"),
        "#5a639e", "#30366b", "#8f98d0", "#4a5296", "#2fc9a0", "#4ff0ff",
        ("#ff5fc8", "#5d8bff", "#ffd84a"), "#ff3d7f"),
    Theme.BEACH: Look(
        "du lagon", ("day", "sunset"), ("atoll",), "palm",
        ("parasol", "boulder", "crates", "bush"), ("lighthouse", "ship"),
        "#fbe3a1", "#c99a5f", "#c08a52", "#c9c2b8", "#2fbf62", "#fff2a8",
        ("#ff6b5e", "#1fc8d0", "#ffc53d")),
    Theme.CASTLE: Look(
        "du royaume", ("day", "sunset"), ("island", "pillar"), "tree",
        ("banner", "banner", "brazier", "crates", "bush"), ("keep", "palace"),
        "#7cc85e", "#8f8c9c", "#d9d2c4", "#c5c3d0", "#3a9e4c", "#ffc95c",
        ("#d9414e", "#3d6be0", "#f2bf3a")),
    Theme.CLOUDS: Look(
        "des nuages", ("sunset", "day"), ("cloud", "cloud", "round"), "orb tree",
        ("column", "balloons", "flowers"), ("rainbow", "temple"),
        "#fbfaff", "#c5bdf5", "#ffe29a", "#f6f0ff", "#ffa8d0", "#ffe27a",
        ("#ffc94a", "#6fb8ff", "#ff8fb8", "#a98bff"), "#a45bff"),
    Theme.HAUNTED: Look(
        "des fantômes", ("night",), ("island", "round"), "dead tree",
        ("tomb", "pumpkin", "pumpkin", "ghost", "lamp"), ("manor", "keep"),
        "#6a5a9e", "#3a3060", "#a79cc9", "#8d8cab", "#7a4fd0", "#ffc94a",
        ("#ff8a2a", "#8f5cff", "#7ddc5a"), "#7dff4a"),
}
# fmt: on
