//! A repaired test, with the account of how it differs from the original.

use luthier_model::{EventIx, Kind, Step, Test};

use crate::comparison::Located;
use crate::{Comparison, Transformation};

/// One step of a repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move<'g> {
    /// The original's step at this position, under its new id.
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
    /// The step only led to others.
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

/// Whether a faithful repair must keep events of this kind.
pub(crate) fn is_essential(kind: Kind) -> bool {
    matches!(kind, Kind::Acts | Kind::Closes | Kind::Exits)
}

impl Repair {
    pub fn is_faithful(&self) -> bool {
        self.test.lost.as_ref().is_none_or(Vec::is_empty)
    }
}

impl Comparison<'_> {
    /// What a step did in the old version. One that no model knows may have done anything.
    pub(crate) fn kind(&self, step: Located) -> Kind {
        let old = step.old.map(|event| &self.old.events()[event]);
        old.or(step.new.map(|event| &self.new.events()[event])).map_or(Kind::Acts, |e| e.kind)
    }

    pub(crate) fn carry_out(&self, plan: Plan, original: &Test, located: &[Located]) -> Repair {
        let (mut steps, mut edits) = (Vec::new(), Vec::new());
        let left_out = |from: usize| match is_essential(self.kind(located[from])) {
            true => Edit::Lost { from },
            false => Edit::Dropped { from },
        };
        let mut next = 0;
        for (to, &step) in plan.moves.iter().enumerate() {
            // What is left out is listed before what takes its place.
            let resume = plan.moves[to..].iter().find_map(|later| match later {
                Move::Keep(from) => Some(*from),
                Move::Insert(..) => None,
            });
            edits.extend((next..resume.unwrap_or(next)).map(left_out));
            next = resume.unwrap_or(next);
            match step {
                Move::Keep(from) => {
                    let mut step = original.steps[from].clone();
                    if let Some(event) = located[from].new {
                        step.event.clone_from(&self.new.events()[event].id);
                    }
                    steps.push(step);
                    edits.push(Edit::Kept { from, to });
                    next = from + 1;
                }
                Move::Insert(event, value) => {
                    let id = &self.new.events()[event].id;
                    steps.push(Step::new(id).with_value(value.map(str::to_owned)));
                    edits.push(Edit::Inserted { to });
                }
            }
        }
        if let Some(last) = steps.last_mut().filter(|_| next < located.len()) {
            // This step was not allowed to exit while others came after it.
            last.exits.get_or_insert(false);
        }
        edits.extend((next..located.len()).map(left_out));

        let (mut lost, mut inserted) = (Vec::new(), Vec::new());
        for &edit in &edits {
            match edit {
                Edit::Lost { from } => lost.push(original.steps[from].event.clone()),
                Edit::Inserted { to } => inserted.push(steps[to].event.clone()),
                Edit::Kept { .. } | Edit::Dropped { .. } => {}
            }
        }
        let test = Test {
            name: original.name.clone(),
            state: original.state.clone(),
            steps,
            repaired_from: Some(original.name.clone()),
            lost: Some(lost),
            inserted: Some(inserted),
        };
        Repair { test, edits, transformations: plan.transformations }
    }
}
