"""The whole scene, put together."""

from dungeon.castle.model import Room, cell_at
from dungeon.difficulty import Kind
from dungeon.game import Game
from dungeon_view.ambience import AMBIENCES, hour_of
from dungeon_view.art import pictures, surfaces
from dungeon_view.art.air import Air
from dungeon_view.art.paintings import paintings
from dungeon_view.scene.beam import Beam
from dungeon_view.scene.decor import Decor, Materials
from dungeon_view.scene.doors import Doors
from dungeon_view.scene.keys import KeySprites
from dungeon_view.scene.lighting import Lighting
from dungeon_view.scene.outside import Outside
from dungeon_view.scene.shadows import Shadows
from dungeon_view.scene.sight import Sight
from dungeon_view.scene.stonework import Stonework
from lanterne_core.maths import Point
from lanterne_stage import THREE, View
from lanterne_stage.batch import Batch

FOG = 0.072


class CastleScene:
    def __init__(self, view: View, game: Game) -> None:
        self._view, self._game = view, game
        self.ambience = ambience = AMBIENCES[game.mode]
        view.scene.background = THREE.Color.new(ambience.fog[0])
        view.scene.fog = THREE.FogExp2.new(ambience.fog[0], FOG)
        self._lighting = lighting = Lighting(game.castle, ambience)
        self._air, art = Air(), paintings()
        solid = lighting.material(art[surfaces.grime].texture(repeat=True, blocky=True))
        painted, signs = (
            lighting.material(
                art[sheet].texture(blocky=True), alphaTest=0.4, side=THREE.DoubleSide, color=0xD0D0D0
            )
            for sheet in (pictures.sheet, pictures.sheet_of_signs)
        )
        bright = THREE.MeshBasicMaterial.new(map=painted.map, alphaTest=0.5)
        self.materials = Materials(solid, painted, signs, bright, self._air.sprite)
        self.beam, self.outside = Beam(view, ambience.eyes), Outside(view, game.castle.exit, art)
        self._keys = KeySprites(view, game, self._air.sprite)
        view.scene.add(self._air.dust(view.rng))
        view.rehearse(*map(_stand_in, (solid, painted)))
        shadows = [monster for monster in game.monsters if monster.kind is Kind.SHADOW]
        self.shadows = Shadows(view, len(shadows), solid, self._air.sprite)
        self.sight = Sight(game.castle)
        stonework = Stonework(view, game.castle, lighting, art, self.sight.by_cell)
        wood = lighting.material(art[surfaces.door].texture(blocky=True))
        self.doors = Doors(view, game, stonework, (wood, solid, painted))
        view.compile()
        self._decor: Decor | None = None
        self._hour = -1

    def furnish(self, only: Room | None = None) -> None:
        """The title shows one room, so that the start need not wait for the others."""
        if self._decor:
            self._decor.remove()
        self._decor = Decor(
            self._view, self._game.castle, self.materials, self.ambience, self.sight.by_room, only
        )
        self.sight.forget()
        self._lighting.bake(self._decor.lights)
        self._hour = -1
        self.update()

    def update(self) -> None:
        """Catches up with what the rules have changed."""
        if (hour := hour_of(self._game)) != self._hour:
            self._set_hour(hour)
        self.doors.update()
        self._keys.update()

    def draw(self, seconds: float, time: float, beam: float, eye: Point) -> None:
        self.doors.move(seconds)
        self.sight.look(cell_at(eye[0], eye[2]), self.doors.shut)
        self.doors.flutter(time, self.sight.cells)
        self._keys.draw(seconds, time, self.sight.cells)
        self._air.draw(time, beam)

    def _set_hour(self, hour: int) -> None:
        self._hour, scene = hour, self._view.scene
        self._lighting.set_hour(hour)
        if self._decor:
            self._decor.set_hour(hour)
        scene.background.setHex(self.ambience.fog[hour])
        scene.fog.color.setHex(self.ambience.fog[hour])
        self.materials.bright.color.setHex(self.ambience.moon[hour])


def _stand_in(material: THREE.Material) -> THREE.Mesh:
    box = Batch()
    box.box((0, 0, 0), 1)
    mesh = THREE.InstancedMesh.new(box.geometry(), material, 1)
    mesh.castShadow = not material.alphaTest
    return mesh
