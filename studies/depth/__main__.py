"""The command line of studies/scripts/study-depth."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from study import store
from study.product import ROOT
from study.store import Json

from . import generated, lines, seeded
from .apps import App, read_apps

PARTS = (
    "clicker",
    "first",
    "smoke",
    "goals",
    "generated",
    "expectations",
    "hunt",
    "first_hunt",
    "page",
)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="studies/scripts/study-depth")
    parser.add_argument("--commit", required=True, help="of the build that LUTHIER names")
    parser.add_argument("--work", type=Path, required=True, help="for the models and the suites")
    parser.add_argument("--first", type=Path, help="a binary of the first release")
    parser.add_argument("--clicker", type=Path, help="a Java agent that takes SEED,SECONDS")
    parser.add_argument("--app", action="append", help="only this app; may be repeated")
    parser.add_argument("--part", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--seed", action="append", type=int, help="may be repeated")
    parser.add_argument("--publish", action="store_true", help="use studies/results and docs/")
    return parser.parse_args()


def jobs_of(app: App, args: argparse.Namespace, results: Path) -> dict[str, Callable[[], Json]]:
    """By the names of their files, which begin with the part."""

    def given(option: str) -> Path:
        path: Path = getattr(args, option) or sys.exit(f"this part needs --{option}")
        return path.resolve()

    def run(part: str, seed: int) -> Json:
        folder = app.subject.folder / f"{part}-{seed}"
        if part == "clicker":
            return lines.click(app, folder, seed, given("clicker"))
        if part == "first":
            return lines.smoke(app, folder, seed, given("first"))
        return build | lines.smoke_and_replay(app, folder, seed, Path(os.environ["LUTHIER"]))

    def goals() -> Json:
        return store.once(
            results / "goals.json", lambda: generated.never_enabled(app, given("first"))
        )

    build, seeds = {"commit": args.commit}, args.seed or (1, 2, 3)
    jobs: dict[str, Callable[[], Json]] = {
        f"{part}-{seed}": partial(run, part, seed) for part in PARTS[:3] for seed in seeds
    }
    jobs["goals"] = goals
    jobs["generated"] = lambda: build | generated.measure(app, goals()["events"])
    if app.subject.seeded_package:
        jobs["expectations"] = lambda: build | seeded.expectations(app)
        jobs["hunt"] = lambda: build | seeded.hunt(app, "hunt", Path(os.environ["LUTHIER"]))
        jobs["first_hunt"] = lambda: seeded.hunt(app, "first-hunt", given("first"))
    return jobs


def main() -> None:
    args = arguments()
    work, parts = args.work / args.commit, args.part or PARTS
    results, docs = (
        (ROOT / "studies/results/depth", ROOT / "docs")
        if args.publish
        else (work / "results", work)
    )
    apps = list(read_apps(work))
    for app in apps:
        folder = results / app.subject.folder.name
        for name, job in jobs_of(app, args, folder).items():
            if name.split("-")[0] in parts and app.subject.app in (args.app or [app.subject.app]):
                print(f"{app.name}: {name}", file=sys.stderr)
                store.once(folder / f"{name}.json", job)
    if "page" in parts:
        from . import page

        print("wrote", page.write(results, docs, apps))


main()
