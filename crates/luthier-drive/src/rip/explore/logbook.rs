//! An explorer's dealings with the logs of rips: which probes it need not make, and what to write
//! down of the others.

use luthier_model::footprint::{Footprint, Untraced};

use super::explorer::Explorer;
use crate::rip::inherit::{Correction, Made};
use crate::rip::probe::{Finding, Probe, Report};
use crate::rip::scheduler::Shared;
use crate::{App, Launcher};

#[derive(Default)]
pub struct Logbook {
    made: Vec<Made>,
    /// One for each launch so far.
    footprints: Vec<Footprint>,
}

impl Logbook {
    pub fn latest_launch(&self) -> Option<usize> {
        self.footprints.len().checked_sub(1)
    }

    pub fn begin_a_launch(&mut self) {
        self.footprints.push(Err(Untraced("the earlier rip was cut short there".into())));
    }

    pub async fn end_the_launch(&mut self, app: &mut impl App) {
        let footprint = app.footprint().await;
        if let Some(latest) = self.footprints.last_mut() {
            *latest = footprint;
        }
    }

    /// Comes after the last launch has been closed.
    pub fn write<L>(self, shared: &Shared<'_, L>, report: &mut Report) {
        let Some(inheritance) = shared.inheritance else { return };
        inheritance.complete(&mut report.catalog, &self.made);
        report.catalog.take_traits_from(&shared.planner.borrow().catalog);
        inheritance.keep_probes(self.made, self.footprints, (&report.catalog, &report.gauges));
    }
}

impl<L: Launcher> Explorer<'_, '_, L> {
    /// Takes a probe's finding from the earlier rip, with all that making it would have shown.
    pub fn inherit(&mut self, probe: &Probe, made: Made) -> Finding {
        let (way, report) = (self.way_to(probe.place), &mut *self.notes.report);
        for (address, is_a_gauge) in &made.gauges {
            report.gauges.entry(address.clone()).or_insert(*is_a_gauge);
        }
        for Correction { depth, transitions } in &made.corrections {
            let view = transitions.last().and_then(|last| last.after.clone());
            if let Some((ix, view)) = way.get(*depth).zip(view)
                && let Some(place) = self.places.get_mut(ix).filter(|it| !view.is_like(&it.view))
            {
                place.view = view;
                report.corrections.push((*ix, transitions.clone()));
            }
        }
        let finding = made.finding.clone();
        self.logbook.made.push(made);
        (self.on_probe)();
        finding
    }

    /// Takes note of what a probe has come to in the latest launch.
    pub fn conclude(
        &mut self,
        probe: &Probe,
        finding: Finding,
        first_try: Option<usize>,
    ) -> Finding {
        (self.on_probe)();
        let way = self.way_to(probe.place);
        // No launch is made for a place that an earlier one did not get to.
        let is_lost = way.iter().any(|ix| self.lost.contains_key(ix));
        let launch = self.logbook.latest_launch();
        if let Some(launch) = launch.filter(|_| self.shared.inheritance.is_some() && !is_lost) {
            let on_the_way =
                self.notes.report.corrections.iter().filter_map(|(ix, transitions)| {
                    let depth = way.iter().position(|own| own == ix)?;
                    Some(Correction { depth, transitions: transitions.clone() })
                });
            let mut made =
                Made::new((probe, &self.places), finding.clone(), on_the_way.collect(), launch);
            made.first_try = first_try;
            self.logbook.made.push(made);
        }
        finding
    }
}
