"""The server's calls that make sense on one device, which needs no token or secret."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import msgspec

from revelations.api import saved_decks
from revelations.api.decoding import decode, decode_message
from revelations.api.info import Info, offered
from revelations.api.keys import hashed, new_secret
from revelations.api.record_keys import deck_key
from revelations.api.report_files import FileOptions, report_file
from revelations.decks.builtin import builtin_deck
from revelations.decks.exporting.separator import regional_separator
from revelations.decks.importing.choices import Choices
from revelations.decks.jobs import ExportJob, PreviewJob
from revelations.lessons.builtin import lesson_list
from revelations.lessons.file import read_lesson
from revelations.local import backup
from revelations.local.records import Records
from revelations.local.rooms import Rooms, refusing_damaged
from revelations.protocol import commands
from revelations.protocol import rooms as bodies
from revelations.protocol.errors import RefusedError
from revelations.protocol.lessons import Lesson, LessonList
from revelations.protocol.messages import View
from revelations.protocol.terms import BUILTIN, PACKS
from revelations.room import decks
from revelations.room.formats import FORMAT
from revelations.room.typed import texts_to_review
from revelations.room.views import journal, private_view, shared_view
from revelations.room.views.members import device_list
from revelations.rules.deck import ALL_TONES

Handler = TypeVar("Handler", bound=Callable[..., object])

ROUTES: dict[str, Callable[..., object]] = {}
"""Each gives bytes, or something to send as JSON."""

TOKEN = "local"


class Request(NamedTuple):
    records: Records
    rooms: Rooms
    query: list[tuple[str, str]]
    body: bytes
    secret: str
    locale: str
    """The device's."""

    def text(self, name: str, default: str = "") -> str:
        return dict(self.query).get(name, default)

    def number(self, name: str) -> int | None:
        return int(self.text(name)) if self.text(name) else None

    @property
    def lang(self) -> str:
        return self.text("lang", "en")

    @property
    def message_language(self) -> str:
        return self.text("lang", self.locale)

    @property
    def separator(self) -> str:
        return regional_separator(self.text("lang"), self.locale)


def route(call: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES[call] = handler
        return handler

    return register


@route("GET /api/info")
def info(request: Request) -> Info:
    return Info("", True, ALL_TONES, offered([builtin_deck()], ALL_TONES), 0, 0, None, True)


# Rooms


@route("POST /api/rooms")
def create_room(request: Request) -> bodies.MadeRoom:
    body = decode(request.body, msgspec.json.Decoder(bodies.NewRoom))
    return bodies.MadeRoom(request.rooms.create(body).code, TOKEN, "")


@route("POST /api/rooms/{code}/devices")
def add_device(request: Request, code: str) -> bodies.AddedDevice:
    return bodies.AddedDevice(request.rooms.load(code).code, TOKEN, name_wanted=False)


@route("GET /api/rooms/{code}")
@route("POST /api/rooms/{code}/ws")
def answer_message(request: Request, code: str) -> View:
    """One message of the socket, or none."""
    rooms, room = request.rooms, request.rooms.load(code)
    message = decode_message(request.body) if request.body else None
    if isinstance(message, commands.Hello):
        room = rooms.refreshed(room)
    elif isinstance(message, commands.Command):
        room = rooms.run_command(room, message)
    room = rooms.open_if_due(room)

    you = private_view(room, rooms.context(room), request.lang)
    ack = getattr(message, "id", msgspec.UNSET)
    return View(room.version, shared_view(room, set(), request.lang), you, ack)


@route("GET /api/rooms/{code}/texts")
def show_texts(request: Request, code: str) -> bodies.WaitingTexts:
    return bodies.WaitingTexts(texts_to_review(request.rooms.load(code)))


@route("GET /api/rooms/{code}/devices")
def show_devices(request: Request, code: str) -> bodies.DeviceList:
    room = request.rooms.load(code)
    return device_list(room, request.rooms.context(room))


@route("GET /api/rooms/{code}/decks")
def list_decks(request: Request, code: str) -> bodies.DeckList:
    room, saved = request.rooms.load(code), [id for name, id in request.query if name == "with"]
    return decks.on_offer(room, request.rooms.context(room, [BUILTIN, *PACKS, *saved]))


@route("GET /api/rooms/{code}/decks/{id}")
def show_room_deck(request: Request, code: str, id: str) -> bodies.DeckContents:
    room = request.rooms.load(code)
    return decks.contents(room, id, request.rooms.context(room, [id]))


@route("GET /api/rooms/{code}/journal")
def show_journal(request: Request, code: str) -> bodies.Journal:
    room = request.rooms.load(code)
    page = journal.page_for(room, request.rooms.context(room), request.number)
    games = filter(None, (request.rooms.game(room, number) for number in page.numbers))
    return journal.journal_view(room, page, games, request.lang, kept_until=0)


@route("GET /api/rooms/{code}/report")
def show_report(request: Request, code: str) -> bodies.Report | bytes:
    room = request.rooms.load(code)
    number = journal.reported_number(room, request.rooms.context(room), request.number("game"))
    game = request.rooms.game(room, number)
    if game is None:
        raise RefusedError("not_found")

    report = journal.report_view(room, game, request.lang)
    format, utc_offset = request.text("format", "json"), request.number("utc_offset") or 0
    options = FileOptions(request.lang, utc_offset, request.separator, room.audience)
    return report if format == "json" else report_file(report, format, options)


# Lessons


@route("GET /api/lessons")
def list_lessons(request: Request) -> LessonList:
    return lesson_list(request.lang)


@route("POST /api/lessons/read")
def read_lesson_file(request: Request) -> Lesson:
    return read_lesson(request.body)


# Decks


@route("POST /api/decks/preview")
def preview_deck(request: Request) -> bytes:
    choices = decode(request.text("choices", "{}").encode(), msgspec.json.Decoder(Choices))
    return PreviewJob(request.body, request.text("name"), choices, request.message_language).run()


@route("POST /api/decks/export")
def export_deck(request: Request) -> bytes:
    sent, lang = saved_decks.decoded_deck(request.body), request.message_language
    format = request.text("format", "csv")
    return ExportJob(format, sent.entries, sent.title, lang, request.separator).run()


@route("POST /api/decks")
def create_deck(request: Request) -> saved_decks.Saved:
    sent = saved_decks.checked_deck(request.body)
    secret = sent.secret or new_secret()
    id = saved_decks.deck_id(secret)
    saved = saved_decks.SavedDeck(FORMAT, hashed(secret), sent.title, sent.entries)
    request.records.save(deck_key(id), msgspec.json.encode(saved))
    return saved_decks.Saved(id, request.records.version(deck_key(id)), secret)


@route("GET /api/decks/{id}")
def show_deck(request: Request, id: str) -> saved_decks.Shown:
    if request.secret:
        version = request.records.version(deck_key(id))
        return saved_decks.shown_to_author(id, _saved_deck(request, id), version)

    preset = saved_decks.preset_named(request.text("audience", "friends"))
    decks.expect_suitable(preset, [id])
    return saved_decks.shown_to(preset, request.rooms.find_decks([id], preset)[id], ALL_TONES)


@route("PUT /api/decks/{id}")
def edit_deck(request: Request, id: str) -> saved_decks.Saved:
    sent, records, key = saved_decks.checked_deck(request.body), request.records, deck_key(id)
    if after := saved_decks.edited(_saved_deck(request, id), records.version(key), sent):
        records.save(key, msgspec.json.encode(after))
    return saved_decks.Saved(id, records.version(key))


@route("DELETE /api/decks/{id}")
def delete_deck(request: Request, id: str) -> None:
    request.records.delete(deck_key(id))
    request.rooms.refresh_all()


def _saved_deck(request: Request, id: str) -> saved_decks.SavedDeck:
    data = request.records.get(deck_key(id))
    if data is None:
        raise RefusedError("no_such_deck")
    with refusing_damaged():
        return saved_decks.decode_saved(data)


# What only this host does


@route("GET /api/backup")
def save_everything(request: Request) -> bytes:
    return backup.everything(request.records)


@route("POST /api/backup")
def open_backup(request: Request) -> backup.BackupSummary:
    opened = backup.open_backup(request.body, request.records)
    request.rooms.erase_unused_editions()
    return opened
