"""What each address has used of its allowance."""

import asyncio
import hmac
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from gamenight.common.codes import LONGEST, read_code
from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import Phrase, phrase
from gamenight.server.access import owner_key
from gamenight.server.access.visitors import Visitor
from gamenight.server.config import AddressLimits, Config, Rate

T = TypeVar("T")

_MOST_ADDRESSES = 20_000
_CODES_REMEMBERED = 64
_SPARE_REQUESTS = 100
_REFUSED_CONNECTIONS = 50
_TOO_MANY_GUESSES = phrase(
    "Too many wrong codes or passwords have come from your network. Wait a minute and try again."
)
_TOO_MANY_REQUESTS = phrase("That is too many requests at once. Wait a moment and try again.")
_TOO_MANY_UPLOADS = phrase("That is too many uploads at once. Wait a moment and try again.")
_TOO_MANY_FILES = phrase("That is too many files at once. Wait a moment and try again.")
_TOO_MANY_CLAIMS = phrase("That is too many requests for a seat at once. Wait a moment and try again.")
_TOO_MANY_TABLES = phrase("That is too many new tables at once. Wait a moment and try again.")


class Crowding(NamedTuple):
    """What somebody is told who finds no room."""

    network: Phrase
    server: Phrase


_SOCKETS = Crowding(
    phrase("Your network has too many sockets open. Try again in a moment."),
    phrase("The server has too many sockets open. Try again in a moment."),
)
_CONNECTIONS = Crowding(
    phrase("Your network has too many connections open. Try again in a moment."),
    phrase("The server has too many connections open. Try again in a moment."),
)
_UPLOADS = Crowding(
    phrase("Your network has too many uploads open. Try again in a moment."),
    phrase("The server has too many uploads open. Try again in a moment."),
)


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = time.monotonic()

    def has(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.a_second)
        self._at = now
        return self._left >= amount

    def seconds_until(self, amount: float) -> float:
        return 0 if self.has(amount) else min(1, (amount + 1 - self._left) / self._rate.a_second)

    def spend(self, amount: float = 1, reason: Phrase = _TOO_MANY_REQUESTS) -> None:
        if not self.has(amount):
            raise Refusal("too_fast", reason)
        self._left -= amount


class ConcurrencyLimit:
    """A number of things that may be open at once, in all and for one address."""

    def __init__(self, crowding: Crowding, in_all: int, each: int) -> None:
        self.taken = 0
        self._crowding, self._in_all, self._each = crowding, in_all, each
        self._by_address: Counter[str] = Counter()

    def take(self, visitor: Visitor) -> Callable[[], None]:
        """Returns the function that releases it."""
        if not visitor.unlimited and self._by_address[visitor.address] >= self._each:
            raise Refusal("too_fast", self._crowding.network)
        if self.taken >= self._in_all:
            raise Refusal("busy", self._crowding.server)
        self.taken += 1
        self._by_address[visitor.address] += 1

        def release() -> None:
            self.taken -= 1
            self._by_address[visitor.address] -= 1
            if not self._by_address[visitor.address]:
                del self._by_address[visitor.address]

        return release


class _Usage:
    def __init__(self, limits: AddressLimits) -> None:
        self.requests = TokenBucket(limits.requests)
        self.traffic = TokenBucket(limits.traffic)
        self.tables = TokenBucket(limits.tables)
        self.files = TokenBucket(limits.files)
        self.guesses = TokenBucket(limits.guesses)
        self.known: dict[str, None] = {}
        """Codes that it has made, found or missed. Asking for one again tells it nothing new."""

    def learn(self, code: str) -> None:
        self.known.pop(code, None)
        self.known[code] = None
        if len(self.known) > _CODES_REMEMBERED:
            del self.known[next(iter(self.known))]

    def may_guess(self) -> None:
        if not self.guesses.has():
            raise Refusal("too_fast", _TOO_MANY_GUESSES)


class RateLimiter:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.sockets = ConcurrencyLimit(_SOCKETS, config.sockets, config.per_address.sockets)
        self.connections = ConcurrencyLimit(_CONNECTIONS, config.sockets, config.per_address.sockets)
        self.large_inputs = ConcurrencyLimit(_UPLOADS, config.large_inputs, config.per_address.large_inputs)
        self.refused_connections = ConcurrencyLimit(
            _CONNECTIONS, _REFUSED_CONNECTIONS, config.per_address.large_inputs
        )
        """For connections past the limit, while they are told so."""
        self._usages: OrderedDict[str, _Usage] = OrderedDict()

    def count_request(self, visitor: Visitor, size: int = 0) -> None:
        if not visitor.unlimited:
            usage = self._usage(visitor)
            usage.requests.spend()
            usage.traffic.spend(size, _TOO_MANY_UPLOADS)

    def count_file(self, visitor: Visitor) -> None:
        if not visitor.unlimited:
            self._usage(visitor).files.spend(reason=_TOO_MANY_FILES)

    def count_claim(self, visitor: Visitor) -> None:
        """Asking for a seat back is stored even at a locked table, so it is as scarce as making one."""
        if not visitor.unlimited:
            self._usage(visitor).tables.spend(reason=_TOO_MANY_CLAIMS)

    async def slow_down(self, visitor: Visitor, frames: TokenBucket) -> None:
        """Hold a program that plays flat out to its rates, since a refusal would stall a simple one."""
        requests = self._usage(visitor).requests
        await asyncio.sleep(max(frames.seconds_until(1), requests.seconds_until(_SPARE_REQUESTS)))

    def admit_creator(self, visitor: Visitor, password: str | None) -> None:
        """Let the visitor make a table, or refuse."""
        usage, wanted = self._usage(visitor), self._config.password
        if wanted and not password:
            raise Refusal("password_needed", phrase("This server needs its password to make a table."))
        if wanted and password:
            usage.may_guess()
            if not hmac.compare_digest(password.encode(), wanted.encode(errors="surrogateescape")):
                usage.guesses.spend()
                raise Refusal("password_needed", phrase("That is not the password."))
        self.count_tables(visitor)

    def count_tables(self, visitor: Visitor, amount: float = 1) -> None:
        if not visitor.unlimited:
            self._usage(visitor).tables.spend(amount, _TOO_MANY_TABLES)

    def admit_owner(self, visitor: Visitor, key: str) -> None:
        usage = self._usage(visitor)
        usage.may_guess()
        if not owner_key.matches(key, self._config.owner_key):
            usage.guesses.spend()
            raise Refusal(
                "forbidden", phrase("That is not the owner’s key. The server shows it when it starts.")
            )

    def remember(self, visitor: Visitor, code: str) -> None:
        self._usage(visitor).learn(code)

    async def look_up(
        self,
        visitor: Visitor,
        typed_code: str,
        find: Callable[[str], Awaitable[T]],
        has_key: Callable[[T], bool] | None = None,
    ) -> T:
        """Once an address has guessed too much, a right code gets the same answer as a wrong one.

        A key to what was found still gets in, so that a prankster cannot lock out the others in the room.
        """
        usage, code = self._usage(visitor), read_code(typed_code)[: LONGEST + 1]
        guessing = code not in usage.known
        if guessing and has_key is None:
            usage.may_guess()
        try:
            found = await find(code)
        except Refusal as refusal:
            if guessing:
                usage.may_guess()
            if refusal.code == "no_table" and code not in usage.known:
                usage.guesses.spend()
                usage.learn(code)
            raise
        if guessing and not (has_key and has_key(found)):
            usage.may_guess()
        usage.learn(code)
        return found

    def _usage(self, visitor: Visitor) -> _Usage:
        usage = self._usages.get(visitor.address)
        if usage is None:
            usage = self._usages[visitor.address] = _Usage(self._config.per_address)
            if len(self._usages) > _MOST_ADDRESSES:
                self._usages.popitem(last=False)
        self._usages.move_to_end(visitor.address)
        return usage
