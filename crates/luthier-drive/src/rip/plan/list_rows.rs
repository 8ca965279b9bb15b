//! Which rows of a list, table or combo box to try, once its first has been.

use luthier_model::Action;

use super::Planner;
use super::probe_selection::Attempt;
use crate::Role;
use crate::rip::probe::{Move, Probe, Purpose, Transition};

/// Of a longer list only a sample is tried, unless one of its rows changes what is available.
const SHORT_LIST: usize = 8;
const SAMPLE: usize = 3;

impl Planner<'_> {
    /// `rows` are those that the probe's widget offered. Only its first probe lists them.
    pub(super) fn try_other_rows(
        &mut self,
        probe: &Probe,
        mut rows: Vec<String>,
        transitions: &[Transition],
    ) {
        let ([only], [transition]) = (&probe.moves[..], transitions) else { return };
        if self.facts(&only.step).is_some_and(|facts| facts.role == Role::File) {
            return self.plan_to_open_samples(probe.place, only, rows);
        }
        let list = (probe.place, only.step.event.clone());
        // The spots of a painted component are as unlike as the buttons of a toolbar.
        let are_spots = self.facts(&only.step).is_some_and(|facts| facts.role == Role::Custom);
        if rows.len() > SHORT_LIST && !are_spots {
            self.spare_values.insert(list.clone(), rows.split_off(SAMPLE));
        }
        // Each row has a popup menu, so that is no sign that the rows differ.
        let pops_up = self.facts(&only.step).is_some_and(|it| it.action == Action::RightClick);
        if self.changes_what_is_available(transition) && !pops_up {
            rows.extend(self.spare_values.remove(&list).unwrap_or_default());
        }
        let attempt = |row: String| {
            let step = only.step.clone().with_value(Some(row));
            Attempt::single(Move::through(only.gates.clone(), step), Purpose::Value)
        };
        self.plan(probe.place, rows.into_iter().map(attempt));
    }

    fn changes_what_is_available(
        &self,
        Transition { step, before, after, .. }: &Transition,
    ) -> bool {
        let Some(after) = after else { return false };
        let brings_new_events = after.events_beyond(before).next().is_some();
        // Any row of a list enables what works on it, while a combo box sets a mode.
        let sets_a_mode = self.facts(step).is_some_and(|facts| facts.role == Role::ComboBox);
        brings_new_events || (sets_a_mode && !after.offers_the_same_as(before))
    }
}
