"""The tables of what `regress` notices with no baseline."""

from collections import Counter

from .fault_figures import finders
from .markup import table
from .store import Json


def fields(sound: list[Json], seeded: list[tuple[Json, Json]]) -> dict[str, object]:
    """`seeded` has each app's runs with its results from the fault study."""

    def of_faults(runs: Json, study: Json) -> list[object]:
        red = [fault for fault in runs["faults"] if fault["is_red"]]
        signs = Counter(sign for fault in red for sign in fault["news"] + fault["outcomes"])
        noticed = [
            sum(finders(fault, fault["found_by"], oracle) > 0 for fault in study["faults"])
            for oracle in ("crash", "all")
        ]
        return [
            runs["app"],
            len(runs["faults"]),
            len(red),
            *noticed,
            "red" if runs["control"]["is_red"] else "green",
            ", ".join(f"{sign} {number}" for sign, number in signs.most_common()),
        ]

    def of_itself(app: Json) -> list[object]:
        green = sum(not run["is_red"] for run in app["runs"])
        return [app["app"], app["tests"], f"{green} of {len(app['runs'])}"]

    header = ["App", "Faults", "Red", "`crash`", "`all`", "With no fault", "Shown by"]
    return {
        "faults": table(header, (of_faults(*app) for app in seeded)),
        "sound": table(["App", "Tests", "Green"], map(of_itself, sound)),
    }
