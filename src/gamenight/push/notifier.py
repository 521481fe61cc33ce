"""Sending a notification to a browser's push service. An endpoint is a secret, and is never logged."""

import asyncio
import base64
import hmac
import logging
import re
import ssl

import aiohttp
import msgspec
from yarl import URL

from gamenight.common.refusal import Refusal
from gamenight.common.storage import saving
from gamenight.engine.phrases import phrase
from gamenight.push.keys import Keys, stored_keys
from gamenight.push.services import PushServices
from gamenight.store.log import Log
from gamenight.tables.services import Reason
from gamenight.tables.state.changes import Subscription

logger = logging.getLogger(__name__)

# In base64url: an uncompressed P-256 point, and 16 bytes.
_BROWSER_KEY = re.compile(r"B[\w-]{86}=?", re.ASCII)
_BROWSER_SECRET = re.compile(r"[\w-]{22}(==)?", re.ASCII)
_GONE = (404, 410)


class PushNotifier:
    def __init__(self, log: Log, services: PushServices) -> None:
        self._log, self._services = log, services
        self._keys: Keys | None = None
        self._session: aiohttp.ClientSession | None = None
        self._starting = asyncio.Lock()
        self._pending = 0

    async def public_key(self) -> str:
        """What a browser subscribes with."""
        keys, _ = await self._start()
        return keys.for_browsers

    def check(self, subscription: Subscription) -> None:
        if self._services.address(subscription.endpoint) is None:
            raise Refusal(
                "bad_request",
                phrase(
                    "Notifications go only through Google, Mozilla, Apple or Microsoft. Try another browser."
                ),
            )
        if not (_BROWSER_KEY.fullmatch(subscription.p256dh) and _BROWSER_SECRET.fullmatch(subscription.auth)):
            raise Refusal("bad_request", phrase("This browser's keys for notifications cannot be read."))

    async def notify(self, code: str, subscription: Subscription, reason: Reason) -> bool:
        """False if the subscription is gone for good. Any other failure is only logged."""
        # Checked again, since a stored subscription may have come from any backup.
        address = self._services.address(subscription.endpoint)
        if address is None:
            return False
        if self._pending >= self._services.most_pending:
            logger.warning("A notification was dropped, as too many are on their way.", extra={"table": code})
            return True
        self._pending += 1
        try:
            return await self._deliver(code, address, subscription, reason)
        except Refusal:
            # Its cause has been logged.
            return True
        finally:
            self._pending -= 1

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _deliver(self, code: str, address: URL, subscription: Subscription, reason: Reason) -> bool:
        keys, session = await self._start()
        from gamenight.push.encryption import encrypt

        text = subscription.nudge if reason == "nudge" else subscription.turn
        message = msgspec.json.encode({"code": code, "title": subscription.title, "body": text})
        try:
            body, headers = await asyncio.to_thread(encrypt, keys, subscription, message)
        except ValueError:
            return False
        headers |= {"topic": _topic(code, subscription), "urgency": "high"}
        outcome = await _post(session, address, body, headers)
        if isinstance(outcome, str) or outcome == 429 or outcome >= 500:
            await asyncio.sleep(self._services.retry_seconds)
            outcome = await _post(session, address, body, headers)
        if outcome not in (200, 201, 202, *_GONE):
            logger.warning(
                "%s did not take a notification (%s).", address.host, outcome, extra={"table": code}
            )
        return outcome not in _GONE

    async def _start(self) -> tuple[Keys, aiohttp.ClientSession]:
        async with self._starting:
            if self._keys is None:
                await asyncio.to_thread(_load_libraries)
                from gamenight.push.encryption import new_keys

                with saving():
                    self._keys = await stored_keys(self._log, new_keys)
            if self._session is None:
                trust = self._services.trust or await asyncio.to_thread(_system_trust)
                self._session = aiohttp.ClientSession(
                    connector=aiohttp.TCPConnector(ssl=trust, limit=self._services.connections),
                    timeout=aiohttp.ClientTimeout(total=self._services.seconds),
                    cookie_jar=aiohttp.DummyCookieJar(),
                    headers={"user-agent": "gamenight"},
                )
            return self._keys, self._session


async def _post(
    session: aiohttp.ClientSession, address: URL, body: bytes, headers: dict[str, str]
) -> int | str:
    """The status, or else the kind of failure. An error's own words may quote the endpoint."""
    try:
        async with session.post(address, data=body, headers=headers, allow_redirects=False) as answer:
            return answer.status
    except (aiohttp.ClientError, OSError) as error:
        return type(error).__name__


def _topic(code: str, subscription: Subscription) -> str:
    """A newer message replaces one with the same topic. The service can read it, so it hides the code."""
    return base64.urlsafe_b64encode(
        hmac.digest(subscription.auth.encode(), code.encode(), "sha256")[:24]
    ).decode()


def _load_libraries() -> None:
    try:
        import gamenight.push.encryption  # noqa: F401
    except ImportError as error:
        logger.error("To send notifications, install gamenight's push extra. (%s)", error)
        raise Refusal("failed", phrase("This server cannot send notifications.")) from None


def _system_trust() -> ssl.SSLContext:
    """Python's own default finds no certificates in some builds, such as python.org's for macOS."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
