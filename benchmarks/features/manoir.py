"""The manor's cases, notebook and hints. The hardest level stands for its large input."""

from collections.abc import Iterator

from benchmarks.features.timing import Bench, Timing, clicked, timed, visit


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    level = "facile" if scale == 1 else "difficile"
    with visit(bench.browser, f"{bench.home}manoir/index.html?mode=logique&affaire=1-{level}-4711") as page:
        clicked(page, "#case-resume", "#open-notebook")
        yield Timing("Manor: the notebook", level, clicked(page, "#open-notebook", "#notebook"))
        yield Timing("Manor: a hint", level, clicked(page, "#notebook [data-action=hint]", "#nudges p"))
        page.keyboard.press("Escape")
        clicked(page, "#case-name", "#cases")
        yield Timing("Manor: the calendar", "", clicked(page, "#cases [data-action=calendar]", "#almanac"))
        page.select_option("#day-level", level)
        today = page.locator("#almanac [data-action=day]:enabled").last.click
        changed = "!location.search.includes('4711')"
        yield Timing("Manor: opening a case", level, timed(page, today, changed))
