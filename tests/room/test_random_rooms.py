"""Random rooms, with people coming and going, checked after every command."""

from collections import Counter
from typing import ClassVar

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from revelations import Game
from revelations.protocol.errors import MESSAGES, RefusedError
from revelations.room.decide import HANDLERS
from revelations.room.document import decode_room, edition_name, encode_room
from revelations.room.views import private_view, shared_view
from revelations.rules.board import FIRST_SIX
from tests.support.games import DECK, deck
from tests.support.tables import NAMES, Table

DECKS = {one.id: one for one in (DECK, deck(spicy=1, id="one"), deck(3, 1, id="few"))}
EDITIONS = {edition_name(one): one for one in DECKS.values()}
KINDS = {kind.__struct_config__.tag: kind for kind in HANDLERS[Game]}
TONES = ["light", "serious", "spicy"]
SETTINGS = [
    *({"tones": tones} for tones in (["light"], ["spicy"], ["serious", "spicy"], TONES)),
    *({"decks": decks} for decks in (["deck"], ["one"], ["few", "one"], ["nowhere"])),
    *({name: on} for name in ("talking", "writing", "locked") for on in (True, False)),
    *({"board": board} for board in ("dealt", "dealt", "fitting", FIRST_SIX)),
]

# A whole game is a hundred moves, so one rule plays several, from a generator that it is given.
chance = st.randoms(use_true_random=True)


def moment(room):
    """The phase, the card and the one who must act."""
    game = room.game
    awaited = game.active if game.phase in ("swap", "choose") else None
    return game.phase, game.card, awaited or game.guesser or game.speaker or game.next_active


class RandomRoom(RuleBasedStateMachine):
    reached: ClassVar[Counter] = Counter()

    @initialize(players=st.integers(2, 8), seed=st.integers(0, 2**63 - 1), talking=st.booleans())
    def gather(self, players, seed, talking):
        self.table = Table(players, seed=seed)
        self.table.library = DECKS
        self.table.send("d1", "configure", talking=talking)
        self.last = None

    @rule(random=chance)
    def do_something(self, random):
        """One rule, since Hypothesis leaves out some of several, at times for a whole run."""
        moves = (self.play_on, self.send_anything, self.talk, self.configure, self.resend)
        people = (self.come_or_go, self.arrive, self.claim, self.rearrange, self.lose_devices)
        random.choice([*moves, *people])(random)

    def play_on(self, random):
        for _ in range(20):
            who, type, fields = self.legal_move(random)
            assert self.attempt(who, type, **fields), "a legal move always exists"
            if random.random() < 0.1:
                self.interrupt(random)

    def interrupt(self, random):
        """What only makes sense at a brief moment, which separate rules would seldom hit."""
        room = self.table.room
        if room.game.phase in ("guess", "share"):
            self.come_or_go(random, ["sit_out", "leave"])
        elif room.game.phase == "recap":
            self.talk(random)
        elif room.game.phase == "vote":
            seat, target = self.any_seat(random), self.any_seat(random)
            self.attempt(seat, "hunch", seat=seat, target=target, slot=random.randrange(6))
        elif room.game.supply.written:
            id = random.choice(room.game.supply.written).id
            if random.random() < 0.5:
                self.attempt(room.authors[id], "unwrite", situation=id)
            else:
                self.attempt("d1", "discard_text", item=id)

    def send_anything(self, random):
        for _ in range(8):
            type = random.choice(sorted(KINDS.keys() - {"delete"}))
            values = self.any_values(random)
            fields = {
                name: values[name] for name in KINDS[type].__struct_fields__ if name in values
            }
            who = random.choice([values["seat"], values["seat"], self.any_device(random)])
            self.attempt(who, type, **fields)

    def come_or_go(self, random, types=("sit_out", "sit_in", "leave", "remove")):
        seat, type = self.any_seat(random), random.choice(types)
        self.attempt(self.table.room.maker if type == "remove" else seat, type, seat=seat)

    def arrive(self, random):
        device = self.any_device(random) if self.table.room.locked else self.table.admit()
        self.attempt(device, "sit", name=random.choice(NAMES))

    def claim(self, random):
        answer = random.choice(["approve", "deny"])
        device, seat = self.any_device(random), self.any_seat(random)
        self.attempt(device, "claim", seat=seat)
        self.attempt(self.any_device(random), answer, device=device, seat=seat)

    def configure(self, random):
        self.attempt(self.table.room.maker, "configure", **random.choice(SETTINGS))

    def talk(self, random):
        seat, target = self.any_seat(random), self.any_seat(random)
        self.attempt(seat, "typing", seat=seat)
        self.attempt(seat, "explain", seat=seat, text="Because.")
        self.attempt(seat, "react", seat=seat, target=target, reaction="heart")

    def rearrange(self, random):
        self.attempt(self.table.room.maker, "arrange", seats=self.any_values(random)["seats"])

    def lose_devices(self, random):
        self.table.lose(*(device for device in self.table.room.devices if random.random() < 0.4))
        self.check_views()

    def resend(self, random):
        room = self.table.room
        if self.last and self.last[0] in room.devices:
            device, type, fields = self.last
            assert self.table.send(device, type, **fields).room is room

    def private(self, device):
        return private_view(self.table.room, self.table.context(device), "fr")

    def any_seat(self, random):
        return random.choice([*self.table.room.seats, "zz"])

    def any_device(self, random):
        return random.choice(list(self.table.room.devices))

    def any_values(self, random):
        room = self.table.room
        situation = random.choice([*room.authors, "none"])
        return {
            "step": random.choice([None, room.step, room.step, room.step, room.step - 1]),
            "seat": room.authors.get(situation) or self.any_seat(random),
            "target": self.any_seat(random),
            "first": self.any_seat(random),
            "seats": random.sample(list(room.seats), len(room.seats)),
            "device": self.any_device(random),
            "slot": random.randrange(6),
            "index": random.randint(-1, 3),
            "name": random.choice([*NAMES, ""]),
            "colour": random.choice(["teal", "slate"]),
            "text": random.choice(["Words.", "More words.", ""]),
            "tone": random.choice(TONES),
            "reaction": "wow",
            "situation": situation,
            "item": random.choice([situation, *(line.id for line in room.lines)]),
        }

    def legal_move(self, random):
        """What a client would offer, from its views alone."""
        table = self.table
        maker, slot = table.room.maker, random.randrange(6)
        room = shared_view(table.room, table.away, "en")
        seat = room.guesser or room.speaker or room.active
        you = self.private(table.device(seat))

        match room.phase:
            case "swap":
                return seat, "swap", {"seat": seat, "slot": slot}
            case "choose" if random.random() < 0.2:
                return seat, "redraw", {"seat": seat}
            case "choose":
                return seat, "choose", {"seat": seat, "index": random.randrange(len(you.card))}
            case "vote":
                seat = random.choice([p.seat for p in room.players if p.playing and not p.voted])
                return seat, "vote", {"seat": seat, "slot": slot}
            case "guess" if random.random() < 0.1:
                return seat, "hunch", {"seat": seat, "target": you.targets[0], "slot": slot}
            case "guess":
                target = random.choice(you.targets)
                return seat, "guess", {"seat": seat, "target": target, "slot": slot}
            case "share":
                return seat, random.choice(["reveal", "pass"]), {"seat": seat}

        if room.phase != "recap" and room.writing and room.players and room.written < 3:
            seat = random.choice(room.players).seat
            return seat, "write", {"seat": seat, "text": "Ours.", "tone": room.tones[0]}
        if may := self.private(maker).may:
            return maker, may, {}
        if out := [player.seat for player in room.players if player.out]:
            return out[0], "sit_in", {"seat": out[0]}
        return maker, "sit", {"name": f"Guest {table.room.version}"}

    def attempt(self, who, type, **fields):
        before, device = self.table.room, self.table.device(who)
        document = encode_room(before)
        fields["id"] = f"c{before.version}"
        try:
            after = self.table.send(device, type, **fields).room
        except RefusedError as refusal:
            assert refusal.code in MESSAGES
            return False
        finally:
            assert encode_room(before) == document, "no command changes the room it is given"

        if after is before:
            assert type == "claim" and not before.seats_of(device)
            return True

        self.last = device, type, fields
        assert fields.get("step") in (None, before.step)
        assert after.version == before.version + 1
        if moment(after) != moment(before):
            assert after.step > before.step
        elif type != "redraw" and after.game.draws == before.game.draws:
            assert after.step == before.step

        assert decode_room(encode_room(after), EDITIONS) == after
        self.check_game(after.game)
        self.check_views()
        self.note(type, before, after)
        return True

    def check_game(self, game):
        if game.phase != "lobby":
            assert sorted(emotion.pile for emotion in set(game.board)) == list("OOOXXX")

        targets = [link.target for link in game.guesses]
        assert len(targets) == len(set(targets)), "nobody is guessed twice"
        assert all(link.by != link.target for link in game.guesses)
        assert set(game.round.votes) <= set(game.round.players) <= set(game.seated)
        assert bool(game.card) == (game.phase == "choose")
        assert len(game.past) <= 8

        resting = game.phase in ("lobby", "recap", "over")
        assert resting or len(game.round.players) >= 2
        rounds = game.past if resting else (*game.past, game.round)
        assert game.score == sum(link.guess == link.vote for one in rounds for link in one.guesses)

    def check_views(self):
        room, away = self.table.room, self.table.away
        shared = shared_view(room, away, "fr")
        views = {device: self.private(device) for device in room.devices}
        msgspec.json.encode([shared, views])

        named = {shared.active, shared.guesser, shared.speaker, shared.next_active}
        named |= {
            seat for one in (*shared.guesses, *shared.hunches) for seat in (one.by, one.target)
        }
        named |= {one.seat for one in (*shared.shares, *shared.lines)}
        named |= {seat for one in shared.reactions for seat in (one.by, one.target)}
        if shared.ending:
            readings = (*shared.ending.readings, *shared.ending.all_readings)
            named |= {seat for one in readings for seat in (one.by, one.target)}
        assert named - {None} <= {one.seat for one in (*shared.players, *shared.departed)}

        assert len({player.colour for player in shared.players}) == len(shared.players)
        assert sorted(seat for you in views.values() for seat in you.seats) == sorted(room.seats)
        for you in views.values():
            assert set(you.votes) <= set(you.seats)
            assert you.card is None or shared.active in you.seats
        if any(not player.away for player in shared.players):
            assert any(you.host for device, you in views.items() if device not in away)

    def note(self, type, before, after):
        self.reached[type] += 1
        if after.game.phase == "over" != before.game.phase and len(after.game.past) == 8:
            self.reached["the end of a whole game"] += 1
        if before.game.phase == "over" != after.game.phase:
            self.reached["a rematch"] += 1
        if before.game.phase == "guess" and after.game.round.players != before.game.round.players:
            self.reached["a departure in mid-chain"] += 1


def test_no_sequence_of_commands_breaks_a_room():
    budget = settings(max_examples=40, stateful_step_count=120)
    run_state_machine_as_test(RandomRoom, settings=budget)

    reached = RandomRoom.reached
    assert KINDS.keys() - reached.keys() <= {"delete", "approve_text"}
    for milestone in ("the end of a whole game", "a rematch", "a departure in mid-chain"):
        assert reached[milestone] >= 3, reached
