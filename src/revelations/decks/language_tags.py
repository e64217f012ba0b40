"""Language tags, and the names that people give to a language's column."""

import re

from revelations.decks.text import fold

TAG = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,3}", re.ASCII | re.IGNORECASE)

NAMES = {
    "ar": "Arabic arabe العربية",
    "br": "Breton brezhoneg",
    "ca": "Catalan català",
    "cs": "Czech tchèque čeština",
    "da": "Danish danois dansk",
    "de": "German allemand allemande Deutsch",
    "el": "Greek grec ελληνικά",
    "en": "English anglais anglaise eng",
    "es": "Spanish espagnol espagnole español castellano",
    "eu": "Basque euskara",
    "fa": "Persian persan فارسی",
    "fi": "Finnish finnois suomi",
    "fr": "French français française fra",
    "he": "Hebrew hébreu עברית",
    "hi": "Hindi हिन्दी",
    "hu": "Hungarian hongrois magyar",
    "id": "Indonesian indonésien",
    "it": "Italian italien italienne italiano",
    "ja": "Japanese japonais 日本語",
    "ko": "Korean coréen 한국어",
    "nl": "Dutch néerlandais Nederlands",
    "no": "Norwegian norvégien norsk",
    "pl": "Polish polonais polski",
    "pt": "Portuguese portugais português",
    "ro": "Romanian roumain română",
    "ru": "Russian russe русский",
    "sv": "Swedish suédois svenska",
    "tr": "Turkish turc Türkçe",
    "uk": "Ukrainian ukrainien українська",
    "vi": "Vietnamese vietnamien",
    "zh": "Chinese chinois 中文",
}
TAGS_BY_NAME = {fold(name): tag for tag, names in NAMES.items() for name in names.split()}

_REGIONAL = re.compile(r"([a-z]{2})(?: (?:[a-z]{2}|\d{3}|han[st]))?")


def standard_tag(tag: str) -> str | None:
    """In its usual spelling (`pt_br` gives `pt-BR`), or None if this is no tag."""
    if not TAG.fullmatch(tag):
        return None
    language, *rest = re.split("[-_]", tag.lower())
    cased = ({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)
    return "-".join([language, *cased])


def language_named(words: str) -> str | None:
    """The tag of a common language, from its folded name or tag."""
    if (match := _REGIONAL.fullmatch(words)) and match[1] in NAMES:
        return standard_tag(words.replace(" ", "-"))
    return TAGS_BY_NAME.get(words)
