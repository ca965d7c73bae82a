"""The reference leaves out nothing that an author needs, and is published only with Lanterne's own site."""

import json
import re
import subprocess
import sys
from importlib import import_module

import pytest

import lanterne
import lanterne_stage
from lanterne import kit, reference
from lanterne.building import bundle
from lanterne.project import Project
from lanterne_things.thing import TRAITS

# In a process of its own, as in a build: pdoc runs the imports that are only for type checkers.
READ = """
import dataclasses, json
from lanterne.reference import entries
print(json.dumps({
    f"{module}.{entry.name}": dataclasses.asdict(entry)
    for page in entries.pages() for module, found in page.modules.items() for entry in found
}))
"""


@pytest.fixture(scope="module")
def entries():
    return json.loads(subprocess.check_output([sys.executable, "-c", READ], cwd=kit.GAMES))


def unexplained(entry):
    """Its arguments that are neither named in its docstring nor attributes with docstrings of their own."""
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", entry["docstring"]))))
    arguments = {match[1] for each in entry["parameters"] or () if (match := re.match(r"\**(\w+)", each))}
    return arguments - named - {member["name"] for member in entry["members"]}


def test_every_entry_has_a_docstring_that_names_each_argument(entries):
    """What only the kit uses goes under [internal] in lanterne/reference/contents.toml."""
    members = {f"{name}.{each['name']}": each for name, entry in entries.items() for each in entry["members"]}
    assert len(members) > 400
    everything = entries | members
    assert [name for name, entry in everything.items() if not entry["docstring"]] == []
    assert {name: missing for name, entry in everything.items() if (missing := unexplained(entry))} == {}


def test_it_has_all_that_the_packages_export_and_that_the_manual_imports(entries):
    wanted = {
        f"{package.__name__}.{name}" for package in (lanterne, lanterne_stage) for name in package.__all__
    }
    sources = [*kit.GAMES.glob("docs/*.md"), *kit.PACKAGE.glob("template/**/*.py")]
    for source in sources:
        for module, names in re.findall(
            r"^from (lanterne[\w.]*) import (.+)", source.read_text("utf-8"), re.M
        ):
            wanted |= {f"{module}.{name}" for name in names.split(", ")}
    not_ours = {"lanterne.pi", "lanterne.tau", "lanterne.sqrt", "lanterne_stage.THREE"}
    modules = {name.rpartition(".")[0] for name in entries}

    def meaning(name):
        module, _, last = name.rpartition(".")
        return id(getattr(import_module(module), last))

    documented = set(map(meaning, entries))
    assert {name for name in wanted - not_ours - modules if meaning(name) not in documented} == set()
    assert all(f"`{trait}`" in entries["lanterne_things.thing.Traits"]["docstring"] for trait in TRAITS)


def test_a_signature_is_as_the_source_writes_it_and_inherited_members_are_there(entries):
    thing = {member["name"]: member for member in entries["lanterne.Thing"]["members"]}
    assert thing["face"]["parameters"] == ["target: Thing | Point", "tilt: bool = False"]
    assert thing["speed"]["ending"] == ": float = 4.0"
    assert "colour: Colour = 0xFFF1D6" in entries["lanterne_stage.lights.sun"]["parameters"]
    assert entries["lanterne_stage.Stage"]["parameters"][-1] == "picture: Picture = Picture()"
    assert entries["lanterne.Body"]["parameters"][:2] == ["*", "mass: float = 1.0"]


def test_every_link_leads_to_something_in_the_site():
    pages = json.loads(reference.made().read_bytes())
    places = {
        f"{name}#{anchor}" for name, html in pages.items() for anchor in re.findall(r' id="(.*?)"', html)
    }
    for name, html in pages.items():
        links = {name * link.startswith("#") + link for link in re.findall(r' (?:href|src)="(.*?)"', html)}
        assert links - places - set(pages) == {"../index.html"}


def test_an_authors_site_has_none_of_it(make_project):
    launcher = (kit.GAMES / "site/index.html").read_text("utf-8")
    link = re.search(r"<template data-reference-link>.*", launcher)[0]
    page = f"<!doctype html><html><head></head><body>{link}</body></html>"
    site = bundle.as_folder(Project(make_project({"site/index.html": page})))
    assert not [name for name in site if "reference" in name]
    assert b"Reference" not in site["index.html"]
