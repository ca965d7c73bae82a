import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanterne_core import replay
from lanterne_core.intent import Intent
from lanterne_core.replay import ReplayError, Session
from lanterne_core.rules import Rules, command


class Diary(Rules):
    def __init__(self, rng, title=""):
        self.lines = [title, rng.random()]

    def step(self, intent):
        self.lines.append(intent)
        return []

    @command
    def write(self, line):
        self.lines.append(line)
        return ["written"]

    def state(self):
        return {"lines": self.lines}


stick = st.floats(-1, 1)
intents = st.builds(Intent, stick, stick, stick, stick)


def recording(**changes):
    session = Session(Diary, 7, {"title": "é"})
    session.step(Intent(forward=1))
    session.command("write", (1, 2))
    return session.recording() | changes


@given(st.lists(st.tuples(intents | st.text(), st.integers(1, 3))))
def test_a_recording_plays_to_the_same_state(script):
    session = Session(Diary, 5, {"title": "test"})
    for given_to_it, times in script:
        for _ in range(times):
            session.step(given_to_it) if isinstance(given_to_it, Intent) else session.command(
                "write", given_to_it
            )
    saved = json.loads(json.dumps(session.recording()))
    assert replay.play(saved, Diary).state() == session.game.state()
    assert replay.resume(saved, Diary).recording() == saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_plays(tmp_path, encoding):
    path = tmp_path / "bug.replay.json"
    path.write_text(json.dumps(recording(), indent=2, ensure_ascii=False), encoding, newline="\r\n")
    lines = replay.play(path, Diary).lines
    assert (lines[0], lines[2:]) == ("é", [Intent(forward=1), [1, 2]])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "newer Lanterne"),
        ({"version": None}, "no version"),
        ({"seed": "7"}, "'seed'"),
        ({"rules": "chess"}, "made with 'chess'"),
        ({"options": {"colour": "red"}}, "colour"),
        ({"intents": [[1, 0, 0, 0, 0, 64]]}, "after step 0"),
        ({"intents": [[10**9, 0, 0, 0, 0, 0]]}, "4 hours"),
        ({"commands": [[5, "write", 1]]}, "command 1"),
        ({"commands": [[0, "state"]]}, "no @command named 'state'"),
    ],
)
def test_a_bad_replay_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ReplayError, match=cause):
        replay.play(recording(**changes), Diary)


@pytest.mark.parametrize("text", ['{"version": 1, "se', "[" * 100_000])
def test_a_broken_file_is_refused(tmp_path, text):
    (tmp_path / "cut.json").write_text(text)
    with pytest.raises(ReplayError, match="not a replay"):
        replay.play(tmp_path / "cut.json", Diary)
