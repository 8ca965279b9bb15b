"""Tables and numbers in Markdown."""

from collections.abc import Iterable, Sequence

from .store import Json


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Its first column is text, and the others are figures."""

    def cell(value: object) -> str:
        return f"{value:,}" if isinstance(value, int) else str(value).replace("|", "\\|")

    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(map(cell, line))} |" for line in lines)


def share(part: float, whole: float) -> str:
    return f"{100 * part / whole:.1f}%".replace(".0%", "%") if whole else "-"


def of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({share(part, whole)})" if whole else "-"


def span(shares: Sequence[float]) -> str:
    return f"{share(min(shares), 1)} to {share(max(shares), 1)}" if shares else "-"


def commits(results: Iterable[Json]) -> str:
    return " and ".join(sorted({result["commit"] for result in results}))
