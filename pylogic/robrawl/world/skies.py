"""The skies a world can have, each with its light and the colours that suit it."""

from typing import NamedTuple


class Sky(NamedTuple):
    key: str
    label: str
    emoji: str
    zenith: str
    horizon: str  # also the fog
    sun: str
    ambient: str
    bounce: str  # the light that comes from below
    clouds: str  # empty where there are none
    motes: str  # what drifts in the air
    stars: bool
    ground: str
    foliage: str


# fmt: off
SKIES = {sky.key: sky for sky in (
    Sky("day", "Jour", "☀️", "#9ddcff", "#9ddcff", "#fff4dc", "#e4f4ff", "#9fb4a0",
        "#ffffff", "#fffbd0", False, "#62cf5a", "#35b04a"),
    Sky("sunset", "Coucher de soleil", "🌅", "#6a5be0", "#ffb88a", "#ffdcae", "#f4dcff", "#d08f9c",
        "#ffe0d6", "#ffe9a8", False, "#f7c873", "#f0743e"),
    Sky("night", "Nuit", "🌙", "#0b1245", "#33408f", "#d4e0ff", "#bcc8ff", "#988ed4",
        "#5866b8", "#d9ff7a", True, "#3f9c8a", "#2c9a78"),
    Sky("space", "Espace", "🪐", "#07052b", "#35177a", "#ffffff", "#dcdcff", "#b49ce8",
        "", "#9fe8ff", True, "#c9d3f2", "#7a6bff"),
    Sky("lava", "Volcan", "🌋", "#3a0f2a", "#d4502c", "#ffe0bd", "#ffcdbd", "#ff6a2a",
        "#7c3640", "#ffb347", False, "#6f5f70", "#c2452d"),
    Sky("snow", "Neige", "❄️", "#7fb4ee", "#dcecfb", "#fffaf0", "#dcebff", "#9db4d6",
        "#ffffff", "#ffffff", False, "#eef6ff", "#3d9a80"),
    Sky("desert", "Désert", "🌵", "#3fa9f5", "#ffe6b3", "#fff0cf", "#fff3e0", "#c9986a",
        "#fffaf0", "#ffe9b8", False, "#f2c572", "#5fae4c"),
    Sky("candy", "Bonbons", "🍭", "#a99bff", "#ffd3ec", "#fff6ea", "#fff0fb", "#d6a0d0",
        "#fff5fc", "#ffffff", False, "#ff9ccf", "#6fe3c1"),
)}
# fmt: on
