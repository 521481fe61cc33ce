"""The push services that the server may send to. A player names the endpoint, so nothing else is trusted."""

import re
import ssl
from dataclasses import dataclass
from fnmatch import fnmatchcase

from yarl import URL

# Far narrower than a URL may be, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(
    r"https://(?P<host>[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})+)(?::(?P<port>[0-9]{1,5}))?/[\w.~%!$&'()*+,;=:/?-]*",
    re.ASCII,
)


@dataclass(frozen=True)
class PushServices:
    hosts: tuple[str, ...] = (
        "fcm.googleapis.com",
        # Google's service, as Chromium and Chrome's previews name it.
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        "*.push.apple.com",
        "*.notify.windows.com",
    )
    port: int = 443
    trust: ssl.SSLContext | None = None
    """With None, the system's certificates."""
    seconds: float = 10
    """For one try, with its wait for a connection."""
    retry_seconds: float = 15
    connections: int = 32
    most_pending: int = 500

    def address(self, endpoint: str) -> URL | None:
        """None unless the endpoint is at one of these services."""
        found = _ENDPOINT.fullmatch(endpoint)
        if not found or int(found["port"] or 443) != self.port:
            return None
        if not any(fnmatchcase(found["host"], host) for host in self.hosts):
            return None
        return URL(endpoint, encoded=True)
