//! What holds when an app's events are moved, renamed, merged and deleted at random.

mod offline;

use luthier_model::{DEFAULT_STATE, Graph, Kind, Knowledge, Step, Test, Walker};
use luthier_plan::{Cover, Coverage, Generator};
use luthier_repair::{Comparison, Decisions, Method, Repairer, Rewrite, Verdict};
use offline::Project;
use offline::sketch::sketched;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

const HOMES: [&str; 7] = [
    "main",
    "main > File",
    "main > Edit",
    "main > Edit > More",
    "Find",
    "Setup > One",
    "Setup > Two",
];
const WORDS: [&str; 8] = ["Cut", "Paste", "Print", "Zoom", "Sort", "Wrap", "Bold", "Undo"];

const SYNONYMS: [&str; 8] =
    ["Snip", "Insert", "Output", "Scale", "Order", "Fold", "Heavy", "Revert"];
const NEWCOMERS: [&str; 8] = ["Mail", "Sync", "Spell", "Share", "Count", "Lock", "Tag", "Chart"];

#[derive(Clone, Copy, Debug)]
enum Fate {
    Stays,
    Moves(usize),
    Goes,
    /// It goes, and an unrelated feature takes its very place.
    Displaced,
}

#[derive(Clone, Copy, Debug)]
enum Caption {
    Same,
    Longer,
    Other,
}

/// A feature's place among the homes, and what the new version does to it.
type Feature = (usize, Fate, Caption);

fn features() -> impl Strategy<Value = Vec<Feature>> {
    let fate = prop_oneof![
        5 => Just(Fate::Stays),
        5 => (0..HOMES.len()).prop_map(Fate::Moves),
        1 => Just(Fate::Goes),
        1 => Just(Fate::Displaced),
    ];
    let caption = prop_oneof![4 => Just(Caption::Same), 1 => Just(Caption::Longer), 1 => Just(Caption::Other)];
    prop::collection::vec((0..HOMES.len(), fate, caption), WORDS.len())
}

fn walks() -> impl Strategy<Value = Vec<Vec<usize>>> {
    prop::collection::vec(prop::collection::vec(0..99usize, 1..10), 10)
}

/// A feature's field is its identity, by which the tests know what became of it.
fn app(features: &[Feature], is_new: bool, merges: bool) -> Graph {
    let merged = is_new && merges;
    let mut text = String::from(
        "main > File > Quit | exits | field quit\nmain > Edit > Setup | opens Setup
         Setup > One | tab\nSetup > Two | tab\nSetup > OK | closes | field ok\n",
    );
    if !merged {
        text += "main > Edit > Find | floats Find\nFind > Close | closes | field close\n";
    }
    for (ix, &(home, fate, caption)) in features.iter().enumerate() {
        let (fate, caption) = if is_new { (fate, caption) } else { (Fate::Stays, Caption::Same) };
        let (field, label) = match (fate, caption) {
            (Fate::Goes, _) => continue,
            (Fate::Displaced, _) => (NEWCOMERS[ix], NEWCOMERS[ix].to_owned()),
            (_, Caption::Same) => (WORDS[ix], WORDS[ix].to_owned()),
            (_, Caption::Longer) => (WORDS[ix], format!("{} it all", WORDS[ix])),
            (_, Caption::Other) => (WORDS[ix], SYNONYMS[ix].to_owned()),
        };
        let home = HOMES[if let Fate::Moves(to) = fate { to } else { home }];
        let home = if merged && home == "Find" { "Setup" } else { home };
        text += &format!("{home} > {label} | field {field}\n");
    }
    Graph::new(sketched(&text)).unwrap()
}

fn walk(graph: &Graph, choices: &[usize]) -> Test {
    let mut walker = Walker::start(graph, DEFAULT_STATE, Knowledge::State).unwrap();
    let steps = choices.iter().map_while(|choice| {
        let available = walker.available();
        let event = available[choice.checked_rem(available.len())?];
        walker.perform(event, None);
        Some(Step::new(&graph.events()[event].id).with_value(Some(choice.to_string())))
    });
    Test { name: "t".into(), steps: steps.collect(), ..Test::default() }
}

/// The field and value of each step that acts, closes or exits.
fn essence<'a>(graph: &'a Graph, test: &'a Test) -> Vec<(&'a str, Option<&'a str>)> {
    let events = test.steps.iter().map(|s| (&graph.events()[graph.find(&s.event).unwrap()], s));
    let essential = events.filter(|(event, _)| !matches!(event.kind, Kind::Reveals | Kind::Opens));
    essential.map(|(event, step)| (event.traits.fields[0].as_str(), step.value())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), cases: 100, failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn repairs_are_legal_faithful_when_they_say_so_and_final(
        features in features(),
        merges: bool,
        walks in walks(),
    ) {
        let (old, new) = (app(&features, false, merges), app(&features, true, merges));
        let decisions = Decisions::default();
        let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);
        for found in comparison.matched().iter().filter(|m| old.events()[m.old].kind == Kind::Acts) {
            prop_assert_eq!(&old.events()[found.old].traits, &new.events()[found.new].traits);
        }
        // A feature that changed both its caption and its window may be too doubtful to apply.
        let is_offered = |field: &str| {
            comparison.doubtful().iter().any(|offer| {
                let sides = [&old.events()[offer.old], &new.events()[offer.new]];
                sides.iter().all(|event| event.traits.fields == [field])
            })
        };
        let mut repairer = Repairer::new(&comparison);
        for test in walks.iter().map(|choices| walk(&old, choices)) {
            let is_legal = |test: &Test| Coverage::of(&new, [test]).illegal.is_empty();
            prop_assert_eq!(repairer.check(&test).verdict == Verdict::Usable, is_legal(&test));
            if is_legal(&test) {
                continue;
            }
            let wanted = essence(&old, &test);
            let repairs = repairer.repairs(&test, 3).unwrap_or_default();
            let exists = |field: &str| new.events().iter().any(|e| e.traits.fields == [field]);
            if !wanted.is_empty() && wanted.iter().all(|(f, _)| exists(f) && !is_offered(f)) {
                prop_assert!(repairs.first().is_some_and(|best| best.is_faithful()), "{test:?}");
            }
            for repair in repairs {
                prop_assert!(is_legal(&repair.test));
                prop_assert_eq!(repairer.check(&repair.test).verdict, Verdict::Usable);
                let mut kept = essence(&new, &repair.test).into_iter();
                prop_assert!(!repair.is_faithful() || wanted.iter().all(|&s| kept.any(|k| k == s)));
            }
        }
    }

    #[test]
    fn a_usable_test_is_untouched_and_repairing_twice_changes_nothing(
        features in features(),
        merges: bool,
        walks in walks(),
    ) {
        let (old, new) = (app(&features, false, merges), app(&features, true, merges));
        let project = Project::with(&json!(old.model()), &json!(new.model()), &[]);
        let tests: Vec<Test> = (walks.iter().enumerate())
            .map(|(n, choices)| Test { name: format!("t{n}"), ..walk(&old, choices) })
            .collect();
        let line = |test: &Test| serde_json::to_string(test).unwrap() + "\n";
        project.write("suite.jsonl", tests.iter().map(line).collect::<String>());

        project.run("repair old.json new.json suite.jsonl -o once.jsonl");
        let once = project.read("once.jsonl");
        for test in tests.iter().filter(|&test| Coverage::of(&new, [test]).illegal.is_empty()) {
            prop_assert!(once.contains(&line(test)), "{test:?}");
        }
        prop_assume!(!once.is_empty());
        prop_assert_eq!(project.run("repair old.json new.json once.jsonl -o twice.jsonl").code, 0);
        prop_assert_eq!(project.read("twice.jsonl"), once);
    }

    #[test]
    fn a_ripped_models_suite_is_legal_and_covers_every_edge(features in features(), seed: u64) {
        let graph = app(&features, false, false);
        let tests: Vec<Test> = Generator::new(&graph, Cover::Edges, Some(seed)).collect();
        let coverage = Coverage::of(&graph, &tests);
        prop_assert_eq!((coverage.illegal.len(), coverage.edges.covered()), (0, coverage.edges.total()));
    }
}

#[test]
fn a_transformation_can_be_written_in_rust() {
    struct PrintBecomesExport;
    impl Rewrite for PrintBecomesExport {
        fn rewrite(&self, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
            (steps[0].event == "main > Print").then(|| (1, vec![Step::new("main > File > PDF")]))
        }
    }
    let [old, new] =
        ["main > Print", "main > File > PDF"].map(|app| Graph::new(sketched(app)).unwrap());
    let decisions = Decisions::default();
    let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);
    let mut repairer = Repairer::new(&comparison).with_rewrite(&PrintBecomesExport);
    let repair = &repairer.repairs(&walk(&old, &[0]), 1).unwrap()[0];
    assert_eq!(repair.test.steps, ["main > File", "main > File > PDF"].map(Step::new));
    assert!(repair.is_faithful());
}
