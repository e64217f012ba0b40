"""Checks each view of one room against all that its devices have sent and seen."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from revelations.protocol.messages import RoomView, View
from scripts.chaos.report import FaultError


class Witness:
    def __init__(self) -> None:
        self.version = 0
        """The highest that any device has seen."""
        self.tokens: list[str] = []
        self._seen: dict[int, tuple[RoomView, bytes]] = {}
        self._votes: dict[tuple[int, str], int] = {}
        self._called: set[tuple[int, str]] = set()

    def voted(self, round: int, seat: str, slot: int) -> None:
        self._votes[round, seat] = slot

    def called(self, round: int, seat: str) -> None:
        """A command that reveals this vote is about to be sent."""
        self._called.add((round, seat))

    def see(self, view: View, text: str, seats: Collection[str]) -> None:
        """`seats` are those that the device took, whatever the view says."""
        self._expect_no_secret(view, text, seats)
        self._expect_same_history(view.version, view.room)
        self._expect_true_votes(view)
        self.version = max(self.version, view.version)

    def _expect_no_secret(self, view: View, text: str, seats: Collection[str]) -> None:
        room, you = view.room, view.you
        revealed = {(room.round, seat) for seat in _revealed(room)}
        for number, past in enumerate(room.ending.rounds if room.ending else (), 1):
            revealed |= {(number, vote.seat) for vote in past.votes}

        leaks = {
            "an undeclared field": len(msgspec.json.encode(view)) != len(text.encode()),
            "a token": any(token in text for token in self.tokens),
            "another's vote": any(seat not in seats for seat in you.votes),
            "a vote before its turn": not revealed <= self._called,
            "another's card": you.card is not None and room.active not in seats,
            "a card before the choice": room.phase == "choose" and room.situation is not None,
        }
        for secret, leaked in leaks.items():
            if leaked:
                raise FaultError("leaked", f"version {view.version} holds {secret}")

    def _expect_same_history(self, version: int, room: RoomView) -> None:
        first = self._seen.get(version)
        if first is None:
            self._seen[version] = room, _lasting(room)
        elif room != first[0] and _lasting(room) != first[1]:
            raise FaultError("lost", f"two different rooms were shown as version {version}")

    def _expect_true_votes(self, view: View) -> None:
        # While votes are under way, what is stored may be ahead of what was acknowledged.
        if view.version < self.version or view.room.phase not in ("guess", "share"):
            return

        for seat, slot in (_revealed(view.room) | view.you.votes).items():
            if self._votes.get((view.room.round, seat)) != slot:
                raise FaultError("lost", f"version {view.version} has a vote that was not cast")


def _revealed(room: RoomView) -> dict[str, int]:
    shared = {one.seat: one.vote for one in room.shares if one.vote is not None}
    return shared | {one.target: one.vote for one in room.guesses}


def _lasting(room: RoomView) -> bytes:
    """All but who is away, which changes without a new version."""
    players = [replace(player, away=False, host=False) for player in room.players]
    return msgspec.json.encode(replace(room, players=players, watchers=0))
