"""The host's page. It has a loopback port of its own, to which no tunnel leads, and takes a secret too."""

import hmac

import msgspec

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server.api.endpoint import Call, Endpoint
from gamenight.server.inviting.tunnel import DOWNLOADS, State


class HostRequest(msgspec.Struct, forbid_unknown_fields=True):
    secret: str
    address: str | None = None
    share: bool | None = None
    quit: bool = False


class HomeNetwork(msgspec.Struct):
    adapter: str
    url: str


class HostStatus(msgspec.Struct):
    own_url: str
    networks: list[HomeNetwork]
    home_url: str | None
    public_url: str | None
    tunnel: State
    complaint: str
    downloads: str
    """Where to get cloudflared."""
    nearby: int
    from_afar: int
    database: str
    owner_key: str


async def run_server(call: Call, body: HostRequest) -> HostStatus:
    """Does what the host asks, if anything, and says how things stand."""
    config, invitations = call.guard.config, call.server.invitations
    if not config.host_secret or not hmac.compare_digest(body.secret.encode(), config.host_secret.encode()):
        raise Refusal("forbidden", phrase("This page is out of date. Start gamenight again for a new one."))
    tunnel = invitations.tunnel
    invitations.picked = body.address or invitations.picked
    if body.share and not invitations.public_url:
        tunnel.start()
    elif body.share is False:
        await tunnel.stop()
    if body.quit:
        call.server.stop.set()
    return HostStatus(
        own_url=invitations.own_url,
        networks=[HomeNetwork(network.adapter, network.url) for network in invitations.networks()],
        home_url=invitations.at_home(),
        public_url=invitations.anywhere(),
        tunnel=tunnel.state,
        complaint=tunnel.complaint,
        downloads=DOWNLOADS,
        nearby=len(invitations.nearby()),
        from_afar=len(invitations.from_afar),
        database=str(config.database),
        owner_key=config.owner_key,
    )


# It serves that page alone, so it is not among the routes that programs may rely on.
ENDPOINT = Endpoint("POST", "/api/host", run_server, HostStatus, 200, HostRequest)
