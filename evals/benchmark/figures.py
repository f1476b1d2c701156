"""One row of the benchmark."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    # None for a figure that is only there to compare with.
    target: float | None = None
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        value = f"{self.value:.0f}" if self.value >= 100 else f"{self.value:.3g}"
        target = "" if self.target is None else f"{self.target:g} {self.unit}"
        verdict = "MISSED" if self.missed else ""
        return f"{self.name:<50}{value:>6} {self.unit:<4}{target:>8}  {verdict:<7}{self.detail}".rstrip()
