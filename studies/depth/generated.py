"""Whether generated tests run, and perform what the first release never saw enabled."""

from pathlib import Path

from study import store
from study.product import luthier, passed
from study.store import Json

from .apps import App

# Seeded samples. The suite of all events is replayed only as far as it performs a former goal.
SAMPLES = {
    "tests": ("--cover", "edges", "--max-tests", "60", "--seed", "1"),
    "tours": ("--cover", "smoke", "--tours", "--max-tests", "12", "--seed", "1"),
}


def never_enabled(app: App, binary: Path) -> Json:
    model = app.subject.folder / "first-model.json"
    said = luthier("rip", "-o", model, *app.subject.started(), binary=binary)
    ripped = store.read(model)
    enabled = {event for group in ripped["groups"].values() for event in group}
    events = [one for one in ripped["events"] if one["id"] not in enabled and not one.get("avoid")]
    return {"seconds": said["seconds"], "events": [event["id"] for event in events]}


def measure(app: App, goals: list[str]) -> Json:
    subject = app.subject
    seconds = subject.rip()["seconds"]

    def generate(name: str, *how: str) -> list[Json]:
        luthier("generate", subject.model, "-o", subject.folder / f"{name}.jsonl", *how)
        return store.read_suite(subject.folder / f"{name}.jsonl")

    def replay(name: str, tests: list[Json]) -> Json:
        return subject.replay(subject.folder / f"{name}-results.json", tests)

    present: dict[str, str] = {}
    for event in store.read(subject.model)["events"]:
        ids = [event["id"], event.get("former"), *event.get("also_former", [])]
        present |= {goal: event["id"] for goal in goals if goal in ids}
    tests = generate("events", "--cover", "events")
    first = {
        goal: next((t for t in tests if event in store.events_of(t)), None)
        for goal, event in present.items()
    }
    chosen = {test["name"]: test for test in first.values() if test}
    sound = passed(replay("events", list(chosen.values())))
    performed = [goal for goal, test in first.items() if test and test["name"] in sound]

    result: Json = {"seconds": seconds, "performed": performed}
    for name, how in SAMPLES.items():
        results = replay(name, generate(name, *how))["tests"]
        stopped = [
            f"{one['outcome']}: {one['reason']}" for one in results if one["outcome"] != "passed"
        ]
        result[name] = {"replayed": len(results), "stopped": stopped}
    return result
