"""The texts in locales/*/screens, held to each other and to the source that uses them."""

import re
from typing import get_args

import pytest

from revelations.decks.builtin import builtin_deck, pack
from revelations.decks.importing.choices import SEPARATORS
from revelations.decks.importing.vocabulary import Holds
from revelations.local.backup import Outcome
from revelations.protocol.errors import MESSAGES
from revelations.protocol.terms import COLOURS, PACKS, DropReason
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile
from revelations.rules.findings import Kind
from tests.support.client import LANGUAGES, MODES, SCRIPTS, plain_key, screen_files, screen_texts

CATALOGUES = {lang: screen_texts(lang) for lang in LANGUAGES}
ENGLISH = {key: text for key, text in CATALOGUES["en"].items() if key == plain_key(key)}
SOURCE = "\n".join(text for path, text in SCRIPTS.items() if not path.startswith("generated/"))
QUOTED = set(re.findall(r'"([\w.]+)"', SOURCE))

AUDIENCES = ["friends", "couple", "family", "children", "class", "team"]
MODE_SOURCES = {mode: SCRIPTS[f"features/{mode}/mode.ts"] for mode in MODES}
IN_THE_LOBBY = [mode for mode in MODES if '"lobby"' not in MODE_SOURCES[mode]]
ANSWERS = AUDIENCES + [
    f"{audience}.{mode}"
    for audience in AUDIENCES
    for mode in MODES
    if f'"{audience}"' in MODE_SOURCES[mode]
]
# A mode's file holds these too, and the build hands them to the screens that show them.
SHOWN_ELSEWHERE = ("mode.", "create.", "rules.")
BUILT_IN = [builtin_deck(), *map(pack, PACKS)]

SERVERLESS_ERRORS = ["damaged", "newer_release", "not_a_backup", "not_started", "too_old"]

# The keys that the source puts together, as in t(`tone.${tone}`).
FAMILIES = {
    "ages.{}": ["all", "8-11", "12-15"],
    "boards.{}": ["dealt", "fitting", "fixed"],
    "boards.{}.hint": ["dealt", "fitting", "fixed"],
    "claim.awaits.{}": ["holder", "table", "nobody"],
    "colour.{}": COLOURS,
    "comment.{}": [1, 2, 3, 4],
    "create.{}": ANSWERS,
    "create.{}.ask": ["couple", "team"],
    "create.{}.hint": ANSWERS,
    "deck.suits.{}": ["builtin", *PACKS],
    "decks.{}": ["lost", "not_allowed"],
    "device.{}": ["phone", "tablet", "computer", "tv", "other"],
    "editor.link.{}": ["play", "edit"],
    "emotion.{}": Emotion,
    "ended.{}": ["bad_token", "removed", "no_such_room", "too_many_sockets"],
    "error.{}": [*MESSAGES, "offline", "bad_code", *SERVERLESS_ERRORS],
    "local.opened.{}": get_args(Outcome),
    "mode.{}.steps": IN_THE_LOBBY,
    "import.{}": ["separator", "encoding"],
    "import.role.{}": Holds,
    "import.separator.{}": SEPARATORS,
    "finding.{}": get_args(Kind),
    "finding.{}.why": get_args(Kind),
    "finding.{}.times": ["reader", "open_book"],
    "count.{}": ["guesses", "votes"],
    "lead.paper.{}": ["ballots", "cards"],
    "lead.paper.{}.hint": ["ballots", "cards"],
    "answering.{}": ["counted", "one_device", "devices"],
    "answering.{}.hint": ["counted", "one_device", "devices"],
    "gap.{}": ["spread", "unguessed", "match", "partly", "miss", "surprise"],
    "gap.half.{}": ["spread", "match", "partly", "miss", "surprise"],
    "lessons.{}": ["aim", "preparation", "opening", "activity", "closing"],
    "lessons.ages.{}": ["5-8", "8-11", "12-15", "adults"],
    "lessons.series.{}": ["feelings", "friendship", "bullying"],
    "meaning.{}": Emotion,
    "pack.{}": PACKS,
    "poll.secret.{}": ["all", "halves", "nothing"],
    "print.pile.{}": Pile,
    "reaction.{}": ["same", "heart", "laugh", "wow", "understood"],
    "skill.{}": {one.skill for deck in BUILT_IN for one in deck.situations} - {""},
    "theme.{}": {one.theme for deck in BUILT_IN for one in deck.situations},
    "returned.why.{}": get_args(DropReason),
    "reveal.{}": ["match", "near", "miss"],
    "review.{}": ["approved", "discarded", "gone"],
    "review.kind.{}": ["situation", "line"],
    "rules.goal.{}": ["classic", "talking"],
    "rules.steps.{}": ["classic", "talking"],
    "tone.{}": Tone,
    "typed.{}": ["open", "approve_situations", "approve_all", "off"],
    "mode.{}": IN_THE_LOBBY,
    "mode.{}.hint": MODES,
    "written.{}": ["ready", "pending", "next_game", "tone_off", "writing_off"],
}
COMPOSED = {family.format(name) for family, names in FAMILIES.items() for name in names}

every_language = pytest.mark.parametrize("lang", sorted(CATALOGUES))


def texts(entry):
    if isinstance(entry, dict):
        return list(entry.values())
    return entry if isinstance(entry, list) else [entry]


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


def first_arguments(function, source=SOURCE):
    """The source of the first argument of each call."""
    for call in re.finditer(rf"(?<![\w.]){function}\(", source):
        depth, end = 0, call.end()
        while depth or source[end] not in ",)":
            depth += (source[end] in "([{") - (source[end] in ")]}")
            end += 1
        yield source[call.end() : end]


@every_language
def test_a_catalogue_has_the_same_keys_as_english(lang):
    assert {plain_key(key) for key in CATALOGUES[lang]} == set(ENGLISH)
    assert set(CATALOGUES[lang]) >= set(ENGLISH)


@every_language
def test_a_text_has_the_same_blanks_and_forms_as_in_english(lang):
    for key, entry in CATALOGUES[lang].items():
        model = ENGLISH[plain_key(key)]
        assert type(entry) is type(model), key
        if isinstance(entry, dict):
            assert {"one", "other"} <= set(entry) <= {"zero", "one", "two", "few", "many", "other"}
        if isinstance(entry, list):
            assert len(entry) == len(model), key
        for text in texts(entry):
            assert text.strip(), key
            offered = blanks(texts(model)[-1])
            # A text for children may say less.
            assert blanks(text) <= offered if key.endswith(".child") else blanks(text) == offered, (
                key
            )


def test_every_key_in_the_source_has_a_text():
    arguments = " ".join([*first_arguments("t"), *first_arguments("variants")])
    keys = set(re.findall(r'(?<!== )"([\w.]+)"', arguments))
    families = {re.sub(r"\$\{.*?\}", "{}", key) for key in re.findall(r"`(.*?)`", arguments)}

    assert len(keys) > 150
    assert keys - set(ENGLISH) == set()
    assert families == set(FAMILIES)


def test_no_key_is_in_two_files():
    for lang in LANGUAGES:
        assert sum(map(len, screen_files(lang).values())) == len(CATALOGUES[lang]), lang


def test_a_features_texts_are_used_by_that_feature_alone():
    features = {path.split("/")[1] for path in SCRIPTS if path.startswith("features/")}
    owned = {name: texts for name, texts in screen_files("en").items() if name in features}
    assert "vote.yours" in owned["round"]

    for path, source in SCRIPTS.items():
        arguments = " ".join([*first_arguments("t", source), *first_arguments("variants", source)])
        keys = set(re.findall(r'(?<!== )"([\w.]+)"', arguments))
        for family in re.findall(r"`(.*?)`", arguments):
            family = re.sub(r"\$\{.*?\}", "{}", family)
            keys |= {family.format(name) for name in FAMILIES.get(family, [])}
        keys = {key for key in keys if not key.startswith(SHOWN_ELSEWHERE)}
        # Only the browser's own host refuses in these ways.
        keys -= {f"error.{code}" for code in SERVERLESS_ERRORS}
        for name, own in owned.items():
            users = [name, *(mode for mode in MODES if f'"{name}"' in MODE_SOURCES[mode])]
            if not path.startswith(tuple(f"features/{user}/" for user in users)):
                assert not keys & set(own), (path, name)


@every_language
def test_a_text_about_one_mode_is_in_that_modes_file(lang):
    about_a_mode = re.compile(rf"(?:mode|rules\.\w+|create\.\w+)\.({'|'.join(MODES)})\b")
    homes = [
        (key, found[1], name)
        for name, file in screen_files(lang).items()
        for key in file
        if (found := about_a_mode.match(key))
    ]
    assert {mode for _, mode, _ in homes} == set(MODES)
    assert [key for key, mode, name in homes if name != mode] == []


def test_every_text_is_used():
    # The build reads each language's name for itself.
    assert set(ENGLISH) - QUOTED - COMPOSED <= {"language"}


@every_language
def test_every_refusal_emotion_tone_and_colour_has_its_texts(lang):
    assert COMPOSED - set(CATALOGUES[lang]) == set()


@every_language
def test_no_two_emotions_share_a_name_or_a_meaning(lang):
    for kind in ("emotion", "meaning"):
        assert len({CATALOGUES[lang][f"{kind}.{emotion}"] for emotion in Emotion}) == 18


@every_language
def test_each_step_of_the_rules_has_a_name_and_a_text(lang):
    keys = [key for key in CATALOGUES[lang] if key.startswith(("rules.steps", "rules.swap"))]
    steps = [step for key in keys for step in texts(CATALOGUES[lang][key])]
    assert {step.count(" — ") for step in steps} == {1}


GENDERED = re.compile(
    r"""
    \b(joueu|meneu|spectateur\b(?<!appareil\ spectateur)|spectatrice|voisin|chacun|invité
      |prêt(e|s|es)?\b|absent|connecté|bienvenue?\ à\ tous|tous\ et\ toutes)
    | (\{(name|names|target|by)\}|\bvous|\bje)\ (ne\ |n’|s’|me\ )?(est|sont|êtes|suis|a\ été)
      \ (pas\ )?(\w+(é|ée|és|ées|i|ie|is|u|ue|us)|seule?s?|sûre?s?|contente?s?|fi[eè]re?s?)\b
    | \w[·(]e\b
    | \[.*\|.*\]
    """,
    re.IGNORECASE | re.VERBOSE,
)


@pytest.mark.parametrize(
    "text", ["{name} est parti", "Vous êtes prêts ?", "Un joueur", "ami·e", "Je suis seule"]
)
def test_the_check_for_agreement_notices_it(text):
    assert GENDERED.search(text)


def test_french_outside_the_rules_agrees_with_nobodys_gender():
    outside = {key: one for key, one in CATALOGUES["fr"].items() if not key.startswith("rules.")}
    assert [text for one in outside.values() for text in texts(one) if GENDERED.search(text)] == []


def test_the_french_rules_name_no_player_in_one_gender_only():
    rules = [one for key, one in CATALOGUES["fr"].items() if key.startswith("rules.")]
    for text in (text for one in rules for text in texts(one)):
        assert not GENDERED.search(re.sub(r"\[[^|\]]+\|[^|\]]+\]", "", text)), text
