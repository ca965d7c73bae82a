"""A game's attributes, and all that they lead to, as JSON and back.

What can change is listed once, among the objects, and referred to by its place there: two names for one list
are still that after loading. Any other value that JSON lacks is a list that starts with its kind.

Online, a save comes from a stranger, who then chooses what its timers call. So it can name only the author's
code and the kit's public methods, none of which may read or set a private attribute by a name given to it.
"""

from binascii import a2b_base64, b2a_base64
from collections import Counter, defaultdict, deque
from enum import Enum
from functools import partial
from math import isfinite
from random import Random
from types import BuiltinMethodType, CellType, FunctionType, MethodType
from typing import Any

from lanterne_core.maths import Vec3
from lanterne_core.saves.error import SaveError
from lanterne_core.saves.fields import random_state, set_random_state
from lanterne_things import arrays
from lanterne_things.own_code import own_code
from lanterne_things.physics import POSE_FIELDS, plain_class
from lanterne_things.placed import Placed

_EXACT = 2**53  # JavaScript rounds whole numbers from here on.
_LISTS: dict[str, Any] = {"list": list, "set": set, "deque": deque}
_DICTS: dict[str, Any] = {"dict": dict, "defaultdict": defaultdict, "Counter": Counter}
_BUILT_IN: dict[str, Any] = {"int": int, "float": float, "str": str, "bool": bool, **_LISTS, **_DICTS}
_HOLDERS = {kind: name for name, kind in (_LISTS | _DICTS).items()}
_FROM_THE_WORLD = (*POSE_FIELDS, "_moved", "world", "game")


class Dumper:
    def __init__(self, game: Any) -> None:
        self._game, self._code = game, own_code(type(game))
        self._objects: list[tuple[Any, str]] = []
        self._numbers: dict[int, int] = {}
        self._where = ""
        """The attribute that led here, for an error."""

    def dump(self, attributes: dict[str, Any]) -> dict[str, Any]:
        for thing in self._game.world.things.values():
            self._refer(thing)
        dumped, objects = self._fields(attributes, "self"), []
        for value, self._where in self._objects:  # noqa: B020
            objects.append(self._contents(value))  # Which may add more.
        return {"attributes": dumped, "objects": objects}

    def _value(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind is str or kind is bool:
            return value
        if kind is int:
            return value if abs(value) < _EXACT else ["int", hex(value)]
        if kind is float:
            return value if isfinite(value) and value % 1 else ["float", repr(value)]
        if kind is Vec3 and isfinite(value.x + value.y + value.z):
            return ["Vec3", *(each if isinstance(each, int) else float(each) for each in value)]
        if id(value) in self._numbers or kind in _HOLDERS or kind is CellType or isinstance(value, Placed):
            return self._refer(value)
        if kind is tuple or kind is frozenset:
            return [kind.__name__, *self._items(value)]
        return self._rarer(value)

    def _rarer(self, value: Any) -> Any:
        match value:
            case _ if value is self._game or value is self._game.rng:
                return ["game" if value is self._game else "rng"]
            case Vec3():
                raise SaveError(f"{self._where} holds {value}, which is not a place.")
            case range():
                return ["range", value.start, value.stop, value.step]
            case bytes():
                return ["bytes", b2a_base64(value, newline=False).decode()]
            case type():
                return ["class", self._class_name(value, value)]
            case Enum():
                return ["enum", self._class_name(type(value), value), value.name]
            case tuple():
                return ["named", self._class_name(type(value), value), *self._items(value)]
            case partial():
                return ["partial", *self._items((value.func, value.args, tuple(value.keywords.items())))]
            case MethodType() | BuiltinMethodType() if _has_methods(value.__self__, self._game):
                return ["method", self._value(value.__self__), value.__name__]
            case FunctionType() if name := self._code.code_names.get(id(value.__code__)):
                if self._code.functions.get(name) is value:
                    return ["function", name]
                cells = tuple(zip(value.__code__.co_freevars, value.__closure__ or (), strict=True))
                keywords = tuple((value.__kwdefaults__ or {}).items())
                return ["closure", name, *self._items((cells, value.__defaults__, keywords))]
        in_numpy = arrays.kind_of(value)
        if in_numpy == "scalar":
            return ["scalar", *arrays.dumped(value)]
        if type(value) is not Random and not in_numpy:
            self._class_name(type(value), value)
        return self._refer(value)

    def _refer(self, value: Any) -> list[Any]:
        if id(value) not in self._numbers:
            self._numbers[id(value)] = len(self._objects)
            self._objects.append((value, self._where))
        return ["@", self._numbers[id(value)]]

    def _contents(self, value: Any) -> list[Any]:
        kind = type(value)
        if isinstance(value, Placed):
            pose = [float(getattr(value, name)) for name in POSE_FIELDS]
            if not isfinite(sum(pose)):
                raise SaveError(f"{value!r} has a place or an angle that is not a finite number.")
            fields = {name: each for name, each in vars(value).items() if name not in _FROM_THE_WORLD}
            return [
                "thing",
                self._class_name(plain_class(value), value),
                self._fields(fields, "A thing's"),
                pose,
            ]
        if name := _HOLDERS.get(kind):
            extra = (
                getattr(value, "maxlen", None) if name in _LISTS else getattr(value, "default_factory", None)
            )
            items = value if name in _LISTS else [each for pair in value.items() for each in pair]
            return [name, self._value(extra), self._items(items)]
        if kind is Random:
            return ["Random", random_state(value)]
        if arrays.kind_of(value):
            return ["array", *arrays.dumped(value)]
        if kind is CellType:
            try:
                return ["cell", self._value(value.cell_contents)]
            except ValueError as error:
                if isinstance(error, SaveError):
                    raise
                return ["cell"]
        state = value.__getstate__() if hasattr(kind, "__setstate__") else _attributes_of(value)
        if hasattr(kind, "__setstate__"):
            return ["state", self._class_name(kind, value), self._value(state)]
        return ["object", self._class_name(kind, value), self._fields(state, "")]

    def _fields(self, fields: dict[str, Any], owner: str) -> dict[str, Any]:
        dumped = {}
        for name, value in fields.items():
            if owner:
                self._where = f"self.{name}" if owner == "self" else f"{owner} `{name}`"
            dumped[name] = self._value(value)
        return dumped

    def _items(self, values: Any) -> list[Any]:
        if isinstance(values, set | frozenset):
            values = sorted(values, key=lambda value: (getattr(value, "id", 0), repr(value)))
        return [self._value(value) for value in values]

    def _class_name(self, kind: type, value: Any) -> str:
        if name := self._code.class_names.get(kind):
            return name
        if value is kind and _BUILT_IN.get(kind.__name__) is kind:
            return str(kind.__name__)
        where = "A timer, a handler or a button" if self._where == "self.world" else self._where
        raise SaveError(
            f"{where} holds {repr(value)[:80]}, which cannot be saved. A save keeps numbers, text, lists, "
            "tuples, dicts, sets, numpy's arrays of numbers, things, and the classes and functions that the "
            "game's own file defines."
        )


class Loader:
    """Changes nothing of the game, so that a damaged save loses nothing."""

    def __init__(self, game: Any) -> None:
        self._game, self._code = game, own_code(type(game))
        self._objects: list[Any] = []

    def load(self, data: dict[str, Any]) -> dict[str, Any]:
        entries = data["objects"]
        self._objects = [self._empty(*entry) for entry in entries]
        # Keys are hashed by their attributes, and a state is read at once: each waits for what it needs.
        turns = {"dict": 1, "defaultdict": 1, "Counter": 1, "set": 1, "state": 2}
        for number in sorted(range(len(entries)), key=lambda number: turns.get(entries[number][0], 0)):
            self._fill(self._objects[number], *entries[number])
        attributes = {name: self._value(value) for name, value in data["attributes"].items()}
        for each in self._objects:
            if isinstance(each, Placed) and not hasattr(each, "world"):  # One that was removed.
                vars(each).update(world=attributes["world"], _moved=set())
        for each in self._objects:
            if hasattr(each, "after_restore"):
                each.after_restore()
        return attributes

    def _empty(self, kind: str, first: Any = None, *rest: Any) -> Any:
        if kind in ("thing", "object", "state"):
            made = self._class(first)
            if issubclass(made, type(self._game)) or issubclass(made, Placed) != (kind == "thing"):
                raise SaveError(f"This save is damaged: {first!r} is no {kind}.")
            return object.__new__(made)
        if kind == "array":
            return arrays.loaded(first, *rest)
        if kind == "deque":
            return deque(maxlen=first)
        return CellType() if kind == "cell" else Random(0) if kind == "Random" else (_LISTS | _DICTS)[kind]()

    def _fill(self, empty: Any, kind: str, *parts: Any) -> None:
        if kind in ("thing", "object"):
            for name, value in parts[1].items():
                if name.startswith("__"):
                    raise SaveError(f"This save is damaged: it sets {name!r}.")
                object.__setattr__(empty, name, self._value(value))
            if kind == "thing":
                for name, value in zip(POSE_FIELDS, parts[2], strict=True):
                    setattr(empty, name, float(value))
                empty.game = self._game
        elif kind == "state":
            empty.__setstate__(self._value(parts[1]))
        elif kind == "Random":
            set_random_state(empty, parts[0])
        elif kind == "cell":
            for value in parts:
                empty.cell_contents = self._value(value)
        elif kind in _LISTS:
            (empty.update if kind == "set" else empty.extend)(map(self._value, parts[1]))
        elif kind in _DICTS:
            items = [self._value(each) for each in parts[1]]
            dict.update(empty, zip(items[::2], items[1::2], strict=True))
            if kind == "defaultdict":
                empty.default_factory = self._value(parts[0])

    def _value(self, data: Any) -> Any:
        if type(data) is not list:
            return data
        match data:
            case ["@", int(number)]:
                return self._objects[number]
            case ["Vec3", x, y, z]:
                return Vec3(x + 0, y + 0, z + 0)
            case ["float", str(text)]:
                return float(text)
            case ["tuple" | "frozenset" as kind, *items]:
                return (tuple if kind == "tuple" else frozenset)(map(self._value, items))
            case ["game"] | ["rng"]:
                return self._game if data == ["game"] else self._game.rng
            case ["int", str(text)]:
                return int(text, 16)
            case ["range", *ends]:
                return range(*ends)
            case ["bytes", str(text)]:
                return a2b_base64(text)
            case ["scalar", str(dtype), [], str(text)]:
                return arrays.loaded(dtype, [], text)[()]
            case ["class", str(name)]:
                return _BUILT_IN.get(name) or self._class(name)
            case ["enum", str(name), str(member)]:
                return self._class(name)[member]
            case ["named", str(name), *items]:
                return self._class(name)._make(map(self._value, items))
            case ["partial", *parts]:
                function, arguments, keywords = map(self._value, parts)
                return partial(function, *arguments, **dict(keywords))
            case ["method", owner, str(name)] if not name.startswith("__"):
                if _has_methods(owner := self._value(owner), self._game):
                    method = getattr(owner, name)
                    if isinstance(method, MethodType | BuiltinMethodType) and self._may_call(method, name):
                        return method
            case ["function", str(name)]:
                return self._known(self._code.functions, name)
            case ["closure", str(name), *parts]:
                code, names = self._known(self._code.codes, name)
                cells, defaults, keywords = map(self._value, parts)
                closure = tuple(dict(cells)[free] for free in code.co_freevars)
                function = FunctionType(code, names, None, defaults, closure)
                function.__kwdefaults__ = dict(keywords)
                return function
        raise SaveError(f"This save is damaged: {str(data)[:60]} cannot be read.")

    def _may_call(self, method: Any, name: str) -> bool:
        return not name.startswith("_") or id(getattr(method, "__code__", None)) in self._code.code_names

    def _class(self, name: str) -> Any:
        return self._known(self._code.classes, name)

    def _known(self, known: dict[str, Any], name: str) -> Any:
        if name not in known:
            raise SaveError(f"This save needs {name[:80]!r}, which the game no longer has.")
        return known[name]


def _has_methods(owner: Any, game: Any) -> bool:
    kind = plain_class(owner)
    return owner is game or kind in _HOLDERS or kind in own_code(type(game)).class_names


def _attributes_of(value: Any) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    in_slots = {name: getattr(value, name) for name in slots if name[:2] != "__" and hasattr(value, name)}
    return getattr(value, "__dict__", {}) | in_slots
