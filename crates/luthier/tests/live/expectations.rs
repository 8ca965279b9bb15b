//! Each kind of expectation, where it holds and where it does not.

use serde_json::json;

use crate::support::{Desktop, Project, Run, assert_mentions, wait_until};

/// No expectation here has to wait, so one that fails need not either.
const AT_ONCE: &str = "--block-timeout 0.2";

fn write_tests(project: &Project, tests: &[&str]) {
    let test = |(n, steps)| format!("[[tests]]\nname = 't{n}'\nsteps = [\n{steps}\n]\n");
    project.write("tests.toml", (1..).zip(tests).map(test).collect::<String>());
}

#[track_caller]
fn assert_holds(project: &Project, steps: &str) {
    write_tests(project, &[steps]);
    project.run("replay tests.toml --json --block-timeout 5").assert_outcomes(&[("passed", "")]);
}

/// Each case is a test's steps, and a part of the reason for its failure.
#[track_caller]
fn assert_each_fails(project: &Project, cases: &[(&str, &str)]) -> Run {
    write_tests(project, &Vec::from_iter(cases.iter().map(|case| case.0)));
    let run = project.run(&format!("replay tests.toml --json --warm {AT_ONCE}"));
    run.assert_outcomes(&Vec::from_iter(cases.iter().map(|case| ("failed", case.1))));
    run
}

#[test]
fn rows_and_cells_are_read_as_they_show() {
    assert_holds(
        &Project::of("expecting.Stock"),
        r##"
        { expect = "main > Goods", headers = ["Name", "Price", "Stocked"], columns = 3, selection = [] },
        { expect = "main > Goods", table = [["Tea", "$12.50", true], ["Milk", "$1,200.00", false], ["Salt", "$9.00", true]] },
        { expect = "main > Goods", row = "Tea", items = ["Tea", "$12.50", true], checked = true, selected = false },
        { expect = "main > Goods", column = "Price", tooltip = "In dollars", editable = false },
        { expect = "main > Goods", cell = "Milk | Price", tooltip = "Too dear", foreground = "#FF0000", min = 1000, max = 1200 },
        { expect = "main > Goods", cell = "Milk | Stocked", checked = false, editable = true },
        { event = "main > Goods @sort", value = "Name" },
        { event = "main > Goods", value = "Salt" },
        { expect = "main > Goods", column = "Name", items = ["Milk", "Salt", "Tea"], sorted = "ascending" },
        { expect = "main > Goods", column = "Price", items = ["$9.00", "$12.50", "$1,200.00"], any_order = true },
        { expect = "main > Goods", selection = "Salt", selected_rows = [2], focused = true, lacks = "Rice" },
        { expect = "main > Towns", items = ["Bath", "hull", "York"], sorted = "ascending", selection = ["York", "Bath"] },
        { expect = "main > Towns", row = "York", selected = true, enabled = true, tooltip = "" },
        { expect = "main > Goods > Header", column = "Price", tooltip = "In dollars" },
        { expect = "main > Lots", contains = "Lot 500", lacks = "Lot 501", scroll = [0, 0] },
        { expect = "main > Kinds", items = ["JTree", "colors", "sports", "food"] },
        { expect = "main > Kinds", row = "JTree > colors", items = ["blue", "violet", "red", "yellow"], icon = true },
        { expect = "main > Kinds", rows = 4 },
        { event = "main > Kinds", value = "JTree > food > pizza" },
        { expect = "main > Kinds", selection = "JTree > food > pizza" },
        { expect = "main > Unit", items = ["kg", "g", "l"], selection = "kg", editable = false },
        { expect = "main > File", items = ["Open", "Close"] },
        { capture = "main > Towns", of = "rows", as = "count" },
        { expect = "main > Goods", of = "rows", number = "${count}" },
        "##,
    );
}

#[test]
fn rows_and_cells_fail_at_the_place_that_differs() {
    let cases = [
        (r#"{ expect = "main > Goods", row = "Tea", items = ["Tea"] }"#, r#"item 2 is "$12.50""#),
        (r#"{ expect = "main > Goods", row = "Rice", lacks = "x" }"#, r#"it has no "Rice""#),
        (r#"{ expect = "main > Goods", column = "Price", sorted = "ascending" }"#, "comes before"),
        (r#"{ expect = "main > Goods", column = "Name", tooltip = "x" }"#, r#"tooltip is """#),
        (r#"{ expect = "main > Goods", column = "Stocked", checked = true }"#, "only some"),
        (r##"{ expect = "main > Goods", column = "Price", foreground = "#000000" }"##, "#ff0000"),
        (r#"{ expect = "main > Towns", selection = "Bath" }"#, r#"is ["Bath", "York"]"#),
        (r#"{ expect = "main > Towns", row = "York", selected = false }"#, "it is selected"),
        (r#"{ expect = "main", lacks = "Lot 499" }"#, r#"it has "Lot 499"#),
        (r#"{ expect = "main > Unit", headers = [] }"#, "a JComboBox"),
    ];
    assert_each_fails(&Project::of("expecting.Stock"), &cases);
}

#[test]
fn a_control_in_a_row_is_expected_with_its_row() {
    let project = Project::of("inside.CellButtons");
    let ban = |keys: &str| format!(r#"{{ expect = "main > Users > Actions > Ban", {keys} }}"#);
    assert_holds(&project, &ban("row = 'Max', enabled = true, text = 'Ban'"));
    let (disabled, any) = (ban("row = 'Max', enabled = false"), ban("enabled = true"));
    assert_each_fails(&project, &[(&disabled, "it is enabled"), (&any, "name one with `row`")]);
}

#[test]
fn every_report_shows_expected_beside_actual() {
    let project = Project::of("expecting.Stock");
    let rows = r#"[["Tea", "$12.50", true], ["Milk", "<b>", false], ["Salt", "$9.00", true]]"#;
    write_tests(&project, &[&format!(r#"{{ expect = "main > Goods", table = {rows} }}"#)]);
    let files = "--junit junit.xml --report report.html --results results.jsonl";
    let run = project.run(&format!("replay tests.toml {files} {AT_ONCE}")).exits(1);
    let lines = [r#"at        row 2, column "Price""#, r#"expected  "<b>""#, "actual    \"$1,200"];
    lines.iter().for_each(|line| assert_mentions(&run.stdout, line));
    assert_mentions(&project.read("junit.xml"), "expected  &quot;&lt;b&gt;&quot;\nactual    ");
    assert_mentions(&project.read("report.html"), r#""expected":"\"\u003cb>\"""#);
    let difference = json!({
        "key": "table", "at": "row 2, column \"Price\"", "expected": "\"<b>\"", "actual": "\"$1,200.00\""
    });
    let merged = project.run("merge results.jsonl --json").exits(1).json();
    assert_eq!(merged["tests"][0]["difference"], difference);
}

#[test]
fn looks_states_and_what_leaves_the_window_are_read() {
    assert_holds(
        &Project::of("expecting.Showroom"),
        r##"
        { expect = "main > Status", number = 1234.5, foreground = "#0000ff", font = { family = "Monospaced", size = 14, bold = true } },
        { expect = "main > Save", tooltip = "Writes notes.txt", icon = "disk", armed = false },
        { expect = "main > Trend", tooltip = "Save first", enabled = false, items = ["Data", "Trend"], selection = "Data" },
        { expect = "main > Upload", number = 50, text = "25%", indeterminate = false },
        { expect = "main > Name", editable = true, client_property = "outline", text = "error" },
        { expect = "main > Chart", size = [100, 50] },
        { expect = "main", title = "Showroom", modal = false, contains = "Overdue", lacks = ["Saved", "4711"] },
        { expect = "@file", path = "notes.txt", exists = false },
        { expect = "@clipboard", text = "" },
        "main > Save",
        { expect = "main > Trend", of = "tooltip", matches = "^Two" },
        { expect = "main > Progress bar", indeterminate = true },
        { expect = "main > Name", editable = false, focused = true, selected_text = "Ann" },
        { expect = "@file", path = "~/notes.txt", text = "Café\nTotal 12", number = 12 },
        { expect = "@clipboard", text = "Ann\tLee" },
        { expect = "@output", matches = 'saved (\d+)', number = 2, lacks = "Exception" },
        "main > Ask",
        { expect = "Sure", modal = true, message = "Discard the notes?", message_type = "warning", buttons = ["Yes", "No"] },
        "Sure > No",
        "main > Quit",
        { expect = "@file", path = "last.txt", text = "bye" },
        { expect = "@output", contains = "leaving" },
        "##,
    );
}

#[test]
fn looks_and_states_fail_with_what_they_are() {
    let cases = [
        (r#"{ expect = "main > Status", max = 1000 }"#, "its number is 1234.5"),
        (r#"{ expect = "main > Status", font = { bold = false } }"#, "Monospaced, 14, bold"),
        (r#"{ expect = "main > Status", editable = false }"#, "cannot be edited in any state"),
        (r#"{ expect = "main > Save", icon = false }"#, r#"its icon is "disk.png""#),
        (r#"{ expect = "main > Trend", tooltip = "Two series" }"#, r#"is "Save first""#),
        (r#"{ expect = "main > Quit", focused = true }"#, "it is not focused"),
        (r#"{ expect = "main > Upload", min = 51 }"#, "its number is 50"),
        (r#"{ expect = "main", message_type = "plain" }"#, "it is no message box"),
        (r#""main > Ask", { expect = "Sure", buttons = ["OK"] }"#, r#"button 1 is "Yes""#),
    ];
    assert_each_fails(&Project::of("expecting.Showroom"), &cases);
}

#[test]
fn a_text_is_not_absent_because_it_was_not_read() {
    let cases = [
        (r#"{ expect = "main > Notice", lacks = "Overdue" }"#, "so Overdue"),
        (r#"{ expect = "main > Nothing", lacks = "x" }"#, "missing"),
        (r#"{ expect = "main > PIN", lacks = "4711" }"#, "password field"),
        (r#"{ expect = "main > Chart", lacks = "x" }"#, "no text that can be read"),
        (r#"{ expect = "main", lacks = "${typo}" }"#, "has no value"),
        (r#"{ expect = "main", lacks = "Lee" }"#, r#"it has "Ann ***"#),
        (r#"{ expect = "@file", path = "notes.txt", lacks = "x" }"#, "no such file"),
        (r#""main > Save", { expect = "@output", lacks = "saved" }"#, "saved 2 lines"),
        (r#""main > Save", { expect = "@clipboard", lacks = "Ann" }"#, r#"it has "Ann"#),
        (r#""main > Quit", { expect = "@file", path = "last.txt", lacks = "bye" }"#, "it has"),
    ];
    let project = Project::of("expecting.Showroom").with(json!({ "app": { "secrets": ["WHO"] } }));
    assert_each_fails(&project.with_variable("WHO", "Lee"), &cases);
}

#[test]
fn a_picture_passes_only_once_it_is_accepted() {
    let project = Project::of("expecting.Showroom");
    let chart = |keys: &str| format!(r#"{{ expect = "main > Chart", {keys} }},"#);
    let masked = chart(r#"picture = "pictures/chart.png", masks = ["main > Clock"]"#);
    let both = format!(r#"{masked} {{ expect = "main > Name", picture = "pictures/name.png" }}"#);
    assert_each_fails(&project, &[(&both, "there is no pictures/chart.png yet")]);
    assert_mentions(&project.run("accept pictures --dry-run").exits(0).stdout, "2 items");
    assert!(!project.path("pictures/chart.png").exists());
    project.run("accept pictures").exits(0);
    assert_holds(&project, &both);

    let project = project.with(json!({ "app": { "jvm_args": ["-Dbar=24"] } }));
    write_tests(&project, &[&masked]);
    let run = project.run(&format!("replay tests.toml --report report.html {AT_ONCE}")).exits(1);
    assert_mentions(&run.stdout, "40 of 4700 pixels differ");
    assert_mentions(&project.read("report.html"), r#""difference":"iVBOR"#);
    assert!(project.path("pictures/chart.diff.png").exists());
    let tolerant = r#"picture = "pictures/chart.png", masks = [[70, 0, 30, 10]], tolerance = 1"#;
    assert_holds(&project, &chart(tolerant));
    assert_mentions(&project.run("accept pictures/chart.png").exits(2).stderr, "no changes");
}

#[test]
fn the_recorder_goes_through_the_kinds_of_expectation() {
    let desktop = Desktop::start();
    let project = Project::of("expecting.Showroom")
        .with(json!({ "app": { "jvm_args": ["-Dlocate=true"] } }))
        .with_variable("DISPLAY", &desktop.display);
    let running = project.start(["record", "-o", "mine.toml"]);
    wait_until("it records", || running.stderr().contains("recording;"));
    desktop.point_at(&project, "save");
    desktop.input("click 1");
    wait_until("the click is a step", || running.stderr().contains("main > Save"));
    let offered = || running.stderr().matches(" expect ").count();
    let choose = |wanted: &str| {
        for _ in 0..40 {
            let before = offered();
            desktop.input("key ctrl+shift+e");
            wait_until("the next offer", || offered() > before);
            if running.stderr().lines().last().is_some_and(|line| line.contains(wanted)) {
                return desktop.input("mousemove_relative 1 0");
            }
        }
        panic!("{wanted} is not offered: {}", running.stderr());
    };
    choose("tooltip");
    desktop.point_at(&project, "status");
    ["foreground", "picture", "@clipboard", "@output", "@file"].into_iter().for_each(choose);
    running.interrupt();
    running.finish().exits(0);

    let test = project.suite("mine.toml").remove(0);
    let expected = [
        r#"expect main > Save, tooltip "Writes notes.txt""#,
        r##"expect main > Status, foreground "#ff0000""##,
        r#"expect main > Status, picture "pictures/mine-1.png""#,
        "expect @clipboard, text \"Ann\tLee\"",
        r#"expect @output, contains "chatter""#,
        "expect @file, text \"Café\nTotal 12\", path \"notes.txt\"",
    ];
    assert_eq!(Vec::from_iter(test.expectations().map(ToString::to_string)), expected);
    project.run("replay mine.toml").exits(0);
}
