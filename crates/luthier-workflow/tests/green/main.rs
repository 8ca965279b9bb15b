//! Whatever a release changes or breaks, and wherever its rip is cut short, no test vanishes, and
//! green means that every test ran and did the work that it did before.

mod app;

use std::cell::Cell;
use std::time::Duration;

use luthier_drive::{Options, RipOptions, Stop, TestResult};
use luthier_memory_app::MemoryApp;
use luthier_model::{Graph, Test};
use luthier_plan::{Cover, Walks};
use luthier_repair::{Comparison, Decisions, Method, Verdict};
use luthier_workflow::regress::{Regression, Standing, rip_options};
use luthier_workflow::{Bench, Profile, Stream};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use app::{Defect, Feature, Home, app_with};

/// Each feature's caption, a synonym, and a look-alike that does something else.
const CAPTIONS: [[&str; 3]; 6] = [
    ["Import CSV", "Read a table", "Export CSV"],
    ["Delete", "Erase", "Delete all"],
    ["Back", "Return", "Backup"],
    ["Upload", "Publish", "Unload"],
    ["Print", "Output", "Print preview"],
    ["Colour", "Color", "Contour"],
];

#[derive(Clone, Copy, Debug)]
enum Change {
    None,
    Renamed,
    Moved(Home),
    Removed,
    ReplacedByALookAlike,
    Broken(Defect),
}

#[derive(Clone, Copy, Debug)]
enum OldRip {
    Whole,
    WholeAfterTheTests,
    OnlyTheTests,
}

#[derive(Clone, Debug)]
struct Case {
    features: Vec<(Home, Change)>,
    old_rip: OldRip,
    budget: Option<Duration>,
    seed: u64,
    new_tests: Option<usize>,
}

fn cases() -> impl Strategy<Value = Case> {
    let home = || prop::sample::select(vec![Home::Main, Home::Menu, Home::Dialog]);
    let defect = prop::sample::select(vec![
        Defect::DoesNothing,
        Defect::Crashes,
        Defect::ErrorInTheStatusBar,
        Defect::ErrorWindow { modal: true },
        Defect::ErrorWindow { modal: false },
        Defect::PrintsATrace,
        Defect::Disabled,
    ]);
    let change = prop_oneof![
        24 => Just(Change::None),
        3 => Just(Change::Renamed),
        3 => home().prop_map(Change::Moved),
        1 => Just(Change::Removed),
        1 => Just(Change::ReplacedByALookAlike),
        3 => defect.prop_map(Change::Broken),
    ];
    let features = prop::collection::vec((home(), change), CAPTIONS.len());
    let old_rip =
        prop::sample::select(vec![OldRip::Whole, OldRip::WholeAfterTheTests, OldRip::OnlyTheTests]);
    let millis = prop_oneof![Just(0), 0..5000u64];
    let budget = prop::option::weighted(0.7, millis.prop_map(Duration::from_millis));
    (features, old_rip, budget, any::<u64>(), prop::option::of(0..3usize)).prop_map(
        |(features, old_rip, budget, seed, new_tests)| Case {
            features,
            old_rip,
            budget,
            seed,
            new_tests,
        },
    )
}

struct Release(MemoryApp);

fn release(case: &Case, is_new: bool) -> Release {
    let mut features = Vec::new();
    for (&(home, change), [caption, synonym, look_alike]) in case.features.iter().zip(CAPTIONS) {
        let old = Feature { caption, home, work: caption, defect: None };
        features.push(match if is_new { change } else { Change::None } {
            Change::None => old,
            Change::Renamed => Feature { caption: synonym, ..old },
            Change::Moved(home) => Feature { home, ..old },
            Change::Removed => continue,
            Change::ReplacedByALookAlike => {
                Feature { caption: look_alike, work: look_alike, ..old }
            }
            Change::Broken(defect) => Feature { defect: Some(defect), ..old },
        });
    }
    Release(app_with(&features))
}

fn on_a_paused_clock<T>(work: impl Future<Output = T>) -> T {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    runtime.unwrap().block_on(work)
}

impl Release {
    fn bench(&self) -> Bench<MemoryApp> {
        let options = Options { block_timeout: Duration::from_millis(300), ..Options::default() };
        Bench::new(self.0.clone(), options, Profile::default(), Stop::default(), Stream::default())
    }

    fn rip(&self, options: &RipOptions) -> Graph {
        on_a_paused_clock(self.0.rip_with(&Options::default(), options)).graph()
    }

    /// The work that a test does, if it passes.
    fn work_of(&self, test: &Test) -> Option<Vec<String>> {
        self.0.take_journal();
        let result =
            on_a_paused_clock(self.bench().replay(std::slice::from_ref(test))).remove(0)?;
        result.passed().then(|| self.0.take_journal())
    }
}

#[derive(Default)]
struct Seen {
    red: Cell<usize>,
    green_after_repairs: Cell<usize>,
    green_after_a_cut_rip: Cell<usize>,
    green_after_repairs_with_a_budget_of_0: Cell<usize>,
}

fn check(case: &Case, seen: &Seen) -> Result<(), TestCaseError> {
    let (before, after) = (release(case, false), release(case, true));
    let whole = before.rip(&RipOptions::default());
    let tests: Vec<Test> = Walks::new(&whole, 6, case.seed).take(5).collect();
    let following = |budget| RipOptions { follow: tests.clone(), budget, ..RipOptions::default() };
    let old = match case.old_rip {
        OldRip::Whole => whole,
        OldRip::WholeAfterTheTests => before.rip(&following(None)),
        OldRip::OnlyTheTests => before.rip(&following(Some(Duration::ZERO))),
    };
    let decisions = Decisions::default();
    let new = after.rip(&rip_options(&old, &decisions, &tests, case.budget));
    let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);
    let regression = on_a_paused_clock(async {
        let mut bench = after.bench();
        let mut regression = Regression::begin(&mut bench, &comparison, &tests).await;
        regression.replay_the_rest(&mut bench).await;
        regression.add_tests(&mut bench, Cover::Events, case.new_tests).await;
        regression
    });

    let (tally, results) = (regression.tally(), regression.results());
    prop_assert_eq!(tally.passed + tally.repaired_and_passed + tally.findings, tests.len());
    for ((test, result), (_, standing)) in regression.repaired.iter().zip(regression.standings()) {
        let own: Vec<&TestResult> = results.iter().filter(|one| one.name == test.name).collect();
        prop_assert_eq!(own.len(), 1, "{:?} has one result", test);
        let is_kept = regression.suite().any(|kept| kept.name == test.name);
        prop_assert!(is_kept || result.verdict() == Verdict::Unrepairable && !own[0].passed());
        prop_assert!(own[0].passed() || standing == Standing::Finding);
    }
    let is_unchanged = case.features.iter().all(|(_, change)| matches!(change, Change::None));
    prop_assert!(regression.is_green() || !is_unchanged, "a false alarm: {:?}", regression.pending);
    if !regression.is_green() {
        seen.red.update(|n| n + 1);
        return Ok(());
    }
    for test in &tests {
        let successor = regression.suite().find(|kept| kept.name == test.name).unwrap();
        let work = before.work_of(test);
        prop_assert!(work.is_some());
        prop_assert_eq!(after.work_of(successor), work, "{:?} became {:?}", test, successor);
    }
    seen.green_after_repairs.update(|n| n + usize::from(tally.repaired_and_passed > 0));
    seen.green_after_a_cut_rip.update(|n| n + usize::from(new.model().incomplete));
    let has_only_followed = case.budget == Some(Duration::ZERO) && tally.repaired_and_passed > 0;
    seen.green_after_repairs_with_a_budget_of_0.update(|n| n + usize::from(has_only_followed));
    Ok(())
}

/// Gives how many cases there were of each kind that [`Seen`] counts.
fn check_the_cases_of(seed: u64) -> [usize; 4] {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(seed),
        cases: 200,
        failure_persistence: None,
        ..Default::default()
    };
    let seen = Seen::default();
    TestRunner::new(config).run(&cases(), |case| check(&case, &seen)).unwrap();
    [
        seen.red,
        seen.green_after_repairs,
        seen.green_after_a_cut_rip,
        seen.green_after_repairs_with_a_budget_of_0,
    ]
    .map(Cell::into_inner)
}

#[test]
fn no_test_vanishes_and_green_means_that_each_did_what_it_did_before() {
    let halves = [1, 2].map(|seed| std::thread::spawn(move || check_the_cases_of(seed)));
    let [first, second] = halves.map(|half| half.join().unwrap());
    for (in_first, in_second) in first.into_iter().zip(second) {
        assert!(in_first + in_second >= 15, "the cases are too one-sided to show anything");
    }
}
