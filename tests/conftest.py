import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "lanterne", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("lanterne")

TINY_GAME = {
    "pylogic/tiny_rules/__init__.py": "ANSWER = 42\n",
    "site/tiny/game.toml": 'title = "Tiny"\npackages = ["tiny_rules"]\n',
    "site/tiny/style.css": "body { margin: 0 }\n",
    "site/tiny/index.html": """<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Tiny</title><link rel="stylesheet" href="style.css"></head>
<body><div id="stage"></div></body>
</html>
""",
    "site/tiny/tiny_view/__init__.py": "",
    "site/tiny/tiny_view/main.py": """import js
from tiny_rules import ANSWER

def main():
    js.answer = ANSWER
    js.lanterneBoot.ready()
""",
}


@pytest.fixture(scope="session")
def make_project(tmp_path_factory):
    """Writes the smallest project that starts, with some files changed or added, and gives its folder."""

    def make_project(changes=None):
        root = tmp_path_factory.mktemp("project")
        for name, content in (TINY_GAME | (changes or {})).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return root

    return make_project
