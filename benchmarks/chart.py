"""The comparisons with the peers as one SVG bar chart."""

from collections.abc import Iterator, Mapping
from html import escape

from benchmarks.contenders import OURS, TITLES
from benchmarks.results import Column, Result
from benchmarks.scenarios.evening import PLAYER_HOUR
from benchmarks.window import CPU

PANELS = {
    "evening": (PLAYER_HOUR, "An evening: server CPU per player-hour", "ms"),
    "cpu": (CPU, "Flat out: server CPU per move", "µs"),
}

WIDTH, MARGIN, ROW = 720, 24, 26
BARS_LEFT, BARS_WIDTH, BAR_HEIGHT = 232, 380, 16

# The chart has its own background, since a page's theme may differ from the system's.
_STYLE = """
svg { font: 14px system-ui, sans-serif; --paper: #fff; --ink: #1f2328; --bar: #b6bdc6; }
@media (prefers-color-scheme: dark) { svg { --paper: #161b22; --ink: #e6edf3; --bar: #565f6b; } }
text { fill: var(--ink); }
path { stroke: var(--ink); opacity: 0.7; }
rect { fill: var(--bar); }
.paper { fill: var(--paper); }
.ours rect { fill: #e0567a; }
.ours, .heading { font-weight: 600; }
.heading { font-size: 16px; }
.note { font-size: 12px; opacity: 0.75; }
"""
_NOTE = (
    "Shorter is better. Bars are medians; lines span the runs. Only Révélations saves each move."
)


def draw(results: Mapping[str, Result]) -> str:
    shapes, y = [], MARGIN + 14
    for scenario, (column, heading, unit) in PANELS.items():
        if (result := results.get(scenario)) and result.samples:
            shapes.append(f'<text class="heading" x="{MARGIN}" y="{y}">{heading}</text>')
            shapes += _bars(result, column, unit, top=y + ROW)
            y += ROW * len(result.samples) + 44

    height = y + 12
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}"'
            f' width="{WIDTH}" height="{height}" role="img">',
            "<title>Révélations beside boardgame.io and Colyseus</title>",
            f"<style>{_STYLE}</style>",
            f'<rect class="paper" width="{WIDTH}" height="{height}" rx="8"/>',
            *shapes,
            f'<text class="note" x="{MARGIN}" y="{y - 8}">{_NOTE}</text>',
            "</svg>\n",
        ]
    )


def _bars(result: Result, column: Column, unit: str, top: int) -> Iterator[str]:
    longest = max(max(result.values(row, column)) for row in result.samples)
    scale = BARS_WIDTH / longest if longest > 0 else 0

    for place, row in enumerate(result.samples):
        y = top + place * ROW
        values, median = result.values(row, column), result.median(row, column)
        low, length, high = (max(0, one) * scale for one in (min(values), median, max(values)))

        yield '<g class="ours">' if row == OURS else "<g>"
        yield f'<text x="{MARGIN}" y="{y}">{escape(TITLES[row])}</text>'
        yield f'<rect x="{BARS_LEFT}" y="{y - 13}" width="{length:.1f}" height="{BAR_HEIGHT}"/>'
        yield f'<path d="M{BARS_LEFT + low:.1f} {y - 5}h{high - low:.1f}"/>'
        yield f'<text x="{BARS_LEFT + high + 8:.1f}" y="{y}">{column.format(median)} {unit}</text>'
        yield "</g>"
