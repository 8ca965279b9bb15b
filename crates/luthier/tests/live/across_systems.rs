//! What was written on one system holds on the other. Each of these tests has both spellings, and so
//! says the same on Linux and under Wine.

use serde_json::json;

use crate::support::{Project, system};

const PASSED: (&str, &str) = ("passed", "");

fn test_with(separator: &str, line_end: &str) -> String {
    let path = |name: &str| format!("out{separator}{name}");
    let steps = json!([
        format!("main > Reopen {}", path("a.txt").replace('\\', r"\\")),
        { "event": "main > Recent", "value": path("b.txt") },
        { "expect": "main > Recent", "items": [path("a.txt"), path("b.txt")], "selection": path("b.txt") },
        "main > ctrl+S",
        { "expect": "main > Log", "text": format!("Saved {}{line_end}Done", path("b.txt")) },
        "main > Open",
        { "event": "Open > File name", "value": "~/in/c.txt" },
        "Open > Open",
        { "expect": "main > Log", "contains": [path("b.txt"), "Opened ~/in/c.txt".to_owned()] },
    ]);
    json!({ "name": format!("with {separator}"), "steps": steps }).to_string()
}

#[test]
fn a_test_holds_with_either_systems_separators_and_line_ends() {
    let project = Project::of("systems.Native");
    project.write("suite.jsonl", [test_with("/", "\n"), test_with(r"\", "\r\n")].join("\n"));
    project.run("replay suite.jsonl --json").assert_outcomes(&[PASSED; 2]);
}

#[test]
fn a_baseline_of_the_other_system_holds() {
    let project = Project::of("systems.Native");
    let tests: &[&[&str]] = &[&["main > Recent = #2", "main > ctrl+S"]];
    project.replay("--save-baseline own.json", tests).exits(0);
    let (on_linux, on_windows) = ([r"out/", r"\nDone\n"], [r"out\\", r"\r\nDone\r\n"]);
    let [own, other] = system::linux_or_windows([on_linux, on_windows], [on_windows, on_linux]);
    let saved = project.read("own.json");
    assert!(own.iter().all(|part| saved.contains(part)), "{saved}");
    // A name in an address has its backslash doubled.
    let [own_name, other_name] =
        [own, other].map(|it| format!("Reopen {}", it[0].replace(r"\", r"\\")));
    let saved = saved.replace(&format!("> {own_name}"), &format!("> {other_name}"));
    let respelled = saved.replace(&format!("{}a", own[0]), &format!("{}a", other[0]));
    let respelled = respelled.replace(&format!("{}b", own[0]), &format!("{}b", other[0]));
    project.write("other.json", respelled.replace(own[1], other[1]));
    project.replay("--baseline other.json", tests).assert_outcomes(&[PASSED]);
}

#[test]
fn the_systems_dialogs_and_their_stand_ins_take_the_same_steps() {
    let steps = [
        ["main > Load", "File name > File name = in.csv", "File name > OK"].as_slice(),
        &["main > Store", "File name > File name = out.csv", "File name > Save"],
        &["main > Load", "File name > Cancel"],
        &["main > Load", "File name > OK", "main > Store", "File name > Save"],
        &["main > Print", "Print > Print", "main > Print", "Print > Cancel"],
        &["main > Page", "Page Setup > OK", "main > Page", "Page Setup > Cancel"],
    ];
    let files = ["file in.csv", "file out.csv", "file null", "file null", "file null"].as_slice();
    let printing = ["prints true", "prints false", "new page true", "new page false"].as_slice();
    for portable in [false, true] {
        let project = Project::of("systems.SystemDialogs");
        let project = project.with(json!({ "app": { "portable": portable } }));
        assert_eq!(project.perform(&steps.concat()), [files, printing].concat(), "{portable}");
    }
}
