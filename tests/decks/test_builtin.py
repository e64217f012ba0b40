"""What a machine can check of the built-in deck. docs/developers/situations.md has the rest."""

import csv
import math
import re
from collections import Counter
from importlib.resources import files
from itertools import combinations

import pytest

from revelations.decks.builtin import builtin_deck
from revelations.locales import languages, read_texts
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile

FOLDER = files("revelations.decks.builtin")
ROWS = list(csv.DictReader((FOLDER / "box.csv").read_text("utf-8").splitlines()))
TEXTS = {lang: read_texts(lang, "situations/box.toml") for lang in languages()}

each_language = pytest.mark.parametrize("lang", sorted(TEXTS))
each_tone = pytest.mark.parametrize("tone", list(Tone))


def rows_of(tone: Tone) -> list[dict[str, str]]:
    return [row for row in ROWS if row["tone"] == tone]


def texts_of(lang: str, tone: Tone) -> list[str]:
    return [TEXTS[lang][row["id"]] for row in rows_of(tone)]


def matching(pattern: str, lang: str) -> dict[str, str]:
    """The texts at fault, so that a failure shows what to edit."""
    return {id: text for id, text in TEXTS[lang].items() if re.search(pattern, text, re.I)}


# Cards


def test_the_deck_has_106_cards_each_light_then_serious_then_spicy():
    tones = [[situation.tone for situation in card] for card in builtin_deck().cards]
    assert tones == [[Tone.LIGHT, Tone.SERIOUS, Tone.SPICY]] * 106


def test_cards_are_numbered_in_order_with_three_rows_each():
    assert [int(row["card"]) for row in ROWS] == sorted([*range(1, 107)] * 3)


def test_no_id_is_used_twice():
    uses = Counter(row["id"] for row in ROWS)
    assert [id for id, count in uses.items() if count > 1] == []


def test_an_id_is_its_tone_and_three_digits():
    assert [row for row in ROWS if not re.fullmatch(row["tone"] + r"-\d{3}", row["id"])] == []


# Themes and likely emotions


def test_every_situation_has_a_one_word_theme():
    assert [row for row in ROWS if not re.fullmatch("[a-z]+", row["theme"])] == []


@each_tone
def test_a_tone_has_at_least_twelve_themes(tone):
    assert len({row["theme"] for row in rows_of(tone)}) >= 12


@each_tone
def test_no_theme_takes_more_than_a_sixth_of_a_tone(tone):
    themes = Counter(row["theme"] for row in rows_of(tone))
    assert [theme for theme, count in themes.items() if count > 106 / 6] == []


def test_the_three_situations_on_a_card_have_different_themes():
    themes = Counter((row["card"], row["theme"]) for row in ROWS)
    assert [place for place, count in themes.items() if count > 1] == []


def test_every_situation_has_a_likely_emotion_in_each_pile():
    assert {row["likely_x"] for row in ROWS} <= set(Pile.X.emotions)
    assert {row["likely_o"] for row in ROWS} <= set(Pile.O.emotions)


def likely(rows: list[dict[str, str]]) -> Counter[str]:
    return Counter(row[column] for row in rows for column in ("likely_x", "likely_o"))


def test_every_emotion_is_likely_at_least_twenty_times():
    counts = likely(ROWS)
    assert [emotion for emotion in Emotion if counts[emotion] < 20] == []


@each_tone
def test_a_tone_played_alone_reaches_every_emotion_and_leans_on_none(tone):
    counts = likely(rows_of(tone))
    assert [emotion for emotion in Emotion if not 4 <= counts[emotion] <= 106 / 4] == []


# Who a situation suits


def test_every_situation_has_a_lowest_age_and_says_whether_it_suits_colleagues():
    assert {row["age"] for row in ROWS} == {"8", "10", "12", "15", "18"}
    assert {row["colleagues"] for row in ROWS} == {"yes", "no"}


def test_a_spicy_situation_is_for_adults_and_not_for_colleagues():
    assert {(row["age"], row["colleagues"]) for row in rows_of(Tone.SPICY)} == {("18", "no")}


def test_a_light_situation_suits_a_child_of_ten():
    assert [row["id"] for row in rows_of(Tone.LIGHT) if int(row["age"]) > 10] == []


def test_health_is_kept_from_colleagues():
    assert {row["colleagues"] for row in ROWS if row["theme"] == "health"} == {"no"}


@pytest.mark.parametrize("tone", [Tone.LIGHT, Tone.SERIOUS])
def test_families_and_colleagues_each_have_fifty_situations_of_a_tone(tone):
    assert sum(int(row["age"]) <= 12 for row in rows_of(tone)) >= 50
    assert sum(row["colleagues"] == "yes" for row in rows_of(tone)) >= 50


# Translations


def test_the_deck_is_in_english_and_french():
    assert {"en", "fr"} <= TEXTS.keys()


@each_language
def test_a_language_file_has_exactly_the_ids_of_the_cards(lang):
    assert TEXTS[lang].keys() == {row["id"] for row in ROWS}


@each_language
def test_the_loaded_deck_has_the_texts_of_the_file(lang):
    assert {one.id: one.text(lang) for one in builtin_deck().situations} == TEXTS[lang]


@pytest.mark.parametrize(("lang", "other"), list(combinations(sorted(TEXTS), 2)))
def test_no_text_is_left_untranslated(lang, other):
    assert set(TEXTS[lang].values()) & set(TEXTS[other].values()) == set()


@pytest.mark.parametrize(
    ("lang", "foreign"),
    [("en", "vous|votre|vos|une|les|dans|est"), ("fr", "you|your|the|and|with|is")],
)
def test_no_text_is_half_translated(lang, foreign):
    assert matching(rf"\b({foreign})\b", lang) == {}


# Length and typography


@each_language
def test_a_situation_is_a_scene_that_reads_aloud_in_one_breath(lang):
    assert {id: text for id, text in TEXTS[lang].items() if not 50 <= len(text) <= 160} == {}


@each_language
def test_nine_situations_in_ten_have_60_to_120_characters(lang):
    assert sum(60 <= len(text) <= 120 for text in TEXTS[lang].values()) >= 0.9 * 318


@each_language
def test_quotes_apostrophes_and_ellipses_are_typographic(lang):
    assert matching(r"""['"]|\.\.\.""", lang) == {}


@each_language
def test_no_text_has_stray_spaces(lang):
    assert matching(r"^\s|\s$|\s\s|\s[,.]|[\t\n]", lang) == {}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_text_starts_with_a_capital_and_ends_like_a_sentence(lang):
    assert matching(r"^(?-i:[a-zà-ÿ])", lang) == {}
    assert matching(r"(?<![.!…])(?<![.!…]”)(?<![.!…]\u00a0»)$", lang) == {}


@pytest.mark.parametrize(("lang", "quotation"), [("en", "“[^“”]+”"), ("fr", "«[^«»]+»")])
def test_quotation_marks_are_the_languages_own_and_come_in_pairs(lang, quotation):
    outside = {id: re.sub(quotation, "", text) for id, text in TEXTS[lang].items()}
    assert [id for id, text in outside.items() if re.search("[“”«»]", text)] == []


def test_english_has_no_space_before_punctuation():
    assert matching(r"\s[:;!?”]|“\s|\u00a0", "en") == {}


def test_french_has_a_no_break_space_inside_guillemets_and_before_double_punctuation():
    assert matching(r"(?<!\u00a0)[:;!?»]|«(?!\u00a0)", "fr") == {}


# Wording

FEELINGS = {
    "en": (
        r"bored(om)?|boring|distrust\w*|suspicious|jealous\w*|envious|anger|angry|furious|fears?"
        r"|afraid|scared|frightened|sad(ly|ness)?|disgust\w*|embarrass\w*|ashamed|disappoint\w*"
        r"|amus(ed|ing|ement)|curious|curiosity|pride|proud(ly)?|joy(ful)?|happy|happiest"
        r"|enthusias\w*|excited|desires?|seren(e|ity)|tender(ly|ness)?|gratitude|grateful"
    ),
    "fr": (
        r"ennui|ennuy\w*|méfi\w*|jalou\w*|colère|furieu\w*|peur|effray\w*|triste\w*|dégoût\w*"
        r"|gên\w*|honte\w*|déception|déçue?s?|amus\w*|curi(eu|osit)\w*|fi[eè]re?s?|fierté|joie"
        r"|joyeu\w*|heureu\w*|enthousias\w*|désir\w*|sérénité|sereine?s?|tendresse|attendri\w*"
        r"|gratitude|reconnaissan\w*"
    ),
}

# "Vous" hides the reader's gender only until a participle or an adjective agrees with it.
AGREEING = (
    r"(\w+ée?s?|(seul|prêt|content|sûr|nu|assis|surpris|pris|parti|sorti|endormi|choisi|suivi"
    r"|venu|devenu|vu|élu|perdu|reconnu|inscrit)e?s?)\b"
)
ADVERB = r"((pas|plus|jamais|déjà|encore|enfin|bien|très|toute?|toujours) )*"
AGREEMENT_TRAPS = "|".join(
    [
        rf"\bvous (n’)?(êtes|étiez|serez|seriez|voilà|voici|restez|semblez) {ADVERB}{AGREEING}",
        rf"\bvous (n’)?avez {ADVERB}été {AGREEING}",
        rf"\bvous vous (sentez|retrouvez|réveillez) {ADVERB}{AGREEING}",
        r"\b(vous êtes|c’est vous,?) (le|la|un|une|son|sa) (seule?|premi|derni|meilleur|préféré)",
        rf"\bvous (a|ont|avait|avaient) {ADVERB}(invité|choisi|vu|élu|quitté|oublié|reconnu)e?s?\b",
        r"^(seul|assis|coincé|invité|arrivé|resté|perdu|allongé)e?s?\b[^,.]*, vous\b",
        r"\w(·e|\(e\))",
    ]
)


@each_language
def test_no_situation_is_a_question(lang):
    assert matching(r"[?¿？]", lang) == {}


@pytest.mark.parametrize("lang", sorted(FEELINGS))
def test_no_situation_names_a_feeling(lang):
    assert matching(rf"\b({FEELINGS[lang]})\b", lang) == {}


@pytest.mark.parametrize("emotion", list(Emotion))
def test_the_feelings_looked_for_include_every_emotion_card(emotion):
    assert re.fullmatch(FEELINGS["en"], emotion)


def test_french_needs_no_agreement_with_the_reader():
    assert matching(AGREEMENT_TRAPS, "fr") == {}


@pytest.mark.parametrize(
    "text",
    [
        "Vous êtes invité à un mariage.",
        "Vous n’êtes pas encore prête.",
        "Vous voilà tout seul sur le quai.",
        "Vous avez été choisie pour le rôle.",
        "Vous vous retrouvez coincé dans l’ascenseur.",
        "Vous êtes la dernière à le savoir.",
        "Vos amis vous ont oublié à la gare.",
        "Assise au premier rang, vous éternuez.",
        "On vous croit parti·e.",
    ],
)
def test_the_agreement_check_catches_the_common_traps(text):
    assert re.search(AGREEMENT_TRAPS, text, re.I)


@pytest.mark.parametrize(
    ("lang", "gendered"),
    [
        ("en", r"\byour (husband|wife|boyfriend|girlfriend)\b"),
        ("fr", r"\bvotre (mari|femme|époux|épouse|compagnon|compagne|petite? amie?)\b"),
    ],
)
def test_the_readers_partner_has_no_gender(lang, gendered):
    assert matching(gendered, lang) == {}


@each_language
@each_tone
@pytest.mark.parametrize(("words", "most"), [(1, 30), (2, 8), (3, 4)])
def test_openings_vary(lang, tone, words, most):
    openings = Counter(" ".join(text.lower().split()[:words]) for text in texts_of(lang, tone))
    assert {opening: count for opening, count in openings.items() if count > most} == {}


@each_language
@each_tone
def test_at_most_two_situations_in_five_are_a_set_up_then_a_second_sentence(lang, tone):
    assert sum(". " in text for text in texts_of(lang, tone)) <= 106 * 2 / 5


# Near-duplicates

TOO_ALIKE = 0.35


def near_duplicates(texts: dict[str, str]) -> list[tuple[str, str]]:
    """The pairs of ids whose texts share their rare words: a cosine over IDF-weighted stems.

    A word's first five letters stand for its stem, which needs no dictionary per language.
    """
    stems = {
        id: {word[:5] for word in re.findall(r"\w{3,}", text.lower())} for id, text in texts.items()
    }
    uses = Counter(stem for found in stems.values() for stem in found)
    squared = {stem: math.log(len(texts) / count) ** 2 for stem, count in uses.items()}
    norm = {id: math.sqrt(sum(squared[stem] for stem in found)) for id, found in stems.items()}

    return [
        (a, b)
        for a, b in combinations(texts, 2)
        if sum(squared[stem] for stem in stems[a] & stems[b]) > TOO_ALIKE * norm[a] * norm[b]
    ]


@each_language
def test_no_two_situations_are_near_duplicates(lang):
    assert near_duplicates(TEXTS[lang]) == []


@pytest.mark.parametrize(
    ("lang", "original", "paraphrase"),
    [
        (
            "en",
            "A llama follows you home from the market and settles down in your bathtub.",
            "Settled in the bathtub is the llama that has been following you since this morning.",
        ),
        (
            "fr",
            "Un lama vous suit depuis le marché et s’installe dans votre baignoire.",
            "Dans la baignoire, vous trouvez installé le lama croisé ce matin au marché.",
        ),
    ],
)
def test_a_planted_paraphrase_is_caught(lang, original, paraphrase):
    planted = TEXTS[lang] | {"original": original, "paraphrase": paraphrase}
    assert ("original", "paraphrase") in near_duplicates(planted)
