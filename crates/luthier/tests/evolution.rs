//! What holds when an app's events are moved, renamed, merged and deleted at random.

mod offline;

use luthier_model::{DEFAULT_STATE, Graph, Kind, Knowledge, Step, Test, Walker};
use luthier_plan::{Cover, Coverage, Generator};
use luthier_repair::{Comparison, Decisions, Method, Repairer, Rewrite, Verdict};
use offline::sketch::sketched;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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

/// Where a feature is before and after, and whether its caption changes.
type Feature = (usize, Option<usize>, bool);

fn features() -> impl Strategy<Value = Vec<Feature>> {
    let feature = (
        0..HOMES.len(),
        prop::option::weighted(0.85, 0..2 * HOMES.len()),
        prop::bool::weighted(0.2),
    );
    let stay_or_move = |(home, to, renamed): Feature| {
        (home, to.map(|to| if to < HOMES.len() { to } else { home }), renamed)
    };
    prop::collection::vec(feature.prop_map(stay_or_move), WORDS.len())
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
    for (word, &(before, after, renamed)) in WORDS.iter().zip(features) {
        let Some(home) = (if is_new { after } else { Some(before) }) else { continue };
        let home = if merged && HOMES[home] == "Find" { "Setup" } else { HOMES[home] };
        let ending = if is_new && renamed { " it all" } else { "" };
        text += &format!("{home} > {word}{ending} | field {word}\n");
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
        rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default()
    })]

    #[test]
    fn repairs_are_legal_faithful_when_they_say_so_and_final(
        features in features(),
        merges: bool,
        walks in prop::collection::vec(prop::collection::vec(0..99usize, 1..10), 10),
    ) {
        let (old, new) = (app(&features, false, merges), app(&features, true, merges));
        let decisions = Decisions::default();
        let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);
        for found in comparison.matched().iter().filter(|m| old.events()[m.old].kind == Kind::Acts) {
            prop_assert_eq!(&old.events()[found.old].traits, &new.events()[found.new].traits);
        }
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
            if !wanted.is_empty() && wanted.iter().all(|(field, _)| exists(field)) {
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
