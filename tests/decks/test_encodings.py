import pytest

from tests.decks.readings import notices, read, refusal, situations

TEXTS = [
    "À Noël, l’aîné offre un « cœur » à 5 €…",
    "Un café.",
    "Ça va.",
    "It’s late.",
    "École.",
    "C’est l’été.",
    "Un «\u00a0café\u00a0».",
    "VOUS ÊTES PAYÉ\u00a0!",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_a_single_accent_is_enough_to_tell_the_encoding(encoding: str, text: str) -> None:
    assert situations(f"tone;text\r\nlight;{text}".encode(encoding)) == [("light", text)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Ma sœur a déjà gagné 5 €.", "iso8859_15"), ("L'élève a déjà gagné.", "cp850")],
)
def test_older_western_encodings_are_read(text: str, encoding: str) -> None:
    assert situations(text.encode(encoding)) == [("light", text)]


def test_a_guessed_encoding_is_reported_with_a_word_to_check() -> None:
    notice, _ = read("Un café noir.".encode("mac_roman")).notices
    assert notice.values == {"encoding": "Mac Roman", "text": "café"}


def test_text_is_trimmed_and_composed_and_nothing_else() -> None:
    assert situations("\u00a0 Un  cafe\u0301\u00a0! \u200b") == [("light", "Un  café\u00a0!")]


def test_accents_that_were_already_damaged_are_reported() -> None:
    assert notices("Un cafÃ©.") == [("garbled", 1)]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Un été.\n".encode() + "Un café.".encode("cp1252"), ("bad_encoding", 2)),
        ("Идёт дождь.".encode("cp1251"), ("bad_encoding", 1)),
        ("Un.\nDeux.".encode("utf-16")[:-1], ("bad_encoding", 2)),
        (b"Un.\nDe\0ux.", ("bad_character", 2)),
        (b"%PDF-1.7", ("unsupported_format", None)),
        (b"{\\rtf1 Un.}", ("unsupported_format", None)),
        (b"<html><table>", ("unsupported_format", None)),
        (bytes(range(256)), ("unsupported_format", None)),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ("old_workbook", None)),
    ],
)
def test_what_is_not_readable_text_is_refused(data: bytes, expected: tuple[str, int]) -> None:
    assert refusal(data) == expected


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ujel ti poslední autobus domů.", "cp1250"),
        ("Gubisz klucze, a sąsiad śpiewa późno w nocy.", "cp1250"),
        ("Son otobüsü kaçırdın. Arkadaşın doğum gününü unuttu.", "cp1254"),
        ("Сосед поливает ваши цветы без спроса.", "cp1251"),
        ("Ο γείτονας ποτίζει τα λουλούδια σου.", "cp1253"),
        ("隣の人が花に水をやっています。", "cp932"),
        ("邻居没问就给你的花浇水。你错过了末班车。", "gbk"),
        ("Tu vecino riega tus plantas. ¿Qué harás mañana?", "cp1252"),
        ("Dein Nachbar gießt deine Blumen, ohne Grüße.", "cp1252"),
    ],
)
def test_other_languages_encodings_are_read_with_a_notice(text, encoding):
    assert situations(text.encode(encoding)) == [("light", text)]
    assert notices(text.encode(encoding)) == [("guessed_encoding", None)]
