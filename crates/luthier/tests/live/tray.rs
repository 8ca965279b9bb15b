//! Icons in the system tray.

use serde_json::json;

use crate::support::{Desktop, IMPATIENT, Project, wait_until};

#[test]
fn a_test_works_an_app_that_has_hidden_in_the_tray_and_reads_its_messages() {
    let project = Project::of("tray.Backup");
    let steps = json!([
        { "expect": "tray > Message", "text": "Backup: Started" },
        { "expect": "tray > Icon", "text": "Idle" },
        "main @close",
        { "expect": "main", "shown": false },
        "tray > Icon @right-click",
        "tray > Icon > Copy now",
        { "expect": "tray > Icon", "tooltip": "Up to date" },
        { "expect": "tray > Message", "contains": "3 files", "lacks": "Started" },
        { "expect": "tray > Messages", "text": "Backup: Started\nBackup: 3 files copied" },
        "tray > Icon @right-click",
        "tray > Icon > Schedule",
        "tray > Icon > Schedule > Hourly",
        "tray > Icon @right-click",
        "tray > Icon > About",
        "About > OK",
        "tray > Icon @double-click",
        "main > Copy",
    ]);
    let test = |name| json!({ "name": name, "steps": steps }).to_string();
    project.write("suite.jsonl", [test("first"), test("again")].join("\n"));
    project.run(&format!("replay suite.jsonl --warm --jobs 1 {IMPATIENT}")).exits(0);
    assert_eq!(project.journal(), ["copied", "hourly true", "OK", "restored", "copied"].repeat(2));
}

#[test]
fn a_rip_explores_the_tray_and_takes_hiding_for_no_exit() {
    let project = Project::of("tray.Backup");
    let model = project.rip();
    assert_eq!(model.windows(), ["About", "main", "tray"]);
    assert!(!model.event("main @close").effect.exits);
    assert!(model.event("tray > Icon > Quit").effect.exits);
    assert!(model.has_edge("main @close", "tray > Icon @right-click"));
    assert!(!model.has_edge("main @close", "main > Copy"));
    project.run("generate model.json -o suite.jsonl --cover events").exits(0);
    project.run(&format!("replay suite.jsonl {IMPATIENT}")).exits(0);
}

#[test]
fn without_a_tray_closing_the_window_exits() {
    let project = Project::of("tray.Backup").with(json!({ "display": { "tray": false } }));
    let steps = json!([{ "event": "main @close", "exits": true }]);
    project.write("suite.jsonl", json!({ "name": "t", "steps": steps }).to_string());
    project.run("replay suite.jsonl").exits(0);
}

#[test]
fn a_swing_menu_belongs_to_the_icon_of_an_app_with_no_window() {
    let project = Project::of("tray.SwingMenu").shallow();
    let model = project.rip();
    assert_eq!(model.windows(), ["tray"]);
    assert!(model.has_edge("tray > Icon #2 @right-click", "tray > Icon > Mute"));
    let steps = [
        "tray > Icon #1 @right-click",
        "tray > Icon > Pause",
        "tray > Icon #2 @right-click",
        "tray > Icon > Mute",
        "tray > Icon #1 @double-click",
    ];
    assert_eq!(project.perform(&steps), ["Pause", "Mute", "next song"]);
}

#[test]
fn the_menu_of_an_icon_opens_in_a_warm_jvm_that_has_run_another_test() {
    let project = Project::of("tray.SwingMenu");
    let steps: &[&str] =
        &["tray > Icon #1 @double-click", "tray > Icon #1 @right-click", "tray > Icon > Pause"];
    project.replay(&format!("--warm --jobs 1 {IMPATIENT}"), &[steps; 3]).exits(0);
    // A test that failed there would be run afresh, and note its first step once more.
    assert_eq!(project.journal(), ["next song", "Pause"].repeat(3));
}

#[test]
fn clicks_on_an_icon_and_in_its_menu_are_recorded() {
    let desktop = Desktop::start();
    let project = Project::of("tray.Backup").with_variable("DISPLAY", &desktop.display);
    let running = project.start(["record", "-o", "mine.toml"]);
    let says = |text: &str| wait_until(text, || running.stderr().contains(text));
    says("recording;");
    // The first icon is the second square from the lower right corner. A message covers its middle.
    desktop.input("mousemove 9999 9999 mousemove_relative -- -28 -4 key ctrl+shift+e");
    says("expect tray > Icon");
    desktop.input("click 3");
    says("tray > Icon @right-click");
    desktop.input("key Down Return");
    says("tray > Icon > Copy now");
    desktop.input("click 1");
    wait_until("the window is restored", || project.journal().len() == 2);
    running.interrupt();
    running.finish().exits(0);

    let [test] = &project.suite("mine.toml")[..] else { panic!() };
    let steps: Vec<String> = test.steps.iter().map(|step| step.describe()).collect();
    assert_eq!(steps, ["tray > Icon @right-click", "tray > Icon > Copy now", "tray > Icon"]);
    assert_eq!(test.expectations().next().unwrap().text.as_deref(), Some("Idle"));
}
