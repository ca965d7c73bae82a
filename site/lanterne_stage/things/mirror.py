"""Tells the scene what has changed among the things, in a few rows of numbers a frame."""

from collections import Counter
from itertools import count
from struct import Struct, pack
from typing import Any

from lanterne_core.colours import number_of
from lanterne_stage import libraries
from lanterne_stage.assets import Actor
from lanterne_stage.browser import THREE, ffi
from lanterne_stage.things.clips import Clips
from lanterne_stage.things.labels import Labels
from lanterne_stage.things.looks import Kit, Look
from lanterne_stage.view import View
from lanterne_things import Game, Thing
from lanterne_things.world import World

_pose_row, _style_row = Struct("7d").pack, Struct("12d").pack
_NO_BATCH = -1
_ALWAYS = (Look("box"), Look("box", clear=True))  # So that their shaders are compiled before play.


class Mirror:
    def __init__(self, view: View, game: Game) -> None:
        self._view, self._game = view, game
        self.script = libraries.get("things").Mirror.new(view.scene)
        self.labels = Labels(view, self.script, game.seat_count)
        self.players: dict[int, Clips] = {}
        self._world: World | None = None
        self._hidden: Thing | None = None
        self._steps = game._run.steps
        self._span = 1
        """How many steps lie between the last two poses."""
        self._kits: dict[Look, tuple[int, Kit]] = {}
        self._numbers = count()
        self._looks: dict[int, Look] = {}
        self._users: Counter[Look] = Counter()
        self._objects: dict[int, THREE.Object3D] = {}
        for look in _ALWAYS:
            self._kit(look)

    def draw(self, blend: float, seconds: float, hidden: Thing | None) -> None:
        """`hidden` is the thing whose eyes it is seen through."""
        world, run = self._game.world, self._game._run
        if world is not self._world:
            self._adopt(world)
        if hidden is not self._hidden:
            world.unstyled.update(each for each in (hidden, self._hidden) if each and each.alive)
            self._hidden = hidden
        if run.steps != self._steps:
            self._span, self._steps = max(run.steps - self._steps, 1), run.steps
            self.script.advance(self._span)
        while run.corrections:
            number, error = run.corrections.popitem()
            self.script.correct(number, *error)
        self._send(world)
        for player in self.players.values():
            player.advance(seconds)
        self.script.draw((self._span - 1 + blend) / self._span, seconds)

    def object_of(self, thing: Thing) -> THREE.Object3D:
        if not thing.alive:
            raise LookupError(f"{thing!r} has been removed.")
        if thing.id not in self._objects:
            self._wear(thing)
            if thing.id not in self._objects:
                self._attach(thing, self._kit(self._looks[thing.id])[1].own_object())
            thing.world.unstyled.add(thing)
        return self._objects[thing.id]

    def play(self, thing: Thing, clip: str) -> None:
        self._wear(thing)
        if thing.id not in self.players:
            raise LookupError(f"{thing!r} has no clip {clip!r}: only an animated model has clips.")
        self.players[thing.id].once(clip)

    def _adopt(self, world: World) -> None:
        """After a restart or a load, or online a correction. What has kept its id keeps its place."""
        self._world, self._hidden = world, None
        world.gone = [number for number in self._looks if number not in world.things]
        world.unstyled.update(world.things.values())
        world.unplaced.update(world.things.values())

    def _send(self, world: World) -> None:
        world.settle()
        if world.unstyled:
            self.script.style(ffi.to_js(b"".join([self._style(thing) for thing in world.unstyled])))
            world.unstyled.clear()
        if world.unplaced:
            rows = [_pose_row(t.id, t._x, t._y, t._z, t._yaw, t._pitch, t._roll) for t in world.unplaced]
            self.script.place(ffi.to_js(b"".join(rows)))
            world.unplaced.clear()
        if world.physics:
            self.script.placeBodies(ffi.to_js(world.physics.take_poses()))
        if gone := world.gone:
            for number in gone:
                self._undress(number)
                self.labels.remove(number)
            self.script.remove(ffi.to_js(pack(f"{len(gone)}d", *gone)))
            gone.clear()
        if len(self._kits) > len(self._users) + 16:
            self._drop_unused_texts()

    def _style(self, thing: Any) -> bytes:
        number, kit = self._wear(thing)
        size, lift = kit.fit(thing)
        visible = thing._visible and thing is not self._hidden
        self.labels.update(thing)
        if thing.id in self._objects:
            number = _NO_BATCH
            if player := self.players.get(thing.id):
                player.thing = thing
        elif thing._clip:
            raise LookupError(f"{thing!r} has no clip {thing.clip!r}: only an animated model has clips.")
        parent = -1 if thing._parent is None else thing._parent.id
        paint = number_of(thing._colour), thing._glow, thing._opacity
        return _style_row(thing.id, parent, number, *paint, visible, lift, *size, thing._scale)

    def _wear(self, thing: Any) -> tuple[int, Kit]:
        look, worn = (
            Look(thing._shape, thing._texture, thing._text, thing._opacity < 1),
            self._looks.get(thing.id),
        )
        if look != worn:
            if worn and look.shape == worn.shape and thing.id in self._objects:
                return self._kit(worn)  # Its own materials follow its opacity.
            self._undress(thing.id)
            self._looks[thing.id] = look
            self._users[look] += 1
            if (figure := look.figure) and not figure.fits_a_batch:
                actor = Actor(figure.model)
                self.players[thing.id] = Clips(thing, actor, figure.model.clips)
                self._attach(thing, figure.holding(actor.object))
        return self._kit(look)

    def _undress(self, number: int) -> None:
        if look := self._looks.pop(number, None):
            self._users[look] -= 1
            if not self._users[look]:
                del self._users[look]
        if number in self._objects:
            self.script.detach(number)
            self.players.pop(number, None)
            self._view.remove(self._objects.pop(number))

    def _attach(self, thing: Thing, own: THREE.Object3D) -> None:
        self._objects[thing.id] = own
        self.script.attach(thing.id, own)

    def _kit(self, look: Look) -> tuple[int, Kit]:
        if look not in self._kits:
            kit = Kit(look)
            number = _NO_BATCH if kit.parts is None else next(self._numbers)
            self._kits[look] = number, kit
            if kit.parts is not None:
                self.script.addBatch(number, kit.parts, kit.shadows)
        return self._kits[look]

    def _drop_unused_texts(self) -> None:
        """A text that counts makes a picture for each number."""
        for look in [look for look in self._kits if look.text and look not in self._users]:
            number, kit = self._kits.pop(look)
            if number != _NO_BATCH:
                self.script.dropBatch(number)
            kit.dispose()
