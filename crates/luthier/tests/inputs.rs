//! Stored files keep opening, files open as people save them, and bad ones are refused.

mod offline;

use offline::{Project, buttons};
use serde_json::json;

/// The app is absent, so a command that accepts its inputs ends with 3 at the most.
const COMMANDS: [&str; 15] = [
    "generate model.json -o out",
    "coverage model.json tests.toml",
    "show model.json --dot out",
    "diff model.json model.json --decisions decisions.toml",
    "check model.json model.json suite.jsonl",
    "repair model.json model.json suite.jsonl -o out --baseline baseline.json --save-baseline out2",
    "select model.json model.json suite.jsonl -o out",
    "impact model.json",
    "merge results.jsonl -o out",
    "export guitar model.json suite.jsonl -o out",
    "replay suite.jsonl --baseline baseline.json --config luthier.toml --junit out",
    "audit model.json model.json suite.jsonl --config luthier.toml",
    "regress model.json suite.jsonl -o out --config luthier.toml",
    "smoke -o out --model model.json --known known.toml --config luthier.toml",
    "rip -o out --config luthier.toml",
];

fn project() -> Project {
    Project::from_fixtures("format-1")
}

fn inputs(command: &str) -> Vec<&str> {
    let mut files: Vec<&str> = command.split(' ').filter(|word| word.contains('.')).collect();
    files.dedup();
    files
}

#[test]
fn the_files_of_format_1_open_however_they_were_saved() {
    let ways: [fn(String) -> String; 2] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| format!("\n\n{text}\n \n"),
    ];
    for command in COMMANDS {
        let clean = project().run(command);
        assert_ne!(clean.code, 2, "{command}: {}", clean.stderr);
        for way in ways {
            let project = project();
            inputs(command).iter().for_each(|file| project.write(file, way(project.read(file))));
            let run = project.run(command);
            assert_eq!((run.code, &run.stdout), (clean.code, &clean.stdout), "{command}");
        }
    }
}

#[test]
fn a_damaged_input_is_refused_by_name_and_nothing_is_written() {
    for command in COMMANDS {
        for file in inputs(command) {
            let whole = project().read(file);
            let other = if file == "model.json" { "suite.jsonl" } else { "model.json" };
            let mut damages = vec![
                ("truncated", whole[..=whole.find('"').unwrap()].to_owned()),
                ("swapped", project().read(other)),
                ("nested", format!("a = {}", "[".repeat(100_000))),
                ("oversized", String::new()),
            ];
            // An empty file of settings says nothing, which is allowed.
            if !["decisions.toml", "known.toml", "luthier.toml"].contains(&file) {
                damages.push(("empty", String::new()));
            }
            for (damage, content) in damages {
                let project = project();
                project.write(file, content);
                if damage == "oversized" {
                    let sparse = std::fs::File::options().write(true).open(project.path(file));
                    sparse.unwrap().set_len(8 << 30).unwrap();
                }
                let run = project.run_capped(command);
                let what = format!("{command}, {file} {damage}: {}", run.stderr);
                assert!(run.code == 2 && run.stderr.contains(file), "{what}");
                assert!(!project.path("out").is_file(), "{what}");
            }
        }
    }
}

#[test]
fn sequences_that_multiply_a_text_are_refused_at_a_stated_limit() {
    let long = "a".repeat(100_000);
    let passing_on =
        |times| format!(r#"{{ use = "INNER", with = {{ x = "{}" }} }},"#, "${x}".repeat(times));
    for (innermost, outer, limit) in [
        (r#"{ event = "a", value = "${x}" }"#.to_owned(), passing_on(10), "8 MiB"),
        (format!(r#"{{ event = "a", value = "{long}" }}"#), passing_on(1).repeat(4), "256 MiB"),
        (format!(r#"{{ expect = "a", matches = "{long}" }}"#), passing_on(1).repeat(4), "256 MiB"),
    ] {
        let mut suite =
            r#"tests = [{ name = "a", steps = [{ use = "s12", with = { x = "a" } }] }]"#.to_owned();
        for level in 0..=12 {
            let steps = if level == 0 { &innermost } else { &outer };
            let steps = steps.replace("INNER", &format!("s{}", level - 1));
            suite += &format!("\n[sequences.s{level}]\nparameters = ['x']\nsteps = [{steps}]");
        }
        let project = project();
        project.write("tests.toml", suite);
        let run = project.run_capped("check model.json model.json tests.toml");
        let names_it = run.stderr.contains("tests.toml") && run.stderr.contains(limit);
        assert!(run.code == 2 && names_it, "{}", run.stderr);
    }
}

#[test]
fn a_newer_format_and_a_misspelt_key_are_named() {
    for (file, old, new, command, cause) in [
        ("model.json", "\"format\": 1", "\"format\": 9", 0, "newer"),
        ("baseline.json", "\"format\": 1", "\"format\": 9", 5, "newer"),
        ("results.jsonl", "\"format\":1", "\"format\":9", 8, "newer"),
        ("tests.toml", "tags", "tasg", 1, "\"tags\"?"),
        ("luthier.toml", "locale", "locael", 14, "\"locale\"?"),
        ("known.toml", "note =", "notes =", 13, "\"note\"?"),
    ] {
        let project = project();
        project.write(file, project.read(file).replacen(old, new, 1));
        let run = project.run(COMMANDS[command]);
        assert!(run.code == 2 && run.stderr.contains(cause), "{file}: {}", run.stderr);
    }
}

#[test]
fn the_published_schemas_are_up_to_date() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../schemas");
    for name in
        ["config", "suite", "test", "model", "baseline", "corrections", "decisions", "known"]
    {
        let published = std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap();
        let current = Project::new().run(&format!("schema {name}")).stdout;
        assert!(published == current, "run: luthier schema {name} > schemas/{name}.json");
    }
}

#[test]
fn a_file_of_tests_in_a_folder_is_read_whatever_its_name() {
    let model = buttons(&["Save"]);
    let project = Project::with(&model, &model, &[&["Save"]]);
    std::fs::create_dir(project.path("tests")).unwrap();
    project.write("tests/luthier.toml", "strict = true");
    project.write("tests/luthier-smoke.toml", "[[tests]]\nname = 'save'\nsteps = ['Save']");
    let run = project.run("check old.json new.json tests --json");
    assert_eq!(run.column("tests", "name"), json!(["save"]));
}
