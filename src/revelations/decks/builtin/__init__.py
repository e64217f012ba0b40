"""The deck that comes in the box: `box.csv` here, and its texts in each language's folder."""

import csv
from functools import cache
from importlib.resources import files
from itertools import groupby

from revelations.locales import languages, read_texts
from revelations.rules.deck import Deck, Situation, Tone
from revelations.rules.emotions import Emotion

BUILTIN = "builtin"


@cache
def builtin_deck() -> Deck:
    """The 106 built-in cards, in every language that they have."""
    texts = {lang: read_texts(lang, "situations/box.toml") for lang in languages()}

    def situation(row: dict[str, str]) -> Situation:
        id = row["id"]
        told = {lang: texts[lang][id] for lang in texts if id in texts[lang]}
        likely = (Emotion(row["likely_x"]), Emotion(row["likely_o"]))
        return Situation(id, Tone(row["tone"]), told, likely, row["theme"])

    rows = csv.DictReader((files(__name__) / "box.csv").read_text("utf-8").splitlines())
    cards = groupby(rows, key=lambda row: row["card"])
    return Deck((map(situation, card) for _, card in cards), BUILTIN)
