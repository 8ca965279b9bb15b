"""The command line of studies/scripts/study."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from . import faults, regressions, store
from .product import ROOT, read_subjects
from .repairs import Step
from .sizes import FULL, QUICK

PARTS = ("repairs", "faults", "regress", "page")
# As in the papers, a rip does not search for what lies behind data and state.
SETTINGS = "rip.shallow = true\n"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="studies/scripts/study")
    parser.add_argument("--commit", required=True, help="of the build that LUTHIER names")
    parser.add_argument("--quick", action="store_true", help="small samples of the first app")
    parser.add_argument("--subjects", type=Path, default=ROOT / "studies/subjects.txt")
    parser.add_argument("--app", action="append", help="only this app; may be repeated")
    parser.add_argument("--part", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--work", type=Path, help="the folder of the models, suites and replays")
    parser.add_argument("--publish", action="store_true", help="use studies/results and docs/")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    sizes, parts = QUICK if args.quick else FULL, args.part or PARTS
    work = (args.work or ROOT / "target" / ("study-quick" if args.quick else "study")).resolve()
    results, docs = (
        (ROOT / "studies/results", ROOT / "docs") if args.publish else (work / "results", work)
    )
    apps = read_subjects(args.subjects.resolve(), work, SETTINGS)

    def keep(file: Path, measure: Callable[[], store.Json]) -> None:
        store.once(file, lambda: {"commit": args.commit} | measure())

    for name in args.app or list(apps)[: 1 if args.quick else None]:
        if name not in apps:
            sys.exit(f"{args.subjects} has no app {name}")
        for old, new in pairwise(apps[name] if "repairs" in parts else []):
            print(f"repairs: {name} {old.version} to {new.version}", file=sys.stderr)
            file = results / "repairs" / f"{name}-{old.version}-{new.version}.json"
            keep(file, Step(old, new, sizes).measure)
        for subject in apps[name] if "faults" in parts else []:
            if subject.seeded_package:
                print(f"faults: {name} {subject.version}", file=sys.stderr)
                file = results / "faults" / f"{name}-{subject.version}.json"
                keep(file, partial(faults.measure, subject, sizes))
        for subject in apps[name] if "regress" in parts else []:
            file = results / "regress" / f"{subject.folder.name}.json"
            seeded = results / "faults" / file.name
            if subject.folder.name in regressions.SOUND:
                print(f"regress against itself: {name} {subject.version}", file=sys.stderr)
                keep(file, partial(regressions.on_itself, subject))
            elif subject.folder.name in regressions.SEEDED and seeded.exists():
                print(f"regress on faults: {name} {subject.version}", file=sys.stderr)
                drawn = store.read(seeded)["faults"]
                keep(file, partial(regressions.on_faults, subject, drawn))
    if "page" in parts:
        from . import page

        print("wrote", page.write(results, docs, apps, sizes))


main()
