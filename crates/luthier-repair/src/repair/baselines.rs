//! Carries expectations and baselines over to the new version, with the repairs of their tests.

use luthier_model::baseline::{Baseline, GuiState, Mask, States};
use luthier_model::{Address, Expectation, Test};

use crate::{Comparison, Edit, Repair};

impl Comparison<'_> {
    /// What a widget, a label or a window of the old version is called in the new one, if that is
    /// something else.
    pub(crate) fn renamed(&self, target: &str) -> Option<String> {
        if let Some(old) = self.old.resolve(target) {
            let new = &self.new.events()[self.matching.to_new[old]?].id;
            return (*new != self.old.events()[old].id).then(|| new.clone());
        }
        let mut address = Address::of_widget_or_window(target).ok()?;
        address.window = self.renamed_windows.get(address.window.as_str())?.to_string();
        Some(address.to_string())
    }

    /// Puts each expectation where it was among the kept steps. That of a step that is left out
    /// comes after whatever took the step's place.
    pub(crate) fn carry_expectations(&self, original: &Test, edits: &[Edit], test: &mut Test) {
        if original.expectations().next().is_none() && test.expectations().next().is_none() {
            return;
        }
        let mut lists = vec![Vec::new(); test.steps.len() + 1];
        lists[0].clone_from(&original.at_start);
        let (mut orphans, mut last) = (Vec::<Expectation>::new(), 0);
        for &edit in edits {
            match edit {
                Edit::Dropped { from } | Edit::Lost { from } => {
                    orphans.extend_from_slice(&original.steps[from].then);
                }
                Edit::Inserted { to } | Edit::Written { to } => last = to + 1,
                Edit::Kept { from, to } => {
                    lists[last].append(&mut orphans);
                    last = to + 1;
                    lists[last].clone_from(&original.steps[from].then);
                }
            }
        }
        lists[last].append(&mut orphans);
        for expectation in lists.iter_mut().flatten() {
            if let Some(target) = self.renamed(&expectation.target) {
                expectation.target = target;
            }
        }
        let slots = test.steps.iter_mut().map(|step| &mut step.then);
        [&mut test.at_start].into_iter().chain(slots).zip(lists).for_each(|(a, b)| *a = b);
    }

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
                Some(repair) => {
                    new.insert_from(old, test, &repair.test, &self.along(states, repair))
                }
                None => new.insert_from(old, test, test, &states),
            }
        }
        new
    }

    /// Nothing is known of the GUI after an inserted step, nor at all once the test does other work.
    fn along(&self, mut states: States, repair: &Repair) -> States {
        let mut take = |position: usize| states.get_mut(position).and_then(Option::take);
        let mut carried = vec![take(0)];
        let acts = |to: usize| {
            let event = self.new.resolve(&repair.test.steps[to].event);
            event.is_none_or(|event| self.new.events()[event].kind == luthier_model::Kind::Acts)
        };
        for &edit in &repair.edits {
            match edit {
                Edit::Kept { from, .. } => carried.push(take(from + 1)),
                Edit::Inserted { to } if !acts(to) => carried.push(None),
                Edit::Dropped { .. } => {}
                _ => break,
            }
        }
        carried
    }
}
