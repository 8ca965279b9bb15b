"""The apps of the study, and the count of their lines."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

from study.product import ROOT, Subject, jars, output_of, read_subjects

HERE = Path(__file__).parent
MOST_CLASSES = 10


@dataclass(frozen=True)
class App:
    subject: Subject
    package: str
    was_tuned_on: bool

    @property
    def name(self) -> str:
        return f"{self.subject.app} {self.subject.version}"

    def need_of(self, goal: str) -> str | None:
        """What a former goal needs that the app cannot have here, if anything."""
        for app, need, patterns in rows_of("left_out.txt"):
            if app == self.subject.app and any(fnmatch(goal, one) for one in patterns.split("; ")):
                return need
        return None

    def classes(self) -> Path:
        """A folder with those whose lines are counted."""
        folder, prefix = self.subject.folder / "classes", self.package.replace(".", "/") + "/"
        for jar in [] if folder.exists() else self.subject.class_path().split(":"):
            with ZipFile(jar) as archive:
                names = [name for name in archive.namelist() if name.startswith(prefix)]
                archive.extractall(folder, [name for name in names if name.endswith(".class")])
        return folder

    def counting_into(self, folder: Path) -> dict[str, str]:
        """The variables with which each launch leaves JaCoCo's data in a folder.

        The probes are put in beforehand, as JaCoCo's agent would slow every launch down."""
        probed, agent = self.subject.folder / "probed", self.subject.folder / "trail"
        if not agent.with_suffix(".jar").exists():
            cli = ("java", "-jar", jars("jacoco-cli"))
            output_of(*cli, "instrument", self.classes(), "--dest", probed)
            output_of("jar", "--create", "--file", f"{probed}.jar", "-C", probed, ".")
            output_of("javac", "-cp", jars("jacoco"), "-d", agent, HERE / "Trail.java")
            (manifest := agent / "manifest").write_text("Premain-Class: depth.Trail\n")
            output_of("jar", "-cf", f"{agent}.jar", "-C", agent, "depth")
            output_of("jar", "-ufm", f"{agent}.jar", manifest)
        return {
            "CLASS_PATH_FIRST": f"{probed}.jar:{jars('jacoco')}",
            "JDK_JAVA_OPTIONS": f"-javaagent:{agent}.jar={folder} -Djacoco-agent.output=none",
        }

    def lines_run(self, groups: Sequence[Sequence[Path]]) -> tuple[list[int], int]:
        """How many lines have run by the end of each group of data files; and how many there are."""
        paths = [":".join(map(str, group)) for group in groups]
        counter = ("java", "-cp", jars("jacoco-cli"), HERE / "Lines.java")
        rows = [row.split() for row in output_of(*counter, self.classes(), *paths).splitlines()]
        return [int(covered) for covered, _ in rows], int(rows[0][1])

    def lines_missed(self, data: Path) -> dict[str, int]:
        """For the classes with most lines that have not run, each with its inner classes."""
        report = data.with_suffix(".csv")
        cli = ("java", "-jar", jars("jacoco-cli"))
        output_of(*cli, "report", data, "--classfiles", self.classes(), "--csv", report)
        rows = list(csv.DictReader(report.read_text(encoding="utf-8").splitlines()))
        unit = "LINE" if any(row["LINE_COVERED"] != "0" for row in rows) else "INSTRUCTION"
        missed: Counter[str] = Counter()
        for row in rows:
            missed[row["CLASS"].split(".")[0]] += int(row[f"{unit}_MISSED"])
        return dict(missed.most_common(MOST_CLASSES))


def rows_of(name: str) -> list[list[str]]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split("|") for line in lines if line and not line.startswith("#")]


def read_apps(work: Path) -> Iterator[App]:
    subjects = read_subjects(ROOT / "studies/subjects.txt", work)
    subjects |= read_subjects(HERE / "subjects.txt", work)
    for app, version, package, tuning in rows_of("apps.txt"):
        [subject] = [one for one in subjects[app] if one.version == version]
        yield App(subject, package, tuning == "tuned")
