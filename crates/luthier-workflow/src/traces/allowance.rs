//! Keeps a run's traces small enough for a page that a browser can open.

use luthier_drive::TestResult;

/// For the tests that pass, and as much again for the others, which they must not crowd out.
const MOST_BYTES: usize = 32 << 20;
const MOST_WITH_STEPS: usize = 2000;

#[derive(Default)]
pub(crate) struct Allowance {
    of_passes: Spent,
    of_the_others: Spent,
}

#[derive(Default)]
struct Spent {
    bytes: usize,
    traces: usize,
}

impl Allowance {
    /// Takes from a result's trace what there is no room for.
    pub fn fit(&mut self, result: &mut TestResult) {
        let spent =
            if result.is_a_finding() { &mut self.of_the_others } else { &mut self.of_passes };
        let Some(trace) = &mut result.evidence.steps else { return };
        if spent.bytes + trace.weight() > MOST_BYTES {
            trace.lighten();
        }
        if spent.traces >= MOST_WITH_STEPS {
            trace.moments = Vec::new();
        }
        spent.bytes += trace.weight();
        spent.traces += 1;
    }
}

#[cfg(test)]
mod tests {
    use luthier_drive::{Moment, Outcome, StepTrace};

    use super::*;

    #[test]
    fn passes_that_have_used_up_their_room_leave_that_of_a_failure() {
        let mut allowance = Allowance::default();
        let kept = [Outcome::Passed, Outcome::Passed, Outcome::Failed].map(|outcome| {
            let moment = Moment { output: "x".repeat(MOST_BYTES), ..Moment::default() };
            let mut result = TestResult { outcome, ..TestResult::default() };
            result.evidence.steps =
                Some(StepTrace { moments: vec![moment], ..StepTrace::default() }.into());
            allowance.fit(&mut result);
            result.evidence.steps.unwrap().weight()
        });
        assert_eq!(kept, [MOST_BYTES, 0, MOST_BYTES]);
    }
}
