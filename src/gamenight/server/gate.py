"""What each address has used of its allowance."""

import asyncio
import hmac
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from gamenight.server.config import Allowance, Config, Rate
from gamenight.server.visitors import Visitor
from gamenight.tables.codes import LONGEST, read_code
from gamenight.tables.hall import Hall
from gamenight.tables.refusal import Refusal
from gamenight.tables.table import Table

T = TypeVar("T")

_MOST_ADDRESSES = 20_000
_CODES_REMEMBERED = 64
_SPARE_REQUESTS = 100
_FAREWELLS = 50
_TOO_MANY_GUESSES = (
    "Too many wrong codes or passwords have come from your network. Wait a minute and try again."
)


class Bucket:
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

    def spend(self, amount: float = 1, what: str = "requests") -> None:
        if not self.has(amount):
            raise Refusal("too_fast", f"That is too many {what} at once. Wait a moment and try again.")
        self._left -= amount


class Places:
    """A number of things that may be open at once, in all and for one address."""

    def __init__(self, what: str, in_all: int, each: int) -> None:
        self.taken = 0
        self._what, self._in_all, self._each = what, in_all, each
        self._by_address: Counter[str] = Counter()

    def take(self, visitor: Visitor) -> Callable[[], None]:
        """Returns what gives the place back."""
        if not visitor.unlimited and self._by_address[visitor.address] >= self._each:
            raise Refusal("too_fast", f"Your network has too many {self._what} open. Try again in a moment.")
        if self.taken >= self._in_all:
            raise Refusal("busy", f"The server has too many {self._what} open. Try again in a moment.")
        self.taken += 1
        self._by_address[visitor.address] += 1

        def give_back() -> None:
            self.taken -= 1
            self._by_address[visitor.address] -= 1
            if not self._by_address[visitor.address]:
                del self._by_address[visitor.address]

        return give_back


class _Account:
    def __init__(self, allowance: Allowance) -> None:
        self.requests = Bucket(allowance.requests)
        self.traffic = Bucket(allowance.traffic)
        self.tables = Bucket(allowance.tables)
        self.files = Bucket(allowance.files)
        self.guesses = Bucket(allowance.guesses)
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


class Gate:
    def __init__(self, config: Config, hall: Hall) -> None:
        self.config = config
        self.hall = hall
        self.sockets = Places("sockets", config.sockets, config.allowance.sockets)
        self.http_connections = Places("connections", config.sockets, config.allowance.sockets)
        self.large_inputs = Places("uploads", config.large_inputs, config.allowance.large_inputs)
        self.farewells = Places("refused connections", _FAREWELLS, config.allowance.large_inputs)
        """For connections that found no place, while they are told so."""
        self._accounts: OrderedDict[str, _Account] = OrderedDict()

    def count_request(self, visitor: Visitor, size: int = 0) -> None:
        if not visitor.unlimited:
            account = self._account(visitor)
            account.requests.spend()
            account.traffic.spend(size, "uploads")

    def count_file(self, visitor: Visitor) -> None:
        if not visitor.unlimited:
            self._account(visitor).files.spend(what="files")

    def count_claim(self, visitor: Visitor) -> None:
        """Asking for a seat back is stored even at a locked table, so it is as scarce as making one."""
        if not visitor.unlimited:
            self._account(visitor).tables.spend(what="requests for a seat")

    async def pace(self, visitor: Visitor, frames: Bucket) -> None:
        """Hold a program that plays flat out to its rates, since a refusal would stall a simple one."""
        requests = self._account(visitor).requests
        await asyncio.sleep(max(frames.seconds_until(1), requests.seconds_until(_SPARE_REQUESTS)))

    def admit_host(self, visitor: Visitor, password: str | None) -> None:
        """Let the visitor make a table, or refuse."""
        account, wanted = self._account(visitor), self.config.password
        if wanted and not password:
            raise Refusal("password_needed", "This server needs its password to make a table.")
        if wanted and password:
            account.may_guess()
            if not hmac.compare_digest(password.encode(), wanted.encode(errors="surrogateescape")):
                account.guesses.spend()
                raise Refusal("password_needed", "That is not the password.")
        if not visitor.unlimited:
            account.tables.spend(what="new tables")

    def made(self, visitor: Visitor, code: str) -> None:
        self._account(visitor).learn(code)

    async def find(self, visitor: Visitor, typed_code: str, token: str | None = None) -> Table:
        has_seat = None if token is None else lambda table: table.holder_of(token) is not None
        return await self.look_up(visitor, typed_code, self.hall.find, has_seat)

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
        account, code = self._account(visitor), read_code(typed_code)[: LONGEST + 1]
        guessing = code not in account.known
        if guessing and has_key is None:
            account.may_guess()
        try:
            found = await find(code)
        except Refusal as refusal:
            if guessing:
                account.may_guess()
            if refusal.code == "no_table" and code not in account.known:
                account.guesses.spend()
                account.learn(code)
            raise
        if guessing and not (has_key and has_key(found)):
            account.may_guess()
        account.learn(code)
        return found

    def _account(self, visitor: Visitor) -> _Account:
        account = self._accounts.get(visitor.address)
        if account is None:
            account = self._accounts[visitor.address] = _Account(self.config.allowance)
            if len(self._accounts) > _MOST_ADDRESSES:
                self._accounts.popitem(last=False)
        self._accounts.move_to_end(visitor.address)
        return account
