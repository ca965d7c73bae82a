"""A picture or a shadow that is kept is drawn again whenever it would be out of date."""

from harness.playing import HAND_CRANK, THE_STAGE
from tests.browser.robrawl.studio_page import NO_PIXELS, button

PICTURES = """(frames) => {
    const before = lanterne.stats().pictures;
    crank(frames);
    return lanterne.stats().pictures - before;
}"""
CALLS = "crank(1), lanterne.stats().draw_calls"
FIGURES_SHOWN = """
from robrawl_view.scene.figure_model import ROW
sum(shown > 0 for shown in list(stage.view.figures._uniform.value)[12::ROW])
"""


def test_a_pause_and_the_studio_rest_until_something_changes(open_game, run_python):
    page = open_game(
        "robrawl", "?debug#/jouer/ile-des-blocs", size=(1120, 640), before=HAND_CRANK + NO_PIXELS
    )
    assert page.evaluate(PICTURES, 30) == 30
    usual, shaders = page.evaluate(CALLS), page.evaluate("lanterne.stats().programs")
    run_python(page, THE_STAGE + "stage.command('set_hour', 8)")
    assert page.evaluate(CALLS) > usual + 4 > page.evaluate(CALLS)  # The sun has moved the still shadows.

    page.keyboard.press("Escape")
    assert page.evaluate(PICTURES, 30) == 1
    assert run_python(page, FIGURES_SHOWN) == 4
    page.get_by_label("Rivaux (joués").dispatch_event("click")
    assert page.evaluate(PICTURES, 30) == 2  # The second is for the seats, which empty after the first.
    assert run_python(page, FIGURES_SHOWN) == 1

    page.evaluate("location.hash = '#/decouvrir'")
    page.wait_for_function("document.body.dataset.page === 'decouvrir'", polling=50)
    assert 6 < page.evaluate("lanterne.stats().programs") < shaders
    page.dispatch_event("#catalogue [data-world='ile-des-blocs'] [data-action='remix']", "click")
    assert 0 < page.evaluate(PICTURES, 40) < 30
    assert page.evaluate(PICTURES, 10) == 0
    usual = page.evaluate("lanterne.stats().draw_calls")
    button(page, "Nuit").dispatch_event("click")
    assert page.evaluate(CALLS) > usual + 4
    page.evaluate("crank(40)")
    page.mouse.move(500, 300)
    assert 0 < page.evaluate(PICTURES, 40) < 30
    page.keyboard.down("KeyW")
    assert page.evaluate(PICTURES, 40) == 40
