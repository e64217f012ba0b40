"""One whole game, with people who come, go and change their minds."""

import asyncio
from itertools import count
from random import Random

from revelations.protocol.messages import RoomView
from revelations.rules.base import MAX_PLAYERS
from revelations.rules.phases import Phase
from revelations.rules.score import ROUNDS
from scripts.chaos.phone import Command, Phone, World
from scripts.chaos.report import FaultError
from scripts.chaos.table import Table

PATIENCE = 120
"""Seconds without a move after which a game has stalled."""


class Game:
    def __init__(self, world: World, random: Random, tasks: asyncio.TaskGroup) -> None:
        self._table = Table(world, random, tasks)
        self._random = random
        self._figures = world.report.figures
        self._names = (f"Player {number}" for number in count(1))
        self._score = 0

    async def play(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE) as clock:
                await self._gather()
                while (room := await self._room()).phase is not Phase.OVER:
                    clock.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                    await self._move(room)
                    await self._mishap()
                await self._check_the_end(room)
        except TimeoutError:
            raise FaultError("stalled", f"nothing after version {self._table.version}") from None
        finally:
            for phone in self._table.phones:
                phone.switch_off()

    async def _room(self) -> RoomView:
        return (await self._table.host.reach(self._table.version)).room

    async def _gather(self) -> None:
        table, random = self._table, self._random
        await table.admit()
        if random.random() < 0.7:  # Otherwise the host is a TV.
            await self._sit(table.host)

        players, sharing = random.randint(2, MAX_PLAYERS), random.choice((0, 0, 0.4, 1))
        while len((await self._room()).players) < players:
            shares = random.random() < sharing
            await self._sit(random.choice(table.phones) if shares else await table.admit())
        self._figures["games with a shared device"] += any(len(p.seats) > 1 for p in table.phones)

        if random.random() < 0.2:
            await table.do(table.host, "configure", talking=True)
            self._figures["games of talk"] += 1

    async def _sit(self, phone: Phone) -> None:
        taken = {seat for other in self._table.phones for seat in other.seats}
        before, phone.sitting = set(phone.seats), True
        await self._table.do(phone, "sit", name=next(self._names))
        phone.sitting = False

        if len(phone.seats - before) != 1 or (phone.seats - before) & taken:
            raise FaultError("broken", f"one sit led from {before} to {phone.seats}")

    async def _move(self, room: RoomView) -> None:
        table, random = self._table, self._random
        match room.phase:
            case Phase.LOBBY:
                await table.do(table.host, "start", first=random.choice(room.players).seat)
            case Phase.SWAP:
                await self._as(room.active, "swap", slot=random.randrange(6))
            case Phase.CHOOSE if random.random() < 0.3:
                await self._as(room.active, "redraw")
            case Phase.CHOOSE:
                await self._as(room.active, "choose", index=0)
            case Phase.VOTE:
                await self._vote(room)
            case Phase.GUESS:
                await self._guess(room)
            case Phase.SHARE if random.random() < 0.3:
                await self._as(room.speaker, "pass")
            case Phase.SHARE:
                table.witness.called(room.round, room.speaker or "")
                await self._as(room.speaker, "reveal")
            case _:
                await table.do(table.host, "next")

    async def _as(self, seat: str | None, type: str, **fields: object) -> RoomView:
        return (await self._table.do(self._table.owner(seat), type, seat=seat, **fields)).room

    async def _vote(self, room: RoomView) -> None:
        awaited = [player.seat for player in room.players if player.playing and not player.voted]
        moves: list[tuple[Phone, Command]] = []
        for seat in self._random.sample(awaited, self._random.randint(1, len(awaited))):
            slot = self._random.randrange(6)
            self._table.witness.voted(room.round, seat, slot)
            moves.append((self._table.owner(seat), {"type": "vote", "seat": seat, "slot": slot}))
        await self._table.do_together(moves)

    async def _guess(self, room: RoomView) -> None:
        view = await self._table.owner(room.guesser).reach(self._table.version)
        target, slot = self._random.choice(view.you.targets), self._random.randrange(6)
        self._table.witness.called(room.round, target)
        after = await self._as(room.guesser, "guess", target=target, slot=slot)
        self._score += after.guesses[-1].vote == slot

    async def _mishap(self) -> None:
        table, luck = self._table, self._random.random()
        room, phone = await self._room(), self._random.choice(table.phones)

        if luck < 0.04:
            phone.cut()
        elif luck < 0.08:
            await table.repeat(phone)
        elif luck < 0.09 and len(room.players) < MAX_PLAYERS:
            await self._sit(await table.admit())
            self._figures["arrivals"] += 1
        elif luck > 0.99 and phone.seats and len(room.players) - len(phone.seats) >= 2:
            await self._depart(phone)
            self._figures["departures"] += 1

    async def _depart(self, phone: Phone) -> None:
        table, seat = self._table, min(phone.seats)
        if phone is table.host or self._random.random() < 0.5:
            await table.do(phone, "leave", seat=seat)
            # Its views from before may still be on their way.
            await phone.reach(table.version)
            phone.seats.remove(seat)
        else:
            table.lose(phone)
            await table.do(table.host, "remove", seat=seat)

    async def _check_the_end(self, room: RoomView) -> None:
        if (room.rounds_played, room.score) != (ROUNDS, self._score):
            detail = f"{room.score} points in {room.rounds_played} rounds, not {self._score}"
            raise FaultError("broken", detail)

        for phone in self._table.phones:
            await phone.reach(self._table.version)
        self._figures["games ended"] += 1
