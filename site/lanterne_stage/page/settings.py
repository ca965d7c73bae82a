"""The player's settings: those that every game of the site shares, and those that one game adds."""

from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any, Generic, NamedTuple, TypeVar

from lanterne_core.maths import clamp
from lanterne_core.records import Format, Records
from lanterne_stage.page.storage import Storage
from lanterne_stage.page.words import unknown
from lanterne_stage.scope import Scope

T = TypeVar("T")


class Slider(NamedTuple):
    default: float
    low: float
    high: float
    step: float = 0.05
    unit: str = "%"

    def accept(self, value: Any) -> float | None:
        if isinstance(value, int) or (isinstance(value, float) and isfinite(value)):
            return clamp(value, self.low, self.high)
        return None


class Switch(NamedTuple):
    default: bool

    def accept(self, value: Any) -> bool | None:
        return bool(value) if isinstance(value, int) else None


class Menu(NamedTuple):
    default: str
    options: Mapping[str, str]

    def accept(self, value: Any) -> str | None:
        return value if isinstance(value, str) and value in self.options else None


Field = Slider | Switch | Menu
SHARED: dict[str, Field] = {
    "sensitivity": Slider(1.0, 0.2, 3.0),
    "volume": Slider(0.8, 0.0, 1.0),
    "music": Slider(0.8, 0.0, 1.0),
    "brightness": Slider(1.0, 0.5, 2.0),
    "invert": Switch(False),
    "captions": Switch(False),
}
# Whatever else is in the record stays there, for the version of the game that knows it.
_FORMAT = Format(1, lambda data: {**data}, minor=True)


class Setting(Generic[T]):
    """One of a game's own settings. Its `value` follows the player's changes."""

    def __init__(self, label: str, default: T) -> None:
        self.label, self.value = label, default


class Settings:
    """The player's settings: `stage.settings`. The site's games share those below, and each may add its own.

    An added one has a `name` to be stored under, a `label` for the player and a `default`.
    """

    sensitivity: float
    """Multiplies looking around: from 0.2 to 3, and 1 at first."""
    volume: float
    """Of all sound: from 0 to 1, and 0.8 at first."""
    music: float
    """The music's share of that: from 0 to 1, and 0.8 at first."""
    brightness: float
    """Multiplies the exposure: from 0.5 to 2, and 1 at first."""
    invert: bool
    """Whether looking up and down are swapped."""
    captions: bool
    """Whether the player wants sounds written out. It is for the game to write them."""

    def __init__(self, scope: Scope, storage: Storage) -> None:
        self._storage = storage
        self._watchers: list[Callable[[], object]] = []
        self.fields = dict(SHARED)
        self.own: dict[str, Setting[Any]] = {}
        self.has_music = False
        """Whether the music's volume is worth showing."""
        storage.watch(scope, self.reload)
        self.reload()

    def add_slider(
        self, name: str, label: str, default: float, low: float, high: float, step: float = 1, unit: str = ""
    ) -> Setting[float]:
        """Adds a number, with its `name`, `label` and `default`, that goes from `low` to `high` by `step`.

        `unit` is shown after it. With "%", 1 shows as 100%.
        """
        if not (low < high and step > 0):
            raise ValueError(f"The slider {name!r} cannot go from {low} to {high} by {step}")
        return self._add(name, label, Slider(default, low, high, step, unit))

    def add_switch(self, name: str, label: str, default: bool = False) -> Setting[bool]:
        """Adds something that is on or off, with its `name`, `label` and `default`."""
        return self._add(name, label, Switch(default))

    def add_choice(self, name: str, label: str, default: str, options: Mapping[str, str]) -> Setting[str]:
        """Adds a menu, with its `name`, `label` and `default`. `options` gives each value its label."""
        return self._add(name, label, Menu(default, options))

    def offer_music(self) -> None:
        if not self.has_music:
            self.has_music = True
            self.reload()

    def value(self, name: str) -> Any:
        """That of the setting of that `name`, shared or the game's own."""
        self.field(name)
        return self.own[name].value if name in self.own else getattr(self, name)

    def field(self, name: str) -> Field:
        if name not in self.fields:
            raise unknown("setting", name, self.fields)
        return self.fields[name]

    def watch(self, scope: Scope, apply: Callable[[], object]) -> None:
        """Calls `apply` now and after every change, until the `scope` closes."""
        self._watchers.append(apply)
        scope.on_close(lambda: self._watchers.remove(apply))
        apply()

    def change(self, name: str, value: float | bool | str) -> None:
        """Gives the setting of that `name` a `value`, and stores it."""
        if self.field(name).accept(value) is None:
            raise ValueError(f"The setting {name!r} cannot be {value!r}")
        records, record = self._home(name in self.own)
        # Read first: another tab may have changed another setting.
        records.write(record, _FORMAT, (records.read(record, _FORMAT) or {}) | {name: value})
        self.reload()

    def reload(self) -> None:
        vars(self).update(self._read(own=False))
        if self.own:
            for name, value in self._read(own=True).items():
                self.own[name].value = value
        for apply in list(self._watchers):
            apply()

    def _add(self, name: str, label: str, field: Field) -> Setting[Any]:
        if name in SHARED or name in ("keys", "backup") or self.fields.get(name, field) != field:
            raise ValueError(f"There is already a setting named {name!r}")
        if field.accept(field.default) != field.default:
            raise ValueError(f"The setting {name!r} cannot be {field.default!r}, its default")
        self.fields[name] = field
        setting = self.own.setdefault(name, Setting(label, field.default))  # A view adds it at each game.
        self.reload()
        return setting

    def _home(self, own: bool) -> tuple[Records, str]:
        return (self._storage.records, "options") if own else (self._storage.site_records, "settings")

    def _read(self, own: bool) -> dict[str, Any]:
        records, record = self._home(own)
        stored = records.read(record, _FORMAT) or {}
        values = {}
        for name in self.own if own else SHARED:
            value = self.fields[name].accept(stored.get(name))
            values[name] = self.fields[name].default if value is None else value
        return values
