"""Applies each oracle to the states that one replay recorded."""

import json
from collections.abc import Iterable
from pathlib import Path

from . import store
from .store import Json

# Each finds all that those before it find.
ORACLES = ("crash", "last", "windows", "all")


def states_of(baseline: Json, test: str) -> list[Json]:
    """The GUI at the start of a test and after each step, as far as the baseline has it."""
    state, states = baseline["first"], []
    for change in baseline["tests"][test]["changes"]:
        merged = state | baseline["changes"][change]
        state = {name: properties for name, properties in merged.items() if properties is not None}
        states.append(state)
    return states


def window_steps(states: list[Json]) -> set[int]:
    windows = [{name for name in state if "title" in state[name]} for state in states]
    return {step for step in range(1, len(states)) if windows[step] != windows[step - 1]}


def value_in(state: Json, mismatch: Json) -> object:
    properties = state.get(mismatch["widget"])
    if mismatch["property"] == "shown" or properties is None:
        return properties is not None
    return properties.get(mismatch["property"])


def weakest_to_notice(result: Json, baseline: Json, proposal: Path) -> str | None:
    """The first oracle that fails a test, given its result under `all` and what it saw."""
    if result["outcome"] != "failed":
        return None if result["outcome"] == "passed" else "crash"
    mismatches = result["mismatches"]
    if any(mismatch["persistent"] for mismatch in mismatches):
        return "last"
    expected, actual = (states_of(one, result["name"]) for one in (baseline, store.read(proposal)))
    steps = window_steps(expected) | window_steps(actual)
    pairs = [pair for step, pair in enumerate(zip(expected, actual)) if step in steps]
    differs = any(value_in(a, one) != value_in(b, one) for a, b in pairs for one in mismatches)
    return "windows" if differs else "all"


def bytes_needed(baseline: Json, tests: Iterable[str], oracle: str) -> int:
    """The size of the states that an oracle compares, stored as distinct changes."""
    if oracle == "crash":
        return 0
    changes = {json.dumps(baseline["first"])}
    for test in tests:
        states, before = states_of(baseline, test), baseline["first"]
        due = {"last": set(), "windows": window_steps(states), "all": set(range(len(states)))}
        for step in sorted(due[oracle] | {len(states) - 1}):
            state = states[step]
            names = sorted(name for name in before | state if before.get(name) != state.get(name))
            changes.add(json.dumps({name: state.get(name) for name in names}))
            before = state
    return sum(map(len, changes))
