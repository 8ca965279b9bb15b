//! What holds for the suites of any graph.

use std::collections::HashSet;

use luthier_model::{Event, Graph, Model, Test};
use luthier_plan::{Cover, Coverage, Generator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EVENTS: usize = 8;

/// The followers of each event, then the events at the start.
type Rows = Vec<Vec<usize>>;

fn rows() -> impl Strategy<Value = Rows> {
    prop::collection::vec(prop::collection::vec(0..EVENTS, 0..4), EVENTS + 1)
}

fn graph(rows: &Rows) -> Graph {
    let mut model = Model::default();
    model.start = vec![EVENTS.to_string()];
    for (ix, row) in rows.iter().enumerate() {
        model.groups.insert(ix.to_string(), row.iter().map(usize::to_string).collect());
    }
    let event =
        |ix: usize| Event { id: ix.to_string(), then: vec![ix.to_string()], ..Event::default() };
    model.events = (0..EVENTS).map(event).collect();
    Graph::new(model).unwrap()
}

/// How many steps it takes to perform each event, by relaxing every edge until nothing changes.
fn distances(rows: &Rows) -> Vec<Option<usize>> {
    let mut distances = vec![None; EVENTS];
    distances.push(Some(0));
    for from in (0..=EVENTS).cycle().take((EVENTS + 1).pow(2)) {
        for &to in &rows[from] {
            distances[to] = distances[from].map(|d| d + 1).into_iter().chain(distances[to]).min();
        }
    }
    distances.truncate(EVENTS);
    distances
}

fn events(test: &Test) -> Vec<usize> {
    test.steps.iter().map(|step| step.event.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_suite_is_legal_shortest_and_covers_all_that_it_can(rows in rows(), seed: Option<u64>) {
        let (graph, distances) = (graph(&rows), distances(&rows));
        let reachable = || (0..EVENTS).filter(|&event| distances[event].is_some());

        let tests: Vec<Test> = Generator::new(&graph, Cover::Events, seed).collect();
        for events in tests.iter().map(events) {
            prop_assert_eq!(distances[*events.last().unwrap()], Some(events.len()));
        }
        let performed: HashSet<usize> = tests.iter().flat_map(events).collect();
        prop_assert_eq!(&performed, &reachable().collect());
        prop_assert_eq!(Coverage::of(&graph, &tests).events.covered(), performed.len());

        let mut generator = Generator::new(&graph, Cover::Edges, seed);
        let tests: Vec<Test> = generator.by_ref().collect();
        let mut pairs = HashSet::new();
        for events in tests.iter().map(events) {
            prop_assert!(rows[EVENTS].contains(&events[0]));
            pairs.extend(events.windows(2).map(|pair| (pair[0], pair[1])));
        }
        let edges = reachable().flat_map(|from| rows[from].iter().map(move |&to| (from, to)));
        prop_assert_eq!(&pairs, &edges.collect());
        let claimed = Coverage::of(&graph, &tests).edges;
        prop_assert_eq!(claimed.covered(), pairs.len());
        prop_assert_eq!(claimed.total(), pairs.len() + generator.unreachable().len());
    }

    #[test]
    fn a_rejected_test_covers_nothing(rows in rows(), seed: u64, broken in 0..EVENTS) {
        let graph = graph(&rows);
        let mut generator = Generator::new(&graph, Cover::Events, Some(seed));
        let mut kept = Vec::new();
        loop {
            // Several at a time, as a parallel replay takes them.
            let batch: Vec<Test> = generator.by_ref().take(4).collect();
            if batch.is_empty() {
                break;
            }
            for test in batch {
                if events(&test).contains(&broken) { generator.reject(&test) } else { kept.push(test) }
            }
        }
        let covered: HashSet<usize> = kept.iter().flat_map(events).collect();
        for events in Generator::new(&graph, Cover::Events, None).map(|test| events(&test)) {
            prop_assert!(events.iter().take_while(|&&e| e != broken).all(|e| covered.contains(e)));
        }
    }

    #[test]
    fn going_beyond_a_suite_completes_it(rows in rows(), seed: u64) {
        let graph = graph(&rows);
        let all: Vec<Test> = Generator::new(&graph, Cover::Edges, Some(seed)).collect();
        let half = &all[..all.len() / 2];
        let rest: Vec<Test> = Generator::new(&graph, Cover::Edges, None).beyond(half).collect();
        let covered = Coverage::of(&graph, half.iter().chain(&rest)).edges.covered();
        prop_assert_eq!(covered, Coverage::of(&graph, &all).edges.covered());
        prop_assert_eq!(Generator::new(&graph, Cover::Edges, None).beyond(&all).count(), 0);
    }
}
