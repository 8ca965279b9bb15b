//! `repair --in-place`.

mod offline;

use offline::sketch::{sketch, sketched};
use offline::{Project, paper_after, paper_before};

#[test]
fn comments_and_layout_stay_and_a_shared_sequence_is_repaired_once() {
    let project = Project::with(&paper_before(), &paper_after(), &[]);
    let before = r#"# Editing

[sequences.move]
steps = [
  "Cut",    # takes it
  "Paste",
]

[[tests]]
name = 'copies'   # the oldest
steps = [
  # First of all.
  "Copy",
  { expect = "main > Status", text = "copied" },
]

[[tests]]
name = "moves"
steps = [{ use = "move" }]

[[tests]]
name = "moves twice"
steps = [{ use = "move" }, { use = "move" }]
"#;
    project.write("tests.toml", before);
    let run = project.run("repair old.json new.json tests.toml --in-place");
    assert_eq!(run.code, 0, "{}", run.stderr);
    let after = project.read("tests.toml");
    let (added, kept): (Vec<&str>, Vec<&str>) =
        after.lines().partition(|l| l.trim() == "\"Edit\",");
    assert_eq!((added.len(), kept), (3, before.lines().collect()), "{after}");
    assert_eq!(project.run("check new.json new.json tests.toml").code, 0);
}

#[test]
fn a_test_that_has_no_repair_stays_in_its_file() {
    let project = Project::with(&paper_before(), &paper_after(), &[&["Print"], &["Cut"]]);
    assert_eq!(project.run("repair old.json new.json suite.jsonl --in-place").code, 1);
    let suite = project.suite("suite.jsonl");
    assert_eq!(
        suite.iter().map(offline::steps).collect::<Vec<_>>(),
        [&["Print"][..], &["Edit", "Cut"]]
    );
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_mode_its_owner_and_the_link_to_it() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let project = Project::with(&paper_before(), &paper_after(), &[&["Cut"]]);
    let (file, link) = (project.path("suite.jsonl"), project.path("link.jsonl"));
    symlink("suite.jsonl", &link).unwrap();
    // Only root can give a file away.
    let _ = chown(&file, Some(4321), Some(4322));
    fs::set_permissions(&file, Permissions::from_mode(0o660)).unwrap();
    let rights = || file.metadata().map(|file| (file.mode(), file.uid(), file.gid())).unwrap();
    let before = rights();
    assert_eq!(project.run("repair old.json new.json link.jsonl --in-place").code, 0);
    assert_eq!(offline::steps(&project.suite("suite.jsonl")[0]), ["Edit", "Cut"]);
    assert_eq!(rights(), before);
    assert!(link.is_symlink());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_yet_to_be_written_stays() {
    let project = Project::with(&paper_before(), &paper_after(), &[&["Cut"]]);
    std::os::unix::fs::symlink("target.jsonl", project.path("link.jsonl")).unwrap();
    assert_eq!(project.run("repair old.json new.json suite.jsonl -o link.jsonl").code, 0);
    assert_eq!(project.suite("target.jsonl").len(), 1);
}

#[test]
fn a_submenu_is_opened_before_the_expectation_that_needs_it() {
    let [old, new] = ["main > Tools > Sort", "main > Tools > More > Sort"].map(sketch);
    let project = Project::with(&old, &new, &[]);
    let suite = |middle: &str| {
        format!("[[tests]]\nname = 'sort'\nsteps = [\n  'main > Tools', # first\n{middle}\n]\n")
    };
    project.write("tests.toml", suite("  { expect = \"main > Tools > Sort\" },"));
    assert_eq!(project.run("repair old.json new.json tests.toml --in-place").code, 0);
    assert_eq!(
        project.read("tests.toml"),
        suite("  \"main > Tools > More\",\n  { expect = \"main > Tools > More > Sort\" },")
    );
}

#[test]
fn the_column_and_the_masks_of_an_expectation_are_repaired_and_what_it_expects_is_not() {
    let model = |tool: &str, column: &str| {
        let mut model = sketched(&format!("main > Goods | role table\nmain > {tool} | field zoom"));
        model.events[0].traits.columns = vec!["Name".into(), column.into()];
        serde_json::to_value(model).unwrap()
    };
    let project = Project::with(&model("Zoom", "Price"), &model("Zoom in", "Unit price"), &[]);
    let suite = |tool: &str, column: &str| {
        format!(
            r#"[[tests]]
name = 'looks'
steps = [
  'main > Goods', # first
  {{ expect = 'main > Goods', column = "{column}", items = ['Price'] }},
  {{ expect = 'main', picture = 'a.png', masks = [[0, 0, 9, 9], "main > {tool}"] }}, # last
  {{ expect = '@file', path = 'Zoom' }},
]
"#
        )
    };
    project.write("tests.toml", suite("Zoom", "Price"));
    assert_eq!(project.run("check old.json new.json tests.toml").code, 1);
    assert_eq!(project.run("repair old.json new.json tests.toml --in-place").code, 0);
    assert_eq!(project.read("tests.toml"), suite("Zoom in", "Unit price"));
}
