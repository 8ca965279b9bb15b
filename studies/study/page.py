"""Fills the texts in `page/` with the saved results."""

from dataclasses import asdict
from itertools import pairwise
from pathlib import Path

from . import fault_figures, plots, regression_figures, regressions, repair_figures, store
from .markup import commits
from .product import Subject
from .sizes import Sizes
from .store import Json

TEXTS = Path(__file__).with_name("page")


def saved(folder: Path, names: list[str]) -> list[Json]:
    files = (folder / f"{name}.json" for name in names)
    return [store.read(file) for file in files if file.exists()]


def write(results: Path, docs: Path, apps: dict[str, list[Subject]], sizes: Sizes) -> Path:
    pairs = [pair for versions in apps.values() for pair in pairwise(versions)]
    steps = saved(results / "repairs", [f"{a.app}-{a.version}-{b.version}" for a, b in pairs])
    seeded = saved(
        results / "faults", [s.folder.name for versions in apps.values() for s in versions]
    )

    def text(name: str, fields: dict[str, object]) -> str:
        return (TEXTS / name).read_text(encoding="utf-8").format(sizes=asdict(sizes), **fields)

    parts = [text("introduction.md", {"commits": commits(steps + seeded)})]
    # What was concluded from these very results.
    conclusions = results / "conclusions.md"
    parts += [conclusions.read_text(encoding="utf-8")] if conclusions.exists() else []
    if steps:
        plots.save(repair_figures.plot(steps), docs / "studies-repairs.svg")
        parts.append(text("repairs.md", repair_figures.fields(steps)))
    if seeded:
        plots.save(fault_figures.plot(seeded), docs / "studies-faults.svg")
        parts.append(text("faults.md", fault_figures.fields(seeded)))
    sound = saved(results / "regress", list(regressions.SOUND))
    faulty = saved(results / "regress", list(regressions.SEEDED))
    if sound or faulty:
        parts.append(text("regressions.md", regression_figures.fields(sound, faulty)))
    return store.write(docs / "studies.md", "\n".join([*parts, text("threats.md", {})]))
