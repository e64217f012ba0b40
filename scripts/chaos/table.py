"""The devices of one room, and the count of what the room has accepted from them."""

import asyncio
from itertools import count
from random import Random

import aiohttp
import msgspec

from revelations.protocol.messages import Error, RoomView, View
from scripts.chaos.phone import RETRY_SECONDS, Command, Phone, World
from scripts.chaos.report import FaultError
from scripts.chaos.witness import Witness

CUT_CHANCE = 0.03


class Table:
    """Each accepted command and each admission is one version, so any other number is a fault."""

    def __init__(
        self, world: World, random: Random, tasks: asyncio.TaskGroup, wish: Command
    ) -> None:
        self.figures = world.report.figures
        self.phones: list[Phone] = []
        self.witness = Witness()
        self.version = 0
        self._world = world
        self._random = random
        self._tasks = tasks
        self._wish = wish
        self._ids = count()
        self._unanswered_joins = 0

    @property
    def host(self) -> Phone:
        return self.phones[0]

    @property
    def seats(self) -> list[str]:
        return sorted(seat for phone in self.phones for seat in phone.seats)

    async def room(self) -> RoomView:
        return (await self.host.reach(self.version)).room

    def owner(self, seat: str | None) -> Phone:
        return next(phone for phone in self.phones if seat in phone.seats)

    async def admit(self) -> Phone:
        """The first device makes the room."""
        path = f"/api/rooms/{self.host.code}/devices" if self.phones else "/api/rooms"
        while (body := await self._call("POST", path, {} if self.phones else self._wish)) is None:
            self._unanswered_joins += bool(self.phones)
            await asyncio.sleep(RETRY_SECONDS)

        admission = msgspec.json.decode(body)
        phone = Phone(self._world, self.witness, admission["code"], admission["token"])
        self.phones.append(phone)
        self._tasks.create_task(phone.stay_connected())
        self._expect((await phone.reach(0)).version, changes=1)
        return phone

    async def fetch(self, what: str) -> bytes:
        """The room's journal or report, as the host gets it."""
        while (body := await self._call("GET", f"/api/rooms/{self.host.code}/{what}")) is None:
            await asyncio.sleep(RETRY_SECONDS)
        return body

    def lose(self, phone: Phone) -> None:
        self.phones.remove(phone)
        phone.switch_off()

    async def do(self, phone: Phone, type: str, **fields: object) -> View:
        return (await self.do_together([(phone, {"type": type, **fields})]))[0]

    async def do_together(self, moves: list[tuple[Phone, Command]]) -> list[View]:
        """Send legal commands at the same time. Half carry no step, so only the id guards them."""
        step = (await self.room()).step
        asks = []
        for phone, fields in moves:
            command = {"id": f"c{next(self._ids)}", **fields}
            if self._random.random() < 0.5:
                command["step"] = step
            asks.append(self._ask(phone, command, cut=self._random.random() < CUT_CHANCE))
            phone.accepted.append(command)

        views = await asyncio.gather(*asks)
        self._expect(max(view.version for view in views), changes=len(moves))
        self._unanswered_joins = 0
        self.figures["commands accepted"] += len(moves)
        return views

    async def repeat(self, phone: Phone) -> None:
        """Send again a command that was already acknowledged."""
        if phone.accepted:
            await phone.reach(self.version)
            view = await self._ask(phone, self._random.choice(phone.accepted[-3:]), cut=False)
            self._expect(view.version, changes=0)
            self.figures["resends after the answer"] += 1

    async def _ask(self, phone: Phone, command: Command, cut: bool) -> View:
        answer = await phone.ask(command, cut)
        if isinstance(answer, Error):
            raise FaultError("broken", f"{command} was refused as {answer.code}")
        return answer

    def _expect(self, version: int, changes: int) -> None:
        extra = version - self.version - changes
        if not 0 <= extra <= self._unanswered_joins:
            detail = f"{changes} changes led from version {self.version} to {version}"
            raise FaultError("lost" if extra < 0 else "doubled", detail)

        self.version = version
        self._unanswered_joins -= extra

    async def _call(self, method: str, path: str, json: Command | None = None) -> bytes | None:
        """None if no answer came, or one that says to try again."""
        url = await self._world.nodes.url(self._random) + path
        headers = {"Authorization": f"Bearer {self.host.token}"} if method == "GET" else {}
        try:
            async with self._world.http.request(method, url, json=json, headers=headers) as answer:
                body = await answer.read()
        except (aiohttp.ClientError, OSError):
            return None

        if answer.status == 503:
            return None
        if not answer.ok:
            raise FaultError("broken", f"{method} {path} got {body.decode()}")
        return body
