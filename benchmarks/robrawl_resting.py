"""What ROBRAWL draws while nobody touches the Studio or the dashboard. `resting` has its pause."""

from benchmarks.resting import BEFORE, MOST_SHARE, calls_a_second
from harness import playing
from harness.report import Figure

RUNNING_ANIMATIONS = "document.getAnimations().filter((each) => each.playState === 'running').length"


def run() -> list[Figure]:
    with playing.opened("robrawl", BEFORE, "seed=1") as page:
        in_play = calls_a_second(page)
        page.evaluate("location.hash = '#/accueil'")
        page.wait_for_timeout(1000)
        dashboard = calls_a_second(page), page.evaluate(RUNNING_ANIMATIONS)
        page.evaluate("location.hash = '#/decouvrir'")
        page.dispatch_event("#catalogue [data-world='ile-des-blocs'] [data-action='remix']", "click")
        page.mouse.move(240, 150)
        page.evaluate("crank(30)")
        idle = calls_a_second(page)
    return [
        Figure(
            "ROBRAWL: draw calls a second in the Studio, from half a second after the pointer stops",
            f"{idle / in_play:.3f} ({idle} / {in_play})",
            f"≤ {MOST_SHARE} of play",
            idle <= MOST_SHARE * in_play,
        ),
        Figure(
            "ROBRAWL: draw calls and animations on a dashboard at rest",
            f"{dashboard[0]} and {dashboard[1]}",
            "none",
            not any(dashboard),
        ),
    ]
