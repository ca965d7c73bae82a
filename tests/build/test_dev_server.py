"""`dev`'s server with a stand-in for the page: its guards, its terminal and its prompt."""

import json
import os
import socket
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

import pytest

from lanterne.errors import BuildError
from lanterne.project import Project
from lanterne.serving import prompt
from lanterne.serving.dev import DevHost
from lanterne.serving.server import Host, Server, serving
from lanterne.serving.terminal import as_text
from lanterne.syntax import refuse_endless_loops

HELLO = {"news": [{"line": ["print", "hello"]}]}


@pytest.fixture
def dev(tmp_path):
    host = DevHost(Project(tmp_path))
    host.site = {"index.html": b"<html></html>"}
    with serving(host) as home:
        host.address = urlsplit(home).netloc
        yield host


def ask(dev, path, message=None, body=None, **changes):
    """As the server's own page does, but for those headers. None leaves one out."""
    headers = {"Host": dev.address, "Origin": f"http://{dev.address}", "Content-Type": "application/json"}
    headers |= {name.replace("_", "-"): value for name, value in changes.items()}
    body = json.dumps({"page": "a", "build": ""} | message) if message else body
    connection = HTTPConnection(dev.address, timeout=30)
    sent = {name: value for name, value in headers.items() if value is not None}
    connection.request("GET" if body is None else "POST", path, body, sent)
    with connection.getresponse() as response:
        answer = response.status, response.read()
        assert not response.getheader("Access-Control-Allow-Origin")
    connection.close()
    return answer


def lines(*typed):
    waiting = list(typed)

    def read(_):
        if not waiting:
            raise EOFError
        return waiting.pop(0)

    return read


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": None},
        {"Content_Type": "text/plain"},
        {"Host": "rebound.example:8417", "Origin": "http://rebound.example:8417"},
        {"Host": "localhost.example", "Origin": "http://localhost.example"},
        {"X_Forwarded_For": "192.0.2.7"},
    ],
)
def test_only_its_own_pages_may_print_or_take_the_prompt(dev, capsys, headers):
    assert ask(dev, "/.dev/say", HELLO, **headers)[0] == 403
    assert ask(dev, "/.dev/wait", {"ready": True}, **headers)[0] == 403
    assert capsys.readouterr().out == "" and dev.pages.front(0) is None
    assert ask(dev, "/.dev/say", HELLO)[0] == 200 and capsys.readouterr().out == "hello\n"


def test_a_name_that_was_pointed_here_cannot_read_the_game(dev):
    assert ask(dev, "/", Host="rebound.example")[0] == 403
    assert ask(dev, "/", Host="localhost:9000")[0] == 200
    assert ask(dev, "/.dev/../messages.json")[0] == 404


def test_other_devices_cannot_connect_and_play_has_no_prompt():
    with Server(Host({}), 0) as server:
        assert server.server_address[0] == "127.0.0.1"
    host = Host({})
    with serving(host) as home:
        host.address = urlsplit(home).netloc
        assert ask(host, "/.dev/wait", {"ready": True})[0] == 405


def test_a_refused_body_is_not_taken_for_a_request(dev, capsys):
    body = json.dumps({"page": "a", "build": ""} | HELLO)
    head = f"POST /.dev/say HTTP/1.1\r\nHost: {dev.address}\r\nContent-Type: application/json\r\n"
    inner = f"{head}Origin: http://{dev.address}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    with socket.create_connection(("127.0.0.1", int(dev.address.split(":")[1])), 30) as connection:
        connection.sendall(f"{head}Content-Length: {len(inner)}\r\n\r\n{inner}".encode())
        assert connection.makefile("rb").read().count(b"HTTP/1.1") == 1
    assert capsys.readouterr().out == ""


def test_nonsense_is_refused(dev):
    for body in ("", "[" * 100_000, '{"page": 1}', b"\xff"):
        assert ask(dev, "/.dev/say", body=body)[0] == 400
    assert ask(dev, "/.dev/say", body="", Content_Length="99999999")[0] == 413
    assert ask(dev, "/.dev/say", {"news": [1, {"line": 2}, {"done": "x"}]})[0] == 200


def test_a_pages_text_cannot_steer_the_terminal():
    assert as_text("é\t😀\r\n\x1b[31mred\x1b[0m") == "é\t😀\nred"
    assert as_text("\x1b]52;c;x\x07\r\x9b2J\u202e\ud800") == r"\x1b]52;c;x\x07\r\x9b2J\u202e\ud800"


def test_the_prompt_gathers_whole_statements():
    typed = ["1", "", "for n in x:", "    await n", "", "(1,", " 2)", "1 +* 2", "if x:", "  y"]
    wanted = ["1", "for n in x:\n    await n\n", "(1,\n 2)", "1 +* 2", "if x:\n  y"]
    assert list(prompt.statements(lines(*typed))) == wanted


def test_a_pipe_from_windows_reads_like_any_other():
    reading, writing = os.pipe()
    os.write(writing, "\ufeffprint('é')\r\n".encode())
    os.close(writing)
    assert list(prompt.statements(prompt._from_pipe(reading, "utf-8"))) == ["print('é')"]
    os.close(reading)


def test_the_prompt_goes_to_the_page_in_front_and_outlives_it(dev, capsys):
    for page in ("a", "b"):
        ask(dev, "/.dev/say", {"page": page, "news": [{"front": True}]})
    talking = Thread(target=prompt.converse, args=(lines("one", "two"), dev.pages, dev.terminal), daemon=True)
    talking.start()

    def order_for(page):
        answers = (json.loads(ask(dev, "/.dev/wait", {"page": page, "ready": True})[1]) for _ in range(30))
        return next(answer["order"] for answer in answers if answer["order"])

    assert order_for("b")["source"] == "one"
    ask(dev, "/.dev/say", {"page": "b", "news": [{"left": True}]})
    order = order_for("a")
    assert order["source"] == "two"
    ask(dev, "/.dev/say", {"news": [{"done": order["number"]}]})
    talking.join(30)
    assert not talking.is_alive() and capsys.readouterr().out == "The page closed before it answered.\n"


@pytest.mark.parametrize(
    ("source", "is_refused"),
    [
        ("def main():\n    while True:\n        draw()", True),
        ("class A(Game):\n    def update(self):\n        while 1: pass", True),
        ("async def main():\n    while True:\n        await draw()", False),
        ("def main():\n    while True:\n        if done(): break", False),
        ("if __name__ == '__main__':\n    while True: pass", False),
    ],
)
def test_a_loop_that_would_freeze_the_page_stops_the_build(tmp_path, source, is_refused):
    (path := tmp_path / "main.py").write_text(source)
    if is_refused:
        with pytest.raises(BuildError, match=r"main.py, line \d: this loop never ends"):
            refuse_endless_loops(path)
    else:
        refuse_endless_loops(path)
