"""How long `rip --from` takes after a small change, and whether its model is that of a full rip."""

import random

from study import store
from study.inheritance import differences
from study.product import luthier
from study.store import Json

from .copies import Copy


def full_rip(app: Copy) -> Json:
    app.restore()
    return {"seconds": luthier("rip", "-o", app.folder / "model.json", *app.started)["seconds"]}


def inputs_of(log: Json, rows: str) -> list[Json]:
    runs = ([*map(int, word.split("-"))] for word in rows.split())
    return [one for run in runs for one in log["inputs"][run[0] : run[-1] + 1]]


def methods_among(inputs: list[Json], prefix: str) -> set[str]:
    names = (one["name"] for one in inputs if len(one["name"]) == 3)
    return {
        f"{file.removesuffix('.class')}.{method.split('(')[0]}"
        for _, file, method in names
        if file.startswith(prefix) and "(" in method
    }


def rip_again(app: Copy, change: str) -> Json:
    old, new = app.folder / "model.json", app.folder / "inherited.json"
    said = luthier("rip", "--from", old, "-o", new, *app.started)
    made = sum(said["probes"]["made_because"].values())
    counts = {"inherited": said["probes"]["inherited"], "made": made}
    return {"change": change, "seconds": said["seconds"]} | counts


def after_methods(app: Copy, number: int) -> Json:
    """The methods are drawn from those that the rip ran, but not as the app started. They still do
    the same, so the model has to be the old one."""
    log = store.read(app.folder / "model.footprints")
    ran = methods_among(log["inputs"], app.prefix)
    at_the_start = methods_among(inputs_of(log, log["start"]), app.prefix)
    rips = []
    for method in random.Random(1).sample(sorted(ran - at_the_start), number):
        app.touch(method)
        rip = rip_again(app, method)
        models = app.folder / "model.json", app.folder / "inherited.json"
        rips.append(rip | {"differences": differences(*models)})
    return {"methods": len(ran), "at_the_start": len(at_the_start), "rips": rips}


def after_a_text(app: Copy) -> Json:
    """The text is drawn from those that the rip used, but not as the app started."""
    log = store.read(app.folder / "model.footprints")
    at_the_start = {one["name"][-1] for one in inputs_of(log, log["start"])}
    used = {one["name"][1] for one in log["inputs"] if one["name"][0] == "text" and one["digest"]}
    if not used - at_the_start:
        return {"rips": []}
    key = random.Random(1).choice(sorted(used - at_the_start))
    app.reword(key)
    rip, full = rip_again(app, key), app.folder / "full.json"
    luthier("rip", "-o", full, *app.started)
    return {"rips": [rip | {"differences": differences(full, app.folder / "inherited.json")}]}
