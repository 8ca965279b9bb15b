//! Tries generated tests on the app before they are kept.

use luthier_drive::{Launcher, TestResult};
use luthier_model::Test;
use luthier_plan::Plan;

use crate::Bench;

/// Random walks never run out, so the search for some that pass must give up.
const MOST_REJECTED_FOR_EACH: usize = 10;
const FEWEST_TRIED: usize = 100;

/// A generated test, and how it ended on the app.
pub struct Tried {
    pub test: Test,
    pub result: TestResult,
}

#[derive(Default)]
pub(crate) struct Verified {
    pub passed: Vec<Tried>,
    pub rejected: Vec<Tried>,
}

/// Tries the tests of `plan` until `most` have passed.
pub(crate) async fn verified_tests<L: Launcher>(
    bench: &mut Bench<L>,
    plan: &mut dyn Plan,
    most: usize,
) -> Verified {
    let mut verified = Verified::default();
    let most_rejected = most.saturating_mul(MOST_REJECTED_FOR_EACH).max(FEWEST_TRIED);
    while !bench.has_stopped() && verified.rejected.len() < most_rejected {
        let batch: Vec<Test> = (&mut *plan).take(most - verified.passed.len()).collect();
        if batch.is_empty() {
            break;
        }
        let results = bench.replay(&batch).await;
        for (test, result) in batch.into_iter().zip(results) {
            let Some(result) = result else { continue };
            if result.passed() {
                verified.passed.push(Tried { test, result });
            } else {
                plan.reject(&test);
                verified.rejected.push(Tried { test, result });
            }
        }
    }
    verified
}
