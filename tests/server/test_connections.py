"""Connections that go wrong. A refusal reaches a client that is still sending, as nginx and urllib are."""

import asyncio
import contextlib
import json
import socket
import time
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from gamenight.server import serving
from gamenight.server.access import rate_limiter
from gamenight.server.connections import guard
from gamenight.server.connections.listener import accept_forever, listen
from tests.support.databases import run
from tests.support.servers import plain_socket, threaded_server, upgrade_request
from tests.support.waiting import eventually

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
        (b"POST /api/tables HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n1000000\r\n", 413),
    ],
    ids=["too large", "no route", "wrong method", "another site", "chunked"],
)
def test_a_client_that_reads_only_after_sending_gets_its_refusal(url, start, status):
    with plain_socket(url) as client:
        assert status_after_sending(client, start) == status


@pytest.mark.parametrize(
    "request_",
    [
        b"\x16\x03\x01 not HTTP\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: a\r\nCookie: secret" + b"a" * 33_000 + b"\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: a\r\n" + (b"Cookie: " + b"a" * 11_000 + b"\r\n") * 3 + b"\r\n",
        b"GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nnot a size\r\n",
        b"GET /api/tables/A/live HTTP/1.1\r\nHost: a\r\n\r\n",
    ],
    ids=["not HTTP", "long header", "long headers", "bad chunk", "no upgrade"],
)
def test_a_malformed_request_is_refused_and_not_logged(url, request_, caplog):
    with plain_socket(url) as client:
        client.sendall(request_)
        assert client.recv(12).endswith(b" 400")
    assert caplog.records == []


@pytest.mark.parametrize("path", ["/nowhere", "/api/tables"])
@pytest.mark.parametrize("timing", [{"hello": 0.5}])
def test_a_body_that_goes_wrong_or_is_cut_short_is_only_dropped(url, path, caplog):
    for rest in b"not a size\r\n", b"":
        with plain_socket(url) as client, contextlib.suppress(ConnectionError):
            client.sendall(f"POST {path} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n".encode())
            time.sleep(0.05)
            client.sendall(rest)
            while client.recv(4096):
                pass
    assert caplog.records == []


@pytest.mark.parametrize("config", [{"sockets": 1}])
def test_a_connection_that_is_turned_away_learns_why(url):
    with plain_socket(url), plain_socket(url) as late:
        assert status_after_sending(late, head()) == 429


def test_a_client_that_never_stops_sending_is_dropped(database, monkeypatch):
    monkeypatch.setattr(serving, "LINGER_SECONDS", 0.2)
    with threaded_server(database) as url, plain_socket(url) as client:
        client.sendall(head())
        assert client.recv(12) == b"HTTP/1.1 413"
        send_until_dropped(client)


def test_only_so_many_are_waited_for_and_the_server_stops_without_them(database, monkeypatch):
    for module in serving, guard:
        monkeypatch.setattr(module, "LINGER_SECONDS", 1000)
    monkeypatch.setattr(rate_limiter, "_REFUSED_CONNECTIONS", 1)
    with contextlib.ExitStack() as clients:
        with threaded_server(database, config={"sockets": 2}) as url:
            waited_for = []
            for status in (413, 413, 429):
                waited_for.append(clients.enter_context(plain_socket(url)))
                waited_for[-1].sendall(head())
                assert waited_for[-1].recv(12) == b"HTTP/1.1 %d" % status
            send_until_dropped(clients.enter_context(plain_socket(url)))
        for client in waited_for:
            send_until_dropped(client)


def test_a_client_that_leaves_before_its_socket_opens_is_no_fault(url, http, caplog):
    for _ in range(50):
        with plain_socket(url) as client:
            client.sendall(upgrade_request("/api/tables/A/live"))
    assert http.get("/api/about").status_code == 200
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_reset_during_accept_does_not_stop_the_listening():
    """Only Windows reports such a reset, so the first accept is made to fail as it would there."""

    async def scenario(listener):
        loop, accepted = asyncio.get_running_loop(), asyncio.Queue()
        failures, accept = (
            [OSError(22, "The specified network name is no longer available")],
            loop.sock_accept,
        )

        async def fail_once(listener):
            if failures:
                raise failures.pop()
            return await accept(listener)

        class Greeter(asyncio.Protocol):
            def connection_made(self, transport):
                accepted.put_nowait(transport.get_extra_info("peername"))
                transport.close()

        loop.sock_accept = fail_once
        accepting = asyncio.create_task(accept_forever(listener, Greeter))
        with socket.create_connection(listener.getsockname()) as client:
            assert await asyncio.wait_for(accepted.get(), 20) == client.getsockname()
        assert (failures, accepting.done()) == ([], False)

    with listen("127.0.0.1", 0) as listener:
        run(scenario(listener))


def raw_websocket(url, code):
    """One that has said hello, and from then on does only what the test does."""
    client = plain_socket(url)
    client.sendall(upgrade_request(f"/api/tables/{code}/live"))
    assert client.recv(4096).startswith(b"HTTP/1.1 101")
    client.sendall(Frame(Opcode.TEXT, b'{"type": "hello"}').serialize(mask=True))
    assert b'"state"' in client.recv(4096)
    return client


@pytest.mark.parametrize("timing", [{"heartbeat": 1}])
def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(party, url):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    with raw_websocket(url, table.code) as silent:
        assert b"".join(iter(lambda: silent.recv(4096), b"")) == Frame(Opcode.PING, b"").serialize(mask=False)
    ada.do("add_bot")
    assert ada.socket.ping().wait(20)


def test_pongs_do_not_pile_up_for_a_client_that_never_reads(party, url):
    ping, pings = Frame(Opcode.PING, b"a" * 125).serialize(mask=True), 150_000
    with raw_websocket(url, party("knuknfutz").code) as client:
        client.sendall(ping * pings + Frame(Opcode.CLOSE, b"").serialize(mask=True))
        answered = sum(map(len, iter(lambda: client.recv(2**16), b""))) // len(ping)
    assert 0 < answered < pings * 0.8


@pytest.mark.parametrize("config", [{"large_inputs": 1}])
def test_an_unfinished_frame_holds_the_room_for_large_input_until_it_ends(party, url):
    table = party("knuknfutz")

    def send_large():
        watcher = table.connect()
        watcher.send({"type": "slip", "items": ["a" * 100_000]})
        return watcher.receive()["code"]

    with raw_websocket(url, table.code) as slow:
        slow.sendall(Frame(Opcode.TEXT, b" " * 100_000).serialize(mask=True)[:-1])
        time.sleep(0.2)
        assert send_large() == "busy"
        table.sit("Ada").do("add_bot")
    eventually(lambda: send_large() == "not_seated")


@pytest.mark.parametrize("greeted", [False, True])
def test_a_text_frame_that_is_not_utf8_closes_its_socket(party, greeted):
    table = party("knuknfutz")
    socket = table.connect().socket if greeted else table.socket()
    socket.send(b'{"type": "ping", "a": "\xff"}', text=True)
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(20)
    assert closed.value.rcvd.code == 1007


def test_a_frame_of_the_largest_size_is_read_and_a_longer_one_closes_its_socket(party):
    client = party("knuknfutz").connect()
    ping = json.dumps({"type": "ping"})
    client.socket.send(ping.ljust(2**20))
    assert client.receive()["type"] == "pong"
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        client.socket.send(ping.ljust(2**20 + 1))
        client.receive()
