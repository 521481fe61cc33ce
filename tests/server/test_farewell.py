"""A refusal reaches a client that is still sending, as nginx and urllib are when it comes."""

import contextlib
import time
from http.client import HTTPResponse

import pytest

from gamenight.server import farewell, gate
from tests.support.servers import plain_socket, threaded_server

# More than the kernel buffers, so that it cannot all be sent unless the server reads it.
REST = b"a" * 2**24


def head(path="/api/tables", extra=""):
    lines = f"POST {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{extra}Content-Length: {len(REST)}"
    return f"{lines}\r\n\r\n".encode()


def status_after_sending(client, request):
    client.sendall(request + REST)
    with HTTPResponse(client) as response:
        response.begin()
        response.read()
        return response.status


def send_until_dropped(client):
    with pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(2000):
            client.sendall(b"a")
            time.sleep(0.01)


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (head(), 413),
        (head("/nowhere"), 404),
        (head("/healthz"), 405),
        (head(extra="Origin: http://other.test\r\n"), 403),
        (b"POST /api/tables HTTP/1.1\r\nHost: a\r\nCookie: ", 400),
        (b"GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nnot a size\r\n", 400),
    ],
    ids=["too large", "no route", "wrong method", "another site", "endless header", "bad chunk"],
)
def test_a_client_that_reads_only_after_sending_gets_its_refusal(url, start, status):
    with plain_socket(url) as client:
        assert status_after_sending(client, start) == status


def test_a_body_that_goes_wrong_after_its_refusal_is_only_dropped(url):
    with plain_socket(url) as client:
        client.sendall(b"POST /nowhere HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 404"
        client.sendall(b"not a size\r\n" + REST)
        assert b"HTTP/1.1" not in b"".join(iter(lambda: client.recv(4096), b""))


@pytest.mark.parametrize("config", [{"sockets": 1}])
def test_a_connection_that_is_turned_away_learns_why(url):
    with plain_socket(url), plain_socket(url) as late:
        assert status_after_sending(late, head()) == 429


def test_a_client_that_never_stops_sending_is_dropped(url, monkeypatch):
    monkeypatch.setattr(farewell, "FAREWELL_SECONDS", 0.2)
    with plain_socket(url) as client:
        client.sendall(head())
        assert client.recv(12) == b"HTTP/1.1 413"
        send_until_dropped(client)


def test_only_so_many_are_waited_for_and_the_server_stops_without_them(database, monkeypatch):
    monkeypatch.setattr(farewell, "FAREWELL_SECONDS", 1000)
    monkeypatch.setattr(gate, "_FAREWELLS", 1)
    with contextlib.ExitStack() as clients:
        with threaded_server(database, config={"sockets": 2}) as url:
            waited_for = []
            for status in (413, 413, 429):
                waited_for.append(clients.enter_context(plain_socket(url)))
                assert status_after_sending(waited_for[-1], head()) == status
            send_until_dropped(clients.enter_context(plain_socket(url)))
        for client in waited_for:
            send_until_dropped(client)
