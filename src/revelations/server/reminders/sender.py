"""Every node looks at the rooms that are due. The one whose save wins sends the reminder."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from aiohttp import ClientSession, DummyCookieJar

from revelations.locales import complete_texts, languages
from revelations.protocol.errors import RefusedError
from revelations.room import reminders
from revelations.room.formats import NewerFormatError
from revelations.room.state import Context, Room
from revelations.rules.languages import pick_language
from revelations.server.realtime.live_room import LiveRoom
from revelations.server.reminders import web_push
from revelations.server.services import Services

LOOK_EVERY = 20.0
ROOMS_AT_ONCE = 25
RETRY_AFTER = 3600
"""For a room whose next round can't open, as when its journal is full."""


class ReminderSender:
    def __init__(self, services: Services, live_room: Callable[[str], LiveRoom]) -> None:
        self._services = services
        self._schedule = services.rooms.reminders
        self._live_room = live_room

    async def run_for_ever(self) -> None:
        while True:
            try:
                await self.send_due()
            except Exception as error:
                # This logs it. The minute stays on the list, and is tried again.
                self._services.refusal_for(error)
            await asyncio.sleep(LOOK_EVERY)

    async def send_due(self) -> None:
        key = await self._schedule.key()
        if key is None:
            return

        minutes = await self._schedule.minutes_to_do()
        for minute in minutes:
            if codes := await self._schedule.rooms_in(minute):
                await self._look_at_all(codes, key)
                await self._schedule.forget(minute)
        await self._schedule.note_done(minutes)

    async def _look_at_all(self, codes: list[str], key: bytes) -> None:
        async def work(http: ClientSession) -> None:
            while codes:
                with suppress(RefusedError, NewerFormatError):
                    await self._look_at(self._live_room(codes.pop()), http, key)

        async with ClientSession(cookie_jar=DummyCookieJar()) as http:
            workers = (work(http) for _ in range(ROOMS_AT_ONCE))
            # A failure must not cut off the reminders that are already down as sent.
            outcomes = await asyncio.gather(*workers, return_exceptions=True)
        for error in filter(None, outcomes):
            raise error

    async def _look_at(self, live: LiveRoom, http: ClientSession, key: bytes) -> None:
        taken: dict[str, reminders.Reminder] = {}

        def take(room: Room, context: Context) -> Room:
            nonlocal taken
            room, taken = reminders.due(room, context)
            return room

        await live.visit()
        await live.change_in_background(take)
        # No lock is held from here, so a slow service delays no move.
        for device, (to, reason, seconds_to_night) in taken.items():
            message = {"room": live.room.code, "text": _texts(to.lang)[reason]}
            if not await web_push.send(http, key, to, message, ttl=seconds_to_night):
                await live.change_in_background(partial(_without, device, to.endpoint))

        context = live.context()
        if look := reminders.next_look(live.room, context):
            is_stuck = look <= context.now and not reminders.due(live.room, context)[1]
            await self._schedule.add(
                live.room.code, time.time() + RETRY_AFTER if is_stuck else look
            )


def _without(device: str, endpoint: str, room: Room, context: Context) -> Room:
    return reminders.unsubscribed(room, device, endpoint)


def _texts(wanted: str) -> dict[str, str]:
    return complete_texts(pick_language(languages(), wanted), "reminders.toml")
