"""A push service on loopback, and the browsers behind it. It shares no code with the server's sender."""

import base64
import contextlib
import hmac
import json
import os
import queue
import re
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from gamenight.push.services import PushServices

TEXTS = {"title": "KnukNFutz", "turn": "Du bist dran, Zoë!", "nudge": "Alle warten."}


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def encode(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def public_bytes(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, private, secret):
    """RFC 8291, for a message of one record."""

    def derive(salt, material, label, length):
        return hmac.digest(hmac.digest(salt, material, "sha256"), label + b"\1", "sha256")[:length]

    salt, record_size, end = body[:16], int.from_bytes(body[16:20]), 21 + body[20]
    sender, record = body[21:end], body[end:]
    assert len(record) <= record_size
    shared = private.exchange(ec.ECDH(), point(sender))
    material = derive(secret, shared, b"WebPush: info\0" + public_bytes(private) + sender, 32)
    key = derive(salt, material, b"Content-Encoding: aes128gcm\0", 16)
    nonce = derive(salt, material, b"Content-Encoding: nonce\0", 12)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def verify(authorization, key):
    """RFC 8292. Gives the claims, if they were signed with the key that the browser subscribed with."""
    signed, signature, named = re.fullmatch(r"vapid t=(.+)\.([\w-]+), ?k=([\w-]+)", authorization).groups()
    assert named == key
    r, s = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    point(decode(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    header, claims = (json.loads(decode(part)) for part in signed.split("."))
    assert header["alg"] == "ES256"
    return claims


class Push(NamedTuple):
    path: str
    headers: dict
    message: dict


class StandIn(contextlib.ExitStack):
    def __init__(self):
        super().__init__()
        self.answers = []
        """Statuses for the next requests, or None for no answer. After those it is 201."""
        self.requests = queue.Queue()
        self._browsers, stand_in = {}, self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                status = stand_in.answers.pop(0) if stand_in.answers else 201
                stand_in.requests.put((self.path, {k.lower(): v for k, v in self.headers.items()}, body))
                if status is None:
                    return
                self.send_response(status)
                self.send_header("location", "/elsewhere")
                self.send_header("content-length", "0")
                self.end_headers()

            def handle(self):
                with contextlib.suppress(OSError):
                    super().handle()

            def log_message(self, *arguments):
                pass

        authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        self._trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        authority.configure_trust(self._trust)
        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        self.port = server.server_port
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.callback(server.shutdown)

    def services(self, **changes):
        """For `Config.push`: this is then the only service."""
        usual = {"hosts": ("127.0.0.1",), "port": self.port, "trust": self._trust, "retry_seconds": 0}
        return PushServices(**usual | changes)

    def subscribe(self, key):
        private, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        # Microsoft's endpoints have escapes, which must arrive as they are.
        path = f"/secret/?token={encode(os.urandom(9))}%2b%2f%3d"
        self._browsers[path] = key, private, secret
        endpoint = f"https://127.0.0.1:{self.port}{path}"
        return {"endpoint": endpoint, "p256dh": encode(public_bytes(private)), "auth": encode(secret)}

    def receive(self):
        """The next message, checked as a service would and decrypted as a browser would."""
        path, headers, body = self.requests.get(timeout=30)
        key, private, secret = self._browsers[path]
        claims = verify(headers["authorization"], key)
        # Real services are on port 443, so the sender names none.
        assert claims["aud"] == "https://127.0.0.1"
        assert time.time() < claims["exp"] <= time.time() + 86_400
        assert re.fullmatch(r"mailto:\S+@\S+\.(?!invalid|local)\w+", claims["sub"])
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        assert (headers["content-encoding"], int(headers["ttl"]) > 0) == ("aes128gcm", True)
        assert len(body) <= 4096
        return Push(path, headers, json.loads(decrypt(body, private, secret)))
