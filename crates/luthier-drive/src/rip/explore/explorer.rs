//! Makes a batch of probes. A launch costs as much as fifty steps, so between probes it goes back
//! by undoing and closing, and launches again only when the screen is then not as it was.

use std::collections::HashMap;
use std::rc::Rc;

use super::content_changes::Change;
use super::visit::{Notes, Visit, VisitError};
use crate::rip::Shared;
use crate::rip::place_tree::{self, Place, PlaceIx};
use crate::rip::probe::{Batch, Finding, Move, Probe, Purpose, Report, Transition};
use crate::rip::screen_view::View;
use crate::session::Session;
use crate::{App, LaunchError, Launcher};

/// How many places further back to start from, when the way forward leads somewhere else.
const MOST_RETREATS: usize = 3;
const MOST_LAUNCHES_A_PROBE: usize = 4;

pub async fn explore<L: Launcher>(shared: &Shared<'_, L>, batch: Batch) -> Report {
    let is_known = |id: &str| shared.planner.borrow().catalog.events.contains_key(id);
    let has_picture_of = |window: &str| shared.screens.borrow().0.contains_key(window);
    let report = Report { harmless: batch.harmless, gauges: batch.gauges, ..Report::default() };
    let mut explorer = Explorer {
        shared,
        places: batch.places,
        lost: HashMap::new(),
        notes: Notes { report, is_known: &is_known, has_picture_of: &has_picture_of },
        visit: None,
        position: Position::default(),
    };
    let mut probes: Vec<_> = batch.probes.into_iter().map(|probe| (probe, None)).collect();
    if let Some(Err(error)) = shared.abort.unless_requested(explorer.make_all(&mut probes)).await {
        explorer.notes.report.failure = Some(error);
        shared.abort.request();
    }
    explorer.notes.report.probes = probes;
    explorer.close().await;
    explorer.notes.report
}

/// Where a running app is.
#[derive(Default)]
struct Position {
    /// The last place that it was at.
    place: PlaceIx,
    /// Nothing but the way to that place has been done.
    fresh: bool,
    /// What takes back the probes made there.
    undo: Option<Move>,
    /// The `choice` of the last probe.
    choice: Option<String>,
}

struct Explorer<'a, 'r, L: Launcher> {
    shared: &'a Shared<'r, L>,
    places: HashMap<PlaceIx, Place>,
    /// Places that a fresh app did not get to, with the reason.
    lost: HashMap<PlaceIx, String>,
    notes: Notes<'a>,
    visit: Option<Visit<L::App>>,
    position: Position,
}

impl<L: Launcher> Explorer<'_, '_, L> {
    async fn close(&mut self) {
        if let Some(visit) = self.visit.take() {
            visit.session.app.close().await;
        }
    }

    fn way_to(&self, place: PlaceIx) -> Vec<PlaceIx> {
        place_tree::way_to(place, |ix| &self.places[&ix])
    }

    /// Finds out what each probe does. Those that earlier ones may have misled are made again at
    /// the end, where a run of them that only show a message at one place can share a launch.
    async fn make_all(
        &mut self,
        probes: &mut [(Probe, Option<Finding>)],
    ) -> Result<(), LaunchError> {
        for (probe, slot) in probes.iter_mut() {
            let (finding, fresh) = self.probe(probe).await?;
            let clean = &self.places[&probe.place].view;
            if fresh || !(may_be_an_aftereffect(&finding, clean) || self.misses_a_change(&finding))
            {
                *slot = Some(finding);
                (self.shared.on_probe)(&self.shared.planner.borrow());
            }
        }
        let mut unspoilt_at = None;
        for (probe, slot) in probes.iter_mut().filter(|(_, slot)| slot.is_none()) {
            if unspoilt_at != Some(probe.place) {
                self.close().await;
            }
            let (finding, _) = self.probe(probe).await?;
            unspoilt_at = only_shows_a_message(&finding).then_some(probe.place);
            *slot = Some(finding);
            (self.shared.on_probe)(&self.shared.planner.borrow());
        }
        Ok(())
    }

    /// Whether an event changed or wrote nothing, although it did in the earlier release. An earlier
    /// probe may have left nothing for it to do.
    fn misses_a_change(&self, finding: &Finding) -> bool {
        let Finding::Performed { transitions, .. } = finding else { return false };
        let Some(last) = transitions.last() else { return false };
        let gauges = &self.notes.report.gauges;
        let counts = |change: &Change| change.is_new && gauges.get(&change.address) != Some(&true);
        self.shared.earlier.signs.get(&last.step.event).is_some_and(|earlier| {
            !earlier.changes.is_empty() && !last.changes.iter().any(counts)
                || !earlier.writes.is_empty() && last.signs.writes.is_empty()
        })
    }

    /// Also says whether the app had done nothing else.
    async fn probe(&mut self, probe: &Probe) -> Result<(Finding, bool), LaunchError> {
        if probe.purpose == Purpose::Narrow {
            // The field that is left out may remember an earlier text.
            self.close().await;
        }
        for _ in 0..MOST_LAUNCHES_A_PROBE {
            if let Some(why) = self.way_to(probe.place).iter().find_map(|ix| self.lost.get(ix)) {
                return Ok((Finding::Impossible(why.clone()), true));
            }
            if !matches!(self.go_back(probe).await, Ok(true)) {
                self.launch(probe.place).await?;
                if self.go_fresh(probe.place).await.is_err() {
                    self.close().await;
                    continue;
                }
            }
            let fresh = std::mem::take(&mut self.position.fresh);
            match self.make(probe).await {
                Ok(finding) => return Ok((finding, fresh)),
                Err(VisitError::Unavailable(why)) if fresh => {
                    return Ok((Finding::Impossible(why), true));
                }
                _ => self.close().await,
            }
        }
        Ok((Finding::Impossible("the app ended or froze on the way to it".into()), true))
    }

    async fn make(&mut self, probe: &Probe) -> Result<Finding, VisitError> {
        let (visit, notes) = (self.visit.as_mut().ok_or(VisitError::Spoilt)?, &mut self.notes);
        let start = Rc::clone(&visit.view);
        let (mut transitions, mut choices) = (Vec::new(), Vec::new());
        self.position.choice.clone_from(&probe.choice);
        for one in &probe.moves {
            visit.open_gates(&one.gates, notes).await?;
            if probe.purpose == Purpose::First && probe.choice.as_ref() == Some(&one.step.event) {
                choices = visit.choices(&one.step).await?;
            }
            self.position.undo = self.position.undo.take().or_else(|| visit.inverse(one));
            let transition = match visit.perform(&one.step, notes).await {
                Err(VisitError::Unavailable(_)) if !transitions.is_empty() => break,
                made => made?,
            };
            if self.position.undo.is_none() && may_be_a_toggle(&transition) {
                self.position.undo = Some(one.clone());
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

    /// Takes the running app to a probe's place, and says whether that worked.
    async fn go_back(&mut self, probe: &Probe) -> Result<bool, VisitError> {
        // Before its first launch an explorer is at no place that its batch need know.
        let here = self.visit.as_ref().map(|_| self.way_to(self.position.place));
        let way = self.way_to(probe.place);
        let Some((visit, here)) = self.visit.as_mut().zip(here) else { return Ok(false) };
        let (notes, position, places) = (&mut self.notes, &mut self.position, &self.places);
        let goal = &places[&probe.place].view;
        let same_choice = probe.choice.is_some() && probe.choice == position.choice;
        if same_choice && position.place == probe.place && visit.close_down_to(goal, notes).await? {
            return Ok(true);
        }
        if let Some(undo) = position.undo.take()
            && visit.close_down_to(&places[&position.place].view, notes).await?
            && let Ok(Transition { after: None, .. }) | Err(VisitError::Spoilt) =
                visit.make(&undo, notes).await
        {
            return Err(VisitError::Spoilt);
        }
        let shared = here.iter().zip(&way).take_while(|(a, b)| a == b).count();
        let mut retreats = 0;
        for from in (0..shared).rev() {
            if !visit.close_down_to(&places[&way[from]].view, notes).await? {
                continue;
            }
            let mut arrived = true;
            for one in way[from + 1..].iter().flat_map(|ix| &places[ix].moves) {
                match visit.make(one, notes).await {
                    Ok(Transition { after: Some(_), .. }) => continue,
                    Err(VisitError::Unavailable(_)) => arrived = false,
                    _ => return Err(VisitError::Spoilt),
                }
                break;
            }
            if arrived
                && visit.view.offers_the_same_as(goal)
                && visit.view.has_the_messages_of(goal)
            {
                *position = Position { place: probe.place, ..Position::default() };
                return Ok(true);
            }
            retreats += 1;
            if retreats == MOST_RETREATS {
                break;
            }
        }
        tracing::debug!(place = probe.place, "no way back: {}", visit.view.difference(goal));
        Ok(false)
    }

    async fn launch(&mut self, place: PlaceIx) -> Result<(), LaunchError> {
        self.close().await;
        let (options, state) = (self.shared.options, &self.places[&place].history.state);
        let session = Session::new(self.shared.launcher.launch(state).await?, options);
        let visit = self.visit.insert(Visit::new(session));
        let report = &mut self.notes.report;
        report.launches += 1;
        visit.session.start(state, options).await?;
        report.at_start.add(&visit.signs_at_start());
        report.start_fault = visit.session.start_faults.first().map(|f| f.headline().to_owned());
        Ok(())
    }

    /// Takes an app that has just started to a place. Where it ends up is what the place is.
    async fn go_fresh(&mut self, goal: PlaceIx) -> Result<(), VisitError> {
        let way = self.way_to(goal);
        let (visit, notes) = (self.visit.as_mut().ok_or(VisitError::Spoilt)?, &mut self.notes);
        visit.observe(notes).await?;
        for ix in way {
            let Some(place) = self.places.get_mut(&ix) else { continue };
            let mut transitions = Vec::new();
            for one in &place.moves {
                match visit.make(one, notes).await {
                    Ok(transition) if transition.after.is_some() => transitions.push(transition),
                    Err(VisitError::Unavailable(why)) => {
                        let event = &one.step.event;
                        self.lost.insert(ix, format!("on the way to it, {event} was {why}"));
                        return Err(VisitError::Spoilt);
                    }
                    _ => return Err(VisitError::Spoilt),
                }
            }
            if !visit.view.is_like(&place.view) {
                tracing::debug!(place = ix, "corrected: {}", visit.view.difference(&place.view));
                place.view = Rc::clone(&visit.view);
                notes.report.corrections.extend(place.parent.map(|_| (ix, transitions)));
            }
        }
        self.position = Position { place: goal, fresh: true, ..Position::default() };
        Ok(())
    }
}

/// Whether doing it again may take it back, as with "Show sidebar". The view will tell.
fn may_be_a_toggle(Transition { step, before, after, .. }: &Transition) -> bool {
    after.as_ref().is_some_and(|after| {
        let stays = after.names().eq(before.names()) && after.menus.is_empty();
        stays && after.is_enabled(&step.event) && !after.events.keys().eq(before.events.keys())
    })
}

fn only_shows_a_message(finding: &Finding) -> bool {
    let Finding::Performed { transitions, .. } = finding else { return false };
    let [Transition { before, after: Some(after), fault: None, .. }] = &transitions[..] else {
        return false;
    };
    before.windows_beyond(after).next().is_none()
        && after.windows_beyond(before).any(|window| window.message.is_some())
}

/// Whether earlier probes may be to blame: an exception, a message such as "Save changes?", or
/// any window that opens while a title has a dirty mark that the `clean` view lacks.
fn may_be_an_aftereffect(finding: &Finding, clean: &View) -> bool {
    let Finding::Performed { start, transitions, .. } = finding else { return false };
    let is_dirty = !start.has_the_titles_of(clean);
    transitions.iter().any(|transition| match &transition.after {
        Some(after) => {
            let mut opened = after.windows_beyond(&transition.before);
            transition.fault.is_some() || opened.any(|w| is_dirty || w.message.is_some())
        }
        None => transition.exits && transition.fault.is_some(),
    })
}
