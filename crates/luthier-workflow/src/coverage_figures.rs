//! Coverage as the few numbers that summaries give.

use luthier_plan::{Coverage, Gaps, Tally};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Share {
    pub covered: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CoverageFigures {
    pub events: Share,
    pub edges: Share,
    /// The events that no test can perform, or behind which there may be more. See [`Gaps`].
    pub never_enabled: usize,
    pub left_alone: usize,
    pub unexplored: usize,
}

impl CoverageFigures {
    pub fn of(coverage: &Coverage) -> Self {
        let share = |tally: &Tally| Share { covered: tally.covered(), total: tally.total() };
        let Gaps { never_enabled, left_alone, unexplored } = coverage.events.gaps();
        let (events, edges) = (share(&coverage.events), share(&coverage.edges));
        Self { events, edges, never_enabled, left_alone, unexplored }
    }
}
