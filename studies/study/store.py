"""Files of the studies. What is on disk is not worked out again, so a run can be resumed."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".draft")
    draft.write_text(text, encoding="utf-8")
    return draft.replace(path)


def read(path: Path) -> Json:
    document: Json = json.loads(path.read_text(encoding="utf-8"))
    return document


def once(path: Path, make: Callable[[], Json]) -> Json:
    if not path.exists():
        write(path, json.dumps(make(), ensure_ascii=False) + "\n")
    return read(path)


def read_suite(path: Path) -> list[Json]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_suite(path: Path, tests: Iterable[Json]) -> Path:
    return write(path, "".join(json.dumps(test) + "\n" for test in tests))


def events_of(test: Json) -> list[str]:
    return [step if isinstance(step, str) else step["event"] for step in test["steps"]]
