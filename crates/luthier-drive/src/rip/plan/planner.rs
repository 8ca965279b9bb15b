//! Takes in what the explorers saw, grows the tree of places, and queues the next probes.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::rc::Rc;

use indexmap::IndexMap;
use luthier_model::{Action, Signs, Step};

use super::corrections::NOT_AFRESH;
use super::depth::Depth;
use super::probe_selection::{Attempt, ProbeSelector};
use super::scene::Scene;
use super::search::Search;
use super::walks::Followed;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::{self, History, Place, PlaceIx};
use crate::rip::probe::{
    Batch, Finding, Gauges, HarmlessMenus, Move, Probe, Purpose, Report, Transition,
};
use crate::rip::screen_view::{Id, View};
use crate::rip::{Part, Progress, RipOptions};

pub const CUT_SHORT: &str = "the rip was cut short";

/// A step that was seen to happen.
#[derive(Clone)]
pub struct Observation {
    /// It was made in a state that a test brought about, which another rip need not come to.
    pub is_of_a_test: bool,
    pub history: Rc<History>,
    pub transition: Transition,
}

/// What one probe saw.
pub struct Record {
    pub place: PlaceIx,
    /// Empty once it is retracted.
    pub seen: Vec<Observation>,
}

/// A place that shows only what is being tried elsewhere. It is used if that fails.
pub(super) struct SparePlace {
    pub place: Place,
    /// The record of the probe that found it.
    pub record: usize,
}

pub struct Planner<'a> {
    pub options: &'a RipOptions,
    pub catalog: Catalog,
    pub places: Vec<Place>,
    pub records: Vec<Record>,
    pub selector: ProbeSelector<'a>,
    /// Some probe was planned and never made.
    pub cut_short: bool,
    pub queue: VecDeque<Probe>,
    pub gauges: Gauges,
    pub at_start: Signs,
    /// By the test's position in the suite.
    pub followed: BTreeMap<usize, Followed>,
    pub search: Search,
    pub depth: Depth,
    /// What batches saw that were stopped before they could say what led to it.
    pub glimpses: Vec<Rc<View>>,
    /// How many probes and tests have been queued in all.
    pub planned: usize,
    /// Each place that tests come to, by its parent and the steps from there.
    pub(super) places_of_tests: HashMap<(PlaceIx, Vec<String>), PlaceIx>,
    /// Those of them where nothing has been planned yet.
    pub(super) unexplored_places: Vec<PlaceIx>,
    /// The events that were performed in a test, or in a search that began in one.
    pub(super) performed_in_tests: HashSet<Id>,
    /// The record of the probe that found each place.
    pub(super) origins: HashMap<PlaceIx, usize>,
    pub(super) spare_places: Vec<SparePlace>,
    /// How many other observations there are of each event.
    pub(super) performed: HashMap<Id, usize>,
    /// Events that could not be performed, with the places where that was tried.
    pub(super) failed: IndexMap<Id, Vec<PlaceIx>>,
    /// The values that were left out of each list's sample.
    pub(super) spare_values: HashMap<(PlaceIx, String), Vec<String>>,
    /// The events that have been, or will be, tried without waiting for their job.
    pub(super) hurried: HashSet<String>,
    /// The initial states whose view is so far only that of a test with files of its own.
    pub(super) stand_in_starts: HashSet<PlaceIx>,
    harmless: HarmlessMenus,
}

impl<'a> Planner<'a> {
    pub fn new(options: &'a RipOptions) -> Self {
        let mut planner = Self {
            options,
            catalog: Catalog::default(),
            places: Vec::new(),
            records: Vec::new(),
            selector: ProbeSelector::new(options),
            cut_short: false,
            queue: VecDeque::new(),
            gauges: Gauges::new(),
            at_start: Signs::default(),
            followed: BTreeMap::new(),
            search: Search::default(),
            depth: Depth::default(),
            glimpses: Vec::new(),
            places_of_tests: HashMap::new(),
            unexplored_places: Vec::new(),
            performed_in_tests: HashSet::new(),
            origins: HashMap::new(),
            spare_places: Vec::new(),
            performed: HashMap::new(),
            failed: IndexMap::new(),
            spare_values: HashMap::new(),
            hurried: HashSet::new(),
            stand_in_starts: HashSet::new(),
            harmless: HarmlessMenus::new(),
            planned: 0,
        };
        let (states, approach) = match &options.merge {
            None | Some((_, Part::Tests)) => (options.states.clone(), Vec::new()),
            Some((_, Part::State(state))) => (vec![state.clone()], Vec::new()),
            Some((base, Part::Window(window))) => base
                .way_to_window(window)
                .map(|(state, way)| (vec![state], way))
                .unwrap_or_default(),
        };
        for state in states {
            let history = Rc::new(History { state, ..History::default() });
            planner.places.push(Place { history, ..Place::default() });
            planner.plan(planner.places.len() - 1, [Attempt::survey()]);
        }
        if !approach.is_empty() {
            let moves = approach.into_iter().map(Move::direct);
            planner.plan(0, [Attempt { moves: moves.collect(), purpose: Purpose::Approach }]);
        }
        planner
    }

    pub fn progress(&self) -> Progress {
        let (windows, events) = (self.catalog.windows.len(), self.catalog.events.len());
        Progress { done: 0, total: self.planned, windows, events }
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    pub fn batch(&mut self, size: usize) -> Option<Batch> {
        let probes: Vec<Probe> = self.queue.drain(..size.min(self.queue.len())).collect();
        let ways =
            probes.iter().flat_map(|probe| place_tree::way_to(probe.place, |ix| &self.places[ix]));
        let places = ways.map(|ix| (ix, self.places[ix].clone())).collect();
        let (harmless, gauges) = (self.harmless.clone(), self.gauges.clone());
        (!probes.is_empty()).then_some(Batch { probes, places, harmless, gauges })
    }

    /// For a follower to begin with, as an explorer does with its batch.
    pub fn empty_report(&self) -> Report {
        Report { harmless: self.harmless.clone(), gauges: self.gauges.clone(), ..Report::default() }
    }

    pub(super) fn facts(&self, step: &Step) -> Option<&Facts> {
        self.catalog.events.get(step.event.as_str())
    }

    /// Queues probes at a place. A single step that several attempts ask for is made once.
    pub(super) fn plan(&mut self, place: PlaceIx, attempts: impl IntoIterator<Item = Attempt>) {
        let mut queued = HashSet::new();
        for Attempt { moves, purpose } in attempts {
            let mut choice = None;
            if let [Move { step, .. }] = &moves[..] {
                let key = (step.event.clone(), step.value().map(str::to_owned));
                if purpose != Purpose::Fill && !queued.insert(key) {
                    continue;
                }
                choice = self.choice_made_by(step);
            }
            self.planned += 1;
            self.queue.push_back(Probe { place, moves, purpose, choice });
        }
    }

    /// See [`Probe::choice`].
    fn choice_made_by(&self, step: &Step) -> Option<String> {
        let facts = self.facts(step)?;
        match facts.action {
            Action::Select => Some(step.event.clone()),
            _ => facts.set.as_ref().map(|set| format!("one of {set}")),
        }
    }

    /// Takes in what a batch found, and queues what follows from it.
    pub fn commit(&mut self, report: Report) {
        self.harmless.extend(report.harmless);
        self.at_start.add(&report.at_start);
        for (address, is_gauge) in report.gauges {
            *self.gauges.entry(address).or_default() |= is_gauge;
        }
        for (ix, transitions) in report.corrections {
            self.correct(ix, transitions, &report.catalog);
        }
        let was_stopped = report.probes.iter().any(|(_, finding)| finding.is_none());
        for (probe, finding) in report.probes {
            match finding {
                None => self.abandon(&probe),
                Some(Finding::Impossible(why)) => self.fail(&probe, &why),
                Some(Finding::Performed { start, .. }) if probe.purpose == Purpose::Survey => {
                    self.catalog.adopt(&start, &report.catalog);
                    self.places[probe.place].view = start;
                    self.stand_in_starts.remove(&probe.place);
                    self.explore(probe.place);
                }
                Some(_) if !self.allows(probe.place, &probe.moves[0].step) => {
                    self.fail(&probe, NOT_AFRESH);
                }
                Some(Finding::Performed { transitions, choices, .. })
                    if probe.purpose == Purpose::Search =>
                {
                    self.note_search(probe, transitions, choices, &report.catalog);
                }
                Some(Finding::Performed { transitions, .. }) if probe.purpose == Purpose::Found => {
                    self.take_found_steps(probe, transitions, &report.catalog);
                }
                Some(Finding::Performed { transitions, .. })
                    if probe.purpose == Purpose::Reopen =>
                {
                    self.note_what_was_kept(&probe, &transitions);
                }
                Some(Finding::Performed { transitions, .. }) if probe.purpose == Purpose::Tick => {
                    self.take_ticked_boxes(probe, transitions, &report.catalog);
                }
                Some(Finding::Performed { mut transitions, choices, .. }) => {
                    if probe.purpose == Purpose::Way {
                        // An id of the earlier release may fit a widget that now has another.
                        let has_another_id = |t: &Transition| !t.before.is_enabled(&t.step.event);
                        if let Some(first) = transitions.iter().position(has_another_id) {
                            transitions.truncate(first);
                        }
                    }
                    self.try_other_rows(&probe, choices, &transitions);
                    self.follow_up(probe, transitions, &report.catalog);
                }
            }
        }
        for view in report.glimpses.into_iter().filter(|_| was_stopped) {
            self.catalog.adopt(&view, &report.catalog);
            self.glimpses.push(view);
        }
    }

    fn abandon(&mut self, probe: &Probe) {
        self.cut_short = true;
        for planned in &probe.moves {
            self.selector.excuses.insert(planned.step.event.as_str().into(), CUT_SHORT.into());
        }
    }

    /// Gives up whatever is still queued.
    pub fn finish(&mut self) {
        self.cut_short |= !self.unexplored_places.is_empty();
        while let Some(probe) = self.queue.pop_front() {
            self.abandon(&probe);
        }
    }

    pub(super) fn times_performed(&self, id: &str) -> usize {
        self.performed.get(id).copied().unwrap_or(0)
    }

    pub fn observations(&self) -> impl Iterator<Item = &Observation> {
        self.records.iter().flat_map(|record| &record.seen)
    }

    /// For each place, the probes of a single step that the rip has made there by itself.
    pub(super) fn single_steps(&self) -> BTreeMap<PlaceIx, Vec<(&Facts, &Transition)>> {
        let mut steps = BTreeMap::<_, Vec<_>>::new();
        for Record { place, seen } in &self.records {
            if let [Observation { history, transition, .. }] = &seen[..]
                && !history.is_in_a_test
                && self.places[*place].is_seen()
                && let Some(facts) = self.facts(&transition.step)
            {
                steps.entry(*place).or_default().push((facts, transition));
            }
        }
        steps
    }

    pub(super) fn add_place(&mut self, place: Place, record: usize) -> PlaceIx {
        self.origins.insert(self.places.len(), record);
        self.places.push(place);
        self.places.len() - 1
    }

    pub(super) fn explore(&mut self, ix: PlaceIx) {
        let scene = Scene::at(&self.places[ix], &self.catalog);
        let attempts = match self.places[ix].is_passing() {
            true => self.selector.untried(scene, Facts::is_button),
            false => self.selector.all_that_is_new(scene),
        };
        self.plan(ix, attempts);
    }

    /// Notes what was seen from a place, and gives the history at its end.
    pub(super) fn observe(
        &mut self,
        from: PlaceIx,
        transitions: Vec<Transition>,
        source: &Catalog,
        is_of_a_test: bool,
    ) -> (Vec<Observation>, Rc<History>) {
        let mut history = Rc::clone(&self.places[from].history);
        let mut record = Vec::new();
        for transition in transitions {
            self.catalog.adopt(&transition.before, source);
            if let Some(after) = transition.after_in_the_same_language() {
                self.catalog.adopt(after, source);
            }
            let id = Id::from(transition.step.event.as_str());
            if is_of_a_test {
                self.catalog.adopt_event(&id, source);
                self.performed_in_tests.insert(id);
            } else {
                *self.performed.entry(id).or_default() += 1;
            }
            let next = Rc::new(history.after(&transition, &self.catalog));
            record.push(Observation { is_of_a_test, history, transition });
            history = next;
        }
        (record, history)
    }
}
