"""The command line of scripts/scoreboard."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from study import store
from study.markup import table
from study.product import ROOT, read_subjects

from .measures import Figures, measure
from .rows import Row

ROWS = Path(__file__).with_name("rows.txt")


def read_rows(work: Path) -> Iterator[Row]:
    for line in ROWS.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            app, old, new, package = line.split("|")
            subjects = read_subjects(ROOT / "studies/subjects.txt", work / f"{app}-{old}-{new}")
            versions = {subject.version: subject for subject in subjects[app]}
            yield Row(versions[old], versions[new], package)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/scoreboard")
    parser.add_argument("work", type=Path, help="an empty folder for the models and the results")
    parser.add_argument("build", help="says which build is measured")
    parser.add_argument("app", nargs="?", help="only this app's row")
    args = parser.parse_args()
    rows = [row for row in read_rows(args.work) if args.app in (None, row.new.app)]
    if not rows:
        sys.exit(f"{ROWS} has no app {args.app}")
    for row in rows:
        row.old.launcher()
        row.new.launcher()

    began = time.monotonic()
    figures: dict[str, Figures] = {}
    for row in rows:
        # Archives of classes from earlier runs, or from other rows, would change the times.
        os.environ["XDG_CACHE_HOME"] = str(row.new.work / "cache")
        figures[row.name] = measure(row)
        store.write(row.new.work / "figures.md", table(["", row.name], figures[row.name].items()))

    header = ["Release", *figures[rows[0].name]]
    board = table(header, ([name, *cells.values()] for name, cells in figures.items()))
    minutes = (time.monotonic() - began) / 60
    cores = len(os.sched_getaffinity(0))
    page = f"{args.build}, measured in {minutes:.0f} minutes on {cores} cores.\n\n{board}\n"
    store.write(args.work / "scoreboard.md", page)
    print(page, end="")


main()
