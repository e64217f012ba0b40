"""Random rooms, with people coming and going, checked after every command."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random
from typing import ClassVar, get_args

import hypothesis
import msgspec
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from revelations.protocol.errors import MESSAGES, RefusedError
from revelations.protocol.terms import COLOURS, ModeName, SeatAction
from revelations.room.document import decode_room, encode_room
from revelations.room.editions import edition_name
from revelations.room.typed import waiting_situations
from revelations.room.views import private_view, shared_view
from tests.support.any_command import KINDS, SETTINGS, any_device, any_fields, any_seat, any_setting
from tests.support.games import DECK, deck
from tests.support.tables import NAMES, Table, audiences_of

DECKS = {one.id: one for one in (DECK, deck(spicy=1, id="one"), deck(3, 1, id="few"))}
EDITIONS = {edition_name(one): one for one in DECKS.values()}
OTHER_MODES = {"answer", "pose", "close", "count", "choose_half", "note", "reply", "mark_read"}

# A whole game is a hundred moves, so one rule plays several, from a generator that it is given.
chance = st.randoms(use_true_random=True)


def question(room):
    """The phase, the card and the one who must act."""
    game = room.game
    awaited = game.active if game.phase in ("swap", "choose") else None
    up = getattr(game.round, "up", None) if game.phase in ("guess", "share") else None
    return game.phase, game.card, awaited or up or game.next_active


class RandomRoom(RuleBasedStateMachine):
    reached: ClassVar[Counter] = Counter()
    modes = ("classic", "talking")

    @initialize(
        players=st.integers(2, 8),
        seed=st.integers(0, 2**63 - 1),
        mode=st.sampled_from(["classic", "talking"]),
    )
    def gather(self, players, seed, mode):
        self.table = Table(players, seed=seed, mode=mode)
        self.table.library = DECKS
        self.last = None

    @property
    def owner(self):
        return self.table.room.owners[0]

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
        """What only makes sense for a short while, which separate rules would seldom hit."""
        room = self.table.room
        if room.game.phase in ("guess", "share"):
            self.come_or_go(random, ["sit_out", "leave"])
        elif room.game.phase == "recap":
            self.talk(random)
        elif room.game.phase == "vote":
            seat, target = any_seat(self.table.room, random), any_seat(self.table.room, random)
            self.attempt(seat, "hunch", seat=seat, target=target, slot=random.randrange(6))
        elif room.game.supply.written:
            id = random.choice(room.game.supply.written).id
            if random.random() < 0.5:
                self.attempt(room.authors[id].seat, "unwrite", situation=id)
            else:
                self.attempt(self.owner, "discard_text", item=id)

    def send_anything(self, random):
        for _ in range(8):
            type = random.choice(sorted(KINDS.keys() - OTHER_MODES - {"delete"}))
            room = self.table.room
            fields = any_fields(type, room, random)
            if not self.keeps_the_mode(fields):
                continue
            step = random.choice([None, room.step, room.step, room.step, room.step - 1])
            seat = fields.get("seat") or any_seat(room, random)
            who = random.choice([seat, seat, self.owner, any_device(room, random)])
            self.attempt(who, type, step=step, **fields)

    def come_or_go(self, random, types=("sit_out", "sit_in", "leave", "remove")):
        seat, type = any_seat(self.table.room, random), random.choice(types)
        self.attempt(self.owner if type == "remove" else seat, type, seat=seat)

    def arrive(self, random):
        name = random.choice(NAMES)
        with suppress(RefusedError):
            device = self.table.arrive(name=name)
            self.attempt(any_seat(self.table.room, random), "approve", device=device)
            self.attempt(device, "sit", name=name)

    def claim(self, random):
        answer = random.choice(["approve", "deny"])
        device, seat = any_device(self.table.room, random), any_seat(self.table.room, random)
        self.attempt(device, "claim", seat=seat)
        self.attempt(any_device(self.table.room, random), answer, device=device, seat=seat)

    def keeps_the_mode(self, fields):
        """The daily pace brings the quick game with it."""
        return fields.get("mode", self.modes[0]) in self.modes and fields.get("pace") != "daily"

    def configure(self, random):
        if self.keeps_the_mode(setting := any_setting(random)):
            self.attempt(self.owner, "configure", **setting)

    def talk(self, random):
        seat, target = any_seat(self.table.room, random), any_seat(self.table.room, random)
        self.attempt(seat, "typing", seat=seat)
        self.attempt(seat, "explain", seat=seat, text="Because.")
        self.attempt(seat, "react", seat=seat, target=target, reaction="heart")

    def rearrange(self, random):
        self.attempt(self.owner, "arrange", **any_fields("arrange", self.table.room, random))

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

    def legal_move(self, random):
        """What a client would offer, from its views alone."""
        table = self.table
        owner, slot = self.owner, random.randrange(6)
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

        seat = random.choice(room.players).seat if room.players else None
        waiting = waiting_situations(table.room)
        if room.phase != "recap" and room.typed != "off" and seat and len(waiting) < 3:
            return seat, "write", {"seat": seat, "text": "Ours.", "tone": room.tones[0]}
        if may := self.private(owner).may:
            return owner, may, {}
        if out := [player.seat for player in room.players if player.out]:
            return out[0], "sit_in", {"seat": out[0]}
        return owner, "sit", {"name": f"Guest {table.room.version}"}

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
            assert not before.seats_of(device)
            return True

        self.last = device, type, fields
        assert fields.get("step") in (None, before.step)
        assert after.version == before.version + 1
        if question(after) != question(before):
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

        colours = {player.colour for player in shared.players}
        assert (
            len(colours) == len(shared.players)
            or room.seats_made > len(COLOURS) < shared.most_players
        )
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


def explore(machine, budget, missed):
    """What a seed draws depends on the modules loaded, so try more until none is missed."""
    for number in range(10):
        run_state_machine_as_test(hypothesis.seed(number)(machine), settings=budget)
        if not missed(machine.reached):
            break
    assert not missed(machine.reached)


def test_no_sequence_of_commands_breaks_a_room():
    milestones = ("the end of a whole game", "a rematch", "a departure in mid-chain")

    def missed(reached):
        commands = KINDS.keys() - reached.keys() - OTHER_MODES - {"delete"}
        return [*commands, *(milestone for milestone in milestones if reached[milestone] < 3)]

    budget = settings(max_examples=24, stateful_step_count=120, phases=[Phase.generate])
    explore(RandomRoom, budget, missed)
    assert OTHER_MODES.isdisjoint(RandomRoom.reached)


class RandomSpotlight(RandomRoom):
    reached: ClassVar[Counter] = Counter()
    modes = ("spotlight",)

    @initialize(players=st.integers(3, 10), seed=st.integers(0, 2**63 - 1))
    def gather(self, players, seed):
        self.table, self.last = Table(0, seed=seed, mode="spotlight"), None
        self.table.library = DECKS
        for number in range(players):
            self.table.join(f"Player {number}")

    def interrupt(self, random):
        if self.table.room.game.phase == "ask":
            asker = self.table.room.game.round.asker
            self.attempt(asker, "explain", seat=asker, text="What would you do?")
            self.come_or_go(random, ["sit_out", "leave"])
        else:
            self.talk(random)

    def legal_move(self, random):
        room, slot = shared_view(self.table.room, self.table.away, "en"), random.randrange(6)
        if room.phase not in ("choose", "vote", "ask"):
            return super().legal_move(random)

        active = room.active
        if room.phase == "choose":
            type, fields = random.choice([("pass", {}), *[("choose", {"index": 0})] * 4])
            return active, type, {"seat": active, **fields}
        if self.private(self.table.device(active)).may and random.random() < 0.5:
            return active, "next", {}

        seat = random.choice(room.waiting_for * 2 + [p.seat for p in room.players if p.playing])
        if seat != active:
            return seat, "guess", {"seat": seat, "target": active, "slot": slot}
        if room.phase == "ask":
            return seat, "reveal", {"seat": seat}
        return seat, "vote", {"seat": seat, "slot": slot}

    def check_game(self, game):
        assert set(game.round.votes) <= set(game.round.players) <= set(game.seated)
        assert game.phase in ("lobby", "recap", "over") or len(game.round.players) >= 3
        assert game.phase != "ask" or game.round.asker in set(game.round.players) - {game.active}
        assert game.score == sum(recap.tally.points for recap in game.past)
        for tally in (recap.tally for recap in game.past):
            assert 2 <= sum(tally.first_guesses) <= sum(tally.guesses) - tally.late_points

    def note(self, type, before, after):
        self.reached[before.game.phase, type] += 1


def test_no_sequence_of_commands_breaks_a_spotlight_room():
    in_the_question = [("ask", type) for type in ("guess", "explain", "sit_out", "leave")]
    milestones = {("choose", "pass"), ("vote", "next"), ("over", "start"), *in_the_question}

    budget = settings(max_examples=8, stateful_step_count=100, phases=[Phase.generate])
    explore(RandomSpotlight, budget, missed=lambda reached: milestones - reached.keys())


# What a view offers


def harmless_values(table, device):
    """Each setting as it is, or else the value that a host may always give it."""
    shared, supply = table.shared(), table.room.game.supply
    playlist = [{"situation": one.situation.id} for one in supply.playlist]
    values = {"board": shared["boards"], "decks": [one.id for one in supply.decks]}
    safer = {} if device in table.room.owners else {"typed": "off", "locked": True}
    return shared | values | {"playlist": playlist} | safer


def is_accepted(table, who, type, **fields):
    try:
        table.fork().send(who, type, **fields)
    except RefusedError:
        return False
    return True


def takes_a_hunch(table, device, seat):
    voted = table.fork()
    with suppress(RefusedError):
        voted.send(device, "vote", seat=seat, slot=0)
    return any(
        is_accepted(voted, device, "hunch", seat=seat, target=target, slot=0)
        for target in table.room.seats
    )


def check_offers(table, device, reached):
    you, values = table.you(device), harmless_values(table, device)
    for field in SETTINGS:
        value, offered = values[field], field in you["settings"]
        assert is_accepted(table, device, "configure", **{field: value}) == offered, field
        reached[field] += offered

    for action, seat in product(get_args(SeatAction), table.room.seats):
        offered = seat in you["seat_actions"].get(action, ())
        if action == "hunch":
            accepted = takes_a_hunch(table, device, seat)
        else:
            name = {"name": "Unused"} if action == "rename" else {}
            accepted = is_accepted(table, device, action, seat=seat, **name)
        # A group's leader acts on devices, and is never told the pupils' seats.
        assert accepted == offered or (accepted and not table.room.mode.has_names), action
        reached[action] += offered

    for claim in you["claims"]:
        for type in ("approve", "deny"):
            assert is_accepted(table, device, type, device=claim["device"], seat=claim["seat"])
        reached["a request"] += 1


@pytest.mark.parametrize("mode", get_args(ModeName))
def test_a_view_offers_the_settings_and_seat_actions_that_are_accepted_and_no_others(mode):
    random, reached = Random(mode), Counter()
    for audience in audiences_of(mode):
        table = Table(audience=audience, mode=mode, rounds=2, seed=random.getrandbits(32))
        for _ in range(60):
            room = table.room
            table.lose(*(one for one in room.devices if random.random() < 0.3))
            table.wait(random.choice([1, 1, 60]))
            check_offers(table, any_device(room, random), reached)

            type = random.choice(sorted(KINDS.keys() - {"delete", "remove", "leave"}))
            fields = any_fields(type, room, random)
            with suppress(RefusedError):
                table.send(fields.get("seat") or room.owners[0], type, **fields)
            with suppress(RefusedError):
                table.step() if random.random() < 0.9 else table.arrive(name=random.choice(NAMES))

    own = ("halves", "timer", "per_device") if mode == "group" else ("mode", "rename")
    common = ("rounds", "decks", "playlist", "tones", "locked", "sit_out", "leave", "a request")
    assert all(reached[one] for one in (*own, *common)), reached
    assert reached["hunch"] or mode != "classic"
