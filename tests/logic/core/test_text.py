from lanterne_core.text import clock_text


def test_a_clock_shows_only_the_seconds_that_have_passed():
    assert [clock_text(seconds) for seconds in (0, 59.99, 425, 3600)] == ["0:00", "0:59", "7:05", "60:00"]
