//! Carries a baseline over to the new version, with the repairs of its tests.

use luthier_model::baseline::{Baseline, GuiState, Mask, States};
use luthier_model::{Kind, Test};

use crate::{Comparison, Edit, Repair};

impl Comparison<'_> {
    /// A baseline for the new suite. Each test comes with its repair, unless it is usable.
    pub fn carry_baseline<'t>(
        &self,
        old: &Baseline,
        tests: impl IntoIterator<Item = (&'t Test, Option<&'t Repair>)>,
    ) -> Baseline {
        let mut new = Baseline::new(old.environment.clone());
        new.carried = true;
        let rename = |name: String| self.renamed(&name).unwrap_or(name);
        let carry = |mask: &Mask| Mask { widget: rename(mask.widget.clone()), ..mask.clone() };
        new.masks = old.masks.iter().map(carry).collect();
        new.former_masks = old.former_masks.iter().map(carry).collect();
        for (test, repair) in tests {
            let Some(mut states) = old.states(test) else { continue };
            for GuiState(widgets) in states.iter_mut().flatten() {
                let renamed = std::mem::take(widgets).into_iter();
                *widgets = renamed.map(|(name, properties)| (rename(name), properties)).collect();
            }
            match repair {
                Some(repair) => new.insert_from(
                    old,
                    test,
                    &repair.test,
                    &self.states_of_the_repair(states, repair),
                ),
                None => new.insert_from(old, test, test, &states),
            }
        }
        new
    }

    /// Nothing is known of the GUI after an inserted step, nor at all once the test does other work.
    fn states_of_the_repair(&self, mut states: States, repair: &Repair) -> States {
        let mut take = |position: usize| states.get_mut(position).and_then(Option::take);
        let mut carried = vec![take(0)];
        let acts = |to: usize| {
            let event = self.new.resolve(&repair.test.steps[to].event);
            event.is_none_or(|event| self.new.events()[event].kind == Kind::Acts)
        };
        for &edit in &repair.edits {
            match edit {
                Edit::Kept { from, .. } => carried.push(take(from + 1)),
                Edit::Inserted { to } if !acts(to) => carried.push(None),
                Edit::Dropped { .. } => {}
                Edit::Inserted { .. } | Edit::Written { .. } | Edit::Lost { .. } => break,
            }
        }
        carried
    }
}
