from itertools import count

from lanterne_core import backup
from lanterne_core.backup import Merger, Outcome
from lanterne_core.records import MemoryStore
from robrawl.studio.autosave import Autosave
from robrawl.studio.backups import Restorer, reminder
from robrawl.studio.editor import Editor
from robrawl.studio.projects import PROJECT, Projects
from robrawl.studio.starter import starter_world


def projects_in(store):
    return Projects(store, "", count(1000).__next__)


def restore(file, store):
    """Gives what became of the file's one record."""
    merger = Merger("project/", "", PROJECT, Restorer(projects_in(store)).add_project)
    restored = backup.restore(backup.read(file.encode()), store, "", [merger])
    return next(outcome for outcome, names in restored.items() if names)


def names(store):
    return sorted(project.name for project in projects_in(store).listed().values())


def reminder_of(projects, made_at):
    return reminder(projects.overview().listed.values(), made_at, projects.now())


def test_a_project_that_differs_comes_back_as_one_copy_when_there_is_room():
    store = MemoryStore()
    projects = projects_in(store)
    project_id = projects.create(starter_world("Île"))
    file = backup.make(store, "")
    projects.rename(project_id, "Île")
    assert restore(file, store) is Outcome.SAME
    projects.rename(project_id, "Volcan")
    store.room = sum(map(len, store.texts.values()))
    assert (restore(file, store), store.refused) == (Outcome.FULL, {})
    store.room *= 9
    assert [restore(file, store) for _ in range(2)] == [Outcome.COPIED, Outcome.SAME]
    assert names(store) == ["Volcan", "Île (sauvegarde)"]


def test_a_backup_of_a_full_store_holds_the_work_of_both_tabs():
    store, elsewhere = MemoryStore(), MemoryStore()
    projects = projects_in(store)
    project_id = projects.create(starter_world("Grande île"))
    store.room = sum(map(len, store.texts.values()))
    editor = Editor(projects.world(project_id))
    autosave = Autosave(projects, project_id, editor)
    editor.configure(name="Très grande île")
    autosave.save()
    refused_here = dict(store.refused)
    projects_in(store).rename(project_id, "A")
    store.refused.update(refused_here)  # Each tab has its own.
    autosave.save()
    restore(backup.make(store, ""), elsewhere)
    assert names(elsewhere) == ["A", "Très grande île (autre onglet)"]


def test_the_reminder_speaks_only_while_a_project_is_in_no_backup():
    projects = projects_in(MemoryStore())
    assert reminder_of(projects, None) == ""
    project_id = projects.create(starter_world("Île"))
    assert "Aucune sauvegarde" in reminder_of(projects, None) == reminder_of(projects, 10**17)
    made_at = projects.now()
    assert reminder_of(projects, made_at) == ""
    projects.rename(project_id, "Volcan")
    assert "Un projet a changé" in reminder_of(projects, made_at)
