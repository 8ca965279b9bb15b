"""What a row of the scoreboard is about."""

from dataclasses import dataclass

from study.product import Subject


@dataclass(frozen=True)
class Row:
    """One release of an app."""

    old: Subject
    new: Subject
    # The Java package whose lines are counted.
    package: str

    @property
    def name(self) -> str:
        return f"{self.new.app} {self.old.version} → {self.new.version}"
