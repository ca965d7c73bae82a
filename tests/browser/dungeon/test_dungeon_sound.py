RENDER_ALL = """
from dungeon_view import sounds
from lanterne_stage.synth import render

async def peak(sound, endless=False):
    sound = [tone._replace(start=tone.start + 0.2) for tone in sound]  # Once the limiter has settled.
    seconds = 4.0 if endless else min(2.5, max(tone.start + tone.length for tone in sound))
    samples = await render(sound, seconds, 0.6, endless)
    return max(max(samples), -min(samples))

async def tail(echo):
    return max((await render(sounds.FOOTSTEP, 0.6, echo))[16000:])

named = {name: sound for name, sound in vars(sounds).items() if name.isupper()}
peaks = {name: await peak(sound, name in ("DRONE", "PRESENCE")) for name, sound in named.items()}
peaks["TOGETHER"] = await peak([*sounds.SCREECH, *sounds.SCREAM, *sounds.HEARTBEAT, *sounds.FOOTSTEP])
[peaks, await tail(0.0), await tail(0.7)]
"""


def test_every_sound_is_there_and_none_clips(open_dungeon):
    peaks, dry_tail, echoing_tail = open_dungeon().python(RENDER_ALL)
    assert {"DRONE", "FOOTSTEP", "CLICK", "CHAINS", "WIND", "CHIME", "SCREECH"} <= set(peaks)
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1} == {}
    assert peaks["SCREECH"] > 1.5 * max(peaks["DRONE"], peaks["FOOTSTEP"])
    assert echoing_tail > 0.005 > dry_tail
