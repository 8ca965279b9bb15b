"""Whether `rip --from` gives the model of a full rip after a real release."""

import shutil
from pathlib import Path

from . import store
from .product import Subject
from .store import Json


def differences(one: Path, other: Path) -> list[str]:
    """The ids of the events that differ in their kind, their followers or their effects."""

    def behaviour(file: Path) -> dict[str, object]:
        model = store.read(file)
        return {
            event["id"]: (
                event["kind"],
                {follower for group in event["then"] for follower in model["groups"][group]},
                event.get("effect"),
                event.get("cases"),
            )
            for event in model["events"]
        }

    first, second = behaviour(one), behaviour(other)
    return sorted(name for name in first | second if first.get(name) != second.get(name))


def measure(old: Subject, new: Subject) -> Json:
    """A rip that inherits nothing is a full one, and so becomes the model of the new version."""
    old.rip()
    rip, inherited = new.rip("--from", old.model, name="inherited"), new.folder / "inherited.json"
    about = {"seconds": rip["seconds"], **rip["probes"]}
    if not about["inherited"]:
        for suffix in (".json", ".footprints", ".rip"):
            if not new.model.with_suffix(suffix).exists():
                shutil.copyfile(inherited.with_suffix(suffix), new.model.with_suffix(suffix))
        return about
    new.rip()
    new.rip(name="second")
    return about | {
        "differences": differences(new.model, inherited),
        "of_two_full_rips": differences(new.model, new.folder / "second.json"),
    }
