"""Writes the page of the study from the results that there are."""

from pathlib import Path
from statistics import median

from study import plots, store
from study.markup import of, share, table
from study.store import Json

from .apps import HERE, App
from .lines import MOMENTS

TOOLS = {"smoke": "`smoke`", "first": "First release", "clicker": "Clicker"}
MISSING = "not measured"
CLASSES_SHOWN = 6


class Results:
    def __init__(self, app: App, folder: Path) -> None:
        self.app, self.folder = app, folder / app.subject.folder.name
        self.name = app.name + ("" if app.was_tuned_on else " (kept aside)")

    def all(self, pattern: str) -> list[Json]:
        return [store.read(file) for file in sorted(self.folder.glob(f"{pattern}.json"))]

    def shares(self, tool: str) -> list[float]:
        """For each seed. Of `smoke`, only what its suite runs counts."""
        return [
            100 * (run["suite"]["lines"] if "suite" in run else run["curve"][-1]) / run["lines"]
            for run in self.all(f"{tool}-*")
        ]


def lines_row(results: Results) -> list[object]:
    ours, *others = all_shares = [results.shares(tool) for tool in TOOLS]
    cells = [", ".join(f"{one:.1f}" for one in shares) or MISSING for shares in all_shares]
    lead = f"{median(ours) - max(map(median, others)):+.1f}" if all(all_shares) else "-"
    suites = [run["suite"] for run in results.all("smoke-*")]
    passing = of(sum(one["passed"] for one in suites), sum(one["tests"] for one in suites))
    return [results.name, *cells, lead, passing]


def rest_row(results: Results) -> list[object]:
    for run in results.all("smoke-*"):
        largest = list(run["suite"]["missed"].items())[:CLASSES_SHOWN]
        shares = [f"`{name}` {share(lines, run['lines'])}" for name, lines in largest]
        return [results.name, ", ".join(shares)]
    return [results.name, MISSING]


def generated_row(results: Results) -> list[object]:
    def running(sample: Json) -> str:
        return of(sample["replayed"] - len(sample["stopped"]), sample["replayed"])

    for goals, now in zip(results.all("goals"), results.all("generated")):
        counted = {goal for goal in goals["events"] if not results.app.need_of(goal)}
        return [
            results.name,
            of(len(counted.intersection(now["performed"])), len(counted)),
            running(now["tests"]),
            running(now["tours"]),
            f"{goals['seconds']:.0f} s, {now['seconds']:.0f} s",
        ]
    return [results.name, MISSING, "-", "-", "-"]


def left_out(apps: list[Results]) -> str:
    """A line for each app and need."""
    goals_of: dict[tuple[str, str], list[str]] = {}
    for results in apps:
        for goal in (goal for run in results.all("goals") for goal in run["events"]):
            if need := results.app.need_of(goal):
                goals_of.setdefault((results.app.name, need), []).append(f"`{goal}`")
    return "\n".join(
        f"- {len(goals)} of {name} need {need}: {', '.join(goals)}."
        for (name, need), goals in goals_of.items()
    )


def faults_row(results: Results) -> list[object]:
    cells = [MISSING] * 3
    for run in results.all("expectations"):
        known = [fault for fault in run["faults"] if fault["baseline"]]
        cells[0] = of(sum(fault["expectations"] for fault in known), len(known))
    for position, pattern in enumerate(("hunt", "first_hunt"), 1):
        for run in results.all(pattern):
            cells[position] = f"{len(run['found'])} of {len(run['drawn'])}"
    return [results.name, *cells]


def plot(apps: list[Results], path: Path) -> None:
    figure = plots.new_figure()
    for axes, results in zip(figure.subplots(1, len(apps), squeeze=False, sharey=True)[0], apps):
        for number, (tool, label) in enumerate(TOOLS.items()):
            for position, run in enumerate(results.all(f"{tool}-*")):
                curve = [100 * lines / run["lines"] for lines in run["curve"]]
                name = None if position else label.strip("`")
                axes.plot(MOMENTS, curve, color=f"C{number}", linewidth=1, label=name)
        suites = results.shares("smoke")
        axes.plot([MOMENTS[-1]] * len(suites), suites, "C0o", label="Its suite")
        axes.set(title=results.app.name, xlabel="Seconds", ylim=(0, 100))
    figure.axes[0].set_ylabel("Lines that ran, %")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center")
    plots.save(figure, path)


def write(folder: Path, docs: Path, apps: list[App]) -> Path:
    results = [Results(app, folder) for app in apps]
    plot(results, docs / "depth-lines.svg")
    commits = {run["commit"] for one in results for run in one.all("*") if "commit" in run}
    seeded = [one for one in results if one.app.subject.seeded_package]
    page = (
        (HERE / "page.md")
        .read_text(encoding="utf-8")
        .format(
            commits=" and ".join(sorted(commits)),
            lines=table(
                ["App", *TOOLS.values(), "Lead", "Tests that pass"], map(lines_row, results)
            ),
            rest=table(["App", "Share of its lines that the suite misses"], map(rest_row, results)),
            left_out=left_out(results),
            generated=table(
                [
                    "App",
                    "Former goals performed",
                    "Tests that run",
                    "Tours that run",
                    "Rip, then and now",
                ],
                map(generated_row, results),
            ),
            faults=table(
                ["App", "Found by expectations", "By `smoke`", "By the first release's"],
                map(faults_row, seeded),
            ),
        )
    )
    return store.write(docs / "depth-study.md", page)
