"""The results as Markdown, and their place in the manual."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.contenders import TITLES
from benchmarks.results import Column, Result

START, END = "<!-- figures: written by the benchmark -->", "<!-- end of figures -->"


def markdown(results: Sequence[Result], setting: dict[str, str]) -> str:
    blocks = []
    for result in results:
        blocks.append(f"## {result.title}")
        if result.samples:
            blocks.append(_figures(result))
        blocks += result.notes

    blocks += [
        "## Setting",
        "A figure is the median of its runs, with the lowest and the highest in brackets.",
        "\n".join(f"- {name}: {value}" for name, value in setting.items()),
    ]
    return "\n\n".join(blocks)


def write_into(page: Path, figures: str) -> None:
    """Replace what stands between the page's two marks."""
    before, _, rest = page.read_text("utf-8").partition(START)
    page.write_text(f"{before}{START}\n\n{figures}\n\n{END}{rest.partition(END)[2]}", "utf-8")


def _figures(result: Result) -> str:
    headings = ["", *(column.heading for column in result.columns)]
    rows = [
        [TITLES.get(row, row), *(_cell(result, row, column) for column in result.columns)]
        for row in result.samples
    ]
    if result.ratios:
        headings.insert(2, f"Ratio: {TITLES.get(result.subject, result.subject)} to this")
        for name, row in zip(result.samples, rows, strict=True):
            row.insert(2, f"{result.ratios[name]:.2f}×" if name in result.ratios else "")
    return _table(headings, rows)


def _cell(result: Result, row: str, column: Column) -> str:
    values = result.values(row, column)
    median, low, high = map(column.format, (result.median(row, column), min(values), max(values)))
    return median if low == high else f"{median} ({low}–{high})"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
