//! A repaired test, with the account of how it differs from the original.

use luthier_model::{EventIx, Kind, Step, Test};

use crate::diff::comparison::Located;
use crate::repair::draft::Draft;
use crate::{Comparison, Transformation};

/// One step of a repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move<'g> {
    /// The draft's step at this position, under its new id.
    Keep(usize),
    /// A new event, with its value.
    Insert(EventIx, Option<&'g str>),
}

/// A repair as a search finds it. The steps that it does not keep are dropped.
#[derive(Debug, Default)]
pub(crate) struct Plan<'g> {
    pub moves: Vec<Move<'g>>,
    pub transformations: Vec<Transformation>,
}

impl Plan<'_> {
    /// A bridge may take the very steps that the search dropped there. Those are then kept, with
    /// their expectations, and not lost.
    pub(crate) fn reclaim(&mut self, draft: &Draft) {
        let mut next = 0;
        for at in 0..self.moves.len() {
            if let Move::Insert(event, value) = self.moves[at] {
                let kept = |step: &Move| if let Move::Keep(ix) = *step { Some(ix) } else { None };
                let end = self.moves[at..].iter().find_map(kept).unwrap_or(draft.steps.len());
                let is_same = |&ix: &usize| {
                    draft.located[ix].new == Some(event) && draft.steps[ix].value() == value
                };
                self.moves[at] = (next..end).find(is_same).map_or(self.moves[at], Move::Keep);
            }
            if let Move::Keep(ix) = self.moves[at] {
                next = ix + 1;
            }
        }
    }
}

/// A line of the difference between a test and its repair. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The step stays, perhaps under a new id.
    Kept {
        from: usize,
        to: usize,
    },
    Inserted {
        to: usize,
    },
    /// One of the user's rewrite rules wrote the step.
    Written {
        to: usize,
    },
    /// The step only led to others, or a rule replaced it.
    Dropped {
        from: usize,
    },
    /// The step acted, closed or exited, so the repair is unfaithful.
    Lost {
        from: usize,
    },
}

/// A legal test in place of an unusable one.
#[derive(Clone, Debug)]
pub struct Repair {
    /// It has the original's name, and `repaired_from`, `lost` and `inserted`.
    pub test: Test,
    pub edits: Vec<Edit>,
    /// Each use of one of the paper's transformations.
    pub transformations: Vec<Transformation>,
}

impl Repair {
    pub fn is_faithful(&self) -> bool {
        self.test.lost.as_ref().is_none_or(Vec::is_empty)
    }

    /// The entries of `lost` for expectations that no longer mean what they did.
    pub fn lost_expectations(&self) -> impl Iterator<Item = &str> {
        let steps = self.edits.iter().filter(|edit| matches!(edit, Edit::Lost { .. })).count();
        self.test.lost.iter().flatten().skip(steps).map(String::as_str)
    }

    /// Inserts steps before the one at a position.
    pub(crate) fn insert(&mut self, position: usize, steps: Vec<Step>) {
        let mut next = self.edits.len();
        for (ix, edit) in self.edits.iter_mut().enumerate().rev() {
            if let Edit::Kept { to, .. } | Edit::Inserted { to } | Edit::Written { to } = edit
                && *to >= position
            {
                *to += steps.len();
                next = ix;
            }
        }
        let inserted = (position..position + steps.len()).map(|to| Edit::Inserted { to });
        self.edits.splice(next..next, inserted);
        self.test.steps.splice(position..position, steps);
        let all = self.test.steps.iter().zip(self.kept()).filter(|(_, kept)| kept.is_none());
        self.test.inserted = Some(all.map(|(step, _)| step.event.clone()).collect());
    }

    /// For each step, the position of the original's step that it keeps.
    pub fn kept(&self) -> Vec<Option<usize>> {
        let kept = self.edits.iter().filter_map(|&edit| match edit {
            Edit::Kept { from, .. } => Some(Some(from)),
            Edit::Inserted { .. } | Edit::Written { .. } => Some(None),
            Edit::Dropped { .. } | Edit::Lost { .. } => None,
        });
        kept.collect()
    }
}

impl Comparison<'_> {
    /// What a step did in the old version. One that no model knows may have done anything.
    pub(crate) fn kind(&self, step: Located) -> Kind {
        let old = step.old.map(|event| &self.old.events()[event]);
        old.or(step.new.map(|event| &self.new.events()[event])).map_or(Kind::Acts, |e| e.kind)
    }

    pub(crate) fn carry_out(&self, plan: Plan, original: &Test, draft: &Draft) -> Repair {
        let mut is_kept = vec![false; draft.steps.len()];
        let (mut steps, mut made) = (Vec::new(), Vec::new());
        for (to, &step) in plan.moves.iter().enumerate() {
            match step {
                Move::Keep(ix) => {
                    let mut step = draft.steps[ix].clone();
                    if let Some(event) = draft.located[ix].new {
                        step.event.clone_from(&self.new.events()[event].id);
                    }
                    steps.push(step);
                    is_kept[ix] = true;
                    made.push(
                        draft
                            .origin(ix)
                            .map_or(Edit::Written { to }, |from| Edit::Kept { from, to }),
                    );
                }
                Move::Insert(event, value) => {
                    let id = &self.new.events()[event].id;
                    steps.push(Step::new(id).with_value(value.map(str::to_owned)));
                    made.push(Edit::Inserted { to });
                }
            }
        }
        if let Some(last) = steps.last_mut().filter(|_| is_kept.last() == Some(&false)) {
            // This step was not allowed to exit while others came after it.
            last.exits.get_or_insert(false);
        }

        // A rule stands for the steps that it replaces if it acts, and its actions were kept.
        let mut is_replaced = vec![false; original.steps.len()];
        for used in &draft.rewrites {
            let mut actions =
                used.to.clone().filter(|&ix| self.kind(draft.located[ix]).interacts()).peekable();
            is_replaced[used.from.clone()]
                .fill(actions.peek().is_some() && actions.all(|ix| is_kept[ix]));
        }
        let left_out = |from: usize| {
            let kind = self.kind(self.locate_step(&original.steps[from]));
            match kind.interacts() && !is_replaced[from] {
                true => Edit::Lost { from },
                false => Edit::Dropped { from },
            }
        };
        // What is left out is listed before what takes its place.
        let (mut edits, mut next) = (Vec::new(), 0);
        for run in made.split_inclusive(|edit| matches!(edit, Edit::Kept { .. })) {
            let resume = match run.last() {
                Some(&Edit::Kept { from, .. }) => from,
                _ => original.steps.len(),
            };
            edits.extend((next..resume).map(left_out).chain(run.iter().copied()));
            next = resume + 1;
        }
        edits.extend((next..original.steps.len()).map(left_out));

        let (mut lost, mut inserted) = (Vec::new(), Vec::new());
        for &edit in &edits {
            match edit {
                Edit::Lost { from } => lost.push(original.steps[from].event.clone()),
                Edit::Inserted { to } | Edit::Written { to } => {
                    inserted.push(steps[to].event.clone())
                }
                Edit::Kept { .. } | Edit::Dropped { .. } => {}
            }
        }
        let mut test = Test {
            steps,
            repaired_from: Some(original.name.clone()),
            lost: Some(lost),
            inserted: Some(inserted),
            name: original.name.clone(),
            state: original.state.clone(),
            tags: original.tags.clone(),
            at_start: original.at_start.clone(),
        };
        self.carry_expectations(original, &edits, &mut test);
        let repair = Repair { test, edits, transformations: plan.transformations };
        self.keep_expectations_meaningful(original, repair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inserted_step_that_the_test_had_there_is_kept() {
        let steps: Vec<Step> = ["gone", "name", "save", "last"].map(Step::new).into();
        let located = [None, Some(1), Some(2), Some(3)].map(|new| Located { old: None, new });
        let draft = Draft { steps: steps.into(), located: located.into(), rewrites: Vec::new() };
        let (opener, other_name) = (Move::Insert(9, None), Move::Insert(1, Some("other")));
        let moves =
            vec![opener, other_name, Move::Insert(2, None), Move::Keep(3), Move::Insert(1, None)];
        let mut plan = Plan { moves, ..Plan::default() };
        plan.reclaim(&draft);
        assert_eq!(
            plan.moves,
            [opener, other_name, Move::Keep(2), Move::Keep(3), Move::Insert(1, None)]
        );
    }
}
