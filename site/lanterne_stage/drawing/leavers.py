"""Frees what removed things held, once a frame, and only if nothing left in the scene shares it."""

from typing import Any

from lanterne_stage.browser import THREE, js, loops
from lanterne_stage.scope import Scope


class Leavers:
    def __init__(self, scope: Scope, scene: THREE.Scene, renderer: THREE.WebGLRenderer) -> None:
        self._scene, self._renderer = scene, renderer
        self._group = scope.own(THREE.Group.new())
        self._spare_materials = js.Set.new()
        self._waiting = False
        scope.on_close(lambda: [scope.own(material) for material in self._spare_materials])

    def add(self, thing: Any) -> None:
        self._group.add(thing)  # Which takes it from its parent.
        self._waiting = True

    def flush(self) -> None:
        if self._waiting:
            self._waiting = False
            loops.disposeUnshared(self._group, self._scene, self._renderer, self._spare_materials)
