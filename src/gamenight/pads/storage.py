"""Where pads are kept: in the tables' log. Each request reads its pad afresh, so any server can take it."""

import contextlib
import logging
import re
from collections.abc import Sequence
from typing import Any

from gamenight.common.codes import new_code
from gamenight.common.refusal import Refusal, damaged
from gamenight.common.storage import Storage, saving
from gamenight.common.tokens import new_token, token_hash
from gamenight.engine.phrases import phrase
from gamenight.pads import changes, deciding, requests
from gamenight.pads.pad import Pad
from gamenight.store.errors import Conflict
from gamenight.store.log import ERASED
from gamenight.workers.queues import Workers

logger = logging.getLogger(__name__)

# No table's code has an L, so the front page can tell the two apart. The log's keys hold 16 characters.
INITIAL = "L"
_CODE = re.compile(f"{INITIAL}[A-Z]{{1,11}}")


class PadStore:
    def __init__(self, storage: Storage, workers: Workers) -> None:
        self._storage, self._log, self._workers = storage, storage.log, workers

    async def create(self, game: str, players: Sequence[str], options: dict[str, Any]) -> tuple[str, str]:
        """Returns the code and the keeper's token."""
        while True:
            code = INITIAL + new_code(self._storage.count)
            token = new_token(code, None)
            opened = deciding.opening(game, players, options, token_hash(token))
            if await self._storage.create(_key(code), changes.encode(changes.Stored(opened))):
                logger.info("A score pad was made.", extra={"table": code, "game": game})
                return code, token

    async def find(self, code: str) -> Pad:
        with saving():
            rows = (await self._log.read(_key(code))).changes if _CODE.fullmatch(code) else []
        if not rows or rows[0][1] == ERASED:
            raise Refusal("no_table", phrase("There is no score pad with that code."))
        try:
            return Pad(code, [changes.decode(body) for _, body in rows])
        except Exception as error:
            raise damaged(code, error) from error

    async def change(self, pad: Pad, seq: int, request: requests.Request) -> Pad:
        """Make the change if the pad is still at `seq`. A repeat of a request that was saved is harmless."""
        digest = requests.digest(request)
        if seq == pad.seq:
            stored = changes.Stored(await self._decide(pad, request), digest)
            try:
                with saving():
                    await self._log.append(_key(pad.code), seq + 1, changes.encode(stored))
                pad.apply(stored)
            except Conflict:
                pad = await self.find(pad.code)
        if pad.requests[seq : seq + 1] != [digest]:
            raise Refusal(
                "stale_sheet", phrase("The sheet has changed meanwhile. Have a look, and try again.")
            )
        return pad

    async def rekey(self, pad: Pad) -> str:
        """Returns a new token, in place of the keeper's."""
        token = new_token(pad.code, None)
        row = changes.encode(changes.Stored(changes.Rekeyed(token_hash(token))))
        while True:
            with saving(), contextlib.suppress(Conflict):
                await self._log.append(_key(pad.code), pad.seq + 1, row)
                return token
            pad = await self.find(pad.code)

    async def erase(self, pad: Pad) -> None:
        while True:
            with saving(), contextlib.suppress(Conflict):
                return await self._log.erase(_key(pad.code), pad.seq)
            pad = await self.find(pad.code)

    async def _decide(self, pad: Pad, request: requests.Request) -> changes.Change:
        if isinstance(request, requests.PadDeal):
            # It may bring thousands of the players' own items to clean.
            return await self._workers.loading.run(lambda: deciding.decide(pad, request))
        return deciding.decide(pad, request)


def _key(code: str) -> str:
    """No table's code has a colon."""
    return f"pad:{code}"
