"""What the title screen offers: the runs to go on with, the modes and their best times."""

from dungeon.difficulty import DIFFICULTIES
from dungeon.logbook import Logbook
from dungeon.modes import MODES, NIGHT, QUICK
from dungeon.saved_runs import SavedRun
from dungeon.sharing import castle_name, seed_of_day
from lanterne_core.text import clock_text
from lanterne_stage import js
from lanterne_stage.dom import clone, find

OTHER_MODE = {NIGHT: QUICK, QUICK: NIGHT}


def todays_seed() -> int:
    now = js.Date.new()
    return seed_of_day(now.getFullYear(), now.getMonth() + 1, now.getDate())


def show_bests(logbook: Logbook, mode: str) -> None:
    """`mode` is the one that "Enter the castle" starts."""

    def best(difficulty: str, mode: str) -> str:
        seconds = logbook.best(difficulty, mode)
        label = "Best" if logbook.is_saved(difficulty, mode) else "Unsaved"
        return f"{label} {clock_text(seconds)}" if seconds else ""

    for name in DIFFICULTIES:
        find(f"#best-{name}").textContent = best(name, mode)
    find(f"#difficulties [value={logbook.difficulty}]").checked = True
    find("#other-mode span").textContent = MODES[OTHER_MODE[mode]].title
    find("#other-mode small").textContent = best(logbook.difficulty, OTHER_MODE[mode])
    today = logbook.best_of_day(todays_seed())
    find("#daily small").textContent = f"Escaped in {clock_text(today)}" if today else ""


def show_runs(runs: dict[str, SavedRun]) -> None:
    going_on = find("#continue")
    going_on.hidden = not runs
    find("#more-runs").hidden = len(runs) < 2
    buttons = []
    for name, run in runs.items():
        progress = f"{run.keys}/6 keys · {clock_text(run.seconds)}"
        buttons.append(
            clone("#saved-run", castle=castle_name(run.seed, run.mode, run.difficulty), progress=progress)
        )
        buttons[-1].dataset.run = name
        if len(buttons) == 1:
            going_on.dataset.run = name
            going_on.dataset.progress = f"{MODES[run.mode].title} · {progress}"
    find("#run-list").replaceChildren(*buttons)
