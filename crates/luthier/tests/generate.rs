//! `generate` and `coverage`.

mod offline;

use offline::{Project, buttons, model, paper_after, steps};
use serde_json::{Value, json};

fn project(model: &Value) -> Project {
    let project = Project::new();
    project.write("model.json", model);
    project
}

#[test]
fn each_event_gets_a_shortest_test_named_after_it() {
    let project = project(&paper_after());
    assert_eq!(project.run("generate model.json -o suite.jsonl --cover events").code, 0);
    let cut = json!({ "name": "Cut", "steps": ["Edit", { "event": "Cut", "exits": false }] });
    assert_eq!(project.suite("suite.jsonl")[1], cut);
}

#[test]
fn an_edge_suite_covers_every_edge() {
    let project = project(&paper_after());
    project.run("generate model.json -o suite.jsonl --cover edges");
    let coverage = project.run("coverage model.json suite.jsonl --json").json();
    assert_eq!(coverage["edges"], json!({ "covered": 6, "total": 6, "uncovered": [] }));
}

#[test]
fn an_exit_may_exit_and_a_named_state_is_named() {
    let mut model = model(
        &[("bar", &["Quit"]), ("loaded", &["Save"])],
        &[("Quit", "exits", &[]), ("Save", "acts", &[]), ("Never", "acts", &["bar"])],
    );
    model["states"] = json!({ "with a file": ["loaded"] });
    let project = project(&model);
    let run = project.run("generate model.json -o suite.jsonl --json");
    assert_eq!(run.json()["events"], json!({ "covered": 2, "total": 3 }));
    let suite = project.suite("suite.jsonl");
    assert_eq!(suite[0], json!({ "name": "Quit", "steps": ["Quit"] }));
    assert_eq!(suite[1]["state"], "with a file");
}

#[test]
fn a_sample_comes_from_the_whole_model_and_repeats_with_its_seed() {
    let ids: Vec<String> = (0..100).map(|n| format!("{n:02}")).collect();
    let project = project(&buttons(&ids.iter().map(String::as_str).collect::<Vec<_>>()));
    let sample = |seed: u32| {
        project.run(&format!(
            "generate model.json -o s.jsonl --cover edges --max-tests 20 --seed {seed}"
        ));
        project.suite("s.jsonl")
    };
    let first = sample(1);
    assert_eq!(first.len(), 20);
    assert!(first.iter().any(|test| steps(test)[0] >= "50"));
    assert_eq!(first, sample(1));
    assert_ne!(first, sample(2));
}

#[test]
fn coverage_lists_what_is_left_and_counts_a_test_until_it_blocks() {
    let project = Project::with(&paper_after(), &paper_after(), &[&["Edit", "Cut", "Copy"]]);
    let run = project.run("coverage old.json suite.jsonl");
    assert!(run.stdout.contains("uncovered event  Copy\n"));
    assert!(run.stdout.contains("uncovered edge   Cut, then Edit\n"));
    assert!(run.stdout.ends_with("events 2 of 4 (50%), edges 1 of 6 (16%)\n"));
    assert!(run.stderr.contains("step 3 of \"t1\""));
}

#[test]
fn a_model_with_nothing_to_reach_is_bad_input() {
    let run = project(&buttons(&[])).run("generate model.json -o suite.jsonl");
    assert_eq!(run.code, 2);
}

#[test]
fn smoke_sequences_walks_and_tours_are_legal_and_keep_to_their_lengths() {
    let project = Project::with(&offline::paper_after(), &offline::paper_after(), &[]);
    let lengths = |flags: &str| {
        let run = project.run(&format!("generate old.json -o s.jsonl {flags}"));
        assert_eq!(run.code, 0, "{}", run.stderr);
        assert_eq!(project.run("check old.json new.json s.jsonl").code, 0);
        project.suite("s.jsonl").iter().map(|test| offline::steps(test).len()).collect::<Vec<_>>()
    };
    // Three events that act, and their nine pairs, each event after the menu that reveals it.
    assert_eq!(lengths("--cover smoke"), [[2; 3].as_slice(), &[4; 9]].concat());
    assert_eq!(lengths("--cover smoke --max-tests 3"), [2; 3]);
    assert_eq!(lengths("--cover walks --length 7 --max-tests 4"), [7; 4]);
    assert_eq!(lengths("--cover sequences --length 2").len(), 9);
    let tours = lengths("--cover smoke --tours --max-length 12");
    assert!(tours.len() < 4 && tours.iter().all(|&length| length <= 12), "{tours:?}");
    assert_eq!(project.run("generate old.json -o s.jsonl --cover walks").code, 2);
}

#[test]
fn a_generated_suite_is_replaced_and_a_written_one_only_by_force() {
    let project = project(&paper_after());
    for file in ["own.jsonl", "own.toml"] {
        let covers =
            ["events", "edges", "smoke --tours", "sequences", "walks --max-tests 2", "events"];
        for cover in covers {
            let run = project.run(&format!("generate model.json -o {file} --cover {cover}"));
            assert_eq!(run.code, 0, "{}", run.stderr);
        }
    }
    let written = [
        ("a.toml", "[[tests]]\nname = 'cut it'\nsteps = ['Edit', 'Cut']".to_owned()),
        ("b.jsonl", r#"{"name": "Edit", "steps": ["Edit", {"expect": "main"}]}"#.to_owned()),
        ("c.jsonl", r#"{"name": "Edit", "steps": [{"event": "Edit", "at": 0.0}]}"#.to_owned()),
        ("d.toml", format!("# Checked by Ann\n{}", project.read("own.toml"))),
        ("e.toml", "[[tests]]\nname = 'half done".to_owned()),
    ];
    for (file, text) in written {
        project.write(file, &text);
        for command in ["generate model.json", "select model.json model.json own.jsonl"] {
            let run = project.run(&format!("{command} -o {file}"));
            assert!(run.code == 2 && run.stderr.contains("--force"), "{file}: {}", run.stderr);
        }
        assert_eq!(project.read(file), text);
        assert_eq!(project.run(&format!("generate model.json -o {file} --force")).code, 0);
        assert_ne!(project.read(file), text);
    }
}

#[test]
fn coverage_counts_what_no_test_can_perform() {
    let mut model =
        model(&[("bar", &["Save"])], &[("Save", "acts", &["bar"]), ("Never", "acts", &["bar"])]);
    model["unexplored"] = json!([{ "event": "Save", "reason": "the time was up" }]);
    let project = project(&model);
    for command in ["generate model.json -o s.jsonl", "coverage model.json s.jsonl"] {
        let stdout = project.run(command).stdout;
        let gaps = "; 1 event was never enabled; 1 event was not explored";
        assert!(stdout.contains("events 1 of 2 (50%)") && stdout.contains(gaps), "{stdout}");
        let document = project.run(&format!("{command} --json")).json();
        assert_eq!([&document["never_enabled"], &document["unexplored"]], [1, 1]);
    }
}
