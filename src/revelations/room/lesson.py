"""A room's own copy of its lesson: the plan by language, and the situations as a playlist."""

from collections.abc import Sequence

from msgspec.structs import replace

from revelations.lessons import builtin
from revelations.protocol.errors import RefusedError
from revelations.protocol.lessons import Lesson, LessonPlan
from revelations.protocol.limits import MAX_TITLE, MAX_WRITTEN
from revelations.protocol.messages import LessonView
from revelations.room.state import Room
from revelations.room.text import clean_text
from revelations.rules.board import checked_board
from revelations.rules.deck import Ages, Situation
from revelations.rules.languages import pick_language
from revelations.rules.phases import Phase
from revelations.rules.supply import Picked

_SCHOOL_AGES: dict[str, Ages] = {"5-8": "8-11", "8-11": "8-11", "12-15": "12-15"}


def with_lesson(room: Room, lesson: str | Lesson | None) -> Room:
    """For a lobby. A string is the id of a built-in one."""
    if lesson is None:
        room = replace(room, lesson={}).with_supply(playlist=(), to_come=())
        return room.with_settings(rounds=min(room.preset.rounds, room.mode.most_default_rounds))

    versions: Sequence[Lesson]
    cards: Sequence[tuple[str | None, str]]
    if isinstance(lesson, str):
        versions, cards = builtin.translations(lesson), builtin.cards(lesson)
    else:
        versions, cards = [lesson], [(None, f"lesson-{n}") for n in range(len(lesson.situations))]

    playlist = tuple(_picked(versions, place, *card) for place, card in enumerate(cards))
    if any(one.situation.tone not in room.game.tones for one in playlist):
        raise RefusedError("tone_not_allowed")

    room = replace(room, lesson={one.lang: _plan(one) for one in versions})
    room = room.with_supply(playlist=playlist, to_come=tuple(range(len(playlist))))
    # A card that is drawn after the lesson's own must suit the same pupils.
    ages = _SCHOOL_AGES.get(versions[0].ages, room.settings.ages)
    return room.with_settings(rounds=len(playlist), ages=ages)


def plan_in(room: Room, lang: str) -> LessonPlan | None:
    return room.lesson[pick_language(room.lesson, lang)] if room.lesson else None


def lesson_view(room: Room, lang: str) -> LessonView | None:
    plan = plan_in(room, lang)
    if plan is None:
        return None
    if room.game.phase is Phase.OVER:
        return LessonView(plan.title, plan.lang, "", plan.activity, plan.closing)
    opening = plan.opening if room.game.phase is Phase.LOBBY else ""
    return LessonView(plan.title, plan.lang, opening, "", "")


def _plan(lesson: Lesson) -> LessonPlan:
    plan = LessonPlan(**{name: getattr(lesson, name) for name in LessonPlan.__struct_fields__})
    return replace(plan, title=clean_text(plan.title, MAX_TITLE))


def _picked(versions: Sequence[Lesson], place: int, deck: str | None, id: str) -> Picked:
    by_lang = {one.lang: one.situations[place] for one in versions}
    first = versions[0].situations[place]
    situation = Situation(
        id,
        first.tone,
        texts={lang: clean_text(one.text, MAX_WRITTEN) for lang, one in by_lang.items()},
        questions={lang: one.question for lang, one in by_lang.items() if one.question},
        notes={lang: one.note for lang, one in by_lang.items() if one.note},
        sensitive=first.sensitive,
    )
    return Picked(situation, deck, checked_board(first.board))
