//! Takes in what the explorers saw, grows the tree of places, and queues the next probes.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use indexmap::IndexMap;
use luthier_model::{Action, Signs, Step};

use super::failed_probes::NOT_AFRESH;
use super::probe_selection::{Attempt, ProbeSelector, Scene};
use crate::Role;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::{self, History, Place, PlaceIx};
use crate::rip::probe::{
    Batch, Finding, Gauges, HarmlessMenus, Move, Probe, Purpose, Report, Transition,
};
use crate::rip::screen_view::{Id, View};
use crate::rip::{Part, Progress, RipOptions};

/// Of a longer list only a sample is tried, unless one of its rows changes what is available.
const SHORT_LIST: usize = 8;
const SAMPLE: usize = 3;

const MOST_EVENTS: usize = 20_000;

const CUT_SHORT: &str = "the rip was cut short";

/// A step that was seen to happen.
pub struct Observation {
    pub history: Rc<History>,
    pub transition: Transition,
}

/// What one probe saw.
pub struct Record {
    pub place: PlaceIx,
    /// Empty once it is retracted.
    pub seen: Vec<Observation>,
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
    /// The record of the probe that found each place.
    pub(super) origins: HashMap<PlaceIx, usize>,
    /// Places that show only what is being tried elsewhere, each with its record.
    pub(super) spare_places: Vec<(Place, usize)>,
    /// How many observations there are of each event.
    pub(super) performed: HashMap<Id, usize>,
    /// Events that could not be performed, with the places where that was tried.
    pub(super) failed: IndexMap<Id, Vec<PlaceIx>>,
    /// The values that were left out of each list's sample.
    spare_values: HashMap<(PlaceIx, String), Vec<String>>,
    harmless: HarmlessMenus,
    planned: usize,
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
            origins: HashMap::new(),
            spare_places: Vec::new(),
            performed: HashMap::new(),
            failed: IndexMap::new(),
            spare_values: HashMap::new(),
            harmless: HarmlessMenus::new(),
            planned: 0,
        };
        let (states, approach) = match &options.merge {
            None => (options.states.clone(), Vec::new()),
            Some((_, Part::State(state))) => (vec![state.clone()], Vec::new()),
            Some((base, Part::Window(window))) => base
                .way_to_window(window)
                .map(|(state, way)| (vec![state], way))
                .unwrap_or_default(),
        };
        for state in states {
            let history = Rc::new(History { state, ..History::default() });
            planner.places.push(Place { history, ..Place::default() });
            planner.plan(planner.places.len() - 1, [(Vec::new(), Purpose::Survey)]);
        }
        if !approach.is_empty() {
            let moves = approach.into_iter().map(|step| Move { gates: Vec::new(), step });
            planner.plan(0, [(moves.collect(), Purpose::Approach)]);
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

    pub(super) fn facts(&self, step: &Step) -> Option<&Facts> {
        self.catalog.events.get(step.event.as_str())
    }

    pub(super) fn plan(&mut self, place: PlaceIx, attempts: impl IntoIterator<Item = Attempt>) {
        let mut seen = HashSet::new();
        for (moves, purpose) in attempts {
            let mut choice = None;
            if let [only] = &moves[..] {
                let step = &only.step;
                if purpose != Purpose::Fill
                    && !seen.insert((step.event.clone(), step.value().map(str::to_owned)))
                {
                    continue;
                }
                choice = self.facts(step).and_then(|facts| match facts.action {
                    Action::Select => Some(step.event.clone()),
                    _ => facts.set.as_ref().map(|set| format!("one of {set}")),
                });
            }
            self.planned += 1;
            self.queue.push_back(Probe { place, moves, purpose, choice });
        }
    }

    pub fn commit(&mut self, report: Report) {
        self.harmless.extend(report.harmless);
        self.at_start.add(&report.at_start);
        for (address, is_gauge) in report.gauges {
            *self.gauges.entry(address).or_default() |= is_gauge;
        }
        for (ix, transitions) in report.corrections {
            self.correct(ix, transitions, &report.catalog);
        }
        for (probe, finding) in report.probes {
            match finding {
                None => self.abandon(&probe),
                Some(Finding::Impossible(why)) => self.fail(&probe, &why),
                Some(Finding::Performed { start, .. }) if probe.purpose == Purpose::Survey => {
                    self.catalog.adopt(&start, &report.catalog);
                    self.places[probe.place].view = start;
                    self.explore(probe.place);
                }
                Some(_) if !self.offers(probe.place, &probe.moves[0].step) => {
                    self.fail(&probe, NOT_AFRESH);
                }
                Some(Finding::Performed { mut transitions, choices, .. }) => {
                    if probe.purpose == Purpose::Way {
                        // An id of the earlier release may fit a widget that now has another.
                        let is_own = |one: &&Transition| one.before.is_enabled(&one.step.event);
                        transitions.truncate(transitions.iter().take_while(is_own).count());
                    }
                    self.try_values(&probe, choices, &transitions);
                    self.follow(probe, transitions, &report.catalog);
                }
            }
        }
    }

    fn abandon(&mut self, probe: &Probe) {
        self.cut_short = true;
        for one in &probe.moves {
            self.selector.excuses.insert(one.step.event.as_str().into(), CUT_SHORT.into());
        }
    }

    /// Gives up whatever is still queued.
    pub fn finish(&mut self) {
        while let Some(probe) = self.queue.pop_front() {
            self.abandon(&probe);
        }
    }

    pub fn observations(&self) -> impl Iterator<Item = &Observation> {
        self.records.iter().flat_map(|record| &record.seen)
    }

    pub(super) fn add_place(&mut self, place: Place, record: usize) -> PlaceIx {
        self.origins.insert(self.places.len(), record);
        self.places.push(place);
        self.places.len() - 1
    }

    pub(super) fn explore(&mut self, ix: PlaceIx) {
        let scene = scene(&self.catalog, &self.places[ix]);
        let attempts =
            [self.selector.first(scene, |_| true), self.selector.revisit(scene)].concat();
        self.plan(ix, attempts);
    }

    /// Notes what was seen from a place, and gives the history at its end.
    pub(super) fn observe(
        &mut self,
        from: PlaceIx,
        transitions: Vec<Transition>,
        source: &Catalog,
    ) -> (Vec<Observation>, Rc<History>) {
        let mut history = Rc::clone(&self.places[from].history);
        let mut record = Vec::new();
        for transition in transitions {
            self.catalog.adopt(&transition.before, source);
            if let Some(after) =
                transition.after.as_ref().filter(|v| !v.relabels(&transition.before))
            {
                self.catalog.adopt(after, source);
            }
            *self.performed.entry(transition.step.event.as_str().into()).or_default() += 1;
            let next = Rc::new(history.after(&transition, &self.catalog));
            record.push(Observation { history: std::mem::replace(&mut history, next), transition });
        }
        (record, history)
    }

    fn try_values(&mut self, probe: &Probe, mut choices: Vec<String>, transitions: &[Transition]) {
        let ([only], [transition]) = (&probe.moves[..], transitions) else { return };
        let key = (probe.place, only.step.event.clone());
        if choices.len() > SHORT_LIST {
            self.spare_values.insert(key.clone(), choices.split_off(SAMPLE));
        }
        // Any row of a list enables what works on it, while a combo box sets a mode.
        let is_mode = self.facts(&only.step).is_some_and(|facts| facts.role == Role::ComboBox);
        let matters = |after: &Rc<View>| {
            after.events.keys().any(|id| !transition.before.events.contains_key(id))
                || is_mode && !after.offers_the_same_as(&transition.before)
        };
        if transition.after.as_ref().is_some_and(matters) {
            choices.extend(self.spare_values.remove(&key).unwrap_or_default());
        }
        let with = |value| Move { step: only.step.clone().with_value(Some(value)), ..only.clone() };
        self.plan(probe.place, choices.into_iter().map(|v| (vec![with(v)], Purpose::Value)));
    }

    fn follow(&mut self, probe: Probe, transitions: Vec<Transition>, source: &Catalog) {
        let faulty = transitions.iter().any(|transition| transition.fault.is_some());
        let moves = probe.moves[..transitions.len()].to_vec();
        let Some(last) = transitions.last().cloned() else { return };
        self.narrow_down(&probe, &last);
        let (record, history) = self.observe(probe.place, transitions, source);
        self.records.push(Record { place: probe.place, seen: record });
        let Some(view) = last.after.filter(|after| !after.relabels(&last.before)) else { return };
        let place = Place { parent: Some(probe.place), moves, view, history };
        let here = scene(&self.catalog, &place);
        let Some(facts) = self.catalog.events.get(last.step.event.as_str()) else { return };

        if faulty || self.catalog.events.len() > MOST_EVENTS {
            let excuse = match faulty {
                true => format!("it was seen only after {} crashed", last.step.event),
                false => format!("the model has reached its limit of {MOST_EVENTS} events"),
            };
            for (id, _) in here.offered() {
                self.selector.excuses.entry(id.clone()).or_insert_with(|| excuse.clone());
            }
        } else if let Some(menu) = place.view.menus.last() {
            // An open menu is no place to stay at. Its items are reached from where it was opened.
            if *menu != last.step.event && facts.event.menu.is_none() {
                self.selector.popups.insert(menu.clone(), last.step.clone());
            }
            let here = Scene { history: &self.places[probe.place].history, ..here };
            let attempts = self.selector.first(here, |facts| facts.event.menu.is_some());
            self.plan(probe.place, attempts);
        } else {
            let mut attempts =
                [self.selector.first(here, |_| true), self.selector.revisit(here)].concat();
            let toggles = facts.role.is_switch() && facts.set.is_none();
            let changed = !place.view.is_like(&self.places[probe.place].view);
            if probe.purpose == Purpose::Fill {
                attempts.extend(self.selector.submit(facts, here));
            } else if probe.purpose == Purpose::First && toggles && changed {
                let offered = here.offered().find(|(id, _)| ***id == facts.event.id);
                attempts.extend(offered.and_then(|(_, facts)| self.selector.again(facts, here)));
            }
            let record = self.records.len() - 1;
            if !attempts.is_empty() {
                let place = self.add_place(place, record);
                self.plan(place, attempts);
            } else if changed {
                self.spare_places.push((place, record));
            }
        }
    }
}

pub(super) fn scene<'a>(catalog: &'a Catalog, place: &'a Place) -> Scene<'a> {
    Scene { catalog, view: &place.view, history: &place.history }
}
