"""A still picture is not drawn again until something changes it."""

from playwright.sync_api import expect

RESTS_WHEN_PAUSED = "stage.view.picture_is_still = lambda: stage.paused"


def pictures_in(yard, frames=20):
    before = yard.stats()["pictures"]
    yard.run(frames)
    return yard.stats()["pictures"] - before


def test_a_still_picture_is_drawn_once_and_once_more_for_each_change(open_yard):
    yard = open_yard()
    yard.python("stage.pause()")
    assert pictures_in(yard) == 20, "a view that does not ask to rest may be animating its menu"
    yard.python(RESTS_WHEN_PAUSED)
    assert [pictures_in(yard), pictures_in(yard)] == [1, 0]

    for change in ("stage.settings.change('brightness', 1.2)", "stage.redraw()", "stage.react(None)"):
        yard.python(change)
        assert pictures_in(yard) == 1, change
    yard.page.evaluate("void addEventListener('resize', () => (window.resized = true))")
    yard.page.set_viewport_size({"width": 300, "height": 200})
    yard.until("window.resized")
    assert 1 <= pictures_in(yard) <= 2
    assert yard.page.evaluate("document.querySelector('#stage canvas').width") == 300

    yard.python("js.gpu = stage.display.renderer; js.gpu.forceContextLoss()")
    expect(yard.page.locator("#stage-notice")).to_contain_text("paused")
    yard.page.evaluate("gpu.forceContextRestore()")
    expect(yard.page.locator("#stage-notice")).to_be_hidden()
    assert pictures_in(yard) >= 1 and pictures_in(yard) == 0

    yard.python("stage.resume()")
    assert pictures_in(yard) == 20
