"""A room driven through `decide` and read through its views, with no server."""

from contextlib import contextmanager
from copy import copy

import msgspec
import pytest

from revelations import Tone
from revelations.protocol.commands import ClientMessage
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import NewRoom
from revelations.room import journal
from revelations.room.audiences import PRESETS
from revelations.room.creating import new_room
from revelations.room.decide import decide, next_version
from revelations.room.members.arrival import Arrival, arrive
from revelations.room.modes.registry import MODES
from revelations.room.state import Context, Device
from revelations.room.views.journal import journal_view, page_for
from revelations.server.realtime.view_encoder import ViewEncoder
from revelations.server.time_zones import zone_named
from tests.support.games import DECK

TV = "d1"
OWNER_KEY = "owner-key"
NAMES = ("Ana", "Ben", "Cléo", "Dan", "Eve", "Fred", "Gus", "Hana")


def command(type, **fields):
    return msgspec.convert({"type": type, **fields}, ClientMessage)


def audiences_of(mode):
    """Those with enough seats for it."""
    fewest = MODES[mode].rules.fewest_players
    return [name for name, preset in PRESETS.items() if (preset.most_seats or fewest) >= fewest]


class Table:
    """A TV made the room, and each player has a phone. The seats are a, b, c…

    Wherever a device is expected, a seat stands for the device that holds it.
    """

    def __init__(self, players=None, decks=(DECK,), seed=1, **wish):
        wish, maker = msgspec.convert(wish, NewRoom), Device({"token-1": ""}, 0.0, key=OWNER_KEY)
        self.room = new_room("BKTRMW", wish, maker, seed=seed, decks={one.id: one for one in decks})
        self.away = self.offline = frozenset()
        self.now = 0.0
        self.server_tones = tuple(Tone)
        self.library = {}
        self.kept = {}
        for deck in self.shared()["decks"]:
            if deck["status"] == "needs_approval":
                self.send(TV, "approve_deck", deck=deck["id"])
        for number in range((self.room.preset.most_seats or 4) if players is None else players):
            self.join(NAMES[number % len(NAMES)])

    def fork(self):
        return copy(self)

    def admit(self, owner=False):
        return self.arrive(owner_key=OWNER_KEY) if owner else self.let_in()

    def arrive(self, **secrets):
        """A new browser comes, with a key, a name or nothing. Give the newest device's id."""
        self.token = f"token-{self.room.version + 1}"
        device = Device({self.token: ""}, self.now)
        self.change(lambda room, context: arrive(room, Arrival(device, **secrets), context))
        return f"d{self.room.devices_made}"

    def change(self, change):
        context = self.context("")
        return self.save(next_version(self.room, change(self.room, context), context))

    def save(self, room):
        """With its journal, as a host does."""
        if room is not self.room and (change := journal.change_for(self.room, room)):
            self.kept = {} if change.erase else dict(self.kept)
            for game in change.to_store(self.kept[number] for number in change.amends):
                self.kept[game.number] = game
        self.room = room
        return self

    def let_in(self, name="Newcomer"):
        """A new device comes in, and an owner approves it if the room is locked."""
        device = self.arrive(name=name)
        if device in self.room.requests:
            self.send(self.room.owners[0], "approve", device=device)
        return device

    def join(self, name, device=None):
        self.send(device or self.let_in(name), "sit", name=name)
        return list(self.room.seats)[-1]

    def device(self, who):
        return self.room.seats[who].device if who in self.room.seats else who

    def lose(self, *who):
        """These devices, and no others, are away."""
        self.away = self.offline = frozenset(map(self.device, who))
        return self

    def unplug(self, *who):
        """These devices, and no others, have just lost their sockets. Nobody is away yet."""
        self.away, self.offline = frozenset(), frozenset(map(self.device, who))
        return self

    def wait(self, seconds):
        self.now += seconds
        return self

    def context(self, who):
        outside = (self.away, self.offline, self.now, self.server_tones, self.library)
        return Context(self.device(who), *outside, zone_named)

    def send(self, who, type, **fields):
        fields.setdefault("id", f"c{self.room.version}")
        return self.save(decide(self.room, command(type, **fields), self.context(who)))

    def act(self, seat, type, **fields):
        return self.send(seat, type, seat=seat, **fields)

    def step(self):
        """Make the plainest move. Everyone votes for slot 0, and every guess is right."""
        game = self.room.game
        match game.phase:
            case "lobby" | "over":
                return self.send(self.room.owners[0], "start", first=(*game.seated, None)[0])
            case "swap":
                return self.act(game.active, "swap", slot=0)
            case "choose":
                return self.act(game.active, "choose", index=0)
            case "vote" if self.room.mode.name == "quick":
                return self.act(game.awaited[0], "answer", vote=0, guess=0)
            case "vote" if self.room.mode.name == "group":
                late = [seat for seat in game.seated if seat not in game.round.votes]
                if late:
                    return self.act(late[0], "answer", vote=0, guess=0)
                return self.send(self.room.owners[0], "close")
            case "vote":
                late = [seat for seat in game.round.players if seat not in game.round.votes]
                if self.room.mode.name == "spotlight" and late[0] != game.active:
                    return self.act(late[0], "guess", target=game.active, slot=0)
                return self.act(late[0], "vote", slot=0)
            case "ask":
                return self.act(game.active, "reveal")
            case "guess":
                return self.act(game.guesser, "guess", target=game.legal_targets[0], slot=0)
            case "share":
                return self.act(game.speaker, "reveal")
            case _:
                return self.send(self.room.owners[0], "next")

    def until(self, phase):
        while self.room.game.phase != phase:
            self.step()
        return self

    def play_a_game(self):
        return self.step().until("over")

    def frame(self, who, lang="en"):
        """The very bytes that the server sends."""
        device = self.device(who)
        views = ViewEncoder(self.room, self.context(""), {*self.room.devices, device}, lang)
        return views.encode(device)

    def frames(self, but=()):
        hidden = {self.device(who) for who in but}
        return {
            (device, lang): self.frame(device, lang)
            for device in self.room.devices.keys() - hidden
            for lang in ("en", "fr")
        }

    def shared(self, lang="en"):
        return msgspec.json.decode(self.frame(self.room.owners[0], lang))["room"]

    def you(self, who, lang="en"):
        return msgspec.json.decode(self.frame(who, lang))["you"]

    def journal(self, who, before=None, **query):
        page = page_for(self.room, self.context(who), {"before": before, **query}.get)
        games = [self.kept.get(one) or journal.present_game(self.room) for one in page.numbers]
        return msgspec.to_builtins(journal_view(self.room, page, games, "en", kept_until=0))

    def games_read_by(self, who):
        return [game["number"] for game in self.journal(who)["games"]]

    def seen_by(self, text):
        return {device for (device, _), frame in self.frames().items() if text.encode() in frame}

    def players(self, field):
        return [player[field] for player in self.shared()["players"]]

    def hosts(self):
        return [device for device in self.room.devices if self.you(device)["host"]]


@contextmanager
def refused(code):
    with pytest.raises(RefusedError) as caught:
        yield caught
    assert caught.value.code == code
