//! Makes a batch of probes. A launch costs as much as fifty steps, so between probes it goes back
//! by undoing and closing, and launches again only when the screen is then not as it was.

use std::collections::HashMap;
use std::rc::Rc;

use super::aftereffects::{may_be_an_aftereffect, misses_a_change, only_shows_a_message};
use super::fresh_processes::troubles_in;
use super::logbook::Logbook;
use super::navigation::Position;
use super::visit::{Notes, Visit, VisitError};
use crate::rip::catalog::Facts;
use crate::rip::inherit::Made;
use crate::rip::place_tree::{Place, PlaceIx};
use crate::rip::probe::{Batch, Finding, Probe, Purpose, Report, Transition};
use crate::rip::scheduler::Shared;
use crate::warm_launches::Process;
use crate::{App, LaunchError, Launcher};

const MOST_LAUNCHES_A_PROBE: usize = 4;

/// What came of one try at a batch.
pub(super) struct Pass {
    pub report: Report,
    pub logbook: Logbook,
    /// The positions of the probes whose findings come from a warm process.
    pub made_warm: Vec<usize>,
}

/// Makes those probes for which nothing is `inherited`. `on_probe` is called after each.
pub(super) async fn make_batch<L: Launcher>(
    shared: &Shared<'_, L>,
    (batch, inherited): (Batch, Vec<Option<Made>>),
    process: Process,
    on_probe: &dyn Fn(),
) -> Pass {
    let mut report = Report { harmless: batch.harmless, gauges: batch.gauges, ..Report::default() };
    let mut explorer = Explorer {
        shared,
        places: batch.places,
        lost: HashMap::new(),
        notes: Notes { report: &mut report, planner: &shared.planner, screens: &shared.screens },
        visit: None,
        position: Position::default(),
        is_spent: false,
        logbook: Logbook::default(),
        process,
        made_warm: Vec::new(),
        on_probe,
    };
    let mut probes = Vec::new();
    for (probe, made) in batch.probes.into_iter().zip(inherited) {
        let finding = made.map(|made| explorer.inherit(&probe, made));
        probes.push((probe, finding));
    }
    if let Some(Err(error)) = shared.abort.unless_requested(explorer.make_all(&mut probes)).await {
        explorer.notes.report.failure = Some(error);
        shared.abort.request();
    }
    explorer.close().await;
    let Explorer { logbook, made_warm, .. } = explorer;
    Pass { report: Report { probes, ..report }, logbook, made_warm }
}

/// What came of a probe, and how far that can be believed.
struct Tried {
    finding: Finding,
    /// No earlier probe can have had a part in it.
    is_conclusive: bool,
    is_of_a_warm_process: bool,
}

impl Tried {
    fn impossible(why: String) -> Self {
        Self { finding: Finding::Impossible(why), is_conclusive: true, is_of_a_warm_process: false }
    }
}

pub(super) struct Explorer<'a, 'r, L: Launcher> {
    pub shared: &'a Shared<'r, L>,
    pub places: HashMap<PlaceIx, Place>,
    /// Places that a fresh app did not get to, with the reason.
    pub lost: HashMap<PlaceIx, String>,
    pub notes: Notes<'a, 'r>,
    pub visit: Option<Visit<L::App>>,
    pub position: Position,
    /// The last probe has needed the app to itself.
    is_spent: bool,
    pub logbook: Logbook,
    /// What its launches are made in, unless a probe needs a fresh one.
    process: Process,
    made_warm: Vec<usize>,
    pub on_probe: &'a dyn Fn(),
}

impl<L: Launcher> Explorer<'_, '_, L> {
    pub async fn close(&mut self) {
        // The app stays in its place meanwhile, so that it is closed even if this is cancelled.
        if let Some(visit) = self.visit.as_mut().filter(|_| self.shared.inheritance.is_some()) {
            self.logbook.end_the_launch(&mut visit.session.app).await;
        }
        let Some(Visit { session, .. }) = self.visit.take() else { return };
        match self.shared.abort.is_requested() {
            true => session.app.close().await,
            false => self.shared.warm.close(session.app).await,
        }
    }

    fn is_warm(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.session.app.is_warm())
    }

    /// Finds out what each probe does. Those that earlier ones may have misled are made again at
    /// the end, where a run of them that only show a message at one place can share a launch.
    async fn make_all(
        &mut self,
        probes: &mut [(Probe, Option<Finding>)],
    ) -> Result<(), LaunchError> {
        let open = |probes: &[(Probe, Option<Finding>)]| {
            Vec::from_iter((0..probes.len()).filter(|&position| probes[position].1.is_none()))
        };
        let (mut first_tries, mut next) = (HashMap::new(), 0);
        for position in open(probes) {
            // The probes between were inherited, so a full rip would have changed the app by now.
            if std::mem::replace(&mut next, position + 1) != position {
                self.close().await;
            }
            let (probe, slot) = &mut probes[position];
            let tried = self.probe(probe).await?;
            // What a search sees is held against no other rip.
            if tried.is_conclusive
                || probe.purpose == Purpose::Search
                || !self.may_be_misled(probe, &tried.finding)
            {
                *slot = Some(self.accept(position, probe, tried, None));
            } else {
                first_tries.extend(self.logbook.latest_launch().map(|launch| (position, launch)));
            }
        }
        let mut unspoilt_at = None;
        for position in open(probes) {
            let (probe, slot) = &mut probes[position];
            if unspoilt_at != Some(probe.place) {
                self.close().await;
            }
            let tried = self.probe(probe).await?;
            unspoilt_at = only_shows_a_message(&tried.finding).then_some(probe.place);
            *slot = Some(self.accept(position, probe, tried, first_tries.remove(&position)));
        }
        Ok(())
    }

    fn accept(
        &mut self,
        position: usize,
        probe: &Probe,
        tried: Tried,
        first_try: Option<usize>,
    ) -> Finding {
        self.made_warm.extend(tried.is_of_a_warm_process.then_some(position));
        self.conclude(probe, tried.finding, first_try)
    }

    fn may_be_misled(&self, probe: &Probe, finding: &Finding) -> bool {
        may_be_an_aftereffect(finding, &self.places[&probe.place].view)
            || misses_a_change(finding, self.shared.earlier, self.notes.report)
    }

    /// A warm process does not end with its app, and so runs none of its shutdown hooks. An event
    /// that has lost its effect is news, for which a warm process must not be the reason.
    fn needs_a_fresh_process(&self, finding: &Finding, is_of_a_fresh_app: bool) -> bool {
        finding.transitions().iter().any(|transition| transition.after.is_none())
            || is_of_a_fresh_app && misses_a_change(finding, self.shared.earlier, self.notes.report)
    }

    /// Gets to a probe's place and makes it. Where a used app fails, a fresh one is tried.
    async fn probe(&mut self, probe: &Probe) -> Result<Tried, LaunchError> {
        let follows_such_a_one =
            std::mem::replace(&mut self.is_spent, probe.purpose.needs_a_fresh_app());
        if self.is_spent || follows_such_a_one {
            self.close().await;
        }
        let mut process = self.process;
        for _ in 0..MOST_LAUNCHES_A_PROBE + usize::from(process == Process::Warm) {
            if let Some(why) = self.way_to(probe.place).iter().find_map(|ix| self.lost.get(ix)) {
                return Ok(Tried::impossible(why.clone()));
            }
            if !matches!(self.go_back(probe).await, Ok(true)) {
                // Whatever goes wrong after this launch, the next is in a fresh process.
                self.launch(probe.place, std::mem::replace(&mut process, Process::Fresh)).await?;
                if self.go_fresh(probe.place).await.is_err() {
                    self.close().await;
                    continue;
                }
            }
            let (fresh, is_warm) = (std::mem::take(&mut self.position.fresh), self.is_warm());
            match self.make(probe).await {
                Ok(finding) if is_warm && self.needs_a_fresh_process(&finding, fresh) => {
                    process = Process::Fresh;
                    self.close().await;
                }
                Ok(finding) => {
                    if !is_warm {
                        self.shared.warm.saw_in_a_fresh_process(troubles_in(&finding));
                    }
                    return Ok(Tried {
                        finding,
                        is_conclusive: fresh,
                        is_of_a_warm_process: is_warm,
                    });
                }
                Err(VisitError::Unavailable(why)) if fresh && !is_warm => {
                    return Ok(Tried::impossible(why));
                }
                _ => self.close().await,
            }
        }
        Ok(Tried::impossible("the app ended or froze on the way to it".into()))
    }

    async fn make(&mut self, probe: &Probe) -> Result<Finding, VisitError> {
        let (visit, notes) = (self.visit.as_mut().ok_or(VisitError::Spoilt)?, &mut self.notes);
        let start = Rc::clone(&visit.view);
        let (mut transitions, mut choices) = (Vec::new(), Vec::new());
        self.position.choice.clone_from(&probe.choice);
        for (position, planned) in probe.moves.iter().enumerate() {
            visit.open_gates(&planned.gates, notes).await?;
            let selects_a_row = probe.choice.as_ref() == Some(&planned.step.event);
            let searches_rows = probe.purpose == Purpose::Search
                && position + 1 == probe.moves.len()
                && visit.is_a_tree_with_no_row_given(&planned.step);
            let facts = notes.report.catalog.events.get(planned.step.event.as_str());
            let has_values = selects_a_row || facts.is_some_and(Facts::has_more_targets);
            if (probe.purpose == Purpose::First && has_values) || searches_rows {
                choices = visit.choices(&planned.step).await?;
            }
            if self.position.undo.is_none() {
                self.position.undo = visit.inverse(planned);
            }
            let transition = match visit.perform(&planned.step, notes).await {
                Err(VisitError::Unavailable(_)) if !transitions.is_empty() => break,
                made => made?,
            };
            if self.position.undo.is_none() && may_be_a_toggle(&transition) {
                self.position.undo = Some(planned.clone());
            }
            let ended = transition.after.is_none();
            transitions.push(transition);
            if ended {
                self.close().await;
                break;
            }
        }
        Ok(Finding::Performed { start, transitions, choices })
    }
}

/// Whether doing it again may take it back, as with "Show sidebar". The view will tell.
fn may_be_a_toggle(Transition { step, before, after, .. }: &Transition) -> bool {
    after.as_ref().is_some_and(|after| {
        let stays = after.names().eq(before.names()) && after.menus.is_empty();
        stays && after.is_enabled(&step.event) && !after.events.keys().eq(before.events.keys())
    })
}
