"""The fault study's tables and plots."""

from collections.abc import Callable, Collection
from math import comb
from statistics import mean

from matplotlib.figure import Figure
from scipy import stats

from .markup import table
from .oracles import ORACLES
from .plots import new_figure
from .store import Json


def finders(fault: Json, tests: Collection[str], oracle: str = "all") -> int:
    enough = ORACLES[: ORACLES.index(oracle) + 1]
    return sum(name in tests and by in enough for name, by in fault["found_by"].items())


def suite_of(app: Json, suite: str) -> Json:
    tests: Json = app["suites"].get(suite, {}).get("tests", {})
    return tests


def found(apps: list[Json], suite: str, oracle: str) -> int:
    return sum(finders(f, suite_of(app, suite), oracle) > 0 for app in apps for f in app["faults"])


def expected(app: Json, suite: str, size: int) -> float:
    """The faults that so many tests of a suite find, as the mean over all such choices."""
    tests = suite_of(app, suite)
    size = min(size, len(tests))
    misses = (comb(len(tests) - finders(fault, tests), size) for fault in app["faults"])
    return sum(1 - ways / comb(len(tests), size) for ways in misses)


def suites(apps: list[Json]) -> str:
    def row(suite: str) -> list[object]:
        tests = [test for app in apps for test in suite_of(app, suite).values()]
        stored = [app["suites"][suite]["bytes"] for app in apps if suite in app["suites"]]
        return [
            suite,
            len(tests),
            sum(len(test["kinds"]) for test in tests),
            round(sum(test["seconds"] for test in tests)),
            *(found(apps, suite, oracle) for oracle in ORACLES),
            " / ".join(str(sum(one[oracle] for one in stored) // 1000) for oracle in ORACLES[1:]),
        ]

    names = dict.fromkeys(suite for app in apps for suite in app["suites"])
    header = ["Suite", "Tests", "Steps", "Seconds", *(f"`{one}`" for one in ORACLES), "Stored kB"]
    return table(header, map(row, names))


def kinds(apps: list[Json]) -> str:
    def row(label: str, faults: list[Json]) -> list[object]:
        noticed = (sum(finders(f, f["found_by"], one) > 0 for f in faults) for one in ORACLES)
        return [label, len(faults), *noticed]

    faults = [fault for app in apps for fault in app["faults"]]
    names = sorted({fault["kind"] for fault in faults})
    rows = [row(kind, [fault for fault in faults if fault["kind"] == kind]) for kind in names]
    rows += [*(row(app["app"], app["faults"]) for app in apps), row("All", faults)]
    return table(["Faults", "Seeded", *(f"`{one}`" for one in ORACLES)], rows)


def composition(apps: list[Json]) -> str:
    """What single tests find, by how many of their steps have a property."""
    tests = [
        (test["kinds"], sum(name in fault["found_by"] for fault in app["faults"]))
        for app in apps
        for suite in app["suites"].values()
        for name, test in suite["tests"].items()
    ]

    def row(label: str, count: Callable[[list[str]], int]) -> list[object]:
        counts, faults = [count(steps) for steps, _ in tests], [number for _, number in tests]
        ranges = (range(1), range(1, 3), range(3, 6), range(6, 10_000))
        groups = ([n for c, n in zip(counts, faults) if c in within] for within in ranges)
        means = (f"{mean(group):.1f} ({len(group)})" if group else "-" for group in groups)
        return [label, *means, f"{stats.spearmanr(counts, faults).statistic:.2f}"]

    rows = [
        row("Of any kind", len),
        row("That open a menu or tab", lambda steps: steps.count("reveals")),
        row("That open a window", lambda steps: steps.count("opens")),
        row("That close a window", lambda steps: steps.count("closes")),
        row("That act", lambda steps: steps.count("acts")),
    ]
    return table(["Steps", "0", "1 or 2", "3 to 5", "6 or more", "Spearman's ρ"], rows)


def repaired_against_new(apps: list[Json]) -> str:
    rows = []
    for app in (app for app in apps if suite_of(app, "repaired")):
        both = [suite_of(app, suite) for suite in ("repaired", "new")]
        size = min(map(len, both))
        hits = [tuple(finders(fault, tests) > 0 for tests in both) for fault in app["faults"]]
        only = [hits.count((True, False)), hits.count((False, True))]
        p = stats.binomtest(only[0], sum(only)).pvalue if any(only) else 1
        means = (f"{expected(app, suite, size):.1f}" for suite in ("repaired", "new"))
        rows.append([app["app"], size, *means, *only, f"{p:.2g}"])
    header = "App,Tests of each,Found by repaired,By new,Only by repaired,Only by new,McNemar's p"
    return table(header.split(","), rows)


def plot(apps: list[Json]) -> Figure:
    figure = new_figure()
    by_size, by_time = (figure.add_subplot(1, 2, n) for n in (1, 2))
    for suite in (name for name in apps[0]["suites"] if name not in ("repaired", "new")):
        sizes = range(min(len(suite_of(app, suite)) for app in apps) + 1)
        faults = [sum(expected(app, suite, size) for app in apps) for size in sizes]
        tests = [suite_of(app, suite).values() for app in apps]
        a_test_each = sum(mean(test["seconds"] for test in some) for some in tests if some)
        by_size.plot(sizes, faults, label=suite)
        by_time.plot([size * a_test_each for size in sizes], faults)
    by_size.set(xlabel="Tests for each app", ylabel="Faults found")
    by_time.set(xlabel="Seconds of replay")
    by_size.legend()
    return figure


def fields(apps: list[Json]) -> dict[str, object]:
    used = sum(len(suite["tests"]) for app in apps for suite in app["suites"].values())
    return {
        "seeded": sum(len(app["faults"]) for app in apps),
        "seeded_apps": " and ".join(app["app"] for app in apps),
        "candidates": f"{sum(app['candidates'] for app in apps):,}",
        "drawn": sum(app["drawn"] for app in apps),
        "used": used,
        "false_alarms": sum(app["false_alarms"] for app in apps),
        "suites": suites(apps),
        "kinds": kinds(apps),
        "composition": composition(apps),
        "repaired_against_new": repaired_against_new(apps),
    }
