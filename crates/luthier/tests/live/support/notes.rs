//! The model of the note editor's first version, which is ripped once for all tests.

use std::sync::LazyLock;

use super::Project;

static FIRST_MODEL: LazyLock<String> = LazyLock::new(|| {
    let project = Project::of("notes.Version1").shallow();
    project.run("rip -o old.json --jobs 1").exits(0);
    assert!(!project.model("old.json").0.incomplete);
    project.read("old.json")
});

/// A project for a version of the editor, which has the first version's model as `old.json`.
pub fn notes_release(main: &str) -> Project {
    let project = Project::of(main).shallow();
    project.write("old.json", &*FIRST_MODEL);
    project
}
