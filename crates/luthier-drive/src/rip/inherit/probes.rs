//! Takes the findings of a batch's probes from the earlier log, and writes them to the new one.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use indexmap::IndexSet;
use luthier_model::footprint::Footprint;
use luthier_model::{Window, digest};
use serde::{Deserialize, Serialize};

use super::Inheritance;
use super::log::{self, RipLog, StoredCatalog};
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::{self, History, Place, PlaceIx};
use crate::rip::probe::{Finding, Gauges, Probe, Purpose, Transition};
use crate::rip::screen_view::View;

/// On the way to a probe, a fresh app showed a place to be otherwise than a used one had.
#[derive(Clone, Serialize, Deserialize)]
pub struct Correction<V = Rc<View>> {
    /// The place's position on that way.
    pub depth: usize,
    pub transitions: Vec<Transition<V>>,
}

/// A probe that has its finding.
#[derive(Clone)]
pub struct Made {
    key: String,
    pub finding: Finding,
    pub corrections: Vec<Correction>,
    pub gauges: Gauges,
    /// The launch of a try that was not believed, numbered as in `origin`.
    pub first_try: Option<usize>,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    /// The position of the launch among those of the batch.
    Launch(usize),
    /// Rows of the earlier log.
    Inherited { launch: usize, catalog: usize },
}

fn key_of(probe: &Probe, places: &HashMap<PlaceIx, Place>) -> String {
    let way = place_tree::way_to(probe.place, |ix| &places[&ix]);
    let moves_there = Vec::from_iter(way.iter().map(|ix| &places[ix].moves));
    let History { state, files, .. } = &*places[&probe.place].history;
    digest::of_json(&(state, files, moves_there, &probe.moves, probe.purpose))
}

impl Made {
    pub fn new(
        (probe, places): (&Probe, &HashMap<PlaceIx, Place>),
        finding: Finding,
        corrections: Vec<Correction>,
        launch: usize,
    ) -> Self {
        let (key, origin) = (key_of(probe, places), Origin::Launch(launch));
        Self { key, finding, corrections, gauges: Gauges::new(), first_try: None, origin }
    }
}

fn with_views<V, W>(
    (finding, corrections): (Finding<V>, Vec<Correction<V>>),
    mut convert: impl FnMut(V) -> W,
) -> (Finding<W>, Vec<Correction<W>>) {
    let mut all = |transitions: Vec<Transition<V>>| {
        Vec::from_iter(transitions.into_iter().map(|it| it.with_views(&mut convert)))
    };
    let corrections = corrections.into_iter();
    let corrections =
        corrections.map(|it| Correction { depth: it.depth, transitions: all(it.transitions) });
    let corrections = corrections.collect();
    let finding = match finding {
        Finding::Performed { start, transitions, choices } => {
            Finding::Performed { transitions: all(transitions), start: convert(start), choices }
        }
        Finding::Impossible(why) => Finding::Impossible(why),
    };
    (finding, corrections)
}

impl RipLog {
    /// `None` if the log is damaged.
    fn read_probe(&self, key: String, logged: &log::Probe) -> Option<Made> {
        let (mut views, mut is_whole) = (HashMap::new(), logged.catalog < self.catalogs.len());
        let view = |number: usize| {
            let view = views.entry(number).or_insert_with(|| self.views.get(number).map(Rc::new));
            is_whole &= view.is_some();
            view.clone().unwrap_or_default()
        };
        let (mut finding, mut corrections) =
            with_views((logged.finding.clone(), logged.corrections.clone()), view);
        let mut transitions =
            Vec::from_iter(corrections.iter_mut().flat_map(|it| &mut it.transitions));
        if let Finding::Performed { transitions: own, .. } = &mut finding {
            transitions.extend(own);
        }
        transitions.into_iter().for_each(|transition| transition.is_inherited = true);
        let origin = Origin::Inherited { launch: logged.launch, catalog: logged.catalog };
        let (gauges, first_try) = (logged.gauges.clone(), logged.first_try);
        is_whole.then_some(Made { key, finding, corrections, gauges, first_try, origin })
    }

    /// What `catalog` has already comes first.
    fn add_catalog_to(&self, catalog: &mut Catalog, stored: &StoredCatalog) {
        let texts = |rows| self.facts.list(rows).into_iter().flatten();
        for facts in
            texts(&stored.events).filter_map(|json| serde_json::from_str::<Facts>(json).ok())
        {
            let id = facts.event.id.as_str().into();
            catalog.events.entry(id).or_insert(Facts { is_inherited: true, ..facts });
        }
        for (name, window) in texts(&stored.windows)
            .filter_map(|json| serde_json::from_str::<(String, Window)>(json).ok())
        {
            catalog.windows.entry(name).or_insert(window);
        }
    }

    fn add_catalog(&mut self, catalog: &Catalog) -> usize {
        let events = catalog.events.values().filter_map(|facts| serde_json::to_string(facts).ok());
        let events = self.facts.add_set(events);
        let windows = catalog.windows.iter().filter_map(|named| serde_json::to_string(&named).ok());
        let windows = self.facts.add_set(windows);
        self.catalogs.push(StoredCatalog { events, windows });
        self.catalogs.len() - 1
    }
}

impl Inheritance {
    /// The earlier rip's finding, if that still holds. Each initial state is looked at anew, for
    /// what its start shows and prints, and for the traits of its events. A test's own files are in
    /// no footprint.
    pub(in crate::rip) fn probe(
        &self,
        probe: &Probe,
        places: &HashMap<PlaceIx, Place>,
    ) -> Option<Made> {
        if probe.purpose == Purpose::Survey || !places[&probe.place].history.files.is_empty() {
            return None;
        }
        let key = key_of(probe, places);
        let logged = self.earlier.probes.get(&key);
        let launches = logged.map(|it| [it.launch].into_iter().chain(it.first_try));
        let logged = self.holds(launches).then_some(logged)??;
        self.earlier.read_probe(key, logged)
    }

    /// Adds to a batch's catalog what the earlier rip knew as it made the inherited probes.
    pub(in crate::rip) fn complete(&self, catalog: &mut Catalog, probes: &[Made]) {
        let catalogs = probes.iter().filter_map(|made| match made.origin {
            Origin::Inherited { catalog, .. } => Some(catalog),
            Origin::Launch(_) => None,
        });
        for stored in IndexSet::<usize>::from_iter(catalogs) {
            self.earlier.add_catalog_to(catalog, &self.earlier.catalogs[stored]);
        }
    }

    /// Writes a batch to the log. `footprints` are those of its launches.
    pub(in crate::rip) fn keep_probes(
        &self,
        probes: Vec<Made>,
        footprints: Vec<Footprint>,
        (catalog, gauges): (&Catalog, &Gauges),
    ) {
        let launches =
            Vec::from_iter(footprints.into_iter().map(|it| self.log.borrow_mut().add_launch(it)));
        let catalog = self.log.borrow_mut().add_catalog(catalog);
        for Made { key, finding, corrections, first_try, origin, .. } in probes {
            let row_of = |launch| match origin {
                Origin::Launch(_) => launches[launch],
                Origin::Inherited { .. } => self.copy_launch(launch),
            };
            let (Origin::Launch(launch) | Origin::Inherited { launch, .. }) = origin;
            let (launch, first_try) = (row_of(launch), first_try.map(row_of));
            let on_the_way = corrections.iter().flat_map(|it| &it.transitions);
            let changes = finding.transitions().iter().chain(on_the_way).flat_map(|it| &it.changes);
            let gauges =
                changes.filter_map(|it| Some((it.address.clone(), *gauges.get(&it.address)?)));
            let gauges = BTreeMap::from_iter(gauges);
            let log = &mut *self.log.borrow_mut();
            let (finding, corrections) =
                with_views((finding, corrections), |view| log.views.add(&view));
            log.probes.insert(
                key,
                log::Probe { launch, first_try, catalog, finding, corrections, gauges },
            );
        }
    }
}
