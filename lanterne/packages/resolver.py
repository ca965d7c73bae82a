"""Chooses versions that fit together, with resolvelib, which is pip's own resolver."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from resolvelib import AbstractProvider, BaseReporter, ResolutionImpossible, ResolutionTooDeep, Resolver

from lanterne.errors import BuildError, suggestion
from lanterne.packages import page_platform
from lanterne.packages.index import Index
from lanterne.packages.release import Release

IN_EVERY_PAGE = {"lanterne", "micropip", "pyodide-py", "pyscript"}
MOST_ROUNDS = 2000


class Key(NamedTuple):
    """A package with extras counts as another, which needs the plain one at the same version."""

    name: str
    extras: frozenset[str] = frozenset()


class Choice(NamedTuple):
    release: Release
    extras: frozenset[str]


def resolve(requirements: list[Requirement], given: dict[str, Release], index: Index) -> list[Release]:
    """The `given` wheels are the only ones considered for their packages."""
    provider = _Provider(given, index)
    try:
        result = Resolver(provider, BaseReporter()).resolve(_for_the_page(requirements), MOST_ROUNDS)
    except ResolutionImpossible as error:
        raise BuildError(
            provider.explained([(each.requirement, each.parent) for each in error.causes])
        ) from None
    except ResolutionTooDeep:
        raise BuildError("found no versions that fit together. Pin those that you know to work.") from None
    for requirement in _for_the_page(requirements):
        _check_extras(*result.mapping[provider.identify(requirement)])
    return [choice.release for choice in result.mapping.values() if not choice.extras]


def _for_the_page(
    requirements: Sequence[Requirement], extras: frozenset[str] = frozenset()
) -> list[Requirement]:
    return [
        each
        for each in requirements
        if page_platform.needs(each, extras) and canonicalize_name(each.name) not in IN_EVERY_PAGE
    ]


def _check_extras(release: Release, extras: frozenset[str]) -> None:
    for extra in sorted(extras - release.extras):
        hint = suggestion(extra, release.extras) or f" It has: {', '.join(sorted(release.extras)) or 'none'}."
        raise BuildError(f'{release} has no extra "{extra}".{hint}')


class _Provider(AbstractProvider[Requirement, Choice, Key]):
    def __init__(self, given: dict[str, Release], index: Index) -> None:
        self._given, self._index = given, index

    def identify(self, requirement_or_candidate: Requirement | Choice) -> Key:
        each = requirement_or_candidate
        name = each.release.name if isinstance(each, Choice) else canonicalize_name(each.name)
        return Key(name, frozenset(map(canonicalize_name, each.extras)))

    def get_preference(self, identifier: Key, *_: object, **__: object) -> tuple[str, list[str]]:
        return identifier.name, sorted(identifier.extras)

    def find_matches(
        self,
        identifier: Key,
        requirements: Mapping[Key, Iterator[Requirement]],
        incompatibilities: Mapping[Key, Iterator[Choice]],
    ) -> Callable[[], Iterator[Choice]]:
        name, wanted = identifier.name, SpecifierSet()
        for key in {identifier, Key(name)}:
            for requirement in requirements.get(key, ()):
                wanted &= requirement.specifier
        refused = {choice.release.version for choice in incompatibilities[identifier]}

        def matches() -> Iterator[Choice]:
            for release in [self._given[name]] if name in self._given else self._index.releases(name, wanted):
                if wanted.contains(release.version, prereleases=True) and release.version not in refused:
                    yield Choice(release, identifier.extras)

        return matches

    def is_satisfied_by(self, requirement: Requirement, candidate: Choice) -> bool:
        return requirement.specifier.contains(candidate.release.version, prereleases=True)

    def get_dependencies(self, candidate: Choice) -> list[Requirement]:
        release, extras = candidate
        needed = _for_the_page(release.requires, extras)
        for each in needed:
            if each.url and canonicalize_name(each.name) not in self._given:
                # Another package on the index may have that name.
                raise BuildError(f"{release} needs {each}. Name that wheel as a requirement too.")
        return [*needed, Requirement(f"{release.name}=={release.version}")] if extras else needed

    def explained(self, causes: list[tuple[Requirement, Choice | None]]) -> str:
        name = self.identify(causes[0][0]).name
        # Of an asker whose versions were all tried, the first is enough.
        asks: dict[str, str] = {}
        for each, asker in causes:
            who, wanted = str(asker.release) if asker else "the game", f"{each.name}{each.specifier}"
            asks.setdefault(asker.release.name if asker else wanted, f"{who} needs {wanted}")
        said = ", and ".join(asks.values())
        if name in self._given:
            return f"{said}, but the wheel that is named is {self._given[name]}."
        return f"{said}. {self._index.why_none(name)}"
