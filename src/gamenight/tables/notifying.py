"""Reaching somebody who is not looking at their table."""

import logging
from typing import NamedTuple

from gamenight.tables.pacing.presence import Presence
from gamenight.tables.services import Notifier, Reason
from gamenight.tables.state.changes import Change, Notified, Nudged, Subscribed, Subscription
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

logger = logging.getLogger(__name__)


class Notification(NamedTuple):
    member: Member
    subscription: Subscription
    reason: Reason

    async def send(self, code: str, notifier: Notifier) -> bool:
        """False if the subscription is gone for good."""
        try:
            return await notifier.notify(code, self.subscription, self.reason)
        except Exception:
            logger.exception("A notification could not be sent.", extra={"table": code})
            return True

    def clearing(self) -> Subscribed | None:
        """The change that clears the subscription, unless it has been replaced meanwhile."""
        return Subscribed(self.member.id, None) if self.member.subscription == self.subscription else None


def called_for(change: Change, state: TableState, presence: Presence) -> Notification | None:
    if isinstance(change, Nudged) or (isinstance(change, Notified) and not change.seen):
        member = state.find(change.member)
        if member and member.subscription and not presence.is_looking(member):
            return Notification(
                member, member.subscription, "nudge" if isinstance(change, Nudged) else "turn"
            )
    return None
