//! Takes an app to the place of a probe: back and forth in one that is running, or from a launch.

use std::rc::Rc;

use super::explorer::Explorer;
use super::visit::{Notes, Visit, VisitError};
use crate::rip::place_tree::{self, History, PlaceIx};
use crate::rip::probe::{Move, Probe, Transition};
use crate::warm_launches::Process;
use crate::{App, LaunchError, Launcher};

/// How many places further back to start from, when the way forward leads somewhere else.
const MOST_RETREATS: usize = 3;

/// Where a running app is.
#[derive(Default)]
pub struct Position {
    /// The last place that it was at.
    place: PlaceIx,
    /// Nothing but the way to that place has been done.
    pub fresh: bool,
    /// What takes back the probes made there.
    pub undo: Option<Move>,
    /// The `choice` of the last probe.
    pub choice: Option<String>,
}

impl<L: Launcher> Explorer<'_, '_, L> {
    pub fn way_to(&self, place: PlaceIx) -> Vec<PlaceIx> {
        place_tree::way_to(place, |ix| &self.places[&ix])
    }

    /// Takes the running app to a probe's place, and says whether that worked.
    pub async fn go_back(&mut self, probe: &Probe) -> Result<bool, VisitError> {
        // Before its first launch an explorer is at no place that its batch need know.
        let here = self.visit.as_ref().map(|_| self.way_to(self.position.place));
        let way = self.way_to(probe.place);
        let Some((visit, here)) = self.visit.as_mut().zip(here) else { return Ok(false) };
        let (notes, position, places) = (&mut self.notes, &mut self.position, &self.places);
        let goal = &places[&probe.place].view;
        if places[&position.place].history.files != places[&probe.place].history.files {
            return Ok(false);
        }
        if visit.session.is_in_a_hurry() {
            // Nobody knows how far its job has come.
            visit.finish_job(notes).await?;
            *position = Position { place: position.place, ..Position::default() };
        }

        // Another row of the same list takes the last one back by itself.
        let same_choice = probe.choice.is_some() && probe.choice == position.choice;
        if same_choice && position.place == probe.place && visit.close_down_to(goal, notes).await? {
            return Ok(true);
        }
        if let Some(undo) = position.undo.take()
            && visit.close_down_to(&places[&position.place].view, notes).await?
        {
            // An undo that is not available does no harm, as the view is compared below.
            visit.make_moves([&undo], notes).await?;
        }

        // It goes down to a place on both ways, the nearest first, and from there to the goal.
        let on_both_ways = here.iter().zip(&way).take_while(|(a, b)| a == b).count();
        let mut retreats = 0;
        for from in (0..on_both_ways).rev() {
            if places[&way[from]].is_passing() {
                continue;
            }
            if !visit.close_down_to(&places[&way[from]].view, notes).await? {
                continue;
            }
            let onwards = way[from + 1..].iter().flat_map(|ix| &places[ix].moves);
            if visit.make_moves(onwards, notes).await?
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

    /// Starts a fresh app in the initial state that a place is reached from.
    pub async fn launch(&mut self, place: PlaceIx, process: Process) -> Result<(), LaunchError> {
        self.close().await;
        self.logbook.begin_a_launch();
        let History { state, files, .. } = &*self.places[&place].history;
        Visit::launch(self.shared, (state, files), process, &mut self.visit, self.notes.report)
            .await
            .map(drop)
    }

    /// Takes an app that has just started to a place. If a place on the way looks otherwise than it
    /// did in a used app, the fresh app is right, and the place is corrected. One in a warm process
    /// corrects nothing, and gives up.
    pub async fn go_fresh(&mut self, goal: PlaceIx) -> Result<(), VisitError> {
        let mut way = self.way_to(goal);
        // With a test's files, the app does not start as the initial state has it.
        way.retain(|ix| self.places[ix].history.files == self.places[&goal].history.files);
        let (visit, notes) = (self.visit.as_mut().ok_or(VisitError::Spoilt)?, &mut self.notes);
        visit.observe(notes).await?;
        for ix in way {
            let Some(place) = self.places.get_mut(&ix) else { continue };
            let mut transitions = Vec::new();
            for planned in &place.moves {
                match visit.make(planned, notes).await {
                    Ok(transition) if transition.after.is_some() => transitions.push(transition),
                    Err(VisitError::Unavailable(why)) if !visit.session.app.is_warm() => {
                        let event = &planned.step.event;
                        self.lost.insert(ix, format!("on the way to it, {event} was {why}"));
                        return Err(VisitError::Spoilt);
                    }
                    _ => return Err(VisitError::Spoilt),
                }
            }
            if !visit.view.is_like(&place.view) {
                if visit.session.app.is_warm() {
                    return Err(VisitError::Spoilt);
                }
                tracing::debug!(place = ix, "corrected: {}", visit.view.difference(&place.view));
                place.view = Rc::clone(&visit.view);
                if !place.is_an_initial_state() {
                    notes.report.corrections.push((ix, transitions));
                }
            }
        }
        self.position = Position { place: goal, fresh: true, ..Position::default() };
        Ok(())
    }
}

impl<A: App> Visit<A> {
    /// Makes moves until one is not available, and says whether all were. It is an error if the app
    /// does not outlive them.
    async fn make_moves(
        &mut self,
        moves: impl IntoIterator<Item = &Move>,
        notes: &mut Notes<'_, '_>,
    ) -> Result<bool, VisitError> {
        for planned in moves {
            match self.make(planned, notes).await {
                Ok(Transition { after: Some(_), .. }) => {}
                Err(VisitError::Unavailable(_)) => return Ok(false),
                Ok(Transition { after: None, .. }) | Err(VisitError::Spoilt) => {
                    return Err(VisitError::Spoilt);
                }
            }
        }
        Ok(true)
    }
}
