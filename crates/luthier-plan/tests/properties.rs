//! What holds for the suites of any graph.

use std::collections::HashSet;

use futures_util::FutureExt;
use luthier_model::{Event, Graph, Kind, Model, Test};
use luthier_plan::{Cover, Coverage, Generator, Plan, Sequences, Walks, shrink};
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
    let event = |ix: usize| Event {
        id: ix.to_string(),
        kind: if acts(&ix) { Kind::Acts } else { Kind::Reveals },
        then: vec![ix.to_string()],
        ..Event::default()
    };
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

fn acts(event: &usize) -> bool {
    *event > 2
}

fn actions(test: &Test) -> Vec<usize> {
    events(test).into_iter().filter(acts).collect()
}

fn is_legal(rows: &Rows, test: &Test) -> bool {
    let events = events(test);
    [EVENTS].iter().chain(&events).zip(&events).all(|(&from, to)| rows[from].contains(to))
}

/// The edges of the event-interaction graph that a test can reach.
fn interactions(rows: &Rows) -> HashSet<(usize, usize)> {
    let distances = distances(rows);
    let partners = |from: usize| {
        let mut near = rows[from].clone();
        for _ in 0..EVENTS {
            let behind: HashSet<usize> =
                near.iter().filter(|e| !acts(e)).flat_map(|&e| rows[e].clone()).collect();
            near.extend(behind);
        }
        near.into_iter().filter(acts).map(move |to| (from, to))
    };
    (0..EVENTS).filter(|e| acts(e) && distances[*e].is_some()).flat_map(partners).collect()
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
    fn a_smoke_suite_covers_the_interaction_graph_and_every_event_first(
        rows in rows(), seed: Option<u64>, tours: bool,
    ) {
        let graph = graph(&rows);
        let tests: Vec<Test> = Generator::new(&graph, Cover::Smoke, seed).bounded(30, tours).collect();
        prop_assert!(tests.iter().all(|test| is_legal(&rows, test) && test.steps.len() <= 30));
        let pairs = |test: &Test| actions(test).windows(2).map(|w| (w[0], w[1])).collect::<Vec<_>>();
        prop_assert_eq!(tests.iter().flat_map(pairs).collect::<HashSet<_>>(), interactions(&rows));

        let reachable = distances(&rows).iter().flatten().count();
        let first: HashSet<usize> = tests.iter().take(reachable).flat_map(events).collect();
        prop_assert_eq!(first.len(), reachable);
    }

    #[test]
    fn tours_cover_the_same_edges_in_no_more_tests(rows in rows(), seed: u64) {
        let graph = graph(&rows);
        let suite = |tours| Vec::from_iter(Generator::new(&graph, Cover::Edges, Some(seed)).bounded(40, tours));
        let covered = |tests: &[Test]| Coverage::of(&graph, tests).edges.covered();
        prop_assert_eq!(covered(&suite(true)), covered(&suite(false)));
        prop_assert!(suite(true).len() <= suite(false).len());
    }

    #[test]
    fn each_sequence_of_a_length_comes_once(rows in rows(), seed: Option<u64>) {
        let pairs = interactions(&rows);
        let onward = |&(a, b): &(usize, usize)| pairs.iter().filter(move |p| p.0 == b).map(move |p| vec![a, b, p.1]);
        let mut expected: Vec<Vec<usize>> = pairs.iter().flat_map(onward).collect();
        let tests: Vec<Test> = Sequences::new(&graph(&rows), 3, usize::MAX, seed).collect();
        prop_assert!(tests.iter().all(|test| is_legal(&rows, test)));
        let mut found: Vec<Vec<usize>> = tests.iter().map(actions).map(|a| a[a.len() - 3..].to_vec()).collect();
        expected.sort();
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn a_walk_shrinks_to_a_legal_test_that_keeps_its_fault(rows in rows(), seed: u64) {
        let graph = graph(&rows);
        for walk in Walks::new(&graph, 20, seed).take(1) {
            prop_assert!(is_legal(&rows, &walk));
            let (cause, last) = (events(&walk)[walk.steps.len() / 2], events(&walk).pop());
            let is_faulty = |test: &Test| events(test).contains(&cause) && events(test).pop() == last;
            let first_faulty = async |tests: &[Test]| tests.iter().position(is_faulty);
            let short = shrink(&graph, &walk, first_faulty).now_or_never().unwrap();
            prop_assert!(is_legal(&rows, &short) && is_faulty(&short));
            prop_assert!(short.steps.len() <= walk.steps.len());
        }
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
