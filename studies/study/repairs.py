"""The repair study: carries a suite from each version of an app to the next."""

import random
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from . import inheritance, store
from .product import Subject, luthier, passed
from .sizes import WALK_LENGTHS, Sizes
from .store import Json

METHODS = {"default": (), "classic": ("--classic",)}
LENGTH_BUCKETS = 5


def new_suite(subject: Subject, sizes: Sizes) -> list[Json]:
    tests = subject.generate("edge", sizes.edge_tests, "--cover", "edges")
    for length in WALK_LENGTHS:
        how = ("--cover", "walks", "--length", str(length))
        tests += subject.generate(f"walk of {length},", sizes.walks, *how)
    return tests


def names_with(report: Json, *verdicts: str) -> set[str]:
    return {test["name"] for test in report["tests"] if test["verdict"] in verdicts}


def messages_by_event(model: Json) -> dict[str, set[str]]:
    """The message boxes that each event was seen to open."""
    messages = {}
    for event in model["events"]:
        effects = [event.get("effect", {}), *(case["effect"] for case in event.get("cases", []))]
        opened = [window for effect in effects for window in effect.get("opens", [])]
        messages[event["id"]] = {window["window"] for window in opened if "message" in window}
    return messages


@dataclass(frozen=True)
class Comparison:
    """What the offline commands say of a release under one method."""

    diff: Json
    check: Json
    repair: Json


class Step:
    """One release, with the suite that it inherits."""

    def __init__(self, old: Subject, new: Subject, sizes: Sizes) -> None:
        self.old, self.new, self.sizes = old, new, sizes
        self.models = (old.model, new.model)
        self.folder = new.folder / "step"
        self.suite = old.folder / "suite.jsonl"

    def repaired(self, method: str) -> Path:
        return self.folder / f"{method}.jsonl"

    def compare(self, method: str) -> Comparison:
        flags = METHODS[method]
        return Comparison(
            diff=luthier("diff", *self.models, *flags),
            check=luthier("check", *self.models, self.suite, *flags),
            repair=luthier("repair", *self.models, self.suite, "-o", self.repaired(method), *flags),
        )

    def measure(self) -> Json:
        from_the_old = inheritance.measure(self.old, self.new)
        rips = [self.old.rip(), self.new.rip()]
        if not self.suite.exists():
            store.write_suite(self.suite, new_suite(self.old, self.sizes))
        tests = store.read_suite(self.suite)
        compared = {method: self.compare(method) for method in METHODS}
        offline = {method: self.offline(method, compared[method], tests) for method in METHODS}
        self.hand_on(len(tests))
        return {
            "app": self.new.app,
            "old": self.old.version,
            "new": self.new.version,
            "events": [rip["events"] for rip in rips],
            "edges": [rip["edges"] for rip in rips],
            "rip_seconds": rips[1]["seconds"],
            "rip_from": from_the_old,
            "tests": len(tests),
            **offline,
            "live": self.live(compared["default"], tests),
        }

    def offline(self, method: str, compared: Comparison, tests: list[Json]) -> Json:
        diff, check, repair = compared.diff, compared.check, compared.repair
        impact = luthier("impact", *self.models, self.suite, *METHODS[method])
        usable = names_with(check, "usable")
        by_length = [t["name"] in usable for t in sorted(tests, key=lambda t: len(t["steps"]))]
        cuts = [len(tests) * n // LENGTH_BUCKETS for n in range(LENGTH_BUCKETS + 1)]
        return {
            **{key: len(diff[key]) for key in ("deleted", "added", "matched")},
            **{key: diff[key] for key in ("edges_deleted", "edges_added")},
            **{key: repair[key] for key in ("usable", "repaired", "faithful", "transformations")},
            "check_seconds": check["seconds"],
            "repair_seconds": repair["seconds"],
            "usable_by_length": [
                round(sum(by_length[a:b]) / (b - a), 4) for a, b in pairwise(cuts)
            ],
            "weights": [[one["weight"], len(one["tests"])] for one in impact["changes"]],
        }

    def hand_on(self, size: int) -> None:
        """The next suite has what the new model allows of this one, and new tests for the rest."""
        repaired, fresh = self.repaired("default"), new_suite(self.new, self.sizes)
        legal = names_with(luthier("check", self.new.model, self.new.model, repaired), "usable")
        kept = [test for test in store.read_suite(repaired) if test["name"] in legal]
        added = random.Random(1).sample(fresh, min(len(fresh), size - len(kept)))
        store.write_suite(self.new.folder / "suite.jsonl", kept + added)

    def sample(self, tests: list[Json], usable: set[str]) -> list[Json]:
        shuffled = random.Random(1).sample(tests, len(tests))
        broken = [test for test in shuffled if test["name"] not in usable]
        others = [test for test in shuffled if test["name"] in usable]
        return broken[: self.sizes.broken_sample] + others[: self.sizes.usable_sample]

    def live(self, compared: Comparison, tests: list[Json]) -> Json:
        usable = names_with(compared.check, "usable")
        drawn = self.sample(tests, usable)
        before = self.old.replay(self.folder / "before.json", drawn)
        sample = [test for test in drawn if test["name"] in passed(before)]
        file = store.write_suite(self.folder / "sample.jsonl", sample)
        audit = store.once(
            self.folder / "audit.json",
            lambda: luthier("audit", *self.models, file, *self.new.started()),
        )
        broken = {test["name"] for test in sample} - usable
        gone = self.acting_events_gone(compared.diff)
        whole = {t["name"] for t in sample if gone.isdisjoint(store.events_of(t))} & broken
        return {
            "drawn": len(drawn),
            "seconds_a_test": round(before["seconds"] / len(drawn), 3),
            "agree": audit["agree"],
            "explanations": audit["explanations"],
            "broken": len(broken),
            "whole": len(whole),
            "dismissing": len(whole & self.dismissing(compared.diff, sample)),
            **{method: self.try_repairs(method, broken, whole) for method in METHODS},
        }

    def acting_events_gone(self, diff: Json) -> set[str]:
        """Those that were deleted, or that the new version never offers."""
        events, groups = store.read(self.old.model)["events"], store.read(self.new.model)["groups"]
        acting = {event["id"] for event in events if event["kind"] not in ("reveals", "opens")}
        renamed = {pair["old"]: pair["new"] for pair in diff["matched"]}
        offered = {event for group in groups.values() for event in group}
        return {event for event in acting if renamed.get(event, event) not in offered}

    def dismissing(self, diff: Json, tests: list[Json]) -> set[str]:
        """The tests that dismiss a message right after an event that no longer shows any."""
        old, new = (messages_by_event(store.read(model)) for model in self.models)
        renamed = {pair["old"]: pair["new"] for pair in diff["matched"]}

        def dismisses(first: str, then: str) -> bool:
            is_in_its_message = any(then.startswith(f"{window} ") for window in old[first])
            return is_in_its_message and not new.get(renamed.get(first, first))

        return {
            test["name"]
            for test in tests
            if any(dismisses(*pair) for pair in pairwise(store.events_of(test)))
        }

    def try_repairs(self, method: str, broken: set[str], whole: set[str]) -> Json:
        repairs = [t for t in store.read_suite(self.repaired(method)) if t["name"] in broken]
        ran = passed(self.new.replay(self.folder / f"ran-{method}.json", repairs))
        originals = {test["name"]: test for test in store.read_suite(self.suite)}
        # A test that the method calls usable still has the `lost` of an earlier release.
        faithful = {t["name"] for t in repairs if not t.get("lost") or t == originals[t["name"]]}
        return {
            "repaired": len(repairs),
            "ran": len(ran),
            "faithful_and_ran": len(ran & faithful),
            "whole_faithful_and_ran": len(ran & faithful & whole),
        }
