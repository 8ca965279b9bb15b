//! Keeps the meaning of a test's expectations in its repair. Whether a widget is `shown` depends on
//! which menu is open, so an item that moved into a submenu needs that submenu opened first.

use luthier_model::{EventIx, Expectation, Graph, Kind, Knowledge, Step, Test, Walker};

use crate::{Comparison, Edit, Repair};

/// An expectation's place: after so many steps, and after so many others there.
type Place = (usize, usize);

fn lists(test: &Test) -> impl Iterator<Item = &Vec<Expectation>> {
    std::iter::once(&test.at_start).chain(test.steps.iter().map(|step| &step.then))
}

fn list_mut(test: &mut Test, steps: usize) -> &mut Vec<Expectation> {
    match steps.checked_sub(1) {
        Some(last) => &mut test.steps[last].then,
        None => &mut test.at_start,
    }
}

pub(crate) fn is_about_sight(expectation: &Expectation) -> bool {
    let bare = Expectation { target: expectation.target.clone(), ..Expectation::default() };
    expectation.shown.is_some() || *expectation == bare
}

fn walker_after<'g>(graph: &'g Graph, test: &Test, steps: usize) -> Option<Walker<'g>> {
    let mut walker = Walker::start(graph, test.state(), Knowledge::State)?;
    for step in &test.steps[..steps] {
        walker.perform(graph.resolve(&step.event)?, step.value());
    }
    Some(walker)
}

/// For each expectation, its place and whether it can look at its widget, if the model can tell.
fn sights(graph: &Graph, test: &Test) -> Vec<(Place, Option<bool>)> {
    let mut walker = Walker::start(graph, test.state(), Knowledge::State);
    let mut sights = Vec::new();
    for (steps, list) in lists(test).enumerate() {
        if let Some(step) = steps.checked_sub(1).map(|last| &test.steps[last]) {
            match walker.as_mut().zip(graph.resolve(&step.event)) {
                Some((walker, event)) => walker.perform(event, step.value()),
                None => walker = None,
            }
        }
        for (rank, expectation) in list.iter().enumerate() {
            let sight =
                walker.as_ref().zip(graph.resolve(&expectation.target)).map(|(walker, event)| {
                    match is_about_sight(expectation) {
                        true => walker.shows(event),
                        false => walker.has_the_window_of(event),
                    }
                });
            sights.push(((steps, rank), sight));
        }
    }
    sights
}

/// The menus and tabs to open so that an event shows.
fn reveals(graph: &Graph, walker: &Walker, event: EventIx) -> Option<Vec<EventIx>> {
    if !graph.is_ripped() {
        let shows_it = |&gate: &EventIx| {
            graph.events()[gate].kind == Kind::Reveals && graph.follows(gate)[event]
        };
        return walker.available().into_iter().find(shows_it).map(|gate| vec![gate]);
    }
    let holders = crate::check::unmodelled_steps::holders(graph, event);
    let opens = |position: usize| walker.shows(holders.get(position + 1).copied().unwrap_or(event));
    let first_closed = (0..holders.len()).find(|&position| !opens(position))?;
    Some(holders[first_closed..].to_vec())
}

impl Comparison<'_> {
    /// An expectation that cannot be given its old view is `lost`, which makes the repair unfaithful.
    pub(crate) fn keep_expectations_meaningful(
        &self,
        original: &Test,
        mut repair: Repair,
    ) -> Repair {
        if original.expectations().next().is_none() {
            return repair;
        }
        for (number, (_, before)) in sights(self.old, original).into_iter().enumerate() {
            let sight = |repair: &Repair| sights(self.new, &repair.test)[number];
            let (place, now) = sight(&repair);
            if before.zip(now).is_none_or(|(before, now)| before == now) {
                continue;
            }
            let was_legal = self.is_legal(&repair.test);
            let is_sound = |other: &Repair| {
                sight(other).1 == before && (self.is_legal(&other.test) || !was_legal)
            };
            let mut others =
                self.postponed(&repair, place).into_iter().chain(self.revealed(&repair, place));
            match others.find(is_sound) {
                Some(other) => repair = other,
                None => {
                    let lost = original
                        .expectations()
                        .nth(number)
                        .map(|one| format!("expect {}", one.target));
                    repair.test.lost.get_or_insert_default().extend(lost);
                }
            }
        }
        repair
    }

    /// The repair with an expectation after each of the steps that were inserted right behind it.
    fn postponed(&self, repair: &Repair, (steps, rank): Place) -> Vec<Repair> {
        let only_leads_on = |&to: &usize| {
            repair.edits.contains(&Edit::Inserted { to })
                && self
                    .new
                    .resolve(&repair.test.steps[to].event)
                    .is_some_and(|event| !self.new.events()[event].kind.interacts())
        };
        let after = |to: usize| {
            let mut other = repair.clone();
            let moved = list_mut(&mut other.test, steps).split_off(rank);
            other.test.steps[to].then.splice(..0, moved);
            other
        };
        (steps..repair.test.steps.len()).take_while(only_leads_on).map(after).collect()
    }

    /// The repair with the steps that bring an expectation's widget into sight put before it.
    fn revealed(&self, repair: &Repair, (steps, rank): Place) -> Option<Repair> {
        let mut other = repair.clone();
        let moved = list_mut(&mut other.test, steps).split_off(rank);
        let walker = walker_after(self.new, &repair.test, steps)?;
        let gates = reveals(self.new, &walker, self.new.resolve(&moved[0].target)?)?;
        let mut added: Vec<Step> =
            gates.iter().map(|&gate| Step::new(&self.new.events()[gate].id)).collect();
        added.last_mut()?.then = moved;
        other.insert(steps, added);
        Some(other)
    }
}
