"""What a scenario found: its samples, and their ratios."""

import statistics
import sys
from dataclasses import dataclass, field

Sample = dict[str, float]


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    digits: int = 0

    def format(self, value: float) -> str:
        return f"{value:,.{self.digits}f}"


@dataclass
class Result:
    title: str
    columns: list[Column]
    samples: dict[str, list[Sample]] = field(default_factory=dict)
    """For each row of the table, one sample a run."""
    subject: str = ""
    ratios: dict[str, float] = field(default_factory=dict)
    """The median of the row `subject`, over that of each of these rows."""
    notes: list[str] = field(default_factory=list)
    series: list[Sample] = field(default_factory=list)
    """Readings over time, which only the JSON file has."""
    sound: bool = True
    """False if a scenario went on after errors, to count them."""

    def add(self, row: str, sample: Sample) -> None:
        self.samples.setdefault(row, []).append(sample)
        first = self.columns[0]
        print(f"  {row}: {first.format(sample[first.key])} ({first.heading})", file=sys.stderr)

    def values(self, row: str, column: Column) -> list[float]:
        return [sample[column.key] for sample in self.samples[row]]

    def median(self, row: str, column: Column) -> float:
        return statistics.median(self.values(row, column))

    def compare(self, column: Column, subject: str, *others: str) -> None:
        """Rows that were not measured are left out."""
        self.subject = subject
        for other in others:
            if {subject, other} <= self.samples.keys() and (base := self.median(other, column)):
                self.ratios[other] = self.median(subject, column) / base
