"""A hosted site as an installable app: offline play and redeploys."""

from contextlib import contextmanager
from http import HTTPStatus

import pytest

from harness.hosts import CloudflarePages, GitHubPages, Itch
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, Reply, serving

PAGE = "tiny/index.html"
NOTE = "fetch(lanterneBoot.assets['note.txt']).then((response) => response.text())"
KEPT = """async () => {
    const cache = await caches.open(`lanterne:${new URL("./", location)}`);
    return (await cache.keys()).map(({ url }) => url);
}"""
WORKER_REACHES = """async (state) => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (![state, "redundant"].includes(worker.state)) {
        await new Promise((resume) => (worker.onstatechange = resume));
    }
    return worker.state;
}"""

FIRST_INSTALL = """async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    await new Promise((resume) => (installing.onstatechange = resume));
    return installing.state;
}"""


@pytest.fixture(scope="module")
def releases(make_project):
    def release(number):
        files = {
            "pylogic/tiny_rules/__init__.py": f"ANSWER = {number}",
            "site/tiny/assets/note.txt": f"note {number}",
        }
        return bundle.as_folder(Project(make_project(files)))

    return release(1), release(2)


def hang_up(target):
    raise ConnectionAbortedError


@contextmanager
def visited(visitor, release, kind=GitHubPages):
    """One visit to the launcher, which lasts until the site is kept."""
    with serving(host := kind(release, local=False, prefix="/games/")) as home:
        page = visitor.open(home, "index.html", state=None)
        assert page.evaluate(WORKER_REACHES, "activated") == "activated"
        yield host, home, page


def start(visitor, page, url):
    page.goto(url)
    visitor.wait(page)
    return page.evaluate("answer")


def test_one_look_at_the_launcher_is_enough_to_install_and_to_play_offline(visitor, releases, run_python):
    with visited(visitor, releases[0]) as (host, home, page):
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        assert any(url.endswith(".wasm.packed") for url in fetched)
        faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
            "installabilityErrors"
        ]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        host.answer = hang_up
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert start(visitor, page, f"{home}tiny/?seed=3") == 1
        assert page.evaluate("lanterneBoot.read(lanterneBoot.files.wasm).then((bytes) => bytes[1])") == ord(
            "a"
        )
        assert page.evaluate("lanterneBoot.useSnapshot")
        assert page.evaluate(NOTE) == "note 1"
        assert run_python(page, "import calendar; calendar.isleap(2024)")


@pytest.mark.parametrize("kind", [CloudflarePages, Itch])
def test_a_host_that_redirects_pages_or_appends_to_them_plays_online_and_offline(visitor, releases, kind):
    with visited(visitor, releases[0], kind) as (host, home, page):
        assert start(visitor, page, home + PAGE) == 1
        host.answer = hang_up
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(home)
        page.get_by_role("link", name="Tiny").click()
        page.wait_for_url("**/tiny/**")
        visitor.wait(page)
        assert page.evaluate("[answer, lanterneBoot.useSnapshot]") == [1, True]
    visitor.excuse(Itch.SCRIPT)


@pytest.mark.parametrize("spoilt", ["tiny/index.html", "library.zip"])
def test_a_first_install_that_fails_leaves_no_cache(visitor, releases, spoilt):
    site = {name: data for name, data in releases[0].items() if not name.endswith(spoilt)}
    with serving(Host(site, local=False)) as home:
        page = visitor.open(home, "licenses.txt", state=None)
        assert page.evaluate(FIRST_INSTALL) == "redundant"
        assert page.evaluate("caches.keys()") == []
    visitor.faults.clear()


def test_a_redeploy_arrives_at_the_next_start_and_leaves_a_running_game_alone(visitor, releases):
    with visited(visitor, releases[0]) as (host, home, old):
        old.evaluate("caches.open('another site').then(() => {})")
        assert start(visitor, old, home + PAGE) == 1
        host.site = releases[1]

        new = old.context.new_page()
        assert start(visitor, new, home + PAGE) == 2
        assert new.evaluate(WORKER_REACHES, "installed") == "installed"
        assert (old.evaluate("answer"), old.evaluate(NOTE), new.evaluate(NOTE)) == (1, "note 1", "note 2")

        host.answer = hang_up
        assert start(visitor, old, home + PAGE) == 2
        del host.answer

        old.close()
        host.site = releases[1] | {"/neighbour.html": b'<!doctype html><link rel="icon" href="data:,">'}
        with new.context.new_page() as outside:
            outside.goto(neighbour := home.replace("/games/", "/neighbour.html"))
            new.close()
            outside.evaluate(
                """async (scope) => {
                    const registration = await navigator.serviceWorker.getRegistration(scope);
                    while (registration.waiting || registration.active.state !== "activated") {
                        await new Promise((resume) => setTimeout(resume, 20));
                    }
                }""",
                home,
            )
            outside.goto(home + "index.html")
            assert {url.removeprefix(home) for url in outside.evaluate(KEPT)} <= releases[1].keys()
            assert outside.evaluate("caches.has('another site')")
        visitor.faults.remove(f"outside request: {neighbour}")


def test_a_half_finished_deploy_never_replaces_the_whole_copy(visitor, releases):
    with visited(visitor, releases[0]) as (host, home, page):
        host.site = releases[1] | {"index.html": b"<p>from some other release</p>"}
        assert page.evaluate(WORKER_REACHES, "installed") == "redundant"
        host.answer = lambda target: Reply(HTTPStatus.SERVICE_UNAVAILABLE)
        visitor.faults.clear()
        assert start(visitor, page, home + PAGE) == 1


def test_play_runs_no_service_worker(visitor, releases):
    spy = "ServiceWorkerContainer.prototype.register = () => (window.registered = true)"
    with serving(Host(releases[0])) as home:
        page = visitor.open(home, PAGE, before=spy)
    assert not page.evaluate("window.registered")


def test_an_example_is_kept_only_once_it_has_been_opened(visitor, make_project):
    card = '<template data-example-card><a href="{{href}}">{{title}}</a></template>'
    files = {
        "site/index.html": f"<!doctype html><html><head></head><body>{card}</body></html>",
        "examples/dot.py": "from lanterne import Game\nclass Dot(Game):\n    sky = 'black'",
    }
    with visited(visitor, bundle.as_folder(Project(make_project(files)))) as (host, home, page):
        page.add_init_script("requestAnimationFrame = () => 0")  # Nothing need be drawn.
        assert not [url for url in page.evaluate(KEPT) if "dot/" in url or "things" in url]
        page.goto(f"{home}dot/index.html")
        visitor.wait(page)
        host.answer = hang_up
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        visitor.wait(page)
