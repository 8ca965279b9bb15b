"""Counts the lines that ran, with JaCoCo's own report."""

import sys
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from study.product import Subject, jars, output_of


def lines_run(subject: Subject, package: str, data: Path) -> tuple[int, int]:
    """How many lines of a package, and of those below it, ran; and how many it has."""
    classes, report = subject.folder / "classes", subject.folder / "jacoco.xml"
    prefix = package.replace(".", "/") + "/"
    for jar in subject.class_path().split(":"):
        with ZipFile(jar) as archive:
            names = [name for name in archive.namelist() if name.startswith(prefix)]
            archive.extractall(classes, [name for name in names if name.endswith(".class")])
    if not classes.exists():
        sys.exit(f"{subject.app} {subject.version} has no classes in {package}")

    flags = ("--classfiles", classes, "--xml", report)
    output_of("java", "-jar", jars("jacoco-cli"), "report", data, *flags)
    counter = ElementTree.parse(report).find("counter[@type='LINE']")
    if counter is None:
        sys.exit(f"the classes of {subject.app} {subject.version} have no line numbers")
    covered, missed = int(counter.attrib["covered"]), int(counter.attrib["missed"])
    if covered == 0:
        sys.exit(f"by {data}, no line of {package} ran, although the app started")
    return covered, covered + missed
