"""`?debug`: the figures on screen, the replay button and `window.lanterne`."""

import json
import sys
from collections import deque
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import Any

from lanterne_core.replay import ReplayError
from lanterne_core.runner import Runner
from lanterne_stage.browser import boot, js, to_js
from lanterne_stage.dom import Readout, clone, download, find
from lanterne_stage.drawing.display import Display
from lanterne_stage.page.notice import Notice
from lanterne_stage.page.words import word
from lanterne_stage.scope import Scope

RECENT_FRAMES = 120
KEPT_FRAMES = 2000
REFRESH_SECONDS = 0.5


class Debug:
    def __init__(
        self,
        scope: Scope,
        display: Display,
        notice: Notice,
        runner: Callable[[], Runner[Any] | None],
        page_state: Callable[[], dict[str, Any]],
        replay: Callable[[Any], None],
    ) -> None:
        self._scope, self._display, self._notice = scope, display, notice
        self._runner, self._page_state, self._play_replay = runner, page_state, replay
        self._frames = self._pictures = self._steps = 0
        self._frame_times: deque[float] = deque(maxlen=RECENT_FRAMES)
        self._python_times: deque[float] = deque(maxlen=KEPT_FRAMES)
        self._until_refresh = 0.0
        panel = clone("#stage-debug", replay=word("replay"))
        js.document.body.append(panel)
        self._figures = Readout(find("span", panel))
        scope.listen(find("button", panel), "click", lambda _: self._save())
        reports = {
            "state": self._state,
            "stats": self._stats,
            "usage": self._usage,
            "recording": self._recording,
        }
        api = js.Object.new()
        for name, report in reports.items():
            setattr(api, name, self._as_json(report))
        api.replay = scope.proxy(self._replay)
        js.window.lanterne = api

    @cached_property
    def _reset_draw_calls(self) -> Any:
        return self._display.renderer.info.reset

    def begin_picture(self) -> None:
        self._pictures += 1
        self._reset_draw_calls()

    def count(self, seconds: float, python_seconds: float, steps: int) -> None:
        self._frames += 1
        self._steps += steps
        self._frame_times.append(seconds * 1000)
        self._python_times.append(python_seconds * 1000)
        self._until_refresh -= seconds
        if self._until_refresh <= 0:
            self._until_refresh = REFRESH_SECONDS
            frame, python = _recent_median(self._frame_times), _recent_median(self._python_times)
            calls = self._display.renderer.info.render.calls
            self._figures.text(f"frame {frame:.1f} ms · Python {python:.1f} ms · {calls} draw calls")

    def _as_json(self, report: Callable[[], Any]) -> Any:
        return self._scope.proxy(lambda: js.JSON.parse(json.dumps(report())))

    def _state(self) -> dict[str, Any]:
        runner = self._runner()
        return (runner.session.game.state() if runner else {}) | self._page_state()

    def _stats(self) -> dict[str, float]:
        info = self._display.renderer.info
        return {
            "frames": self._frames,
            "pictures": self._pictures,
            "steps": self._steps,
            "python_ms": _recent_median(self._python_times),
            "draw_calls": info.render.calls,
            "programs": info.programs.length,
            "geometries": info.memory.geometries,
            "textures": info.memory.textures,
        }

    def _usage(self) -> dict[str, Any]:
        return {
            "proxies": Scope.live_proxies,
            "python_blocks": sys.getallocatedblocks(),
            "python_times": list(self._python_times),
        }

    def _recording(self) -> dict[str, Any] | None:
        runner = self._runner()
        return runner.session.recording() if runner else None

    def _save(self) -> None:
        if recording := self._recording():
            download(f"{boot.game}-{recording['seed']}.replay.json", json.dumps(recording))

    def _replay(self, data: Any) -> Any:
        try:
            self._play_replay(json.loads(data if isinstance(data, str) else js.JSON.stringify(data)))
        except (ReplayError, json.JSONDecodeError) as error:
            self._notice.show(str(error))
            return to_js({"error": str(error)})
        return None


def _recent_median(times: deque[float]) -> float:
    recent = sorted(islice(reversed(times), RECENT_FRAMES))
    return recent[len(recent) // 2] if recent else 0.0
