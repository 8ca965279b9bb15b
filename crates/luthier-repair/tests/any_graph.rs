//! What holds for the checker and both repairers on any two hand-written graphs.

use luthier_model::{Event, Graph, Kind, Model, Step, Test};
use luthier_repair::{Comparison, Decisions, Method, Repairer, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EVENTS: usize = 7;

/// A graph as plain lists, for an oracle that shares no code with the checker.
#[derive(Clone, Debug)]
struct Naive {
    /// The followers of each event, then the events at the start.
    rows: Vec<Vec<usize>>,
    absent: Vec<usize>,
}

fn kind(event: usize) -> Kind {
    [Kind::Acts, Kind::Reveals, Kind::Acts, Kind::Opens, Kind::Closes][event % 5]
}

impl Naive {
    fn has(&self, from: usize, to: usize) -> bool {
        self.rows[from].contains(&to) && !self.absent.contains(&from) && !self.absent.contains(&to)
    }

    fn allows(&self, events: &[usize]) -> bool {
        [EVENTS].iter().chain(events).zip(events).all(|(&from, &to)| self.has(from, to))
    }

    fn edges_not_in(&self, other: &Self) -> usize {
        let pairs = (0..EVENTS).flat_map(|from| (0..EVENTS).map(move |to| (from, to)));
        pairs.filter(|&(from, to)| self.has(from, to) && !other.has(from, to)).count()
    }

    fn graph(&self) -> Graph {
        let mut model = Model::default();
        model.start = vec![EVENTS.to_string()];
        for from in (0..=EVENTS).filter(|from| !self.absent.contains(from)) {
            let (id, followers) = (from.to_string(), (0..EVENTS).filter(|&to| self.has(from, to)));
            model.groups.insert(id.clone(), followers.map(|to| to.to_string()).collect());
            if from < EVENTS {
                let then = vec![id.clone()];
                model.events.push(Event { id, kind: kind(from), then, ..Event::default() });
            }
        }
        Graph::new(model).unwrap()
    }
}

fn naive() -> impl Strategy<Value = Naive> {
    let some = |most| prop::collection::vec(0..EVENTS, 0..most);
    (prop::collection::vec(some(9), EVENTS + 1), some(3))
        .prop_map(|(rows, absent)| Naive { rows, absent })
}

fn test(events: &[usize]) -> Test {
    let steps = events.iter().map(|event| Step::new(event.to_string())).collect();
    Test { name: "t".into(), steps, ..Test::default() }
}

fn events(test: &Test) -> Vec<usize> {
    test.steps.iter().map(|step| step.event.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), cases: 1000, ..Default::default()
    })]

    #[test]
    fn the_diff_counts_the_edges_that_only_one_graph_has(old in naive(), new in naive()) {
        let (before, after, decisions) = (old.graph(), new.graph(), Decisions::default());
        let diff = Comparison::new(&before, &after, &decisions, Method::Classic).diff;
        prop_assert_eq!(diff.edges_deleted, old.edges_not_in(&new));
        prop_assert_eq!(diff.edges_added, new.edges_not_in(&old));
    }

    #[test]
    fn the_checker_agrees_with_a_naive_walk_and_every_repair_is_legal(
        old in naive(),
        new in naive(),
        written in prop::collection::vec(0..EVENTS, 0..6),
        method in prop::sample::select(&[Method::Classic, Method::Faithful][..]),
    ) {
        let (before, after, decisions) = (old.graph(), new.graph(), Decisions::default());
        let comparison = Comparison::new(&before, &after, &decisions, method);
        let mut repairer = Repairer::new(&comparison);
        let check = repairer.check(&test(&written));
        prop_assert_eq!(check.verdict == Verdict::Usable, new.allows(&written));
        prop_assert_eq!(check.verdict == Verdict::Usable, check.causes.is_empty());
        if check.verdict != Verdict::Usable {
            let repairs = repairer.repairs(&test(&written), 20).unwrap_or_default();
            prop_assert_eq!(check.verdict == Verdict::Repairable, !repairs.is_empty());
            for repair in repairs {
                let repaired = events(&repair.test);
                prop_assert!(new.allows(&repaired), "{repaired:?}");
                let mut rest = repaired.iter();
                let mut essential =
                    written.iter().filter(|&&e| !matches!(kind(e), Kind::Reveals | Kind::Opens));
                prop_assert!(!repair.is_faithful() || essential.all(|e| rest.any(|kept| kept == e)));
            }
        }
    }
}
