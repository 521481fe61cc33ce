"""Encrypting a message for one browser (RFC 8291), and signing it as this server's (VAPID, RFC 8292).

Its libraries are slow to load and hold native code, so it is imported only once a player asks for push.
"""

from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from gamenight.push.keys import Keys
from gamenight.tables.state.changes import Subscription

# VAPID wants a contact, a home server has none, and Apple refuses one at localhost or under .invalid.
_CONTACT = "gamenight@example.com"
_KEEP_SECONDS = 24 * 3600


def new_keys() -> Keys:
    private, public, for_browsers = VAPID.generate_keys()
    return Keys(private.decode(), public.decode(), for_browsers)


def encrypt(keys: Keys, subscription: Subscription, message: bytes) -> tuple[bytes, dict[str, str]]:
    """The body and the headers. Raises ValueError if the browser's key is not a point on the curve."""
    sender = WebPush(keys.private.encode(), keys.public.encode(), _CONTACT, ttl=_KEEP_SECONDS)
    browser = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    receiver = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": browser})
    request = sender.get(message, receiver)
    return request.encrypted, {name: str(value) for name, value in request.headers.items()}
