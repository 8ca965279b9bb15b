//! What `luthier.toml` and the corrections change.

use serde_json::json;

use crate::support::{IMPATIENT, Project, apps, assert_mentions, system};

const VIEWER: &str = "configured.Viewer";

/// The viewer, with an initial state in which it has a file.
fn viewer_with_a_file() -> Project {
    let project = Project::of(VIEWER);
    project.write("testdata/letter.txt", "Dear Ada");
    let state =
        json!({ "files": { "letter.txt": "testdata/letter.txt" }, "args": ["~/letter.txt"] });
    project.with(json!({ "states": { "loaded": state } }))
}

#[test]
fn init_writes_a_configuration_that_starts_the_app_and_is_never_overwritten() {
    let project = Project::empty();
    let classes = apps::classes("apps");
    project.start(["init", "--class-path", &classes, "--main", "paper.Before"]).finish().exits(0);
    project.replay("", &[&["main > Cut"]]).assert_outcomes(&[("passed", "")]);
    let written = project.read("luthier.toml");
    project.run("init --jar other.jar").exits(2);
    assert_eq!(project.read("luthier.toml"), written);
}

#[test]
fn init_warns_of_a_jar_that_is_not_there() {
    let project = Project::empty();
    let run = project.run("init --jar build/app.jar").exits(0);
    assert!(run.stderr.contains("warning: there is no build/app.jar"), "{}", run.stderr);
}

#[test]
fn an_initial_state_opens_more_of_the_app_and_its_tests_name_it() {
    let project = viewer_with_a_file();
    let model = project.rip();
    assert!(!model.starts_with("main > Details"));
    assert_eq!(model.opened_by("main > Details"), ["Details"]);

    project.run("generate model.json -o all.jsonl --cover events").exits(0);
    let mut tests = project.suite("all.jsonl");
    tests.retain(|test| test.steps.iter().any(|step| step.event == "Details > OK"));
    assert_eq!(tests.iter().map(|test| test.state()).collect::<Vec<_>>(), ["loaded"]);
    luthier_model::Suite::save(&project.path("details.jsonl"), &tests).unwrap();
    project.clear_journal();
    project.run("replay details.jsonl").exits(0);
    assert_eq!(project.journal(), ["details of Dear Ada", "OK"]);
}

#[test]
fn a_given_value_unlocks_what_lies_behind_it_and_a_secret_one_stays_out_of_the_model() {
    let project = Project::of(VIEWER)
        .with_variable("VIEWER_CODE", "sesame")
        .with(json!({ "rip": { "values": { "main > Code": "${env:VIEWER_CODE}" } } }));
    let model = project.rip();
    assert!(model.has_edge("main > Code", "main > Unlock"));
    assert!(project.journal().contains(&"Unlock".to_owned()));
    assert_eq!(model.event("main > Code").value.as_deref(), Some("${env:VIEWER_CODE}"));
    assert!(!project.read("model.json").contains("sesame"));
}

#[test]
fn what_is_to_be_left_alone_is_neither_performed_nor_put_in_a_test() {
    let project =
        Project::of(VIEWER).with(json!({ "rip": { "leave_alone": ["main > Erase*", "Admin"] } }));
    let run = project.run("rip -o model.json").exits(0);
    assert_eq!(project.journal(), [""; 0]);
    assert_mentions(&run.stdout, "main > Erase all");
    project.run("generate model.json -o suite.jsonl --cover edges");
    let suite = project.read("suite.jsonl");
    assert_mentions(&suite, "main > Code");
    assert!(!suite.contains("Erase") && !suite.contains("Drop tables"), "{suite}");
}

#[test]
fn a_rip_waits_for_the_ready_address() {
    let project =
        Project::of("configured.SlowStart").with(json!({ "app": { "ready": "main > Browse" } }));
    assert!(project.rip().starts_with("main > Browse"));
}

#[test]
fn an_app_that_is_never_ready_stops_the_run_with_a_screenshot() {
    // The window must show within that time, even on a loaded machine.
    let app = json!({ "ready": "main > Absent", "start_timeout": 20 });
    let project = Project::of("launching.Plain").with(json!({ "app": app }));
    let run = project.run("rip -o model.json").exits(3);
    assert_mentions(&run.stderr, "main > Absent");
    assert_mentions(&run.stderr, "luthier-start.png");
    assert!(std::fs::read(project.path("luthier-start.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_surroundings_are_pinned_whatever_the_users_own_and_can_be_set() {
    let project = Project::of("configured.Surroundings")
        .with_variable("LC_ALL", "fr_FR.ISO-8859-1")
        .with_variable("TZ", "Asia/Tokyo");
    // On Windows, the screen and its windows are the system's.
    let pinned = system::linux_or_windows(3, 1);
    let expected = ["en UTC UTF-8", "1280x1024", "unmanaged"];
    let reported = project.perform(&["main > Report"]);
    assert_eq!((reported.len(), &reported[..pinned]), (3, &expected.map(String::from)[..pinned]));
    assert_eq!(project.rip().0.environment.unwrap().locale, "en");

    let project = project.with(json!({ "display": {
        "locale": "de_DE", "time_zone": "Europe/Berlin", "screen": "800x600", "window_manager": "openbox",
    } }));
    project.clear_journal();
    let run = project.run("audit model.json model.json suite.jsonl").exits(0);
    let expected = ["de_DE Europe/Berlin UTF-8", "800x600", "managed"];
    let reported = project.journal();
    assert_eq!((reported.len(), &reported[..pinned]), (3, &expected.map(String::from)[..pinned]));
    assert_mentions(&run.stderr, "warning: model.json was made with");
}

#[test]
fn hooks_surround_each_launch_and_a_waiting_app_counts_towards_the_cap() {
    let worker = system::variable("LUTHIER_WORKER");
    let project = Project::of("launching.Plain").in_its_own_folder().with(json!({ "server": {
        "before_launch": format!(">>hooks.log echo before {worker}"),
        "after_launch": format!(">>hooks.log echo after {worker}"),
        "max_apps": 1,
    } }));
    let run =
        project.replay(&format!("{IMPATIENT} --jobs 2"), &[&["main > Absent"], &["main > Work"]]);
    run.assert_outcomes(&[("blocked", ""), ("passed", "")]);
    assert_eq!(
        project.read("hooks.log"),
        system::with_its_line_ends("before 1\nafter 1\n").repeat(2)
    );
}

#[test]
fn with_the_network_allowed_apps_run_one_at_a_time() {
    let project = Project::of("launching.Plain").in_its_own_folder().with(json!({
        "sandbox": { "network": true },
        "server": { "before_launch": "echo before>>hooks.log", "after_launch": "echo after>>hooks.log" },
    }));
    project.replay("", &[&["main > Work"], &["main > Work"]]).exits(0);
    assert_eq!(project.read("hooks.log"), system::with_its_line_ends("before\nafter\n").repeat(2));
}

#[test]
fn a_hook_that_fails_stops_the_run_with_its_output() {
    let hook = json!({ "before_launch": "echo the database is locked && exit 1" });
    let project = Project::of("launching.Plain").with(json!({ "server": hook }));
    assert_mentions(
        &project.replay("", &[&["main > Work"]]).exits(3).stderr,
        "the database is locked",
    );
    assert_eq!(project.journal(), [""; 0]);
}

const CORRECTIONS: &str = r#"
remove_events = ["main > Erase all"]
add_events = [{ id = "main > Code @enter", like = "main > Code" }]
add_edges = [{ from = "main > Code", to = "main > Unlock" }]
remove_edges = [{ from = "main > Code", to = "main > Administer" }]

[windows]
Admin = "Back office"
"#;

#[test]
fn corrections_are_applied_to_a_rip() {
    let project = Project::of(VIEWER);
    project.write("luthier-corrections.toml", CORRECTIONS);
    let model = project.rip();
    assert_eq!(model.opened_by("main > Administer"), ["Back office"]);
    assert!(!model.ids().contains(&"main > Erase all"));
    assert!(model.has_edge("main > Code", "main > Unlock"));
    assert!(model.starts_with("main > Code @enter"));
    assert!(!model.has_edge("main > Code", "main > Administer"));
    assert_eq!(project.perform(&["main > Administer", "Back office > Leave"]), ["Leave"]);
}

#[test]
fn one_state_or_window_is_ripped_again_and_merged_in() {
    let project = Project::of(VIEWER).shallow();
    project.rip_to("plain.json");
    let whole = viewer_with_a_file();
    whole.write("plain.json", project.read("plain.json"));
    whole.run("rip -o merged.json --merge plain.json --state loaded").exits(0);
    let merged = whole.model("merged.json");
    assert_eq!(merged.windows(), ["Admin", "Details", "main"]);

    whole.clear_journal();
    whole.run("rip -o again.json --merge merged.json --window Admin").exits(0);
    let mut performed = whole.journal();
    performed.sort();
    performed.dedup();
    assert_eq!(performed, ["Drop tables", "Leave"]);
    whole.run("diff merged.json again.json").exits(0);
}
