"""The notifier by itself: where it sends, and what it makes of the answer."""

import asyncio
import subprocess
import sys

import psutil
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from gamenight.common.refusal import Refusal
from gamenight.push.notifier import PushNotifier
from gamenight.push.services import PushServices
from gamenight.tables.state.changes import Subscription
from tests.push.stand_in import TEXTS, decode, decrypt, encode
from tests.support.databases import with_log

# From RFC 8291, section 5.
EXAMPLE = {
    "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "auth": "BTBZMqHH6r4Tts7J_aSIgg",
}
EXAMPLE_PRIVATE = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"
EXAMPLE_BODY = (
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6P"
    "Bru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)


def test_the_stand_in_decrypts_the_standards_example():
    private = ec.derive_private_key(int.from_bytes(decode(EXAMPLE_PRIVATE)), ec.SECP256R1())
    text = decrypt(decode(EXAMPLE_BODY), private, decode(EXAMPLE["auth"]))
    assert text == b"When I grow up, I want to be a watermelon"


def check(endpoint, **keys):
    """It only reads the text. With no log it has no key, and so could not send."""
    PushNotifier(None, PushServices()).check(Subscription(endpoint, **EXAMPLE | keys, **TEXTS))


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a-b:C_d",
        "https://fcm.googleapis.com:443/wp/a",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA==",
        "https://web.push.apple.com/QG-a",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%2f%3d",
    ],
)
def test_the_browsers_services_are_allowed(endpoint):
    check(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://ada@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@other.test/a",
        "https://fcm.googleapis.com.other.test/a",
        "https://other.test/web.push.apple.com/a",
        "https://other.test\\.push.apple.com/a",
        "https://other.test#.push.apple.com/a",
        "https://other.test?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: other.test",
        "https://fcm.googleapis.com/a\n",
        "https://ｆcm.googleapis.com/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "fcm.googleapis.com",
    ],
)
def test_any_other_endpoint_is_refused(endpoint):
    with pytest.raises(Refusal, match="only through"):
        check(endpoint)


@pytest.mark.parametrize(
    "keys", [{"p256dh": ""}, {"p256dh": "A" * 87}, {"auth": "short"}, {"auth": "é" * 22}]
)
def test_unreadable_keys_are_refused(keys):
    with pytest.raises(Refusal, match="keys"):
        check("https://web.push.apple.com/a", **keys)


@pytest.fixture
def send(database, service, caplog):
    """Notifies one new browser for each code at once, and tells for each whether it is still there."""

    def send(codes=("BCDFH",), changed=None, **services):
        async def scenario(log):
            notifier = PushNotifier(log, service.services(**services))
            to = Subscription(**service.subscribe(await notifier.public_key()) | TEXTS | (changed or {}))
            kept = await asyncio.gather(*(notifier.notify(code, to, "turn") for code in codes))
            await notifier.aclose()
            # One that timed out is still saying goodbye.
            while any(c.raddr[1:] == (service.port,) for c in psutil.Process().net_connections()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            return kept

        kept = with_log(database, scenario)
        assert "secret" not in caplog.text
        return kept

    return send


@pytest.mark.parametrize(
    ("answers", "kept", "warned"),
    [
        ([201], True, False),
        ([404], False, False),
        ([410], False, False),
        ([403], True, True),
        ([307], True, True),
        ([503, 201], True, False),
        ([429, 410], False, False),
        ([500, 500], True, True),
    ],
)
def test_the_services_answers(send, service, caplog, answers, kept, warned):
    service.answers += answers
    assert send() == [kept]
    assert service.requests.qsize() == len(answers)
    assert ("did not take a notification" in caplog.text) == warned


def test_a_silent_service_is_given_up_on(send, service, caplog):
    service.answers += [None, None]
    assert send(seconds=0.1) == [True]
    assert "Timeout" in caplog.text


def test_a_certificate_that_the_system_does_not_trust_gets_nothing(send, service, caplog):
    assert send(trust=None) == [True]
    assert service.requests.empty()
    assert "CertificateError" in caplog.text


def test_a_stored_subscription_that_cannot_be_used_is_dropped(send, service):
    assert send(hosts=()) == [False]
    assert send(changed={"p256dh": encode(b"\4" + bytes(64))}) == [False]
    assert service.requests.empty()


def test_only_so_many_are_on_their_way(send, service, caplog):
    assert send(["BCDFH"] * 5, most_pending=2) == [True] * 5
    assert (service.requests.qsize(), caplog.text.count("was dropped")) == (2, 3)


def test_each_table_has_one_topic_and_the_longest_texts_fit(send, service):
    send(["BCDFH", "BCDFH", "JKMNP"], changed={"title": "\1" * 200, "turn": "\1" * 200})
    pushes = [service.receive() for _ in range(3)]
    assert len({(push.message["code"], push.headers["topic"]) for push in pushes}) == 2
    assert len({push.headers["topic"] for push in pushes}) == 2


def test_the_server_loads_no_cryptography_until_it_is_asked():
    script = "import sys, gamenight.server.serving; sys.exit('cryptography' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_system_that_cannot_load_it_says_so(send, monkeypatch):
    monkeypatch.setitem(sys.modules, "gamenight.push.encryption", None)
    with pytest.raises(Refusal, match="cannot send notifications"):
        send()
