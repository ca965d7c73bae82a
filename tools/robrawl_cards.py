"""Writes the cards of ROBRAWL's catalogue into its pages, where they show before Python has started."""

from html import escape
from pathlib import Path

from robrawl.hub.catalogue import CATALOGUE, Category, Listing

PARTS = Path(__file__).parent.parent / "site/robrawl/parts"
HEADER = "<!-- Written from robrawl.hub.catalogue by `python -m tools.robrawl_cards`. -->\n"
PURPLE_GENRES = ("Action", "Combat")

CARD = """\
<article class="card" data-world="{slug}">
  <div class="card-art">
    <svg aria-hidden="true"><use href="#art-{slug}"/></svg>
    <p class="badges">
      <span class="{badge_class}">{badge}</span> <span class="{genre_class}">{genre}</span>
    </p>
    <span class="card-emoji" aria-hidden="true">{emoji}</span><span class="record" hidden></span>
  </div>
  <div class="card-body">
    <h2>{name}</h2>
    <p class="meta">{meta}</p>
    <p class="blurb">{blurb}</p>
    <div class="row">
      <button class="button primary" data-action="play" data-goes-to="#/jouer/{slug}"
              aria-label="Jouer à {name}">
        <i data-icon="play"></i>Jouer
      </button>
      <button class="button ghost" data-action="remix" aria-label="Remixer {name}">
        <i data-icon="shuffle"></i>Remixer
      </button>
    </div>
  </div>
</article>
"""
TILE = """\
<article class="card" data-world="{slug}">
  <div class="card-art">
    <svg aria-hidden="true"><use href="#art-{slug}"/></svg>
    <span class="card-emoji" aria-hidden="true">{emoji}</span><span class="record" hidden></span>
  </div>
  <div class="card-body">
    <h3>{name}</h3>
    <p class="meta">{meta}</p>
    <div class="row">
      <button class="button primary" data-action="play" data-goes-to="#/jouer/{slug}"
              aria-label="Jouer à {name}">
        <i data-icon="play"></i>Jouer
      </button>
    </div>
  </div>
</article>
"""
ARRIVAL = """\
<div class="arrival-world" data-world="{slug}" data-if-address="#/jouer/{slug}" hidden>
  <div class="card-art arrival-scene"><div style="background-image: url(posters/{slug}.webp)"></div></div>
  <div class="arrival-card">
    <div class="card-art"><svg aria-hidden="true"><use href="#art-{slug}"/></svg></div>
    <h2>{name}</h2><p>{blurb}</p>
  </div>
</div>
"""


def _filled(template: str, game: Listing) -> str:
    texts = {name: escape(value) for name, value in game._asdict().items() if isinstance(value, str)}
    return template.format(
        **texts,
        badge=game.badge,
        badge_class="badge orange" if game.category is Category.TRENDING else "badge green",
        genre_class="badge purple" if game.genre in PURPLE_GENRES else "badge",
    )


def pages() -> dict[Path, str]:
    cards = "".join(_filled(CARD, game) for game in CATALOGUE)
    tiles = "".join(_filled(TILE, game) for game in CATALOGUE if game.featured)
    arrivals = "".join(_filled(ARRIVAL, game) for game in CATALOGUE)
    parts = {"cards": cards, "tiles": tiles, "arrivals": arrivals}
    return {PARTS / f"catalogue-{name}.html": HEADER + text for name, text in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
