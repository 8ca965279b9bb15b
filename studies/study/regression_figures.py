"""The tables of what `regress` notices with no baseline."""

from collections import Counter

from .markup import commits, table
from .store import Json


def fields(sound: list[Json], seeded: list[Json]) -> dict[str, object]:
    def of_faults(runs: Json) -> list[object]:
        red = [fault for fault in runs["faults"] if fault["is_red"]]
        signs = Counter(sign for fault in red for sign in fault["news"] + fault["outcomes"])
        # Each fault lists the weakest oracle of each test that found it.
        oracles = [fault["oracles"] for fault in runs["faults"]]
        noticed = [sum("crash" in some for some in oracles), sum(map(bool, oracles))]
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
        "commits": commits(sound + seeded),
        "faults": table(header, map(of_faults, seeded)),
        "sound": table(["App", "Tests", "Green"], map(of_itself, sound)),
    }
