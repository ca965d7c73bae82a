"""Newcomers' mistakes, for the page's Python. A line that ends in `# here` is the one to be blamed.

Each `case_` function's docstring lists, a line each, what its report must say.
"""

# ruff: noqa
import asyncio
import sys
import time

from lanterne_core.rules import Rules
from lanterne_stage import THREE, Stage, View, assets, js, to_js
from lanterne_stage.batch import Batch

stage = None


class Idle(Rules):
    def __init__(self, rng):
        pass

    def step(self, intent):
        pass


def main():
    global stage
    stage = Stage(Idle, lambda stage, game: View(stage))
    stage.play()


def play(rules=Idle, view=lambda stage, game: View(stage)):
    stage.rules, stage._make_view = rules, view
    stage.play()
    stage.runner.step()


def cube():
    return THREE.Mesh.new(THREE.BoxGeometry.new(), THREE.MeshBasicMaterial.new())


def shown(mesh):
    def view(stage, game):
        made = View(stage)
        made.scene.add(mesh)
        mesh.position.z = -3
        return made

    play(view=view)


def case_no_new():
    """Write `THREE.BoxGeometry.new(...)`"""
    THREE.Mesh.new(THREE.BoxGeometry(1, 1, 1))  # here


def case_position_assigned():
    """Write `mesh.position.set(1, 2, 3)`"""
    mesh = cube()
    mesh.position = (1, 2, 3)  # here


def case_scale_assigned():
    """Write `mesh.scale.setScalar(2)`"""
    mesh = cube()
    mesh.scale = 2  # here


def case_vector_added():
    """`a.add(b)`"""
    cube().position += THREE.Vector3.new(1, 0, 0)  # here


def case_vector_indexed():
    """`position.x`"""
    mesh = cube()
    mesh.position[0]  # here


def case_misspelt_class():
    """`THREE.BoxGeometry`"""
    getattr(THREE, "Box" + "Geometery")  # here


def case_snake_case():
    """`mesh` has no `look_at`
    Did you mean `lookAt`?"""
    mesh = cube()
    mesh.look_at(0, 0, 0)  # here


def case_x_of_a_mesh():
    """Did you mean `position.x`?"""
    cube().x += 1  # here


def case_class_for_an_object():
    """Make one first"""
    THREE.Vector3.normalize()  # here


def case_inheriting():
    """self.object = THREE.Group.new(...)"""

    class Ship(THREE.Group):  # here
        pass


def case_materials_assigned():
    """`.material = to_js(...)`"""
    mesh = cube()
    mesh.material = [mesh.material] * 6  # here
    shown(mesh)


def case_tuple_for_a_vector():
    """`THREE.Vector3.new(*point)`"""
    THREE.Box3.new().setFromObject((1, 2, 3))  # here


def case_arguments_swapped():
    """`THREE.Mesh.new(geometry, material)`"""
    THREE.Mesh.new(THREE.MeshBasicMaterial.new(), THREE.BoxGeometry.new())  # here


def case_unknown_colour():
    """Did you mean 'tomato'?"""
    Batch().add("box", (0, 0, 0), 1, "tomatoe")  # here


def case_colour_for_a_size():
    """are numbers, not 'red'"""
    Batch().add("box", (0, 0, 0), "red")  # here


def case_too_few_for_the_kit():
    """It is `add(shape, centre, size, colour=…"""
    Batch().add("box")  # here


def case_no_await():
    """An `await` is missing"""
    ship = assets.model("ship.glb")
    try:
        ship.copy()  # here
    finally:
        ship.close()


class NoSuper(View):
    def __init__(self, stage, game):  # here: no_super
        self.game = game


def case_no_super():
    """`super().__init__(stage)`"""
    play(view=NoSuper)


class ShortDraw(View):
    def __init__(self, stage, game):
        super().__init__(stage)

    def draw(self):  # here: short_draw
        pass


def case_short_draw():
    """Write `def draw(self, blend, seconds):`"""
    play(view=ShortDraw)


class ShortStep(Idle):
    def step(self):  # here: short_step
        pass


def case_short_step():
    """Write `def step(self, intent):`"""
    play(ShortStep)


class NoInit(Rules):  # here: no_init
    pass


def case_no_init():
    """Write `def __init__(self, rng):`"""
    play(NoInit)


class NotRules:  # here: not_rules
    def __init__(self, rng):
        pass


def case_not_rules():
    """Write `class NotRules(Rules):`"""
    play(NotRules)


class ReturnsTrue(Idle):
    def step(self, intent):  # here: step_returns_true
        return True


def case_step_returns_true():
    """return a list of events"""
    play(ReturnsTrue)


class Selfless:
    def jump():  # here: no_self
        pass


def case_no_self():
    """`def jump(self, ...):`"""
    Selfless().jump()


def case_handler_called():
    """no brackets"""
    stage.scope.later(1, print())  # here


def case_three_imported():
    """from lanterne_stage import THREE"""
    __import__("three")  # here


def case_thread():
    """a page has one thread
    self.scope.later"""
    import threading

    threading.Thread(target=print).start()  # here


def case_thread_pool():
    """a page has one thread"""
    from concurrent.futures import ThreadPoolExecutor

    ThreadPoolExecutor().submit(print)  # here


def case_processes():
    """a page has one thread"""
    import multiprocessing

    multiprocessing.Pool()  # here


def case_subprocess():
    """cannot run other programs"""
    import subprocess

    subprocess.run(["true"])  # here


def case_asyncio_run():
    """Write `async def main():`"""
    asyncio.run(asyncio.sleep(1))  # here


def case_run_until_complete():
    """Write `async def main():`"""
    asyncio.get_event_loop().run_until_complete(asyncio.Future())  # here


def case_sleep():
    """time.sleep() freezes the page
    `await asyncio.sleep(2)`"""
    time.sleep(5)  # here


def case_exit():
    """`stage.pause()`"""
    sys.exit()  # here


def case_urllib():
    """a page has no sockets"""
    from urllib.request import urlopen

    urlopen(js.location.href, timeout=1)  # here


def case_requests():
    """a page has no sockets"""
    __import__("requests")  # here


def case_tkinter():
    """needs a desktop"""
    __import__("tkinter")  # here


def case_pygame():
    """Draw in a View"""
    __import__("pygame")  # here


def case_changed_vector():
    """`velocity += (0, 1, 0)`"""
    from lanterne_core.maths import Vec3

    velocity = Vec3(0, 0, 0)
    velocity.y += 1  # here


def case_left_out():
    """leaves it out"""
    __import__("pwd")  # here


def case_package():
    """`requires = ["numpy"]`"""
    __import__("numpy")  # here


def case_time_zone():
    """`requires = ["tzdata"]`"""
    from zoneinfo import ZoneInfo

    ZoneInfo("Europe/Paris")  # here


def case_open_asset():
    """`data = await assets.read("level.txt")`"""
    open("assets/level.txt")  # here


def works():
    """What a newcomer tries, and is right to."""
    import lzma
    import sqlite3

    red = THREE.MeshBasicMaterial.new({"color": "red"})
    mesh = THREE.Mesh.new(THREE.BoxGeometry.new(), [red] * 6)
    mesh.geometry.setIndex([0, 1, 2] * 12)
    shown(mesh)
    shader = THREE.ShaderMaterial.new(uniforms={"time": {"value": 2}})
    batch = Batch()
    batch.add("box", (0, 0, 0), [1, 1, 1], "Red", foot="#00f")

    async def answer():
        await asyncio.sleep(0)
        return 42

    breakpoint()
    return [
        mesh.material[5].color.getHexString(),
        shader.uniforms.time.value,
        sorted(set(batch.geometry().attributes.color.array)),
        asyncio.run(answer()),
        input("Your name? "),
        sqlite3.connect(":memory:").execute("select 7").fetchone()[0],
        lzma.decompress(lzma.compress(b"ok")).decode(),
    ]
