"""A copy of an app in which one method or one text can be changed."""

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from zipfile import ZipFile

from study import store
from study.product import Subject, jars, output_of


class Copy:
    def __init__(self, subject: Subject, package: str, settings: str = "") -> None:
        self.folder = subject.folder / "copy"
        self.prefix = package.replace(".", "/")
        [self.original] = [
            Path(jar)
            for jar in subject.class_path().split(":")
            if any(name.startswith(self.prefix) for name in ZipFile(jar).namelist())
        ]
        self.jar = self.folder / "installed" / self.original.name
        if not self.jar.parent.exists():
            # An app may look for its other files beside its jar.
            self.jar.parent.mkdir(parents=True)
            for other in set(self.original.parent.iterdir()) - {self.original}:
                self.jar.with_name(other.name).symlink_to(other)
        script = subject.launcher().read_text().replace(str(self.original), str(self.jar))
        launcher = store.write(self.folder / "run", script)
        launcher.chmod(0o755)
        (self.folder / "empty").mkdir(exist_ok=True)
        config = store.write(self.folder / "luthier.toml", f'app.directory = "empty"\n{settings}')
        self.started: list[str | Path] = ["--config", config, "--", launcher]
        self.restore()
        source, classes = Path(__file__).with_name("Touch.java"), self.folder / "tool"
        output_of("javac", "-cp", jars("asm"), "-d", classes, source)
        self.tool = f"{classes}:{jars('asm')}"

    def restore(self) -> None:
        shutil.copyfile(self.original, self.jar)

    def edit(self, is_wanted: Callable[[str], bool], change: Callable[[bytes], bytes]) -> None:
        """Of the original, whatever was changed before."""
        with ZipFile(self.original) as old, ZipFile(self.jar, "w") as new:
            for entry in old.infolist():
                content = old.read(entry)
                new.writestr(entry, change(content) if is_wanted(entry.filename) else content)

    def touch(self, method: str) -> None:
        """`method` is such as `app/Editor.save`."""
        owner, name = method.split(".")
        command = ["java", "-cp", self.tool, "footprints.Touch", name]

        def change(content: bytes) -> bytes:
            return subprocess.run(command, input=content, capture_output=True, check=True).stdout

        self.edit(lambda entry: entry == f"{owner}.class", change)

    def reword(self, key: str) -> None:
        """In each file of properties that has it."""
        line = re.compile(rb"^(%b\s*=\s*)" % re.escape(key.encode()), re.MULTILINE)
        self.edit(lambda entry: entry.endswith(".properties"), lambda it: line.sub(rb"\1New ", it))
