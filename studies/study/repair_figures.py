"""The repair study's tables, tests of significance and plots."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from statistics import mean, median

from matplotlib.figure import Figure
from scipy import stats

from .markup import of, share, span, table
from .plots import new_figure
from .store import Json

BLOCK_TIMEOUT = 30
ALPHA = 0.05


def name(step: Json) -> str:
    return f"{step['app']} {step['old']} → {step['new']}"


def broken(step: Json, method: str) -> int:
    return int(step["tests"] - step[method]["usable"])


def r_squared(step: Json, method: str) -> float | None:
    """Of the tests that a change broke against its weight, if there are three points that vary."""
    points = step[method]["weights"]
    if len(points) < 3 or any(len(set(axis)) == 1 for axis in zip(*points)):
        return None
    return float(stats.linregress(*zip(*points)).rvalue ** 2)


def minutes(step: Json, method: str) -> list[float]:
    """Of the four scenarios: both tools, no repairer, no checker, neither."""
    own, a_test, lost = step[method], step["live"]["seconds_a_test"], broken(step, method)
    # Blocked tests wait side by side.
    by_replay = step["tests"] * a_test + BLOCK_TIMEOUT * (lost > 0)
    mending = (own["repair_seconds"] + (lost - own["repaired"]) * a_test, lost * a_test)
    findings = (own["check_seconds"], by_replay)
    return [(step["rip_seconds"] + find + mend) / 60 for find in findings for mend in mending]


def anova(groups: Sequence[Sequence[float]]) -> str:
    if len(groups[0]) < 2 or all(len(set(group)) == 1 for group in groups):
        return "too few steps"
    pairs, tukey = list(combinations(range(len(groups)), 2)), stats.tukey_hsd(*groups).pvalue
    apart = sum(tukey[a][b] < ALPHA for a, b in pairs)
    return f"p = {stats.f_oneway(*groups).pvalue:.2g}; {apart} of {len(pairs)} pairs differ"


def weight_test(steps: list[Json], method: str) -> str:
    """Pairs the lighter and the heavier half of the range of weights in each step."""
    light, heavy = [], []
    for points in (step[method]["weights"] for step in steps):
        weights = [weight for weight, _ in points] or [0]
        middle = min(weights) + math.ceil((max(weights) - min(weights)) / 2)
        if middle < max(weights):
            light.append(mean(tests for weight, tests in points if weight <= middle))
            heavy.append(mean(tests for weight, tests in points if weight > middle))
    if len(light) < 2:
        return "too few steps"
    return f"p = {stats.ttest_rel(light, heavy).pvalue:.2g}, over {len(light)} steps"


def transformation_shares(steps: list[Json]) -> list[list[float]]:
    used = [step["classic"]["transformations"] for step in steps]
    return [[counts[n] / sum(counts) for counts in used if any(counts)] for n in range(4)]


def live_total(steps: list[Json], key: str, method: str | None = None) -> int:
    return sum((step["live"][method] if method else step["live"])[key] for step in steps)


def disagreements(step: Json) -> int:
    return sum(one["finding"] != "inconclusive" for one in step["live"]["explanations"])


def comparison(steps: list[Json]) -> str:
    def row(what: str, paper: str, ours: Callable[[list[Json], str], str]) -> list[str]:
        hit = {m: [step for step in steps if broken(step, m)] for m in ("classic", "default")}
        return [what, paper, *(ours(some, method) for method, some in hit.items())]

    def unusable(_: list[Json], method: str) -> str:
        shares = [broken(step, method) / step["tests"] for step in steps]
        return f"{span(shares)}, median {share(median(shares), 1)}"

    def mended(key: str) -> Callable[[list[Json], str], str]:
        def text(some: list[Json], method: str) -> str:
            shares = [step[method][key] / broken(step, method) for step in some]
            return f"{span(shares)}, median {share(median(shares), 1)}" if shares else "-"

        return text

    def fits(some: list[Json], method: str) -> str:
        known = [r for step in some if (r := r_squared(step, method)) is not None]
        return f"{sum(r > 0.9 for r in known)} of {len(known)} steps"

    def lengths(some: list[Json], method: str) -> str:
        return anova([[step[method]["usable_by_length"][n] for step in some] for n in range(5)])

    def scenarios(_: list[Json], method: str) -> str:
        return anova(list(zip(*(minutes(step, method) for step in steps))))

    def ran(key: str, whole: str) -> Callable[[list[Json], str], str]:
        return lambda _, method: of(live_total(steps, key, method), live_total(steps, whole))

    agree = live_total(steps, "agree")
    audit = of(agree, agree + sum(map(disagreements, steps)))
    rows = [
        row("Steps that break a test", "19 of 19", lambda some, _: f"{len(some)} of {len(steps)}"),
        row("Tests made unusable by a step", "39% to 86%", unusable),
        row("Of those, repaired", "50% to 77%", mended("repaired")),
        row("Of those, repaired faithfully", "-", mended("faithful")),
        row("Sampled broken tests whose repair runs", "-", ran("ran", "broken")),
        row("The same, and it is faithful", "-", ran("faithful_and_ran", "broken")),
        row("The same, if no acting event is gone", "-", ran("whole_faithful_and_ran", "whole")),
        ["The checker agrees with the replay", "always", "-", audit],
        row("Weight explains the tests broken, R² > 0.9", "mostly", fits),
        ["Transformations differ, ANOVA", "p = 6.6e-34", anova(transformation_shares(steps)), "-"],
        row("Lengths differ, ANOVA", "p = 5.5e-13", lengths),
        row("Weights differ, paired t", "p = 0.012", weight_test),
        row("Scenarios differ, ANOVA", "p = 0.046", scenarios),
    ]
    return table(["", "The paper", "`--classic`", "Default"], rows)


def offline(steps: list[Json], method: str) -> str:
    def row(step: Json) -> list[object]:
        own, fit = step[method], r_squared(step, method)
        return [
            name(step),
            "−{deleted} +{added} ~{matched}".format(**own),
            "−{edges_deleted:,} +{edges_added:,}".format(**own),
            *(own[key] for key in ("usable", "repaired", "faithful")),
            broken(step, method) - own["repaired"],
            " / ".join(share(part, 1) for part in own["usable_by_length"][::2]),
            "-" if fit is None else f"{fit:.2f}",
            " / ".join(f"{time:.1f}" for time in minutes(step, method)),
        ]

    header = "Step,Events,Edges,Usable,Repaired,Faithful,Unrepaired,Usable by length,R²,Minutes"
    return table(header.split(","), map(row, steps))


def graphs(steps: list[Json]) -> str:
    def row(step: Json) -> list[object]:
        used = step["classic"]["transformations"]
        return [
            name(step),
            *("{:,} → {:,}".format(*step[key]) for key in ("events", "edges")),
            step["tests"],
            " / ".join(share(count, sum(used)) for count in used) if any(used) else "-",
        ]

    return table(["Step", "Events", "Edges", "Tests", "Transformations 1 to 4"], map(row, steps))


def live(steps: list[Json]) -> str:
    def row(step: Json) -> list[object]:
        tried = step["live"]
        return [
            name(step),
            f"{tried['agree'] + len(tried['explanations'])} of {tried['drawn']}",
            f"{tried['agree']} of {tried['agree'] + disagreements(step)}",
            tried["broken"],
            tried["whole"],
            *(
                "{repaired} / {ran} / {faithful_and_ran}".format(**tried[m])
                for m in ("classic", "default")
            ),
        ]

    header = (
        "Step,Ran on the old version,Audit agrees,Broken,No acting event gone,`--classic`,Default"
    )
    return table(header.split(","), map(row, steps))


def inheritance(steps: list[Json]) -> str:
    def row(step: Json) -> list[object]:
        rip = step["rip_from"]
        probes = of(rip["inherited"], rip["inherited"] + sum(rip["made_because"].values()))
        time = share(rip["seconds"], step["rip_seconds"])
        return [name(step), probes, time, len(rip["differences"]), len(rip["of_two_full_rips"])]

    some = [step for step in steps if step["rip_from"]["inherited"]]
    text = f"In {len(steps) - len(some)} of the {len(steps)} steps it inherited no probe, and so was a full rip."
    header = [
        "Step",
        "Inherited",
        "Time, of a full rip's",
        "Events that differ from a full rip",
        "Between two full rips",
    ]
    return f"{text}\n\n{table(header, map(row, some))}" if some else text


def plot(steps: list[Json]) -> Figure:
    figure = new_figure()
    lengths, weights, times = (figure.add_subplot(1, 3, n) for n in (1, 2, 3))
    for step in (step for step in steps if broken(step, "classic")):
        usable = [100 * part for part in step["classic"]["usable_by_length"]]
        lengths.plot(list("ABCDE"), usable, color="tab:blue", alpha=0.6)
        points = sorted({(weight, tests) for weight, tests in step["classic"]["weights"]})
        weights.plot(*zip(*points), ".", color="tab:blue", alpha=0.5)
    lengths.set(xlabel="Fifth of the suite, shortest first", ylabel="Usable tests, %")
    weights.set(
        xlabel="Weight of a change", ylabel="Tests that it broke", xscale="symlog", yscale="log"
    )
    scenarios = list(zip(*(minutes(step, "default") for step in steps)))
    times.boxplot(scenarios, tick_labels=["both", "checker", "repairer", "neither"])
    times.set(xlabel="Tools in use", ylabel="Minutes for a step", yscale="log")
    return figure


def fields(steps: list[Json]) -> dict[str, object]:
    return {
        "steps": len(steps),
        "apps": len({step["app"] for step in steps}),
        "comparison": comparison(steps),
        "graphs": graphs(steps),
        "classic": offline(steps, "classic"),
        "default": offline(steps, "default"),
        "live": live(steps),
        "inheritance": inheritance(steps),
    }
