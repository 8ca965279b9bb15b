//! `look` and `replay --pause`.

use std::fs::File;

use crate::support::{Project, Running, assert_mentions};

const SHOUT: &str = r#"[[tests]]
name = "shout"
steps = [
  { event = "main > Text", value = "quiet" },
  "main > Tools",
  { event = "main > Tools > Uper case", timeout = 0.2 },
  { expect = "main > Text", text = "QUIET" },
  "main > File",
]"#;

#[test]
fn look_gives_the_addresses_and_values_after_any_step() {
    let project = Project::of("notes.Version1");
    let at_the_start = project.run("look").exits(0).stdout;
    assert_mentions(&at_the_start, "main > Tools  (menu)");
    assert!(!at_the_start.contains("Upper case"), "{at_the_start}");

    project.write("tests.toml", SHOUT);
    let later = project.run("look tests.toml --step 2 --screenshot now.png").exits(0).stdout;
    assert_mentions(&later, "main > Tools > Upper case  (menu item)");
    assert_mentions(&later, "main > Text = \"quiet\"");
    assert!(project.path("now.png").exists());

    let blocked = project.run("look tests.toml --json --find upper").exits(1).json();
    assert_eq!(blocked["failure"]["outcome"], "blocked");
    assert_eq!(blocked["shown"][0]["address"], "main > Tools > Upper case");
    assert_mentions(&project.run("look tests.toml --step 5").exits(2).stderr, "its last is 4");
}

#[test]
fn a_paused_test_can_be_helped_on_and_still_counts_as_blocked() {
    let project = Project::of("notes.Version1");
    project.write("tests.toml", SHOUT);
    project.write("typed", "look case\nnonsense\nmain > Tools > Upper case\ncontinue\n");
    let mut command = project.luthier();
    command.args(["replay", "tests.toml", "--pause", "--json"]);
    let run = Running::start(command.stdin(File::open(project.path("typed")).unwrap())).finish();
    run.assert_outcomes(&[("blocked", "Uper case")]);
    for said in [
        "paused in \"shout\", with 2 lines to go",
        "main > Tools > Lower case  (menu item)",
        "main > Text = \"QUIET\"",
        "the rest of the test ran",
    ] {
        assert_mentions(&run.stderr, said);
    }
}
