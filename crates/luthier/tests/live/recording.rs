//! `record`, with real X input and around an AssertJ-Swing suite.

use serde_json::json;

use crate::support::{Desktop, Project, apps, assert_mentions, system, wait_until};

#[test]
fn what_a_person_does_is_recorded_and_replays_to_the_same_state() {
    let desktop = Desktop::start();
    let app = json!({ "jvm_args": ["-Dlocate=true"], "secrets": ["PASSWORD", "TOKEN"] });
    let project = Project::of("recording.Contacts").with(json!({ "app": app }));
    let project =
        project.with_variable("DISPLAY", &desktop.display).with_variable("PASSWORD", "zq71");
    let project = project.with_variable("TOKEN", "xk9");
    project.write("luthier-corrections.toml", r#"remove_events = ["Add > PIN"]"#);
    assert!(!project.rip().ids().contains(&"Add > PIN"));
    project.clear_journal();
    let running = project.start(["record", "-o", "mine.toml", "--extend", "model.json"]);
    let says = |text: &str| wait_until(text, || running.stderr().contains(text));
    let act = |widget: &str, input: &str| {
        desktop.point_at(&project, widget);
        desktop.input(input);
    };
    says("recording;");
    act("menu", "click 1");
    act("add", "click 1");
    for (field, text) in [("name", "millxk9"), ("pin", "zq71")] {
        act(field, "click 1");
        // AWT holds keys back while the focus moves, and a click on OK would overtake them.
        let focused = format!("at focus {field}");
        wait_until(&focused, || project.journal().contains(&focused));
        desktop.input(&format!("type {text}"));
    }
    act("ok", "click 1");
    wait_until("the contact is added", || project.deeds().len() == 1);
    act("table", "click 1 click 3");
    act("remove", "click 1");
    wait_until("the contact is removed", || project.deeds().len() == 2);
    act("count", "key ctrl+shift+e");
    says("expect main > Count");
    running.interrupt();
    running.finish().exits(0);

    let [test] = &project.suite("mine.toml")[..] else { panic!() };
    let steps: Vec<String> = test.steps.iter().map(|step| step.describe()).collect();
    assert_eq!(
        steps[..5],
        [
            "main > Contact",
            "main > Contact > Add...",
            "Add > Name = \"mill${env:TOKEN}\"",
            "Add > PIN = \"${env:PASSWORD}\"",
            "Add > OK"
        ]
    );
    assert!(test.steps.is_sorted_by_key(|step| step.at.unwrap()));
    assert_eq!(test.expectations().next().unwrap().text.as_deref(), Some("2 contacts"));
    assert!(!project.read("mine.toml").contains("zq71"));
    assert!(project.model("model.json").has_edge("Add > Name", "Add > PIN"));
    let done = project.deeds();
    assert_eq!(done, ["added millxk9 zq71", "removed Bakery"]);
    project.clear_journal();
    project.run("replay mine.toml --headed --slow 0.01").exits(0);
    assert_eq!(project.deeds(), done);
    assert_mentions(&project.run("record -o mine.toml").exits(2).stderr, "--force");
}

#[test]
fn an_assertj_suite_becomes_a_test_for_each_method() {
    // Windows has a pointer for those tests only on the user's desktop.
    let desktop = system::is_windows().then(Desktop::start);
    let on_it = |project: Project, it: &Desktop| project.with_variable("DISPLAY", &it.display);
    let project = desktop.iter().fold(Project::of("recording.Contacts"), on_it);
    let java = apps::java().unwrap_or("java".into());
    let class_path = apps::with_look(apps::classes("assertj"));
    let junit = "org.junit.runner.JUnitCore assertj.ContactsTest";
    let opens = match apps::java_has_modules() {
        true => "--add-opens=java.base/java.util=ALL-UNNAMED",
        false => "",
    };
    let journal = project.journal_argument();
    let line =
        format!("record --tests -o old.jsonl -- {java} {opens} {journal} -cp {class_path} {junit}");
    assert_mentions(&project.run(&line).exits(0).stdout, "assertions are not carried over");
    let mut names: Vec<String> = project.suite("old.jsonl").into_iter().map(|t| t.name).collect();
    names.sort();
    assert_eq!(names, ["ContactsTest.adds", "ContactsTest.removes"]);

    project.clear_journal();
    project.run("replay old.jsonl").exits(0);
    let mut done = project.deeds();
    done.sort();
    assert_eq!(done, ["added mill ", "removed Foundry"]);
}
