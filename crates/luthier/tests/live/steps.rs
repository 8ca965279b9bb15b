//! A step does what it says, or does not pass.

use serde_json::json;

use crate::support::{IMPATIENT, Project, Run, assert_mentions};

/// Each refusal of the first test, as `step: remark`.
fn refusals(run: &Run) -> Vec<String> {
    let refusals = run.json()["tests"][0]["refusals"].as_array().cloned().unwrap_or_default();
    refusals.iter().map(|r| format!("{}: {}", r["step"], r["remark"].as_str().unwrap())).collect()
}

#[test]
fn a_widget_that_a_person_could_not_use_blocks_and_says_why() {
    let project = Project::of("steps.Obstacles");
    let tests: &[&[&str]] = &[
        &["main > Guarded"],
        &["main > Hidden"],
        &["main > Beyond"],
        &["main > Flat"],
        &["main > Code = 1", "main > Save"],
    ];
    project.replay(IMPATIENT, tests).assert_outcomes(&[
        ("blocked", "covered by a JPanel"),
        ("blocked", "covered by a JPanel"),
        ("blocked", "out of view"),
        ("blocked", "it has no size"),
        ("blocked", "InputVerifier"),
    ]);
    assert!(project.journal().is_empty());
}

#[test]
fn what_a_person_could_get_at_is_no_block() {
    let journal = Project::of("steps.Obstacles").perform(&[
        "main > Veiled",
        "main > Peeping",
        "main > Layered",
        "main > Cramped",
        "main > Floating",
        "main > Code = 4321",
        "main > Save",
        "main > Code = 1",
        "main > Help",
        "main > Check",
        "main > Cancel",
    ]);
    let expected = [
        "Veiled",
        "Peeping",
        "where it shows",
        "Layered",
        "Cramped",
        "Floating",
        "Save",
        "Help",
        "valid: false",
        "Cancel",
    ];
    assert_eq!(journal, expected);
}

#[test]
fn each_kind_of_widget_is_read_back_and_a_secret_is_not_quoted() {
    let project = Project::of("steps.Choosy")
        .with(json!({ "app": { "secrets": ["KEY"] } }))
        .with_variable("KEY", "8642x");
    let steps = [
        "main > Digits = 1.5",
        "main > Digits = ${env:KEY}",
        "main > Digits = ",
        "main > Pin = 97x",
        "main > Price = dear",
        "main > Count = 99",
        "main > Level = 8",
        "main > Size = Sold out",
        "main > Locked",
        "main > Closed",
        "main > Days = Holiday",
        "main > Staff @edit = Ida | Age | old",
    ];
    let run = project.replay("", &[&steps]);
    run.assert_outcomes(&[("passed", "")]);
    let expected = [
        r#"1: it refused "1.5" and holds "15""#,
        "2: it refused the value",
        "4: it refused the value",
        r#"5: it refused "dear" and holds "7""#,
        r#"6: it refused "99" and holds "5""#,
        r#"7: it refused "8" and holds "5""#,
        r#"8: it refused "Sold out" and holds "Small""#,
        r#"9: it refused the click and stays at "false""#,
        r#"10: it refused the click and stays at "Open""#,
        "11: it refused the value",
        r#"12: it refused "Ida | Age | old" and holds "30""#,
    ];
    assert_eq!(refusals(&run), expected);
    assert!(!run.text().contains("8642"));
}

#[test]
fn a_value_in_another_form_is_taken_and_a_check_box_is_set_as_the_step_says() {
    let project = Project::of("steps.Choosy").with(json!({ "oracles": { "strict": true } }));
    let set = |event: &str, value: &str| json!({ "event": event, "value": value });
    let cell =
        |cell: &str, text: &str| json!({ "expect": "main > Staff", "cell": cell, "text": text });
    let steps = json!([
        set("main > Price", "1000.50"),
        { "expect": "main > Price", "text": "1,000.5" },
        set("main > Price", "3.14159"),
        set("main > Phone", "555123"),
        set("main > Count", "07"),
        set("main > Search", "needle\n"),
        set("main > Search", "needle"),
        "main > Search @enter",
        set("main > Size", "#2"),
        set("main > Days", "#4"),
        set("main > Free", "true"),
        set("main > Free", "true"),
        { "expect": "main > Free", "selected": true },
        set("main > Staff @sort", "Age"),
        set("main > Staff @edit", "Ida | Age | 60"),
        set("main > Staff @edit", "Ida | Active | true"),
        set("main > Staff @edit", "Max | Active | true"),
        cell("Ida | Active", "true"),
        cell("Max | Active", "true"),
        set("main > Staff @edit", "Ida | Active | false"),
        cell("Ida | Active", "false"),
        set("main > Staff", "Tom"),
    ]);
    project.write("suite.jsonl", json!({ "name": "taken", "steps": steps }).to_string());
    project.run("replay suite.jsonl --json").assert_outcomes(&[("passed", "")]);
}

#[test]
fn under_strict_a_step_must_say_whether_its_value_is_refused() {
    let project = Project::of("steps.Choosy").with(json!({ "oracles": { "strict": true } }));
    let test = |name: &str, value: u32, refused: Option<bool>| {
        let step = json!({ "event": "main > Count", "value": value, "refused": refused });
        json!({ "name": name, "steps": [step] }).to_string()
    };
    let tests = [test("a", 99, Some(true)), test("b", 99, None), test("c", 9, Some(true))];
    project.write("suite.jsonl", tests.join("\n"));
    let run = project.run("replay suite.jsonl --jobs 1").exits(1);
    assert_mentions(&run.stdout, "passed   a\n         step 1, main > Count: it refused \"99\"");
    assert_mentions(&run.stdout, "failed   b\n         step 1 of 1, main > Count: it refused");
    assert_mentions(&run.stdout, "`refused = true`, but it was taken");
}

#[test]
fn a_text_that_fits_two_rows_lists_them_and_an_empty_test_fails() {
    let tests: &[&[&str]] = &[&["main > Staff = Eve"], &["main > Days = Rest"], &[]];
    Project::of("steps.Choosy").replay(IMPATIENT, tests).assert_outcomes(&[
        ("blocked", r#"ambiguous: "Eve" fits #2 "Max | 40 | false | Eve", #3 "Tom"#),
        ("blocked", r#"ambiguous: "Rest" fits #3 "Rest", #4 "Rest""#),
        ("failed", "no steps and no expectations"),
    ]);
}

#[test]
fn the_pointer_is_where_its_events_say_and_keys_type_their_characters() {
    let keys = ["ESCAPE", "ENTER", "TAB", "BACK_SPACE", "DELETE", "F2", "shift+A", "ctrl+B"];
    let keys = keys.map(|key| format!("main @key = {key}"));
    let mut steps = vec!["main > Canvas = 20%,70%", "main > Canvas @drag = 10%,10% to 80%,50%"];
    steps.push("main > Field = x");
    steps.extend(keys.iter().map(String::as_str));
    let journal = Project::of("steps.Devices").perform(&steps);
    assert_eq!(journal[..4], ["entered", "pointer there", "entered", "pointer there"]);
    assert_eq!(journal[4..], [120, 27, 10, 9, 8, 127, 65, 2].map(|code| format!("typed {code}")));
}

#[test]
fn what_the_app_throws_is_a_crash_only_if_a_person_would_have_caused_it() {
    let tests: &[&[&str]] = &[
        &["main > Rows = Row 50", "main > Rows = Row 99"],
        &["main > Tree = JTree > colors > red"],
    ];
    let run = Project::of("steps.Unreadable").replay(IMPATIENT, tests);
    run.assert_outcomes(&[
        ("inconclusive", "step 2 of 2, main > Rows: Luthier could not"),
        ("crashed", "cannot expand"),
    ]);
}

#[test]
fn all_columns_are_read_and_a_change_at_the_end_of_a_huge_text_shows_in_its_digest() {
    let steps = json!([
        { "event": "main > Sheet", "value": "corner" },
        { "expect": "main > Sheet", "matches": "corner$", "rows": 100 },
        { "expect": "main > Log", "matches": "middle" },
        { "capture": "main > Log", "as": "before" },
        { "expect": "main > Log", "text": "${before}" },
        "main > Append",
        { "expect": "main > Log", "text": "${before}" },
    ]);
    let project = Project::of("steps.Large");
    project.write("suite.jsonl", json!({ "name": "large", "steps": steps }).to_string());
    let run = project.run(&format!("replay suite.jsonl --json {IMPATIENT}"));
    run.assert_outcomes(&[("failed", "step 2 of 2, main > Append")]);
}
