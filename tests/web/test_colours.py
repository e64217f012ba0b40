"""axe can't judge words on the page's gradient, so the tokens' contrasts are worked out here."""

import re
from itertools import product

import pytest

from revelations.protocol.terms import COLOURS
from tests.support.client import CLIENT

TOKENS = (CLIENT / "ui/styles/tokens.css").read_text("utf-8")
DARK, LIGHT = (dict(re.findall(r"--([\w-]+): #(\w{6});", part)) for part in TOKENS.split("@media"))
GROUNDS = ("ground", "glow", "surface", "raised")


def luminance(colour):
    channels = (value / 255 for value in bytes.fromhex(colour))
    red, green, blue = (
        c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", [DARK, DARK | LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(
    ("inks", "grounds", "least"),
    [
        (("text", "soft", "accent-text", "warning"), GROUNDS, 4.5),
        (("ink", "ink-soft", "warm-deep"), ("paper", "cool", "warm"), 4.5),
        ((*COLOURS, "edge"), ("ground", "surface", "raised"), 3),
    ],
    ids=["words", "cards", "shapes"],
)
def test_colours_have_the_contrast_that_wcag_asks_for(scheme, inks, grounds, least):
    for pair in product(inks, grounds):
        darker, lighter = sorted(luminance(scheme[name]) + 0.05 for name in pair)
        assert lighter / darker >= least, pair
