"""The command line of studies/scripts/study-footprints."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from study import store
from study.product import ROOT, Subject, read_subjects
from study.store import Json

from . import replays, rips
from .copies import Copy

PARTS = ("rip", "methods", "text", "cost", "selection")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="studies/scripts/study-footprints")
    parser.add_argument("--commit", required=True, help="of the build that LUTHIER names")
    parser.add_argument("--work", type=Path, required=True, help="for the models and the suites")
    parser.add_argument(
        "app", help="one of studies/subjects.txt, or of studies/footprints/subjects.txt"
    )
    parser.add_argument("version")
    parser.add_argument("package", help="that of the methods to change, with those below it")
    parser.add_argument("--part", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--methods", type=int, default=5, help="how many to change")
    parser.add_argument("--shallow", action="store_true", help="rip with no searches")
    parser.add_argument("--publish", action="store_true", help="use studies/results")
    return parser.parse_args()


def jobs_of(subject: Subject, args: argparse.Namespace) -> dict[str, Callable[[], Json]]:
    """Each of the others needs the model of the first."""
    copy = Copy(subject, args.package, "rip.shallow = true\n" if args.shallow else "")

    def suite() -> Path:
        return replays.suite_of(subject, copy.folder / "model.json")

    jobs: dict[str, Callable[[], Json]] = {
        "rip": lambda: rips.full_rip(copy),
        "methods": lambda: rips.after_methods(copy, args.methods),
        "text": lambda: rips.after_a_text(copy),
        "cost": lambda: replays.cost(copy, suite()),
    }
    if subject.seeded_package:
        jobs["selection"] = lambda: replays.selection(subject, copy, suite())
    return jobs


def main() -> None:
    args = arguments()
    work = args.work / args.commit
    lists = ROOT / "studies/subjects.txt", Path(__file__).with_name("subjects.txt")
    versions = [one for file in lists for one in read_subjects(file, work).get(args.app, [])]
    [subject] = [one for one in versions if one.version == args.version]
    results = ROOT / "studies/results/footprints" if args.publish else work / "results"
    about = {"commit": args.commit, "shallow": args.shallow}
    for name, job in jobs_of(subject, args).items():
        if name in (args.part or PARTS):
            file = results / subject.folder.name / f"{name}.json"
            if not file.exists():
                store.write(file, json.dumps(about | job()) + "\n")
            print(file, file.read_text(encoding="utf-8"), sep="\n")


main()
