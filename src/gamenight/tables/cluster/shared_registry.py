"""The tables of a server that shares its database: it passes the other servers' news on to them."""

import contextlib
from collections.abc import Iterable, Iterator

import msgspec

from gamenight.common.storage import Storage
from gamenight.store.database import News, Peers
from gamenight.tables.cluster.poller import Poller
from gamenight.tables.cluster.shared_table import SharedTable
from gamenight.tables.protocol.frames import Cheers, Reaction
from gamenight.tables.registry import Registry
from gamenight.tables.services import Services
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Table


class SharedRegistry(Registry):
    def __init__(self, storage: Storage, services: Services, peers: Peers) -> None:
        super().__init__(storage, services)
        self._peers = peers
        self._poller = Poller(services.log.database)
        peers.listen(self._on_news, self._on_broadcast)

    async def close(self) -> None:
        await super().close()
        await self._poller.close()

    def _new_table(self, state: TableState, news: News) -> Table:
        return SharedTable(state, self._services, self, self._peers, self._poller, news.notes)

    async def _poll(self) -> None:
        """In case a notification was missed."""
        for table in self._attended(self.live):
            self._poller.ask(table)
            table.check_database()

    def _on_news(self, codes: list[str]) -> None:
        for table in self._attended(codes):
            self._poller.ask(table)

    def _on_broadcast(self, code: str, message: str) -> None:
        for table in self._attended([code]):
            with contextlib.suppress(msgspec.MsgspecError):
                table.screens.tell_all(msgspec.json.decode(message, type=Reaction | Cheers))

    def _attended(self, codes: Iterable[str]) -> Iterator[SharedTable]:
        for table in map(self.live.get, codes):
            if isinstance(table, SharedTable) and (table.presence.anybody or table.working):
                yield table
