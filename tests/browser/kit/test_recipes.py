"""Follows docs/recipes.md with the installed command, then plays what comes out."""

import io

from PIL import Image
from playwright.sync_api import expect

from harness.playing import HAND_CRANK

MIDDLE, BESIDE_IT, FAR_OFF = (160, 120), (160, 96), (160, 225)


def blue_at(page, *places):
    picture = Image.open(io.BytesIO(page.screenshot()))
    return [picture.getpixel(place)[2] for place in places]


def test_bubbles_glow_pop_spawn_pause_and_are_kept(follow, visitor):
    home = follow("recipes.md", tests=1).as_uri()
    page = visitor.open(
        home, "/dist/bubbles/index.html?debug=sharp&seed=1", size=(320, 240), before=HAND_CRANK
    )
    page.evaluate("crank(1)")
    page.add_style_tag(content="body > :not(#stage, dialog, #stop) { visibility: hidden }")
    halo, background = blue_at(page, BESIDE_IT, FAR_OFF)
    assert halo > background + 30

    page.mouse.click(*FAR_OFF)
    page.mouse.click(*MIDDLE)
    page.evaluate("crank(1)")
    expect(page.locator("#score")).to_have_text("1 popped")
    assert len(page.evaluate("lanterne.state().bubbles")) == 2

    page.evaluate("crank(3, 250)")
    assert len(page.evaluate("lanterne.state().bubbles")) == 3

    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Pause")).to_be_visible()
    paused = page.evaluate("lanterne.state()")
    assert page.evaluate("crank(3, 250), lanterne.state()") == paused
    page.get_by_role("button", name="Resume").dispatch_event("click")
    page.wait_for_function(
        f"crank(1), lanterne.state().bubbles[0][1] > {paused['bubbles'][0][1]}", polling=50
    )

    page.reload()
    visitor.wait(page)
    expect(page.locator("#score")).to_have_text("1 popped")
    assert len(page.evaluate("lanterne.state().bubbles")) == 2
