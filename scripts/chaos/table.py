"""The devices of one room, and the count of what the room has accepted from them."""

import asyncio
from itertools import count
from random import Random

import aiohttp

from revelations.protocol.messages import Error, View
from scripts.chaos.phone import RETRY_SECONDS, Command, Phone, World
from scripts.chaos.report import FaultError
from scripts.chaos.witness import Witness

CUT_CHANCE = 0.03


class Table:
    """Each accepted command and each admission is one version, so any other number is a fault."""

    def __init__(self, world: World, random: Random, tasks: asyncio.TaskGroup) -> None:
        self.phones: list[Phone] = []
        self.witness = Witness()
        self.version = 0
        self._world = world
        self._random = random
        self._tasks = tasks
        self._ids = count()
        self._unanswered_joins = 0

    @property
    def host(self) -> Phone:
        return self.phones[0]

    def owner(self, seat: str | None) -> Phone:
        return next(phone for phone in self.phones if seat in phone.seats)

    async def admit(self) -> Phone:
        """The first device makes the room."""
        path = f"/api/rooms/{self.host.code}/devices" if self.phones else "/api/rooms"
        while (admission := await self._post(path)) is None:
            self._unanswered_joins += bool(self.phones)
            await asyncio.sleep(RETRY_SECONDS)

        phone = Phone(self._world, self.witness, admission["code"], admission["token"])
        self.phones.append(phone)
        self._tasks.create_task(phone.stay_connected())
        self._expect((await phone.reach(0)).version, changes=1)
        return phone

    def lose(self, phone: Phone) -> None:
        self.phones.remove(phone)
        phone.switch_off()

    async def do(self, phone: Phone, type: str, **fields: object) -> View:
        return (await self.do_together([(phone, {"type": type, **fields})]))[0]

    async def do_together(self, moves: list[tuple[Phone, Command]]) -> list[View]:
        """Send legal commands at the same time. Half carry no step, so only the id guards them."""
        step = (await self.host.reach(self.version)).room.step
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
        self._world.report.figures["commands accepted"] += len(moves)
        return views

    async def repeat(self, phone: Phone) -> None:
        """Send again a command that was already acknowledged."""
        if phone.accepted:
            await phone.reach(self.version)
            view = await self._ask(phone, self._random.choice(phone.accepted[-3:]), cut=False)
            self._expect(view.version, changes=0)
            self._world.report.figures["resends after the answer"] += 1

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

    async def _post(self, path: str) -> dict[str, str] | None:
        url = await self._world.nodes.url(self._random)
        try:
            async with self._world.http.post(url + path, json={}) as response:
                if response.status == 503:
                    return None
                if response.status != 201:
                    raise FaultError("broken", f"an admission got {await response.text()}")
                admission: dict[str, str] = await response.json()
        except (aiohttp.ClientError, OSError):
            return None
        return admission
